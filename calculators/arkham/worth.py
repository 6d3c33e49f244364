"""What a symbol is worth under one scenario or investigator, and reading that from a table."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from calculators.arkham.values import Effect, parse_effect

_CASES = {1: (), 2: ("no", "yes"), 3: ("no", "partly", "fully")}


@dataclass(frozen=True, slots=True)
class Dial:
    """Something in the game that a symbol's worth depends on: a count, or a condition."""

    button: str
    about: str
    """Symbols of one scenario that have the same words here depend on the same thing."""
    least: int = 0
    most: int | None = None
    """A higher count makes no more difference."""
    cases: tuple[str, ...] = ()
    """A condition's answers, which count as 0, 1 and so on."""

    def say(self, count: int) -> str:
        return self.cases[count] if self.cases else str(count)

    def held(self, count: int | None) -> int:
        """The nearest count that the dial can show. It starts at its least."""
        count = max(count or 0, self.least)
        return min(count, len(self.cases) - 1) if self.cases else count


@dataclass(frozen=True, slots=True)
class Worth:
    effects: tuple[Effect, ...] = (Effect(),)
    """One, or one for each case of a condition."""
    per: int = 0
    dial: Dial | None = None
    caveat: str = ""
    """How the effect is simplified, as a sentence."""

    def at(self, count: int) -> Effect:
        if self.dial and self.dial.cases:
            return self.effects[count]
        if self.dial and self.dial.most is not None:
            count = min(count, self.dial.most)
        return replace(self.effects[0], modifier=self.effects[0].modifier + self.per * count)


def read_table(name: str) -> list[dict[str, str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    rows = (line for line in lines if not line.startswith("#"))
    return list(csv.DictReader(rows, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def worth_of(row: Mapping[str, str]) -> Worth:
    """`value`, plus `per` for each of a count from `least` to `most`; or else `otherwise`.

    `about` names the count, or the condition under which `otherwise` holds. A condition with three
    cases has two effects there, around a `|`.
    """
    texts = [row["value"], *filter(None, row["otherwise"].split("|"))]
    effects = tuple(map(parse_effect, texts))
    dial = None
    if row["about"]:
        least, most = int(row.get("least") or 0), int(row["most"]) if row.get("most") else None
        dial = Dial(row["button"], row["about"], least, most, _CASES[len(effects)])
    return Worth(effects, int(row["per"] or 0), dial, row["caveat"])
