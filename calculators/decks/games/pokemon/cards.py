"""Which Pokémon are Basic, and which are evolved."""

import re
from itertools import pairwise
from pathlib import Path

from calculators.decks.deck import Group
from calculators.decks.games.table import CardTable
from calculators.text import fold

TABLE = CardTable(Path(__file__).with_name("cards.tsv"))
BASIC, EVOLVED = "basic", "evolved"
GROUPS = (
    Group("basic", "basics", ("basic pokemon",), within=("pokemon",)),
    Group("pokemon", "pokemon", ("pokemons",)),
    Group.regular("trainer", "trainer card", "trainer cards"),
    Group.regular("energy", "energy card", "energy cards"),
)
_SYMBOLS = str.maketrans({"☆": "star", "★": "star", "◇": "prismstar", "♀": "f", "♂": "m"})
_OLD_EX = re.compile("[ -]EX$")
_NEVER_BASIC = re.compile("^M |(?:VMAX|VSTAR|BREAK|V-UNION|LV.X)$")
_BASIC_IN_ANY_SPECIES = re.compile("^Radiant | & |[ -](?:EX|V)$")


def key_of(name: str) -> str:
    """`Charizard-EX` is Basic and `Charizard ex` is not, so that suffix keeps its case."""
    key = fold(name.replace("{*}", "◇").translate(_SYMBOLS))
    return f"{key}!" if _OLD_EX.search(name) else key


def stage_of(name: str) -> str | None:
    """None where the table can't tell. A card that it lacks may still be of an evolved species."""
    if stage := _listed_stage(name):
        return stage
    if _NEVER_BASIC.search(name):
        return EVOLVED
    if _BASIC_IN_ANY_SPECIES.search(name) or stages_of_species(name) != {EVOLVED}:
        return None
    return EVOLVED


def stages_of_species(name: str) -> set[str]:
    """Those of any species that the name holds: `Team Rocket's Mr. Mime ex`."""
    words = re.sub("-(?=GX$|ex$)", " ", name).split()
    species = [*words, *map(" ".join, pairwise(words))]
    return {stage for each in species if (stage := _listed_stage(each))}


def _listed_stage(name: str) -> str | None:
    return next((stage for _, _, stage in TABLE.rows(key_of(name))), None)
