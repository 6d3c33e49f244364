"""How an Arena run ends."""

import re
from typing import NamedTuple

from calculators.errors import InputError, did_you_mean, quote
from calculators.text import fold, tidy

MAX_WINS, MAX_LOSSES = 30, 10


class Format(NamedTuple):
    """A run ends at `wins` wins or `losses` losses. Different names are never pooled."""

    name: str
    wins: int
    losses: int

    @property
    def title(self) -> str:
        return self.name if "/" in self.name else f"{self.name} ({self.wins}/{self.losses})"


UNDERGROUND = Format("underground", 12, 3)
ARENA = Format("arena", 5, 2)
CLASSIC = Format("classic", 12, 3)
NAMED = (UNDERGROUND, ARENA, CLASSIC)
_SPELLINGS = {known.name: known for known in NAMED} | {"ug": UNDERGROUND, "legacy": CLASSIC}


def parse_format(text: str) -> Format:
    """`underground`, `arena`, `classic`, or wins/losses such as `9/3`."""
    if known := _SPELLINGS.get(fold(text).removeprefix("the")):
        return known
    match = re.fullmatch(r"([0-9]{1,4}) *[/-] *([0-9]{1,4})", tidy(text))
    if not match:
        raise InputError(
            f"Unknown format {quote(text)}.{did_you_mean(text, _SPELLINGS)} "
            "Use underground, arena, classic, or wins/losses such as 9/3."
        )
    wins, losses = int(match[1]), int(match[2])
    if not (1 <= wins <= MAX_WINS and 1 <= losses <= MAX_LOSSES):
        raise InputError(f"format can't be {wins}/{losses}. Use 1/1 to {MAX_WINS}/{MAX_LOSSES}.")
    same = (known for known in NAMED if (known.wins, known.losses) == (wins, losses))
    return next(same, Format(f"{wins}/{losses}", wins, losses))
