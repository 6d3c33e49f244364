"""What the controls under a deck's replies carry. Each has its whole deck, so anyone can use it."""

from dataclasses import dataclass
from typing import ClassVar

from bot.core.state import Entered, State


@dataclass(frozen=True, slots=True)
class Asked:
    """A question about a deck, as it was typed. It is part of ids, so it only gains fields."""

    want: str | None = None
    turn: int | None = None
    going: str | None = None
    mulligans: int | None = None
    copies: int | None = None
    need: int | None = None
    basics: int | None = None
    extra_draws: int = 0
    keep: int | None = None
    weaknesses: int | None = None
    goal: str | None = None
    hand: str | None = None


@dataclass(frozen=True, slots=True)
class Source:
    """All that it takes to read a deck again."""

    deck: str | None = None
    """A code, a list or a size. Never `last` or a saved name, which are one player's."""
    rules: str | None = None
    groups: str | None = None


@dataclass(frozen=True, slots=True)
class SaveDeck(State):
    action: ClassVar[str] = "deck-save"
    source: Source
    name: Entered = ""


@dataclass(frozen=True, slots=True)
class TuneDeck(State):
    action: ClassVar[str] = "deck-tune"
    source: Source
    asked: Asked
