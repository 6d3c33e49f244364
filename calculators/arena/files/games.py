"""Making runs of a log that has one entry for each game."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from calculators.arena.files import marks
from calculators.arena.files.formats import FormatChoice
from calculators.arena.files.limits import MAX_FILE_RUNS, check_runs
from calculators.arena.files.marks import FileRun
from calculators.arena.files.report import LeftOut, Problems
from calculators.arena.files.splitting import Game, Streak, split
from calculators.arena.formats import MAX_LOSSES, MAX_WINS, Format
from calculators.arena.runs import Run, rescored, whole_run
from calculators.text import tidy, words

NOT_ARENA = "another game mode"
NO_RESULT = "neither won nor lost"
REPEATED = "listed twice"
_MAX_PARTS = MAX_WINS + MAX_LOSSES
_NUMBERED = re.compile("[^0-9]{0,20}([0-9]{1,6})")
_NO_DECK = frozenset(
    {"-", "?", "n/a", "none", "null", "unknown", "no deck", "00000000-0000-0000-0000-000000000000"}
)


def deck_name(text: str) -> str:
    """The same however it is typed, and nothing for a tracker's ways to say that it has none."""
    if tidy(text) in _NO_DECK:
        return ""
    return " ".join(words(text)) or tidy(text)


def runs_of(games: Sequence[Game], formats: FormatChoice, left_out: LeftOut) -> list[FileRun]:
    streaks = split(_by_time(games), formats)
    if _is_newest_first(games):
        # Its runs may still list their games oldest first. The wrong order breaks runs up.
        streaks = min(split(_by_time(games[::-1]), formats), streaks, key=len)
    check_runs(len(streaks))
    last_of_deck = {streak.games[0].deck: streak for streak in streaks}
    runs, problems = [], Problems(left_out.unit)
    for streak in streaks:
        for game in streak.overruled:
            left_out.add(game.number, "the next game's score shows another result")
        first = streak.games[0]
        with problems.at(streak.games[-1].number):
            if format := formats.note(first.format, first.day):
                found = _file_run(streak, format, few_games=len(games) <= MAX_FILE_RUNS)
                runs.append(found._replace(followed=last_of_deck[first.deck] is not streak))
    formats.check()
    problems.check()
    return runs


def _by_time(games: Sequence[Game]) -> list[Game]:
    """The file's order stands where times are missing. An undated game follows the one above."""
    untimed = {game.day for game in games if not game.clock}
    keyed, latest = [], (date.min, "")
    for game in games:
        if game.day:
            latest = game.day, "" if game.day in untimed else game.clock
        keyed.append((latest, game))
    return [game for _, game in sorted(keyed, key=lambda pair: pair[0])]


def _is_newest_first(games: Sequence[Game]) -> bool:
    """Judged by the dates, or else by the numbers of the runs."""
    times = [(game.day, game.clock) for game in games if game.day]
    numbers = [int(name[1]) for game in games if (name := _NUMBERED.fullmatch(game.deck))]
    rises = Counter(a < b for a, b in pairwise(times) if a != b)
    rises = rises or Counter(a < b for a, b in pairwise(numbers) if a != b)
    return rises[False] > rises[True]


def _file_run(streak: Streak, format: Format, *, few_games: bool) -> FileRun:
    games, first = streak.games, streak.games[0]
    run = whole_run(format, streak.wins, streak.losses)._replace(
        hero=streak.hero,
        date=first.day,
        reward=_reward(games),
        games=" ".join(game.played for game in games if game.played),
    )
    parts = [first, *(later for earlier, later in pairwise(games) if earlier.deck != later.deck)]
    starts = [marks.start(game.day, game.clock, game.hero) for game in parts[:_MAX_PARTS]]
    wins, losses = first.before or (0, 0)
    return FileRun(
        marks.marked(rescored(run, format, run.wins, run.losses, None), first.deck, starts),
        opens_at=f"{wins}-{losses}" if wins or losses else "",
        trail="".join(dict.fromkeys(streak.trail)),
        as_runs=_as_runs(games, format) if few_games else (),
    )


def _reward(games: Sequence[Game]) -> int | None:
    """Written beside one game, or beside each. Several different amounts are no run's reward."""
    amounts = {game.reward for game in games if game.reward is not None}
    return max(amounts) if amounts and len(amounts - {0}) <= 1 else None


def _as_runs(games: Sequence[Game], format: Format) -> tuple[str, ...]:
    contents = []
    for game in games:
        if game.as_run is None:
            return ()
        wins, losses = game.as_run
        losses = format.losses if losses is None else losses
        contents.append(marks.content(Run(format, wins, losses, "", game.hero, game.day)))
    return tuple(contents)
