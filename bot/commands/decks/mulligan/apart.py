"""Wants such as `Force of Will and a blue card`, where one card would do for both pieces."""

from dataclasses import replace
from fractions import Fraction
from itertools import permutations

from bot.commands.decks.question import Question
from calculators.decks.mulligan.best import chance
from calculators.decks.mulligan.goal import Goal, Piece
from calculators.errors import InputError


def chances_apart(question: Question) -> dict[str, Fraction] | None:
    """Each seat's chance with different cards for two such pieces. None for any other want."""
    goal, pieces = question.want.goal, list(question.want.goal.pieces)
    pairs = permutations(range(len(pieces)), 2)
    later = next((max(a, b) for a, b in pairs if _gives(goal, pieces[a], pieces[b])), None)
    if later is None or len(goal.combos) > 1:
        return None
    pieces[later] = replace(pieces[later], another=True)
    apart = replace(goal, pieces=tuple(pieces))
    try:
        return {going: chance(apart, seat) for going, seat in question.seats.distinct.items()}
    except InputError:  # Too much to count, which is no reason to refuse what was asked.
        return None


def _gives(goal: Goal, one: Piece, other: Piece) -> bool:
    """Whether every hand with the one piece has the other too, which then asks for nothing."""
    if any(piece.another or piece.most is not None for piece in (one, other)):
        return False
    is_among = set(one.kinds) < set(other.kinds)
    return is_among and one.least >= other.least and goal.due(one) <= goal.due(other)
