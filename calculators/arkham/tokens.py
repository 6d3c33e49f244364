"""The chaos tokens, and the limits that hold for any bag."""

from collections import Counter
from collections.abc import Iterable, Mapping

from calculators.errors import InputError, quote
from calculators.text import join

Tokens = Mapping[str, int]
"""Token name to count."""

NUMBERS = ("+1", "0", *(f"-{n}" for n in range(1, 9)))
SCENARIO_SYMBOLS = ("skull", "cultist", "tablet", "elder_thing")
BUST = (*SCENARIO_SYMBOLS, "auto_fail")
CAPS = {"bless": 10, "curse": 10, "frost": 8, "blood": 12}
ALL = (*NUMBERS, *BUST, "elder_sign", *CAPS)
MAX_TOKENS = 100


def label(token: str) -> str:
    return "auto-fail" if token == "auto_fail" else token.replace("_", " ")


def signed(number: int) -> str:
    """As on a token: `+1`, `0`, `-2`."""
    return f"{number:+}" if number else "0"


def any_of(tokens: Iterable[str]) -> str:
    """`a skull or curse`."""
    names = join(map(label, tokens), "or")
    return f"{'an' if names[0] in 'ae' else 'a'} {names}"


def ordered(tokens: Tokens) -> dict[str, int]:
    return {name: tokens[name] for name in ALL if tokens.get(name)}


def describe(tokens: Tokens) -> str:
    """The tokens grouped and counted, in a spelling that the bag parser reads back."""
    return ", ".join(label(t) + (f" ×{n}" if n > 1 else "") for t, n in ordered(tokens).items())


def check_limits(tokens: Tokens, *, including: str = "") -> None:
    for name, copies in tokens.items():
        if name not in ALL or copies < 0:
            raise InputError(f"A bag can't hold {copies} of {quote(name)}. Use: {', '.join(ALL)}.")
        if copies > CAPS.get(name, copies):
            raise InputError(
                f"That makes {copies} {name} tokens{including}. "
                f"The game has only {CAPS[name]}, so use fewer."
            )
    if (total := sum(tokens.values())) > MAX_TOKENS:
        raise InputError(
            f"That makes {total} tokens{including}. A bag holds up to {MAX_TOKENS}, so use fewer."
        )


def take(tokens: Tokens, wanted: Tokens, *, verb: str, place: str = "the bag") -> dict[str, int]:
    """`tokens` without `wanted`, all of which must be there."""
    for name, copies in wanted.items():
        if copies > (held := tokens.get(name, 0)):
            raise InputError(
                f"Can't {verb} {describe({name: copies})}: {place} has "
                f"{f'only {held}' if held else 'none'}. "
                f"Choose from: {describe(tokens) or 'nothing'}."
            )
    return ordered(Counter(tokens) - Counter(wanted))


def plus(tokens: Tokens, more: Tokens) -> dict[str, int]:
    return ordered(Counter(tokens) + Counter(more))
