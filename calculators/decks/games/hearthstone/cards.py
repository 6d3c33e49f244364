"""The Hearthstone card table, which `make cards` generates."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

TABLE = Path(__file__).with_name("cards.tsv")
TYPES = ("minion", "spell", "weapon", "location", "hero")


@dataclass(frozen=True, slots=True)
class Card:
    names: tuple[str, ...]
    """English first, then the game's other languages."""
    cost: int | None = None
    type: str | None = None
    starts_in_hand: bool = False
    listed_size: int = 0
    """How many cards a code with this card lists, where that is not the usual 30."""
    sideboard_kind: int = 0

    @property
    def name(self) -> str:
        return self.names[0]


def find_card(dbf_id: int) -> Card | None:
    if (row := _rows().get(b"%d" % dbf_id)) is None:
        return None
    cost, kind, in_hand, size, sideboard, *names = row.decode().split("\t")
    return Card(tuple(names), int(cost), kind, in_hand == "1", int(size), int(sideboard))


@cache
def _rows() -> dict[bytes, bytes]:
    """Rows stay undecoded until a deck asks for them, so the table loads in milliseconds."""
    split = (line.partition(b"\t") for line in TABLE.read_bytes().splitlines())
    return {key: row for key, _, row in split}
