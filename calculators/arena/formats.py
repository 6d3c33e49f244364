"""How an Arena run ends."""

import re
from datetime import date
from typing import NamedTuple

from calculators.errors import InputError, did_you_mean, quote
from calculators.text import count, tidy

MAX_WINS, MAX_LOSSES = 30, 10


class Format(NamedTuple):
    """A run ends at `wins` wins or `losses` losses. Different names are never pooled."""

    name: str
    wins: int
    losses: int

    @property
    def title(self) -> str:
        return self.name if "/" in self.name else f"{self.name} ({self.wins}/{self.losses})"

    @property
    def ending(self) -> str:
        return f"{count(self.wins, 'win')} or {count(self.losses, 'loss', 'losses')}"

    def ends_at(self, wins: int, losses: int) -> bool:
        return wins >= self.wins or losses >= self.losses


UNDERGROUND = Format("underground", 12, 3)
ARENA = Format("arena", 5, 2)
CLASSIC = Format("classic", 12, 3)
NAMED = (UNDERGROUND, ARENA, CLASSIC)
CLASSIC_UNTIL = date(2025, 6, 1)
"""Before this day there was one Arena. It split in two during that month."""
_SPELLINGS = {known.name: known for known in NAMED} | {
    "ug": UNDERGROUND,
    "normal": ARENA,
    "regular": ARENA,
    "legacy": CLASSIC,
}


def parse_format(text: str) -> Format:
    """`underground`, `arena`, `classic`, or wins/losses such as `9/3`."""
    typed = " ".join(tidy(text).split())
    name = re.sub(r"[ ._'\"-]", "", typed).removeprefix("the")
    if known := _SPELLINGS.get(name) or _SPELLINGS.get(name.removesuffix("arena")):
        return known
    for known in NAMED:
        if typed == known.title:
            return known
    match = re.fullmatch(r"([0-9]{1,4}) ?[/-] ?([0-9]{1,4})", typed)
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
