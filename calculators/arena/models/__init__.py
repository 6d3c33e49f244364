"""What a player's runs say about their skill."""
