"""A want that names one card with no list, beside `copies` or `goal`: `copies:17 want:3 lands`."""

import re
from dataclasses import replace

from bot.commands.decks.deck_option import Chosen
from bot.commands.decks.keeps import with_leading_keeps
from bot.commands.decks.question import read_question
from bot.commands.decks.states import Asked
from calculators.decks.deck import Deck
from calculators.decks.games import read_deck
from calculators.decks.mulligan.copies import copies_for_goal
from calculators.decks.rules import Rules, rules_named
from calculators.decks.want.counts import counted
from calculators.decks.want.kinds import BASIC, LAND, copies_in_role
from calculators.decks.want.resolve import names_cards, read_written
from calculators.decks.want.syntax.shorthand import written_out
from calculators.decks.want.syntax.tree import Copies, Span, WrittenPiece, pieces_in
from calculators.errors import InputError

_USUAL_LANDS = 3


def with_count_in_want(asked: Asked, chosen: Chosen) -> Asked:
    """Moves `copies` and `need` into a want of one piece. Any other question stays as it is.

    With `goal` in place of `copies`, the count is the one that reaches it. With neither, a card
    in a singleton format has one copy.
    """
    rules = rules_named(chosen.rules)
    asked = _with_need_in_want(asked, chosen)
    has_lands_in_hand = rules.takes_mulligans and LAND in (asked.hand or "").lower()
    if asked.want is None and asked.copies and has_lands_in_hand:
        lands = asked.need or _USUAL_LANDS
        by = f" by turn {lands}" if asked.turn is None else ""
        asked = replace(asked, want=f"{lands} lands{by}", need=None)
    if not asked.want or asked.need or chosen.deck:
        return asked
    if not names_cards(asked.want):
        return replace(asked, want=_with_basics_labelled(asked.want, rules))
    want, _ = written_out(asked.want, rules, None)
    if (of_one := counted(want, 1)) is None:
        return asked

    def of(copies: int) -> Asked:
        with_count = str(counted(want, copies))
        return replace(asked, want=_with_basics_labelled(with_count, rules), copies=None)

    if asked.copies is not None:
        return of(asked.copies)
    if asked.goal is None:
        return of(1) if _is_a_singleton(of_one, rules) else asked
    amount = pieces_in(read_written(of_one, rules, None, None).tree)[0].amount
    fewest = of(max(1, amount.least) if isinstance(amount, Span) else 1)
    question = read_question(with_leading_keeps(fewest, chosen), chosen, strict=False)
    assert question.target is not None
    return of(copies_for_goal(question.want.goal, question.seats.leading, question.target).copies)


def _with_need_in_want(asked: Asked, chosen: Chosen) -> Asked:
    """`want:lands need:3` is `3 lands`, if the want is one piece with no amount of its own."""
    if asked.want is None or asked.need is None:
        return asked
    piece = read_written(asked.want, rules_named(chosen.rules), chosen.deck, chosen.groups).tree
    if not isinstance(piece, WrittenPiece) or piece.amount is not None or not piece.words:
        return asked
    return replace(asked, want=f"{asked.need}x {asked.want}", need=None)


def _with_basics_labelled(want: str, rules: Rules) -> str:
    """Labels each count that has the name of a Basic Pokémon: `1 of 2 Basic Budew`."""
    labels = _labels_in(want, rules) if rules.takes_basics else []
    if not labels:
        return want

    def labelled(label: re.Match[str]) -> str:
        named = None if BASIC in label[0].lower() else _card_named(label[0], rules)
        return f"Basic {label[0]}" if named and copies_in_role(named, BASIC) else label[0]

    # The longest come first, so that `Ralts search` is not taken for Ralts.
    any_label = "|".join(map(re.escape, sorted(labels, key=len, reverse=True)))
    return re.sub(rf"(?i)\b(?:{any_label})(?!\w)", labelled, want)


def _is_a_singleton(want: str, rules: Rules) -> bool:
    """Whether it names a real card that no deck of this format has twice."""
    labels = _labels_in(want, rules) if rules.copy_limit == 1 else []
    named = _card_named(labels[0], rules) if labels else None
    cards = named.cards if named and named.game else ()
    return any(card.known and not card.any_number and not card.copy_limit for card in cards)


def _labels_in(want: str, rules: Rules) -> list[str]:
    """What a want calls each of its counts."""
    counts = (piece.subjects[0] for piece in pieces_in(read_written(want, rules, None, None).tree))
    return [one.label for one in counts if isinstance(one, Copies) and one.label]


def _card_named(label: str, rules: Rules) -> Deck | None:
    """A count's label, looked up as a list of one card."""
    try:
        return read_deck(f"1 {label}", rules.name)
    except InputError:  # It is another game's card, or no name at all.
        return None
