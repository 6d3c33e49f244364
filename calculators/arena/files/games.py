"""Making runs of a log that has one entry for each game."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from calculators.arena.files import marks
from calculators.arena.files.formats import FormatChoice
from calculators.arena.files.limits import MAX_FILE_RUNS, check_runs
from calculators.arena.files.marks import FileRun
from calculators.arena.files.report import LeftOut, Problems
from calculators.arena.files.splitting import GameRow, Streak
from calculators.arena.formats import MAX_LOSSES, MAX_WINS, Format
from calculators.arena.runs import Run, rescored, whole_run
from calculators.text import tidy, words

NOT_ARENA = "another game mode"
NO_RESULT = "neither won nor lost"
REPEATED = "listed twice"
_MAX_PARTS = MAX_WINS + MAX_LOSSES
_NO_DECK = frozenset(
    {"-", "?", "n/a", "none", "null", "unknown", "no deck", "00000000-0000-0000-0000-000000000000"}
)


def deck_name(text: str) -> str:
    """The same however it is typed, and nothing for a tracker's ways to say that it has none."""
    if tidy(text) in _NO_DECK:
        return ""
    return " ".join(words(text)) or tidy(text)


def runs_of(streaks: Sequence[Streak], formats: FormatChoice, left_out: LeftOut) -> list[FileRun]:
    few_games = sum(len(streak.games) for streak in streaks) <= MAX_FILE_RUNS
    check_runs(len(streaks))
    last_of_deck = {streak.games[0].deck: streak for streak in streaks}
    first_of_format = {streak.format: streak for streak in reversed(streaks)}
    runs, problems = [], Problems(left_out.unit)
    for streak in streaks:
        for game in streak.overruled:
            left_out.add(game.number, "the next game's score shows another result")
        first = streak.games[0]
        with problems.at(streak.games[-1].number):
            if format := formats.note(first.format, first.day):
                found = _file_run(streak, format, few_games=few_games)
                if first_of_format[streak.format] is streak and first.before != (0, 0):
                    found = found._replace(moments=_moments(streak))
                runs.append(found._replace(followed=last_of_deck[first.deck] is not streak))
    formats.check()
    problems.check()
    return runs


def may_blend(streaks: Sequence[Streak]) -> bool:
    """Some run has nothing to show that it is not a retired one and the start of the next."""
    uses = Counter((streak.games[0].deck, streak.hero) for streak in streaks)
    return any(
        (not streak.games[0].deck or uses[streak.games[0].deck, streak.hero] > 1)
        and len(streak.games) > 1
        and not any(game.before or game.begins for game in streak.games)
        for streak in streaks
    )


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
    run = rescored(run, format, run.wins, run.losses, None)
    wins, losses = first.before or (0, 0)
    return FileRun(
        marks.marked(run, first.deck, starts, () if games[-1].retires else _moments(streak)),
        opens_at=f"{wins}-{losses}" if wins or losses else "",
        trail="".join(dict.fromkeys(streak.trail)),
        as_runs=_as_runs(games, format) if few_games else (),
    )


def _moments(streak: Streak) -> tuple[str, ...]:
    played = [game for game in streak.games if game.played]
    if not all(game.day for game in played):
        return ()
    return tuple(marks.moment(game.day, game.clock) for game in played)


def _reward(games: Sequence[GameRow]) -> int | None:
    """Written beside one game, or beside each. Several different amounts are no run's reward."""
    amounts = {game.reward for game in games if game.reward is not None}
    return max(amounts) if amounts and len(amounts - {0}) <= 1 else None


def _as_runs(games: Sequence[GameRow], format: Format) -> tuple[str, ...]:
    contents = []
    for game in games:
        if game.as_run is None:
            return ()
        wins, losses = game.as_run
        losses = format.losses if losses is None else losses
        contents.append(marks.content(Run(format, wins, losses, "", game.hero, game.day)))
    return tuple(contents)
