"""A want that has been resolved: the goal to count, and what a reply says of its pieces."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from calculators.decks.deck import Card
from calculators.decks.mulligan.goal import Goal

LETTERS = "ABCDEF"


@dataclass(frozen=True, slots=True)
class Wanted:
    letter: str
    label: str
    cards: tuple[Card, ...] = ()
    """Empty if the piece is only a count."""


@dataclass(frozen=True, slots=True)
class Want:
    goal: Goal
    pieces: tuple[Wanted, ...]
    """One for each of the goal's needs."""
    kind_of: Mapping[Card, int] = field(default_factory=dict)
    """Of each card that is in a piece."""
    notes: tuple[str, ...] = ()
    """Sentences on how it was read, where that could surprise."""
    by_facts: bool = False
    """A cost or a game's group went into it, so it misses cards that the table lacks."""
    by_cost: bool = False

    @property
    def names_cards(self) -> bool:
        return bool(self.kind_of)
