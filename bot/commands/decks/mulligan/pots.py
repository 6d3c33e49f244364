"""Whether a question counts the deck's Pots, and what a reply says of them."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from bot.commands.decks.question import Question
from calculators.decks.mulligan.goal import Dealt, Seat
from calculators.decks.mulligan.pots import POTS, FirstTurn, Pot, Sort, pots_in
from calculators.errors import InputError
from calculators.text import join


def chance_with_pots(
    question: Question, seat: Seat, dealt: Sequence[Dealt] = ()
) -> Fraction | None:
    """The chance if the Pots are played. None if the deck has none, or they can't be counted."""
    if not _sorts(question) or _why_not(question):
        return None
    try:
        return FirstTurn(question.want.goal, seat, _sorts(question)).chance(dealt)
    except InputError:  # The figure without them still stands.
        return None


def playing(question: Question) -> str:
    """`playing Prosperity and Upstart`, for a first line."""
    return f"playing {join(pot.short for pot in _copies(question))}"


def pot_lines(question: Question, *, counted: bool) -> list[str]:
    """Says which Pots were counted, or why they were not."""
    copies = _copies(question)
    if not copies:
        return []
    listed = join(f"{n} {pot.name}" for pot, n in copies.items())
    if not counted:
        return [f"Not played here: {listed}. {_why_not(question) or 'They are too much to count.'}"]
    caveats = "".join(f" {pot.name} {pot.caveat}." for pot in copies if pot.caveat)
    return [f"Played in the best order, or not at all: {listed}.{caveats}"]


def has_pots(question: Question) -> bool:
    return bool(_sorts(question))


def _sorts(question: Question) -> Counter[Sort]:
    deck = question.deck
    if deck is None or question.rules.mulligan != "none":
        return Counter()
    return pots_in(deck.cards, question.want.kind_of)


def _copies(question: Question) -> dict[Pot, int]:
    sorts = _sorts(question).items()
    copies = {pot: sum(n for (_, one), n in sorts if one is pot) for pot in POTS}
    return {pot: n for pot, n in copies.items() if n}


def _why_not(question: Question) -> str:
    goal = question.want.goal
    if any(goal.due(piece) != 1 for piece in goal.pieces):
        return "They count for a want on turn 1."
    return "extra_draws stands for them." if question.asked.extra_draws else ""
