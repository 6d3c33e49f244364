"""The simplest goal: enough of each of some pieces, which share no card."""

from collections.abc import Sequence
from dataclasses import dataclass

from calculators.decks.mulligan.goal import MAX_PIECES, Goal, Kind, Need, Noun
from calculators.decks.rules import MAX_DECK_SIZE
from calculators.errors import check_range

_NOUNS = [Noun.named(chr(ord("A") + index)) for index in range(MAX_PIECES)]


@dataclass(frozen=True, slots=True)
class Piece:
    """At least `need` of `copies` cards, by turn `by` or else by the question's turn."""

    copies: int
    need: int = 1
    by: int | None = None
    held: int = 0
    """The copies that always start in hand. They are among the game's `keep`."""


def goal_of(pieces: Sequence[Piece], turn: int, basics: int = 0) -> Goal:
    """`basics` counts the Basic Pokémon outside the pieces."""
    check_range("The number of pieces", len(pieces), 1, MAX_PIECES)
    kinds, needs = [], []
    for index, piece in enumerate(pieces):
        check_range("copies", piece.copies, 1, MAX_DECK_SIZE)
        check_range("need", piece.need, 1, piece.copies, why="you can't need more than there are")
        kinds.append(Kind(piece.copies, piece.held))
        needs.append(Need((index,), piece.need, by=piece.by, noun=_NOUNS[index]))
    if basics:
        check_range("basics", basics, 0, MAX_DECK_SIZE)
        kinds.append(Kind(basics, basic=True))
    return Goal.all_of(kinds, needs, turn)
