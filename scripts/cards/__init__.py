"""Each module writes one game's card table from the files of its upstream."""
