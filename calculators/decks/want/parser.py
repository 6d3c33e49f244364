"""From the text of a want to its tree. Lark is loaded when the first one is read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from calculators.decks.rules import MAX_TURN
from calculators.decks.want.tree import (
    MAX_CHARACTERS,
    MAX_NESTING,
    AllOf,
    Amount,
    AnyOf,
    Copies,
    Deadline,
    Node,
    Span,
    Term,
    Words,
)
from calculators.errors import InputError, check_range, quote
from calculators.text import tidy

if TYPE_CHECKING:
    from lark import Lark, Token

EXAMPLE = "`1 of 2 and 1 of 4 by 3`"
SPELLED = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = re.compile(rf"[0-9]+|(?<![a-su-z])(?:{'|'.join(SPELLED)})")
_DOWN = re.compile(" or (?:less|fewer|lower|under|below)")
_UP = re.compile(r"\+| or (?:more|higher|over|above)")


def parse_want(text: str, mark: Callable[[str], str] = str, option: str = "want") -> Node:
    """`mark` puts «» around the names that hold words of the grammar, such as Lock and Load."""
    from lark import UnexpectedInput

    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{option} is too long. Use up to {MAX_CHARACTERS:,} characters.")
    marked = mark(cleaned(text))
    _check_brackets(marked, option)
    try:
        tree: Any = _parser().parse(marked)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        ended = token is not None and token.type == "$END"
        rest = "" if ended else _unmarked(marked[error.pos_in_stream :])
        if not rest or rest[0] in ",)":
            raise InputError(f"A piece of {option} is empty. Write it like {EXAMPLE}.") from None
        raise InputError(
            f"Can't read {option} from {quote(rest)} on. Join pieces with `and` or `or`, "
            f"like {EXAMPLE}."
        ) from None
    node: Node = tree
    return node


def cleaned(text: str) -> str:
    """As the grammar expects it."""
    spaced = " ".join(re.sub("[«»]", '"', tidy(text)).split())
    return spaced.replace(", by ", " by ").rstrip(".? ")


@cache
def _parser() -> "Lark":
    from lark import Lark

    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="all_of", parser="lalr", transformer=_Builder())


def _check_brackets(marked: str, option: str) -> None:
    depth = 0
    for found in re.finditer("«[^»]*»|[()]", marked):
        depth += {"(": 1, ")": -1}.get(found[0], 0)
        if depth > MAX_NESTING:
            raise InputError(f"{option} has too many brackets. Nest them up to {MAX_NESTING} deep.")
        if depth < 0:
            raise InputError(f"{option} has a `)` with no `(` before it. Add one, or take it out.")
    if depth:
        raise InputError(f"{option} has a `(` that is never closed. Add a `)`.")


class _Builder:
    """Lark calls the method of each rule's name, with what the rule matched."""

    def all_of(self, parts: Sequence[Node]) -> Node:
        return parts[0] if len(parts) == 1 else AllOf(tuple(parts))

    def any_of(self, choices: Sequence[Node]) -> Node:
        parts = [choices[0]]
        for choice in choices[1:]:
            if joined := _one_piece(parts[-1], choice):
                parts[-1] = joined
            else:
                parts.append(choice)
        return parts[0] if len(parts) == 1 else AnyOf(tuple(parts))

    def term(self, matched: Sequence[Any]) -> Term:
        another, amount, subject, by = matched
        return Term((subject,), amount, by, another is not None)

    def bracket(self, matched: Sequence[Any]) -> Node:
        another, amount, inside, by = matched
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
        return AllOf((Term(inside.subjects, amount, by, another is not None),))

    def amount(self, matched: Sequence["Token"]) -> Amount:
        (token,) = matched
        numbers = _numbers(token)
        match token.type:
            case "AT_LEAST" if numbers == [0] and not re.search(r"least|\+| or ", token):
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
            case "EXACTLY" | "RANGE":
                return _between(token)
        return "both" if token.type == "BOTH" else "all"

    def deadline(self, matched: Sequence["Token"]) -> Deadline:
        (token,) = matched
        if token.type == "ON_CURVE":
            return "curve"
        turn = 0 if token.type == "OPENING" else _numbers(token)[0]
        check_range("by", turn, 0, MAX_TURN)
        return turn

    def copies(self, matched: Sequence[Any]) -> Copies:
        number, label = matched
        return Copies(_numbers(number)[0], label.text if label else "")

    def words(self, matched: Sequence["Token"]) -> Words:
        return Words(_unmarked(" ".join(matched)))

    def cost_first(self, matched: Sequence[Any]) -> Words:
        cost, words = matched
        return Words(words.text if words else "", _costs(cost), "drop" in cost)

    def cost_last(self, matched: Sequence[Any]) -> Words:
        words, cost = matched
        return Words(words.text, _costs(cost))


def _one_piece(before: Node, after: Node) -> Term | None:
    """Cards joined by `or` share the count before them and the deadline after them."""
    if not isinstance(before, Term) or not isinstance(after, Term):
        return None
    if before.by is not None or after.amount is not None or after.another:
        return None
    return replace(before, subjects=before.subjects + after.subjects, by=after.by)


def _due(node: Node, by: Deadline) -> Node:
    """Gives a bracket's deadline to the pieces in it that have none."""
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


def _unmarked(text: str) -> str:
    return text.replace("«", "").replace("»", "")
