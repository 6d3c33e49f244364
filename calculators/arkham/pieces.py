"""Cutting a list of tokens into numbers, counts, words and marks. Only decoration is dropped."""

import re
from typing import NamedTuple

from calculators.arkham.spellings import NUMBER_WORDS, join_names

_PIECE = re.compile(
    r"""(?P<decimal>[+-]?[0-9]+\.[0-9]+)
      | (?P<number>[+-][0-9]+(?:'?s\b)?|0(?![0-9])(?:'?s\b)?(?!x(?!\s*[0-9])))
      | (?P<before>[0-9]+[ ]*(?:x|\*(?!\*))(?!0*[1-9]))
      | (?P<count>[0-9]+)
      | (?P<after>x[ ]*[0-9]+|(?<!\*)\*[ ]*[1-9][0-9]*)
      | (?P<word>[^\W\d](?:(?!x[0-9])\w)*)
      | (?P<mark>[,;\n|/&+:=()\[\]{}-]|\.(?!\.))
      | (?P<decoration>[\s"'“”‘’`*•])
      | (?P<other>\.+|.)""",
    re.VERBOSE | re.DOTALL,
)
_BULLET = re.compile(r"(?<!\S)\* ")
_DIGITS = re.compile("[0-9]+")


class Piece(NamedTuple):
    kind: str
    """`before` is a count such as `2x`, `after` one such as `x2`, and `count` a bare one."""
    text: str
    start: int
    end: int

    @property
    def digits(self) -> str:
        return str(NUMBER_WORDS.get(self.text, "")) or "".join(_DIGITS.findall(self.text))


def cut(tidy: str) -> tuple[str, list[Piece]]:
    """The text with each token's name as one word, and its pieces."""
    text = join_names(tidy).replace("w/o ", "without ")
    if text.startswith("* "):  # Bullets, which must not multiply once the line breaks are lost.
        text = _BULLET.sub("\n", text)
    pieces = []
    for match in _PIECE.finditer(text):
        kind = "count" if match[0] in NUMBER_WORDS else str(match.lastgroup)
        if kind != "decoration":
            pieces.append(Piece(kind, match[0], match.start(), match.end()))
    return text, pieces
