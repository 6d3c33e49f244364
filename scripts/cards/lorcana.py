"""PATH is a checkout of github.com/great-illuminary/lorcana-data."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from calculators.decks.games.lorcana.cards import TABLE
from calculators.text import fold

__all__ = ["TABLE"]

CREDIT = (
    "From lorcana-data (MIT, © 2023 Kevin Le Perf). Card names are Disney's and Ravensburger's."
)
COLUMNS = "key, name, cost, groups"
_TYPES = {"glimmer": "character", "song": "action"}


def rows(path: Path) -> Iterator[Sequence[object]]:
    for file in sorted(path.glob("data/*.yml")):
        cards = yaml.safe_load(file.read_bytes())
        for card in cards if isinstance(cards, list) else ():  # Other files there hold no cards.
            if isinstance(card, dict) and "cost" in card and "en" in card.get("languages", ()):
                english = card["languages"]["en"]
                name = " - ".join(filter(None, [english["name"], english.get("title")]))
                kind = _TYPES.get(card["type"]) or card["type"]
                yield card_row(name, card["cost"], card.get("inkwell", False), kind)


def card_row(name: str, cost: int, inkable: bool, kind: str) -> Sequence[object]:
    ink = "inkable" if inkable else "uninkable"
    return fold(name), name.replace("’", "'"), cost, f"{kind},{ink}"
