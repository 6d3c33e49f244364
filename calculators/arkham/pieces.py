"""Cutting a list of tokens into numbers, counts, words and marks, and reading each one."""

import re
from typing import NamedTuple

from calculators.arkham.presets import DIFFICULTIES, campaigns
from calculators.arkham.spellings import NUMBER_WORDS, SUGGESTIONS, join_names, token_named
from calculators.arkham.tokens import MAX_TOKENS, NUMBERS
from calculators.errors import InputError, did_you_mean, quote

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


class Lexeme(NamedTuple):
    kind: str
    """`before` is a count such as `2x`, `after` one such as `x2`, and `count` a bare one."""
    text: str
    start: int
    end: int

    @property
    def digits(self) -> str:
        return str(NUMBER_WORDS.get(self.text, "")) or "".join(_DIGITS.findall(self.text))


def cut(tidy: str) -> tuple[str, list[Lexeme]]:
    """The text with each token's name as one word, and its pieces. Only decoration is dropped."""
    text = join_names(tidy).replace("w/o ", "without ").replace("w/ ", "with ")
    if text.startswith("* "):  # Bullets, which must not multiply once the line breaks are lost.
        text = _BULLET.sub("\n", text)
    pieces = []
    for match in _PIECE.finditer(text):
        kind = "count" if match[0] in NUMBER_WORDS else str(match.lastgroup)
        if kind != "decoration":
            pieces.append(Lexeme(kind, match[0], match.start(), match.end()))
    return text, pieces


def is_name(piece: Lexeme) -> bool:
    return token_named(piece.text) not in (None, *NUMBERS)


def is_added_count(piece: Lexeme) -> bool:
    """No token is +2, so that is a number of tokens to add."""
    return piece.kind == "number" and piece.text[0] == "+" and piece.digits not in ("0", "1")


def read_count(piece: Lexeme) -> int:
    if len(piece.digits) > 3 or not 1 <= int(piece.digits) <= MAX_TOKENS:
        raise InputError(
            f"A count can't be {quote(piece.digits)}. "
            f"Use 1 to {MAX_TOKENS}, the most that a bag holds."
        )
    return int(piece.digits)


def stray_count(piece: Lexeme) -> InputError:
    number = read_count(piece)
    sign = "+1 or -1" if number == 1 else f"-{min(number, 8)}"
    return InputError(
        f"{quote(piece.text)} is a number with no sign, or a count with no token. "
        f"Write {sign} for a token, or `{number}x skull` for a count."
    )


def read_number(typed: str) -> str:
    number = typed.rstrip("'s")
    number = "0" if number in ("+0", "-0") else number
    if number not in NUMBERS:
        raise InputError(f"Unknown token {quote(typed)}. Number tokens run from +1 to -8.")
    return number


def read_name(typed: str, presets: bool) -> str:
    if token := token_named(typed):
        return token
    if typed == "elder":
        raise InputError("“elder” is ambiguous. Write elder sign or elder thing.")
    if not typed.isprintable():
        raise InputError("That holds an icon from a special font. Type the symbol's name instead.")
    known = list(SUGGESTIONS)
    if presets:
        known += [spelling for campaign in campaigns() for spelling in campaign.spellings]
    if typed in DIFFICULTIES or (presets and typed in known):
        raise InputError(
            f"{quote(typed)} is part of a preset, not a token. "
            "Only a whole bag takes one, at its start: `dunwich hard, 2x bless`."
        )
    hint = did_you_mean(typed, [*known, *DIFFICULTIES])
    use = f" Use +1 to -8, {', '.join(SUGGESTIONS)}{', or a preset' if presets else ''}."
    raise InputError(f"Unknown token {quote(typed)}.{hint or use}")
