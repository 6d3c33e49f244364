"""A list as it was written, before its game says what the names mean."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby

MAX_LIST_CHARACTERS = 30_000
MAX_LINE_CHARACTERS = 400
MAX_LINES = 600

Knows = Callable[[str], bool]
"""Whether a card table has the card that this text names."""


@dataclass(frozen=True, slots=True)
class Entry:
    copies: int
    text: str
    """The name, with whatever the site wrote around it."""
    heading: str = ""
    """The nearest one above it, folded."""
    part: str = ""
    """Empty for a card that is shuffled. Otherwise where it is instead: `the sideboard`."""
    block: int = 0
    """Blank lines divide a list into blocks."""


@dataclass(frozen=True, slots=True)
class Listing:
    entries: tuple[Entry, ...]
    headings: frozenset[str] = frozenset()
    titles: tuple[str, ...] = ()
    """Lines above the list."""
    flat: bool = False
    """It came on one line, so its blank lines may be lost."""
    warnings: tuple[str, ...] = ()
    rules: str | None = None
    """Where its game has several, and the list shows which."""

    @property
    def main(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.part]

    @property
    def blocks(self) -> list[list[Entry]]:
        return [list(block) for _, block in groupby(self.main, lambda entry: entry.block)]

    def has(self, *parts: str) -> bool:
        return any(entry.part in parts for entry in self.entries)

    def moving(self, moved: Iterable[Entry], part: str) -> "Listing":
        these = set(map(id, moved))  # Two lines may read the same.
        entries = (replace(e, part=part) if id(e) in these else e for e in self.entries)
        return replace(self, entries=tuple(entries))

    def moving_a_copy(self, entry: Entry, part: str) -> "Listing":
        rest = [replace(e, copies=e.copies - 1) if e is entry else e for e in self.entries]
        entries = (replace(entry, copies=1, part=part), *(e for e in rest if e.copies))
        return replace(self, entries=entries)

    def warning(self, text: str) -> "Listing":
        return replace(self, warnings=(*self.warnings, text))


def total(entries: Iterable[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def after(entries: list[Entry], cards: int) -> list[Entry]:
    """What follows the first so many cards, or nothing if no line ends there."""
    for index, entry in enumerate(entries, 1):
        cards -= entry.copies
        if cards == 0:
            return entries[index:]
    return []
