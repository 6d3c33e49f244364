"""What a command declares, gets and gives."""
