"""Arkham Horror: The Card Game: chaos bags, Henry Wan and skill tests."""
