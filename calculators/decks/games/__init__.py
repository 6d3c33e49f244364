"""What is particular to each card game."""
