"""Disney Lorcana."""
