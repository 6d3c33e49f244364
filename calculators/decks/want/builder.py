"""From what the grammar matches to the nodes of a want's tree."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from calculators.decks.rules import MAX_TURN
from calculators.decks.want.tree import (
    AllOf,
    Amount,
    AnyOf,
    Copies,
    Deadline,
    Node,
    Span,
    Term,
    Words,
    terms_in,
)
from calculators.errors import InputError, check_range, quote

if TYPE_CHECKING:
    from lark import Token

SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = re.compile(rf"[0-9]+|(?<![a-su-z])(?:{'|'.join(SPELLED)})")
_DOWN = re.compile(" or (?:less|fewer|lower|under|below)")
_UP = re.compile(r"\+| or (?:more|higher|over|above)")
_BARE_NUMBER = re.compile(r"\w+(?: copies)?(?: of)?")
_ARTICLES = ("a ", "an ")


class Builder:
    """Lark calls the method of each rule's name, with what the rule matched."""

    def all_of(self, parts: Sequence[Node]) -> Node:
        return parts[0] if len(parts) == 1 else AllOf(tuple(parts))

    def any_of(self, matched: Sequence[Any]) -> Node:
        """A turn before a choice holds for the choices up to the next such turn."""
        runs: list[tuple[Token | None, list[Node]]] = []
        for turn, choice in zip(matched[::2], matched[1::2], strict=True):
            if turn is not None or not runs:
                runs.append((turn, [choice]))
            elif joined := _one_piece(runs[-1][1][-1], choice):
                runs[-1][1][-1] = joined
            else:
                runs[-1][1].append(choice)
        parts = [_after_turn(turn, node) for turn, nodes in runs for node in nodes]
        return parts[0] if len(parts) == 1 else AnyOf(tuple(parts))

    def term(self, matched: Sequence[Any]) -> Term:
        another, before, subject, after, by = matched
        pooled = before is not None and before.endswith((" of", "x"))
        amount = _amount(before) if after is None else _late_amount(before, after)
        return Term((subject,), amount, by, another is not None, pooled)

    def bracket(self, matched: Sequence[Any]) -> Node:
        another, before, inside, after, by = matched
        amount = _amount(before) if after is None else _late_amount(before, after)
        if another is None and amount is None:
            is_one_card = isinstance(inside, Term) and inside == Term(inside.subjects[:1])
            return _due(inside, by) if is_one_card else AllOf((_due(inside, by),))
        while isinstance(inside, AllOf) and len(inside.parts) == 1:
            inside = inside.parts[0]
        if not isinstance(inside, Term) or inside != Term(inside.subjects):
            raise InputError(
                "A number, `no` or `another` goes before brackets only if they hold cards joined "
                "by `or`, like `2 of (1-drop or weapon)`. Move it inside."
            )
        return AllOf((Term(inside.subjects, amount, by, another is not None, True),))

    def deadline(self, matched: Sequence["Token"]) -> Deadline:
        (token,) = matched
        return "curve" if token.type == "ON_CURVE" else _turn(token)

    def copies(self, matched: Sequence[Any]) -> Copies:
        number, label = matched
        return Copies(_numbers(number)[0], label or "")

    def label(self, matched: Sequence[str]) -> str:
        return unmarked(" ".join(matched))

    def words(self, matched: Sequence["Token"]) -> Words:
        text = unmarked(" ".join(matched))
        return Words(text, single=matched[0] in ("a", "an"))

    def cost_first(self, matched: Sequence[Any]) -> Words:
        cost, words = matched
        text = words.text if words else ""
        return Words(text, _costs(cost), "drop" in cost, cost.startswith(_ARTICLES))

    def cost_last(self, matched: Sequence[Any]) -> Words:
        words, cost = matched
        return Words(words.text, _costs(cost), "drop" in cost, words.single)


def _one_piece(before: Node, after: Node) -> Term | None:
    """Cards joined by `or` share the count before them and the deadline after them."""
    if not isinstance(before, Term) or not isinstance(after, Term):
        return None
    if before.by is not None or after.amount is not None or after.another:
        return None
    counted = before.amount not in (None, Span(1)) and not before.pooled
    if counted and isinstance(after.subjects[0], Words) and after.subjects[0].single:
        return None  # In `3 lands or a Sol Ring`, each has its own number.
    return replace(before, subjects=before.subjects + after.subjects, by=after.by)


def _amount(token: "Token | None") -> Amount | None:
    if token is None:
        return None
    numbers = _numbers(token)
    match token.type:
        case "AT_LEAST" if numbers == [0] and not re.search(r"least|[+>≥]| or ", token):
            return Span(0, 0)
        case "AT_LEAST":
            return Span(numbers[0])
        case "AT_MOST":
            return Span(0, numbers[0])
        case "MORE_THAN":
            return Span(numbers[0] + 1)
        case "LESS_THAN":
            return Span(0, numbers[0] - 1)
        case "NONE":
            return Span(0, 0)
        case "ANY":
            return Span(1)
        case "EXACTLY" | "RANGE":
            return _between(token)
    return "both" if token.type == "BOTH" else "all"


def _late_amount(before: "Token | None", after: "Token") -> Span:
    """For `Opt x2`, `3 lands or more` and `2 lands or fewer`."""
    if after.type == "TIMES":
        if before is not None:
            raise InputError(f"A piece has both {quote(before)} and {quote(after)}. Give one.")
        (number,) = _numbers(after)
        return Span(number) if number else Span(0, 0)
    if before is None or before.type != "AT_LEAST" or not _BARE_NUMBER.fullmatch(before):
        raise InputError(
            f"{quote(after)} needs one plain number before its cards: `2 lands {after}`. "
            f"For a cost, write `cost 2 {after}`."
        )
    (number,) = _numbers(before)
    return Span(number) if after.type == "OR_MORE" else Span(0, number)


def _turn(token: "Token") -> int:
    turn = 0 if token.type == "OPENING" else _numbers(token)[0]
    if token.type == "BEFORE":
        turn -= 1
    check_range("by", turn, 0, MAX_TURN)
    return turn


def _after_turn(turn: "Token | None", node: Node) -> Node:
    if turn is None:
        return node
    if all(term.by is not None for term in terms_in(node)):
        raise InputError(f"A piece has {quote(turn)} and a second deadline. Give one.")
    return _due(node, _turn(turn))


def _due(node: Node, by: Deadline) -> Node:
    """Gives the deadline to the pieces that have none."""
    if isinstance(node, Term):
        return node if node.by is not None else replace(node, by=by)
    return replace(node, parts=tuple(_due(part, by) for part in node.parts))


def _costs(token: str) -> Span:
    numbers = _numbers(token)
    if _DOWN.search(token):
        return Span(0, max(numbers))
    if _UP.search(token):
        return Span(min(numbers))
    return _between(token)


def _between(token: str) -> Span:
    numbers = _numbers(token)
    low, high = min(numbers), max(numbers)
    if " or " in token and high - low > 1:
        raise InputError(
            f"Can't read {quote(token)}: `or` joins only neighbouring numbers. "
            f"Write `{low}-{high}` for a range, or each piece in full."
        )
    return Span(low, high)


def _numbers(token: str) -> list[int]:
    return [SPELLED.index(n) if n in SPELLED else int(n) for n in _NUMBER.findall(token)]


def unmarked(text: str) -> str:
    return text.replace("«", "").replace("»", "")
