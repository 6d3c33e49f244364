"""Decks: draw odds, mulligans and Hearthstone deck codes."""
