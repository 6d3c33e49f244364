"""The Arkham card table. It has each card under its code, and again under its name."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from calculators.decks.deck import Card, Group
from calculators.decks.games.table import CardTable
from calculators.text import fold

TABLE = CardTable(Path(__file__).with_name("cards.tsv"))
TYPES = ("asset", "event", "skill", "treachery", "enemy")
SLOTS = ("hand", "ally", "arcane", "accessory", "body", "tarot", "head")
_ADJECTIVES = ("ed", "innate", "illicit", "melee", "bold", "desperate", "occult", "miskatonic")


@dataclass(frozen=True, slots=True)
class Printing:
    card: Card
    subtitle: str
    level: int
    place: str
    """`permanent`, `bonded`, `starting`, or nothing."""


def printings(typed: str) -> list[Printing]:
    """Those with this code or this name."""
    found = []
    for _, code, name, subtitle, level, cost, groups, place in TABLE.rows(fold(typed)):
        card = Card((name, code), int(cost) if cost else None, tuple(groups.split(",")))
        found.append(Printing(card, subtitle, int(level), place))
    return found


@cache
def groups() -> tuple[Group, ...]:
    """Types, slots and traits. `ally` is the trait, and `ally slot` the slot."""
    slots = {f"{slot} slot": slot for slot in SLOTS}
    others = sorted({name for row in TABLE for name in row[6].split(",")} - slots.keys())
    return (
        *(Group.adjective(n) if n.endswith(_ADJECTIVES) else Group.regular(n) for n in others),
        *(
            Group.regular(name, slot, f"{slot}s", f"{slot} asset", f"{slot} assets")
            for name, slot in slots.items()
        ),
    )
