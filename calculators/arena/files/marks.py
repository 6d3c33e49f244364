"""How an imported run is known again in a later file.

Its `source` is saved, so the spelling of these marks is fixed. They are joined by `|`:

    2018-02-07 00:09:20 Mage        when a game that began it, or a part of it, started
    2018-02-07 classic Mage 2-3     the run as a file had it; the last is the latest
    #1a2b3c4d                       a digest of the name of its deck
    >2018-02-07 01:15:00 x1         when its last game started, and how many have that time

The oldest imports have just one mark, of the first kind or the second.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from hashlib import blake2b
from typing import NamedTuple

from calculators.arena.formats import CLASSIC, CLASSIC_UNTIL, UNDERGROUND
from calculators.arena.runs import Run

_START = re.compile(r"[0-9-]{10} [0-9]{2}:")
_CLASSIC_UNTIL = CLASSIC_UNTIL.isoformat()


class FileRun(NamedTuple):
    run: Run
    """With its marks as its source."""
    opens_at: str = ""
    """Its score before the first game that the file has, unless that is 0-0."""
    trail: str = ""
    """Where it stood after each game, as `position` writes it."""
    followed: bool = False
    """The file has a later run under the same deck."""
    as_runs: tuple[str, ...] = ()
    """The content of each of its games, if that game's row is taken for a whole run."""
    moments: tuple[str, ...] = ()
    """When each game started. Only for a run that may have begun before the file does."""


class Marks(NamedTuple):
    starts: list[str]
    contents: list[str]
    deck: str
    last: str = ""

    @classmethod
    def of(cls, run: Run) -> "Marks":
        starts, contents, deck, last = [], [], "", ""
        for mark in filter(None, run.source.split("|")):
            if mark.startswith("#"):
                deck = mark
            elif mark.startswith(">"):
                last = mark[1:]
            elif _START.match(mark):
                starts.append(mark)
            else:
                contents.append(_comparable(mark))
        return cls(starts, contents, deck, last)


def marked(run: Run, deck: str, starts: Iterable[str] = (), moments: Sequence[str] = ()) -> Run:
    digest = f"#{blake2b(deck.encode(errors='replace'), digest_size=4).hexdigest()}" if deck else ""
    last = f"{moments[-1]} x{moments.count(moments[-1])}" if moments else ""
    return run._replace(source=source_of(Marks(list(starts), [content(run)], digest, last)))


def source_of(marks: Marks) -> str:
    last = f">{marks.last}" if marks.last else ""
    return "|".join(filter(None, [*marks.starts, *marks.contents, marks.deck, last]))


def start(day: date | None, clock: str, hero: str | None) -> str:
    """Nothing for midnight, which is how spreadsheets write a date with no time."""
    return f"{day} {clock} {hero or ''}" if day and clock not in ("", "00:00:00") else ""


def moment(day: date | None, clock: str) -> str:
    """In a spelling that sorts."""
    return f"{day} {clock}" if clock not in ("", "00:00:00") else str(day)


def content(run: Run) -> str:
    return _comparable(f"{run.date} {run.format.name} {run.hero} {run.score}")


def position(games: int, wins: int, losses: int | None) -> str:
    return f"({games}:{wins}-{losses})"


def _comparable(mark: str) -> str:
    """A run from before the Underground is the same run, though it was imported as underground."""
    if mark < _CLASSIC_UNTIL:
        return mark.replace(UNDERGROUND.name, CLASSIC.name)
    return mark
