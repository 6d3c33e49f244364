"""The Magic card table."""

from dataclasses import replace
from pathlib import Path

from calculators.decks.deck import Card, Group
from calculators.decks.games.table import CardTable
from calculators.text import fold

TABLE = CardTable(Path(__file__).with_name("cards.tsv"))
FACES = " // "
_SPELL_TYPES = (
    "creature",
    "instant",
    "sorcery",
    "artifact",
    "enchantment",
    "planeswalker",
    "battle",
)
GROUPS = (
    Group.regular("nonland", "spell", "spells"),
    Group.regular("land"),
    *(replace(Group.regular(name), within=("nonland",)) for name in _SPELL_TYPES),
    Group.adjective("kindred"),
)
_BASICS = ("Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes")
_ANY_NUMBER = (
    *_BASICS,
    *(f"Snow-Covered {name}" for name in _BASICS),
    *("Relentless Rats", "Rat Colony", "Shadowborn Apostle", "Persistent Petitioners"),
    *("Dragon's Approach", "Slime Against Humanity", "Hare Apparent", "Templar Knight"),
    *("Tempest Hawk", "Cid, Timeless Artificer"),
)
_COPY_LIMITS = {"Seven Dwarves": 7, "Nazgûl": 9}


def find_card(typed: str) -> Card | None:
    """By its whole name or its front face. It keeps whichever of them was typed."""
    key = fold(typed)
    # A joke card with a blank in its name would otherwise pass for the plain word.
    rows = [row for row in TABLE.rows(key) if ("_" in row[1]) == ("_" in typed)]
    whole = [row for row in rows if fold(row[1]) == key]
    exact = [row for row in whole if row[1].casefold() == typed.casefold()]
    if not rows:
        return _reversible(typed)
    _, name, cost, kinds = (exact or whole or rows)[0]
    faces = name.split(FACES)
    groups = tuple(kinds.split(",")) if kinds else ()
    return Card(
        tuple(dict.fromkeys([name if whole else faces[0], name, *faces])),
        int(cost) if cost else None,
        groups if "land" in groups else (*groups, "nonland"),
        any_number=name in _ANY_NUMBER,
        full_name=name,
        copy_limit=_COPY_LIMITS.get(name),
        split=len(faces) > 1 and not cost and "land" not in groups,
    )


def _reversible(typed: str) -> Card | None:
    """Some sites write a back that the table lacks: a meld, or the same card again."""
    front, faces, _ = typed.partition(FACES)
    return find_card(front) if faces else None
