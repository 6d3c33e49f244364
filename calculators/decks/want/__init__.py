"""What a player wants to draw."""
