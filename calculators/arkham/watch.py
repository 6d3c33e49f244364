"""The tokens that a spell punishes, read from text."""

import re
from collections.abc import Collection

from calculators.arkham.bag import parse_tokens
from calculators.arkham.spellings import typed_text
from calculators.arkham.tokens import ALL, BUST, label
from calculators.text import join

_SYMBOLS = re.compile(r"\b(?:(?:any|bad|the) )?(?:symbols?|spooky)\b")


def parse_watch(text: str) -> tuple[str, ...]:
    """Reads `symbols`, which is the five that bust Wan, or any tokens."""
    listed = _SYMBOLS.sub(f",{','.join(BUST)},", typed_text(text, "list of tokens"))
    return tuple(parse_tokens(re.sub(r"\bor\b", ",", listed)))


def describe_watch(tokens: Collection[str]) -> str:
    names = [label(token) for token in ALL if token in tokens]
    if all(token in tokens for token in BUST):
        names = ["a symbol", *(label(t) for t in ALL if t in tokens and t not in BUST)]
    return join(names, "or")
