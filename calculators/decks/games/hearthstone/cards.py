"""The Hearthstone card table, which `make cards` generates."""

from dataclasses import dataclass
from pathlib import Path

from calculators.decks.deck import Card, Group
from calculators.decks.games.table import Table

TABLE = Table(Path(__file__).with_name("cards.tsv"))
TYPES = ("minion", "spell", "weapon", "location", "hero")
TRIBES = (
    *("beast", "demon", "draenei", "dragon", "elemental", "mech", "murloc", "naga", "pirate"),
    *("quilboar", "totem", "undead"),
)
SCHOOLS = ("arcane", "fel", "fire", "frost", "holy", "nature", "shadow")
KEYWORDS = (
    *("battlecry", "charge", "choose one", "colossal", "combo", "corrupt", "deathrattle"),
    *("discover", "divine shield", "dredge", "echo", "elusive", "forge", "frenzy"),
    *("honorable kill", "infuse", "inspire", "lifesteal", "magnetic", "manathirst", "miniaturize"),
    *("outcast", "overheal", "overkill", "overload", "poisonous", "quest", "quickdraw", "reborn"),
    *("rush", "secret", "spell damage", "spellburst", "stealth", "taunt", "titan", "tradeable"),
    *("twinspell", "windfury"),
)
GROUPS = (
    Group("hero", "heroes", ("heros", "hero card", "hero cards")),
    *(Group.regular(name) for name in (*TYPES, *TRIBES, *KEYWORDS, "legendary") if name != "hero"),
    *(Group(f"{school} spell", f"{school} spells", (school,)) for school in SCHOOLS),
)


@dataclass(frozen=True, slots=True)
class Listed:
    """A card, with what it does to the code that lists it."""

    card: Card
    listed_size: int = 0
    """How many cards a code with this card lists, where that is not the usual 30."""
    sideboard_kind: int = 0


def find_card(dbf_id: int) -> Listed | None:
    for _, cost, groups, in_hand, size, sideboard, *names in TABLE.rows(str(dbf_id)):
        card = Card(tuple(names), int(cost), tuple(groups.split(",")), True, in_hand == "1")
        return Listed(card, int(size), int(sideboard))
    return None
