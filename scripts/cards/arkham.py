"""PATH is a checkout of github.com/Kamalisk/arkhamdb-json-data."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from calculators.decks.games.arkham.cards import TABLE, TYPES
from calculators.text import fold

__all__ = ["TABLE"]

CREDIT = "From ArkhamDB's arkhamdb-json-data. Card names are Fantasy Flight Games'."
COLUMNS = "key (a code or a name), code, name, subtitle, level, cost, groups, place"
_STARTING = re.compile(r"(?:^|\. )Starting\.", re.MULTILINE)


def rows(path: Path) -> Iterator[Sequence[object]]:
    files = sorted(path.glob("pack/*/*.json"))
    cards = {card["code"]: card for file in files for card in json.loads(file.read_bytes())}
    for listed in cards.values():
        card = cards.get(listed.get("duplicate_of"), {}) | listed
        for_players = card.get("faction_code") != "mythos" or card.get("subtype_code")
        if for_players and card.get("type_code") in TYPES:
            yield from card_rows(card)


def card_rows(card: Mapping[str, Any]) -> Iterator[Sequence[object]]:
    groups = [card["type_code"]]
    groups += [f"{slot.removesuffix(' x2')} slot" for slot in _items(card.get("slot"))]
    groups += _items(card.get("traits"))
    if card.get("subtype_code") in ("weakness", "basicweakness"):
        groups.append("weakness")
    cost = card.get("cost")
    facts = (
        card["code"],
        card["name"],
        card.get("subname") or "",
        card.get("xp") or 0,
        "" if cost is None or cost < 0 else cost,  # Upstream writes X as -2.
        ",".join(dict.fromkeys(groups)),
        _place(card),
    )
    return ((fold(key), *facts) for key in (card["code"], card["name"]))


def _items(text: str | None) -> list[str]:
    return [item.strip().lower() for item in (text or "").split(".") if item.strip()]


def _place(card: Mapping[str, Any]) -> str:
    text = card.get("text") or ""
    if card.get("permanent"):
        return "permanent"
    if card.get("bonded_to") or text.startswith("Bonded"):
        return "bonded"
    return "starting" if _STARTING.search(text) else ""
