"""Hearthstone Arena: runs, skill estimates and the files that hold runs."""
