"""Decks of any game: draws and mulligans."""
