"""PATH is HearthSim's CardDefs.xml, by default the one in the `hearthstone_data` package."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from hearthstone import cardxml
from hearthstone.enums import CardSet, GameTag, Race, Rarity

from calculators.decks.games.hearthstone.cards import KEYWORDS, SCHOOLS, TABLE, TRIBES, TYPES

__all__ = ["TABLE"]

CREDIT = "From HearthSim's hearthstone_data. Card names are Blizzard Entertainment's."
COLUMNS = "id, cost, groups, starts in hand, deck size rule, sideboard kind, names (English first)"

# Cards that are not collectible and still appear in deck codes.
_LISTED_TAGS = (
    GameTag.IS_FABLED_BUNDLE_CARD,
    GameTag.ZILLIAX_CUSTOMIZABLE_COSMETICMODULE,
    GameTag.ZILLIAX_CUSTOMIZABLE_FUNCTIONALMODULE,
)
_TAG_NAMES = {"spell damage": "SPELLPOWER", "mech": "MECHANICAL"}


def rows(path: Path | None) -> Iterator[Sequence[object]]:
    if path is None:  # Given none, the loader would download the file.
        import hearthstone_data

        path = hearthstone_data.get_carddefs_path()
    cards, _ = cardxml.load_dbf(path=str(path))
    return (_row(card) for card in cards.values() if _belongs(card))


def _belongs(card: Any) -> bool:
    listed = card.collectible or any(card.tags.get(tag) for tag in _LISTED_TAGS)
    return listed and card.card_set != CardSet.HERO_SKINS and card.type.name.lower() in TYPES


def _row(card: Any) -> Sequence[object]:
    quest = card.tags.get(GameTag.QUEST) or card.tags.get(GameTag.QUESTLINE)
    names = [card.name, *card.strings[GameTag.CARDNAME].values()]
    return (
        card.dbf_id,
        card.cost,
        ",".join(_groups(card)),
        int(bool(quest)),
        card.tags.get(GameTag.DECK_RULE_MOD_DECK_SIZE, 0),
        card.tags.get(GameTag.SIDEBOARD_TYPE, 0),
        *dict.fromkeys(" ".join(name.split()) for name in names if name.strip()),
    )


def _groups(card: Any) -> list[str]:
    groups = [card.type.name.lower()]
    groups += [tribe for tribe in TRIBES if {Race.ALL, Race[_tag(tribe)]} & set(card.races)]
    groups += [keyword for keyword in KEYWORDS if card.tags.get(GameTag[_tag(keyword)])]
    groups += [f"{school} spell" for school in SCHOOLS if card.spell_school.name == _tag(school)]
    if card.rarity == Rarity.LEGENDARY:
        groups.append("legendary")
    return groups


def _tag(name: str) -> str:
    return _TAG_NAMES.get(name, name.upper().replace(" ", "_"))
