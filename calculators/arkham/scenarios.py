"""The scenarios, and what their reference cards make of the four symbols."""

from dataclasses import dataclass
from functools import cache

from calculators.arkham import lookup
from calculators.arkham.table import TableBag
from calculators.arkham.tokens import SCENARIO_SYMBOLS
from calculators.arkham.worth import Worth, read_table, worth_of
from calculators.errors import InputError, quote
from calculators.text import join

SIDES = {"easy": "standard", "standard": "standard", "hard": "hard", "expert": "hard"}
"""The side of the reference card that each level uses."""


@dataclass(frozen=True, slots=True)
class Scenario:
    key: str
    campaign: str
    """The code of the campaign or standalone whose bag it starts from."""
    name: str
    aliases: tuple[str, ...]
    continues: str | None
    """The key of the reference card that this one replaces in the middle of a game."""

    def symbols(self, level: str) -> dict[str, Worth]:
        """A symbol that the card does not list is worth 0."""
        if level not in SIDES:
            raise InputError(f"level can't be {quote(level)}. Use {join(SIDES, 'or')}.")
        rows = _symbol_rows()[self.key, SIDES[level]]
        return {s: worth_of(rows[s]) if s in rows else Worth() for s in SCENARIO_SYMBOLS}


@cache
def scenarios() -> dict[str, Scenario]:
    return {
        row["key"]: Scenario(
            key=row["key"],
            campaign=row["campaign"],
            name=row["name"],
            aliases=tuple(filter(None, row["aliases"].split("|"))),
            continues=row["continues"] or None,
        )
        for row in read_table("scenarios.tsv")
    }


def scenario_named(typed: str) -> Scenario:
    known = list(scenarios().values())
    return lookup.only(lookup.closest(typed, known), typed, known, "scenario")


def is_campaign(code: str) -> bool:
    """As against a standalone, which a campaign may play with its own bag."""
    return sum(scenario.campaign == code for scenario in scenarios().values()) > 2


def suggest_scenarios(typed: str, bag: TableBag | None) -> list[Scenario]:
    """Those of the bag's campaign come first, unless the text is all of another's name."""
    campaign = None
    if bag and bag.origin:
        campaign = bag.origin.campaign
    elif bag and bag.board:
        campaign = scenarios()[bag.board.scenario].campaign
    found = lookup.suggested(typed, list(scenarios().values()))
    return sorted(found, key=lambda s: (not lookup.is_whole(typed, s), s.campaign != campaign))


@cache
def _symbol_rows() -> dict[tuple[str, str], dict[str, dict[str, str]]]:
    sides: dict[tuple[str, str], dict[str, dict[str, str]]] = {}
    for row in read_table("scenario_symbols.tsv"):
        sides.setdefault((row["scenario"], row["side"]), {})[row["symbol"]] = row
    return sides
