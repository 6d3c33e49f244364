"""One Arena run, and the rules that every change to it keeps."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from calculators.arena.formats import Format
from calculators.errors import InputError, check_range
from calculators.text import count

OPEN, FINISHED, RETIRED = STATUSES = ("open", "finished", "retired")
SEATS = {"first": "1", "second": "2"}
MAX_REWARD = 100_000

Score = tuple[int, int | None]
"""Wins and losses. The losses are None where they are not known."""


class Run(NamedTuple):
    """A tuple, because imports make these by the ten thousand and pass them between processes."""

    format: Format
    wins: int
    losses: int | None
    """None only at the cap, where it may be unknown."""
    status: str
    hero: str | None = None
    date: datetime.date | None = None
    reward: int | None = None
    games: str = ""
    """The games known one by one, oldest first: W or L, then 1 or 2 for the seat if known."""
    going: str | None = None
    """The seat in the game being played."""
    number: int = 0
    key: str = ""
    """Tells this run from any other that has had its number."""
    source: str = ""
    """What identified it in the files that it came from."""
    edited: bool = False
    """The player has changed it, so no file may."""

    @property
    def score(self) -> str:
        return f"{self.wins}-{'?' if self.losses is None else self.losses}"


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    unknown: int = 0
    """Runs that reached the cap with their losses unknown."""

    @classmethod
    def of(cls, runs: Iterable[Run]) -> "Record":
        scores = [(run.wins, run.losses or 0, run.losses is None) for run in runs]
        return cls(*map(sum, zip(*scores, strict=True)))

    @property
    def games(self) -> int:
        return self.wins + self.losses


def status_of(format: Format, wins: int, losses: int | None, short: str) -> str:
    """Checks a score, and gives `short` as its status if it stops before the run's end."""
    ends = f"{format.name} runs end at {format.ending}"
    check_range("wins", wins, 0, format.wins, why=ends)
    check_range("losses", losses or 0, 0, format.losses, why=ends)
    if (wins, losses) == (format.wins, format.losses):
        raise InputError(
            f"{wins}-{losses} is impossible: {ends}, whichever is first. Check the score."
        )
    if losses is None and wins < format.wins:
        raise InputError(
            f"Losses can be unknown only at {count(format.wins, 'win')}. Give the losses."
        )
    return FINISHED if wins == format.wins or losses == format.losses else short


def whole_run(format: Format, wins: int, losses: int | None = None) -> Run:
    """A run that is over. Below the cap, no losses means the format's limit."""
    if losses is None and wins < format.wins:
        losses = format.losses
    return Run(format, wins, losses, status_of(format, wins, losses, RETIRED))


def rescored(run: Run, format: Format, wins: int, losses: int | None, status: str | None) -> Run:
    """The run with another score. Its latest games go, if there are now too many."""
    actual = status_of(format, wins, losses, status or (OPEN if run.status == OPEN else RETIRED))
    over = status_of(format, wins, losses, RETIRED) == FINISHED
    changed = run._replace(format=format, wins=wins, losses=losses, status=actual)
    if status and over != (status == FINISHED):
        raise InputError(
            f"At {changed.score}, a run in {format.title} can't be {status}. "
            f"Change the score, or make it {FINISHED if over else 'open or retired'}."
        )
    left = {"W": wins, "L": losses or 0}
    games = []
    for game in run.games.split():
        left[game[0]] -= 1
        if left[game[0]] >= 0:
            games.append(game)
    return changed._replace(games=" ".join(games), going=run.going if actual == OPEN else None)


def play(run: Run, *, won: bool, going: str | None) -> Run:
    check_open(run)
    wins, losses = run.wins + won, (run.losses or 0) + (not won)
    game = ("W" if won else "L") + SEATS.get(going or run.going or "", "")
    status = status_of(run.format, wins, losses, OPEN)
    games = f"{run.games} {game}".strip()
    return run._replace(wins=wins, losses=losses, status=status, games=games, going=None)


def retire(run: Run) -> Run:
    check_open(run)
    return run._replace(status=RETIRED, going=None)


def step_back(run: Run) -> Run | None:
    """The run before its retirement, or else before its latest game, if that is known."""
    if run.status == RETIRED:
        return run._replace(status=OPEN)
    if run.games and run.losses is not None:
        *games, last = run.games.split()
        wins, losses = run.wins - (last[0] == "W"), run.losses - (last[0] == "L")
        if status_of(run.format, wins, losses, OPEN) == OPEN:
            return run._replace(wins=wins, losses=losses, status=OPEN, games=" ".join(games))
    return None


def check_open(run: Run) -> None:
    if run.status != OPEN:
        raise InputError(
            f"Run {run.number} is already {run.status} at {run.score}, so nothing changed. "
            "Use `/arena start` for a new run."
        )
