"""The names of Basic Pokémon."""

import re
from pathlib import Path

from calculators.decks.deck import Group
from calculators.decks.games.table import Table
from calculators.text import fold

TABLE = Table(Path(__file__).with_name("cards.tsv"))
GROUPS = (
    Group("basic", "basics", ("basic pokemon",), within=("pokemon",)),
    Group("pokemon", "pokemon", ("pokemons",)),
    Group.regular("trainer", "trainer card", "trainer cards"),
    Group.regular("energy", "energy card", "energy cards"),
)
_SYMBOLS = str.maketrans({"☆": "star", "★": "star", "◇": "prismstar"})
_OLD_EX = re.compile("[ -]EX$")
_NEVER_BASIC = re.compile("^M |(?:VMAX|VSTAR|BREAK|V-UNION|LV.X)$")


def key_of(name: str) -> str:
    """`Charizard-EX` is Basic and `Charizard ex` is not, so that suffix keeps its case."""
    key = fold(name.replace("{*}", "◇").translate(_SYMBOLS))
    return f"{key}!" if _OLD_EX.search(name) else key


def is_basic(name: str) -> bool:
    return bool(TABLE.rows(key_of(name)))


def may_be_basic(name: str) -> bool:
    """For a name that the table lacks: whether its species is Basic, as in a later set's card."""
    return not _NEVER_BASIC.search(name) and any(map(is_basic, name.split()))
