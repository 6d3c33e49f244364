"""The Lorcana card table."""

from pathlib import Path

from calculators.decks.deck import Card, Group
from calculators.decks.games.table import CardTable
from calculators.text import fold

TABLE = CardTable(Path(__file__).with_name("cards.tsv"))
GROUPS = (
    Group.regular("inkable", "inkable card", "inkable cards"),
    Group.regular("uninkable", "uninkable card", "uninkable cards", "non-inkable", "non-inkables"),
    *map(Group.regular, ("character", "action", "item", "location")),
)
_ANY_NUMBER = ("Dalmatian Puppy - Tail Wagger", "Microbots")
_COPY_LIMITS = {"The Glass Slipper": 2}


def find_card(typed: str) -> Card | None:
    for _, name, cost, groups in TABLE.rows(fold(typed)):
        return Card(
            (name,),
            int(cost),
            tuple(groups.split(",")),
            any_number=name in _ANY_NUMBER,
            copy_limit=_COPY_LIMITS.get(name),
        )
    return None
