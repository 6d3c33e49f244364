"""Decks of our own making, encoded as the game does it."""

from hearthstone.deckstrings import write_deckstring

from calculators.decks.games.hearthstone.cards import TABLE

IDS = {}
for fields in sorted(TABLE, key=lambda row: int(row[0])):
    IDS.setdefault(fields[6], int(fields[0]))
IDS["Zilliax Deluxe 3000"] = 102983

WARRIOR = {
    "Fiery War Axe": 2,
    "Upgrade!": 2,
    "Argent Squire": 2,
    "Leper Gnome": 2,
    "N'Zoth's First Mate": 2,
    "Bloodfen Raptor": 2,
    "River Crocolisk": 2,
    "Loot Hoarder": 2,
    "Ironfur Grizzly": 2,
    "Chillwind Yeti": 2,
    "Sen'jin Shieldmasta": 2,
    "Arcanite Reaper": 2,
    "Boulderfist Ogre": 2,
    "Lock and Load": 1,
    "Wisp": 1,
    "Yogg-Saron, Hope's End": 1,
    "Ragnaros the Firelord": 1,
}


def code(cards=WARRIOR, sideboards=()):
    """`cards` maps a name or an id to its copies; a sideboard row is (name, copies, owner)."""
    return write_deckstring(
        [(IDS.get(card, card), copies) for card, copies in cards.items()],
        [7],
        1,
        [(IDS[name], copies, IDS[owner]) for name, copies, owner in sideboards],
    )


def swapped(card: str, sideboards=(), more=None) -> str:
    """The Warrior deck with this card in place of Ragnaros."""
    cards = {name: n for name, n in WARRIOR.items() if name != "Ragnaros the Firelord"}
    return code(cards | {card: 1} | (more or {}), sideboards)


BURN = {
    "Boros Charm": 4,
    "Eidolon of the Great Revel": 4,
    "Goblin Guide": 4,
    "Lava Spike": 4,
    "Lightning Bolt": 4,
    "Lightning Helix": 4,
    "Monastery Swiftspear": 4,
    "Mountain": 18,
    "Rift Bolt": 4,
    "Searing Blaze": 4,
    "Siege-Gang Commander": 2,
    "Skewer the Critics": 4,
}


def listed(cards, line="{n} {name}"):
    return "\n".join(line.format(n=copies, name=name) for name, copies in cards.items())


EXPORT = (
    "### Test Warrior # Class: Warrior # Format: Wild # # 2x (1) Upgrade! # 2x (2) Fiery War Axe # "
    f"{code()} # # Copy this to use it. # See https://example.com/decks/abc/"
)
