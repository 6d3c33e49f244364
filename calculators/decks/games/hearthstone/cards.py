"""The Hearthstone card table, which `make cards` generates."""

from dataclasses import dataclass
from pathlib import Path

from calculators.decks.deck import Card, Group
from calculators.decks.games.table import CardTable

TABLE = CardTable(Path(__file__).with_name("cards.tsv"))
TYPES = ("minion", "spell", "weapon", "location", "hero")
TRIBES = (
    *("beast", "demon", "draenei", "dragon", "elemental", "mech", "murloc", "naga", "pirate"),
    *("quilboar", "totem", "undead"),
)
SCHOOLS = ("arcane", "fel", "fire", "frost", "holy", "nature", "shadow")
KEYWORDS = (
    *("battlecry", "charge", "choose one", "colossal", "combo", "corrupt", "deathrattle"),
    *("discover", "divine shield", "dredge", "echo", "elusive", "forge", "frenzy"),
    *(
        "finale",
        "kindred",
        "honorable kill",
        "infuse",
        "inspire",
        "lifesteal",
        "magnetic",
        "manathirst",
        "miniaturize",
    ),
    *("outcast", "overheal", "overkill", "overload", "poisonous", "quickdraw", "reborn"),
    *("rush", "secret", "spell damage", "spellburst", "stealth", "taunt", "titan", "tradeable"),
    *("twinspell", "windfury"),
)
GROUPS = (
    Group("hero", "heroes", ("heros", "hero card", "hero cards")),
    *(Group.regular(name) for name in (*TYPES, *TRIBES, "legendary", "secret") if name != "hero"),
    *(Group.adjective(name) for name in KEYWORDS if name != "secret"),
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
        card = Card(
            tuple(names),
            int(cost),
            tuple(groups.split(",")),
            starts_in_hand=in_hand == "1",
            copy_limit=1 if "legendary" in groups else None,
        )
        return Listed(card, int(size), int(sideboard))
    return None
