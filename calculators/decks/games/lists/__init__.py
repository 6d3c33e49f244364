"""Reading the layout of a list, whatever its game."""
