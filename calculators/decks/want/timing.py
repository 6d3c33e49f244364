"""Deadlines that come from costs: `curve`, `on curve`, and the same want at other turns."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from calculators.decks.deck import Card, Deck
from calculators.decks.rules import MAX_TURN, Rules
from calculators.decks.want.tree import AllOf, AnyOf, Node, Span, Term, Words, terms_in
from calculators.decks.want.vocabulary import Vocabulary
from calculators.decks.want.wanted import Want
from calculators.errors import InputError, quote
from calculators.text import join

_CURVE_COSTS = (1, 2, 3)
_CURVE_WORDS = ("curve", "a curve", "the curve", "on curve", "curve out", "mana curve")


def curve_costs(deck: Deck, rules: Rules) -> list[int]:
    """The costs of the want `curve`: the early ones that the deck has."""
    costs = {card.cost for card in deck.cards if not card.starts_in_hand}
    return [cost for cost in _CURVE_COSTS if cost in costs] if rules.has_curve else []


def with_curve(tree: Node, vocabulary: Vocabulary | None, rules: Rules) -> Node:
    """The tree with turns in place of `on curve`, and pieces in place of `curve`.

    At the end of the want, `on curve` holds for every piece that has a cost and no deadline.
    """
    terms = terms_in(tree)
    trailing = terms[-1].by == "curve"
    if any(term.by == "curve" for term in terms):
        _check_curve(rules)
        if vocabulary is None:
            raise InputError("A bare count has no cost to be on curve by. Give it a turn: `by 3`.")
    if vocabulary is None:
        return tree
    timed = []

    def dated(node: Node) -> Node:
        if not isinstance(node, Term):
            return replace(node, parts=tuple(map(dated, node.parts)))
        subjects = [subject for subject in node.subjects if isinstance(subject, Words)]
        others = tuple(words for words in subjects if not _is_curve(words, vocabulary))
        if len(others) < len(subjects):
            timed.append(node)
            alone = replace(node, by=None) if others else node
            curve = _curve(alone, vocabulary.deck, rules)
            return AnyOf((curve, dated(replace(node, subjects=others)))) if others else curve
        unwanted = isinstance(node.amount, Span) and node.amount.least == 0
        if node.by != "curve" and (node.by is not None or not trailing or unwanted):
            return node
        selection = vocabulary.select(subjects)
        turns = turns_of(selection.cards)
        if len(turns) > 1:
            raise InputError(
                f"{quote(selection.noun.one)} has cards for turns {join(turns)}, so it has no one "
                f"turn on curve. Give it a deadline, like `by {turns[0]}`."
            )
        if any(not card.known for card in selection.cards):
            raise InputError(
                f"The cost of {quote(selection.noun.one)} is not in the card data. "
                "Give it a deadline, like `by 3`."
            )
        if turns:
            timed.append(node)
        return replace(node, by=turns[0] if turns else None)

    found = dated(tree)
    if not timed and any(term.by == "curve" for term in terms):
        raise InputError("No piece has a known cost to be on curve by. Give a turn: `by 3`.")
    return found


def turns_of(cards: Iterable[Card]) -> list[int]:
    """The first turn on which each could be paid for."""
    return sorted({min(max(1, c.cost), MAX_TURN) for c in cards if c.cost is not None})


def on_curve(want: Want, rules: Rules) -> Want | None:
    """With each piece due on the turn of its cost. None if that changes nothing.

    A piece of several costs moves only if it is due before the lowest.
    """
    goal = want.goal
    costs: list[int | None] = []
    for need, piece in zip(goal.needs, want.pieces, strict=True):
        turns = turns_of(piece.cards)
        has_cost = bool(turns) and all(card.cost is not None for card in piece.cards)
        moves = has_cost and (len(turns) == 1 or goal.due(need) < turns[0])
        costs.append(turns[0] if moves and need.least and rules.has_curve else None)
    dues = [goal.due(need) for need in goal.needs]
    if all(cost in (None, due) for cost, due in zip(costs, dues, strict=True)):
        return None
    deadlines = [cost or need.by for cost, need in zip(costs, goal.needs, strict=True)]
    turn = max(by for by in deadlines if by is not None)
    if None in deadlines:
        turn = max(turn, goal.turn)
    return _retimed(want, deadlines, turn)


def is_early(want: Want) -> bool:
    """Whether some piece is due before any of its cards could be paid for."""
    return any(
        need.least and turns_of(piece.cards) and want.goal.due(need) < turns_of(piece.cards)[0]
        for need, piece in zip(want.goal.needs, want.pieces, strict=True)
    )


def shifted(want: Want, turns: int) -> Want | None:
    """With every deadline that many turns later. None if one would be out of range."""
    goal = want.goal
    deadlines = [None if need.by is None else need.by + turns for need in goal.needs]
    if not all(0 <= by <= MAX_TURN for by in (goal.turn + turns, *deadlines) if by is not None):
        return None
    return _retimed(want, deadlines, goal.turn + turns)


def _retimed(want: Want, deadlines: Sequence[int | None], turn: int) -> Want:
    if len(deadlines) == 1:
        deadlines = [None]
    needs = (replace(need, by=by) for need, by in zip(want.goal.needs, deadlines, strict=True))
    return replace(want, goal=replace(want.goal, needs=tuple(needs), turn=turn))


def _is_curve(words: Words, vocabulary: Vocabulary) -> bool:
    return words.cost is None and words.text in _CURVE_WORDS and not vocabulary.is_name(words.text)


def _curve(term: Term, deck: Deck, rules: Rules) -> Node:
    _check_curve(rules)
    if term.amount is not None or term.another or term.by not in (None, "curve"):
        raise InputError("`curve` has its own counts and deadlines. Write it with neither.")
    costs = curve_costs(deck, rules)
    if not costs:
        raise InputError(
            "`curve` needs cards that are known to cost 1, 2 or 3, and this deck has none. "
            "Name the cards that you want."
        )
    return AllOf(tuple(Term((Words("", Span(cost, cost)),), by=cost) for cost in costs))


def _check_curve(rules: Rules) -> None:
    if not rules.has_curve:
        raise InputError(
            f"In {rules.title} a card's cost is not a turn, so there is no curve. "
            "Give a deadline, like `by 2`."
        )
