"""PATH is MTGJSON's AtomicCards.json, from mtgjson.com."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from calculators.decks.games.magic.cards import FACES, GROUPS, TABLE
from calculators.text import fold

__all__ = ["TABLE"]

CREDIT = "From MTGJSON. Card names are Wizards of the Coast's."
COLUMNS = "key (a name or a front face), name, mana value, types"
_TYPES = {group.name for group in GROUPS}


def rows(path: Path) -> Iterator[Sequence[object]]:
    for name, faces in json.loads(path.read_bytes())["data"].items():
        # A joke card may share its name with a real one.
        real = [face for face in faces if not face.get("isFunny")] or faces
        front, *backs = sorted(real, key=lambda face: face.get("side", "a"))
        layout = front["layout"]
        if layout == "reversible_card" or (layout == "meld" and front.get("side") == "b"):
            continue
        value = front.get("faceManaValue", front.get("manaValue", 0))
        yield from card_rows(
            front["faceName"] if layout == "meld" else name,
            None if layout in ("split", "aftermath") or value != int(value) else int(value),
            front["types"],
            layout == "modal_dfc" and any("Land" in back["types"] for back in backs),
        )


def card_rows(
    name: str, mana_value: int | None, types: Sequence[str], modal_land: bool
) -> Iterator[Sequence[object]]:
    """Nothing for a plane, a scheme and the like, which never go in a deck."""
    groups = [kind.lower() for kind in types if kind.lower() in _TYPES]
    cost = "" if mana_value is None or "land" in groups else mana_value
    if modal_land and "land" not in groups:
        groups.append("land")
    for key in {fold(name), fold(name.split(FACES)[0])}:
        if key and groups:
            yield key, name, cost, ",".join(groups)
