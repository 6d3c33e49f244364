"""What a question must be like for the solver to take it."""

from calculators.decks.mulligan.goal import MAX_PIECES, Goal, Setup
from calculators.decks.rules import MAX_DECK_SIZE, MAX_EXTRA_DRAWS, MAX_MULLIGANS, MAX_TURN
from calculators.errors import InputError, check_range
from calculators.text import count


def check_question(goal: Goal, setup: Setup) -> None:
    _check_setup(setup)
    _check_goal(goal, setup)


def _check_setup(setup: Setup) -> None:
    rules, size = setup.rules, setup.hand_size
    check_range("extra_draws", setup.extra_draws, 0, MAX_EXTRA_DRAWS)
    check_range("mulligans", setup.mulligans, 0, MAX_MULLIGANS)
    if setup.keep:
        if not rules.takes_keep:
            raise InputError(f"In {rules.title} a hand stays or goes whole. Leave out keep.")
        check_range("keep", setup.keep, 0, size, why=f"you are dealt {size} cards")
    if setup.weaknesses:
        most = MAX_DECK_SIZE - 2 * size if rules.takes_weaknesses else 0
        check_range("weaknesses", setup.weaknesses, 0, most)
    least, why = size + setup.weaknesses, "it must deal a hand"
    if rules.mulligan == "replace" and rules.tossed != "mixed":
        least += setup.most_tossed
        why = "it must deal a hand and replace it"
    elif rules.prizes:
        least += rules.prizes
        why = "it must deal a hand and the prizes"
    check_range("deck", setup.deck, least, MAX_DECK_SIZE, why=why if setup.deck < least else "")


def _check_goal(goal: Goal, setup: Setup) -> None:
    check_range("turn", goal.turn, 0, MAX_TURN)
    check_range("The number of pieces", len(goal.needs), 1, MAX_PIECES)
    for need in goal.needs:
        if need.by is not None:
            check_range("by", need.by, 0, MAX_TURN)
    for kind in goal.kinds:
        if kind.held:
            check_range("held", kind.held, 0, min(kind.copies, setup.keep))
    if (copies := sum([k.copies - k.held for k in goal.kinds if not k.weakness])) > setup.room:
        raise InputError(
            f"That is {count(copies, 'copy', 'copies')}, but the deck has only "
            f"{count(setup.room, 'card')} that could be them. "
            "Use fewer copies or a larger deck."
        )
    if (wanted := sum([k.copies for k in goal.kinds if k.weakness])) > setup.weaknesses:
        raise InputError(
            f"You want from {count(wanted, 'weakness', 'weaknesses')}, but the deck is set to "
            f"have {setup.weaknesses}. Leave out weaknesses, or raise it."
        )
