"""Trackers' logs, which have one entry for each game."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from calculators.arena.classes import parse_class
from calculators.arena.dates import DateColumn
from calculators.arena.files import cells
from calculators.arena.files.formats import FormatChoice
from calculators.arena.files.limits import Problems, check_runs
from calculators.arena.files.table import Table
from calculators.arena.formats import ARENA, CLASSIC, UNDERGROUND, Format
from calculators.arena.runs import Run, whole_run
from calculators.errors import InputError, quote
from calculators.text import fold

RESULTS = {"win": "W", "won": "W", "w": "W", "victory": "W", "draw": "", "none": "", "tie": ""}
RESULTS |= dict.fromkeys(("loss", "lost", "lose", "l", "defeat"), "L")
_SEATS = {"": ""} | dict.fromkeys(("true", "yes", "y", "1"), "2")
_SEATS |= dict.fromkeys(("false", "no", "n", "0"), "1")
# GT_ARENA meant 12/3 until some day in June 2025, and 5/2 after it.
_CHANGEOVER = date(2025, 6, 1), date(2025, 7, 1)


class Game(NamedTuple):
    """One Arena game, as text from the file."""

    place: str
    id: str
    run: str
    hero: str
    start: str
    result: str
    coin: str
    game_type: str = ""
    wins_before: str = ""
    losses_before: str = ""


def games_in(table: Table) -> list[Game]:
    if "run" not in table.columns:
        raise InputError(
            "That file has a row for each game, but nothing tells its runs apart. "
            "Add a column named Deck or Run."
        )
    games, problems = [], Problems()
    for row in table.rows():
        place, mode = f"Row {row.number}", fold(row["mode"])
        with problems.at(place):
            row.check_width()
            if "mode" in table.columns and not mode:
                raise InputError("It has no mode. Write Arena, or delete the row.")
        if "mode" not in table.columns or re.search("arena|underground", mode):
            said = (row[name] for name in ("id", "run", "class", "date", "result", "coin"))
            games.append(Game(place, *said)._replace(game_type=mode))
    problems.check()
    return games


def runs_of(games: Sequence[Game], formats: FormatChoice, order: str | None) -> list[Run]:
    dates = DateColumn((game.start for game in games), order)
    grouped: dict[tuple[str, str], list[tuple[date | None, Game, str]]] = defaultdict(list)
    problems, seen = Problems(), set()
    for game in games:
        if game.id and game[1:] in seen:
            continue
        seen.add(game[1:])
        with problems.at(game.place):
            if not game.run:
                raise InputError("It names no deck, so its run is unknown. Name it, or delete it.")
            hero = "" if cells.is_blank(game.hero) else parse_class(game.hero)
            entry = dates.read(game.start), game, _played(game)
            grouped[fold(game.run), hero].append(entry)
        check_runs(len(grouped))
    runs = []
    for (_, hero), entries in grouped.items():
        entries.sort(key=lambda entry: (entry[0] or date.min, _clock(entry[1].start)))
        day, first, _ = entries[0]
        with problems.at(f"{first.place}, the run {quote(first.run)}"):
            wins, losses = _score([(game, played) for _, game, played in entries])
            if format := formats.note(_format(first.game_type, day)):
                played = " ".join(played for _, _, played in entries if played)
                source = (
                    f"{day} {_clock(first.start)} {hero}" if day and _clock(first.start) else ""
                )
                run = whole_run(format, wins, losses)
                runs.append(run._replace(hero=hero or None, date=day, games=played, source=source))
    formats.check()
    problems.check()
    return sorted(runs, key=lambda run: (run.date or date.min, run.source))


def _played(game: Game) -> str:
    result, seat = RESULTS.get(fold(game.result)), _SEATS.get(fold(game.coin))
    if result is None:
        raise InputError(f"Unknown result {quote(game.result)}. Use Win, Loss, Draw or None.")
    if seat is None:
        raise InputError(f"coin can't be {quote(game.coin)}. Use Yes or No, or leave it empty.")
    return result and result + seat


def _score(games: Sequence[tuple[Game, str]]) -> tuple[int, int]:
    """The game's own counters include games that the tracker missed, so they win when higher."""
    wins = losses = 0
    for game, played in games:
        wins = max(wins, cells.whole_number(game.wins_before, "ArenaWins") or 0) + ("W" in played)
        losses = max(losses, cells.whole_number(game.losses_before, "ArenaLosses") or 0)
        losses += "L" in played
    return wins, losses


def _clock(start: str) -> str:
    """The time of day, in a spelling that sorts."""
    match = re.search(r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2}))?\s*([ap]m)?", start.casefold())
    if not match:
        return ""
    hour = int(match[1]) % 12 + 12 * (match[4] == "pm") if match[4] else int(match[1])
    return f"{hour:02}:{match[2]}:{match[3] or '00'}"


def _format(game_type: str, day: date | None) -> Format | None:
    if "underground" in fold(game_type):
        return UNDERGROUND
    if fold(game_type) != "gtarena" or day is None or _CHANGEOVER[0] <= day < _CHANGEOVER[1]:
        return None
    return CLASSIC if day < _CHANGEOVER[0] else ARENA
