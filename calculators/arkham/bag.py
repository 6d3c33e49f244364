"""Reading a chaos bag as people type it."""

import re
from collections import Counter
from dataclasses import dataclass

from calculators.arkham.presets import DIFFICULTIES, campaigns, split_preset
from calculators.arkham.spellings import SUGGESTIONS, join_names, token_named
from calculators.arkham.tokens import MAX_TOKENS, NUMBERS, check_limits, ordered
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import tidy

MAX_CHARACTERS = 6000

_PART = re.compile(
    r"""(?P<decimal>[+-]?[0-9]+\.[0-9]+)
      | (?P<loose_sign>-[ ]+[1-9][0-9]*)
      | (?P<number>[+-][0-9]+(?:'?s\b)?|0(?![0-9])(?:'?s\b)?(?!x(?!\s*[0-9])))
      | (?P<before>[0-9]+)[ ]*[x*](?!0*[1-9])
      | (?P<count>[0-9]+)
      | [x*][ ]*(?P<after>[0-9]+)
      | (?P<word>[^\W\d](?:(?!x[0-9])\w)*)
      | (?P<stop>[,;\n|/.&)\]}+])
      | (?P<skip>[\s\[({"'“”‘’`*:•-])
      | (?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)
_FILLER = frozenset({"token", "tokens", "and", "with", "plus", "a", "an"})


@dataclass(frozen=True, slots=True)
class Bag:
    tokens: dict[str, int]
    preset: str | None = None
    """The official bag that the text started with."""


def parse_bag(text: str) -> Bag:
    """A list of tokens, a preset such as `dunwich hard`, or a preset and then more tokens."""
    preset, tokens, rest = split_preset(_tidy(text))
    tokens += _read(rest, presets=preset is None)
    if not tokens:
        raise InputError("The bag is empty. List its tokens, or name a preset: `dunwich hard`.")
    check_limits(tokens)
    return Bag(ordered(tokens), preset)


def parse_tokens(text: str) -> dict[str, int]:
    """A list of tokens to add, remove or seal."""
    tokens = _read(_tidy(text), presets=False)
    if not tokens:
        raise InputError(f"{quote(text)} names no token. List some, such as `skull, 2x bless`.")
    return ordered(tokens)


def _tidy(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"That list of tokens is too long. Use up to {MAX_CHARACTERS:,} characters."
        )
    return tidy(text)


def _read(text: str, *, presets: bool) -> Counter[str]:
    tokens: Counter[str] = Counter()
    waiting: re.Match[str] | None = None  # A count whose token is still to come.
    uncounted: str | None = None  # The last token, while a count could still follow it.
    for part in _PART.finditer(join_names(text) + "\n"):
        kind, typed = part.lastgroup, part[0]
        if kind == "skip" or typed in _FILLER:
            continue
        if kind == "stop":
            if waiting and waiting.lastgroup == "before" and uncounted:  # "skull 2x"
                tokens[uncounted] += _count(waiting) - 1
                waiting = uncounted = None
            elif waiting:
                raise _stray(waiting)
            if typed not in ")]}":
                uncounted = None
        elif kind in ("before", "count", "after"):
            if waiting:
                raise _stray(waiting)
            if kind == "after" and uncounted:
                tokens[uncounted] += _count(part) - 1
                uncounted = None
            else:
                waiting = part
        else:
            if waiting and waiting.lastgroup == "count" and kind == "number":
                raise _stray(waiting)  # In "1 0 0 -1" the 1 is more likely +1 than a count.
            token = _token(part, presets)
            tokens[token] += _count(waiting) if waiting else 1
            waiting, uncounted = None, None if waiting else token
        if tokens.total() > MAX_TOKENS:
            raise InputError(f"That is too many tokens. A bag holds up to {MAX_TOKENS}.")
    return tokens


def _count(part: re.Match[str]) -> int:
    digits = part["before"] or part["count"] or part["after"]
    if len(digits) > 3 or not 1 <= int(digits) <= MAX_TOKENS:
        raise InputError(
            f"A count can't be {quote(digits)}. Use 1 to {MAX_TOKENS}, the most that a bag holds."
        )
    return int(digits)


def _stray(part: re.Match[str]) -> InputError:
    number = _count(part)
    sign = "+1 or -1" if number == 1 else f"-{min(number, 8)}"
    return InputError(
        f"{quote(part[0])} is a number with no sign, or a count with no token. "
        f"Write {sign} for a token, or `{number}x skull` for a count."
    )


def _token(part: re.Match[str], presets: bool) -> str:
    typed = part[0]
    if part.lastgroup == "loose_sign":
        raise InputError(f"{quote(typed)} is ambiguous. Write a minus with no space after it: -1.")
    if part.lastgroup in ("number", "decimal"):
        number = typed.rstrip("'s")
        number = "0" if number in ("+0", "-0") else number
        if number not in NUMBERS:
            raise InputError(f"Unknown token {quote(typed)}. Number tokens run from +1 to -8.")
        return number
    if token := token_named(typed):
        return token
    if typed == "elder":
        raise InputError("“elder” is ambiguous. Write elder sign or elder thing.")
    known = list(SUGGESTIONS)
    if presets:
        known += [spelling for campaign in campaigns() for spelling in campaign.spellings]
    if typed in DIFFICULTIES or (presets and typed in known):
        raise InputError(
            f"{quote(typed)} is part of a preset, not a token. "
            "Only a whole bag takes one, at its start: `dunwich hard, 2x bless`."
        )
    raise InputError(
        f"Unknown token {quote(typed)}."
        + (
            did_you_mean(typed, [*known, *DIFFICULTIES])
            or f" Use +1 to -8, {', '.join(SUGGESTIONS)}{', or a preset' if presets else ''}."
        )
    )
