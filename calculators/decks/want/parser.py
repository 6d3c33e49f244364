"""From the text of a want to its tree. Lark is loaded when the first one is read."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from calculators.decks.want.builder import Builder, unmarked
from calculators.decks.want.tree import MAX_NESTING, MAX_WANT_TEXT, Node
from calculators.errors import InputError, quote
from calculators.text import tidy

if TYPE_CHECKING:
    from lark import Lark

EXAMPLE = "`1 of 2 and 1 of 4 by 3`"


def parse_want(text: str, mark: Callable[[str], str] = str, option: str = "want") -> Node:
    """`mark` puts «» around the names that hold words of the grammar, such as Lock and Load."""
    from lark import UnexpectedInput

    if len(text) > MAX_WANT_TEXT:
        raise InputError(f"{option} is too long. Use up to {MAX_WANT_TEXT:,} characters.")
    marked = mark(cleaned(text))
    _check_brackets(marked, option)
    try:
        tree: Any = _parser().parse(marked)
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        ended = token is not None and token.type == "$END"
        rest = "" if ended else unmarked(marked[error.pos_in_stream :])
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
    return spaced.replace("; ", ", ").replace(", by ", " by ").rstrip(".? ")


@cache
def _parser() -> "Lark":
    from lark import Lark

    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="all_of", parser="lalr", transformer=Builder())


def _check_brackets(marked: str, option: str) -> None:
    depth = 0
    for found in re.finditer("«[^«»]*»|[()]", marked):
        depth += {"(": 1, ")": -1}.get(found[0], 0)
        if depth > MAX_NESTING:
            raise InputError(f"{option} has too many brackets. Nest them up to {MAX_NESTING} deep.")
        if depth < 0:
            raise InputError(f"{option} has a `)` with no `(` before it. Add one, or take it out.")
    if depth:
        raise InputError(f"{option} has a `(` that is never closed. Add a `)`.")
