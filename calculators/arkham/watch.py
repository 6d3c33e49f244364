"""The tokens that a spell punishes, read from text."""

import re
from collections.abc import Collection

from calculators.arkham.mentions import Reader
from calculators.arkham.spellings import typed_text
from calculators.arkham.tokens import ALL, BUST, any_of
from calculators.errors import InputError

_SYMBOLS = re.compile(r"\b(?:(?:any|all|bad) )?(?:symbols?|spooky)\b")
_ANY = re.compile(r"\b(?:any|an?)\b")


def parse_watch(text: str) -> tuple[str, ...]:
    """Reads `symbols`, which is the five that bust Wan, or any tokens."""
    listed = _SYMBOLS.sub(" ".join(BUST), typed_text(text, "list of tokens"))
    mentions = Reader(_ANY.sub(" ", listed), changes=False).mentions
    if not mentions or any(
        m.count is not None or m.effect or m.verb not in ("", "add") for m in mentions
    ):
        raise InputError(
            "watch takes only names of tokens, with no counts, values or exceptions. "
            "Write `symbols`, or a list such as `skull, auto-fail`."
        )
    return tuple(token for token in ALL if any(mention.token == token for mention in mentions))


def describe_watch(tokens: Collection[str]) -> str:
    if all(token in tokens for token in BUST):
        return any_of(["symbol", *(t for t in ALL if t in tokens and t not in BUST)])
    return any_of(token for token in ALL if token in tokens)
