"""What is particular to each card game, and `read_deck`, which tells them apart."""

from calculators.decks.games.reader import read_deck

__all__ = ["read_deck"]
