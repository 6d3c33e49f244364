"""A file that begins partway through a saved run, such as an export of the last week."""

from collections.abc import Sequence

from calculators.arena.files.marks import FileRun, Marks, content, moment, source_of
from calculators.arena.files.splitting import LONGEST_PAUSE
from calculators.arena.runs import FINISHED, RETIRED, Run, status_of
from calculators.errors import InputError

_TRIED = 8
"""How many of the runs that began just before it are looked at."""


def join_tail(found: FileRun, saved: Sequence[Run]) -> tuple[Run, FileRun] | None:
    """The run that `found` is the rest of, and the two as one. `saved` are of its format."""
    first, day = found.moments[0], found.run.date
    earlier = [run for run in saved if run.date and day and run.date <= day]
    began = sorted(((_began(run), run.number, run) for run in earlier), reverse=True)
    if _has_a_clock(first) and any(when == first for when, _, _ in began):
        return None
    before = [run for when, _, run in began if when <= first]
    for run in before[:_TRIED]:
        if run.hero != found.run.hero or not Marks.of(run).last:
            continue
        shared = _games_shared(run, found)
        if shared is None or (shared == 0 and not (run is before[0] and _goes_on(run, found))):
            continue
        if whole := _joined(run, found, shared):
            return run, whole
        if shared and _has_a_clock(first):
            raise InputError(
                f"Nothing was imported: that file begins partway through your run {run.number}, "
                "and doesn't show where that run ends. Make it begin with a run's first game."
            )
    return None


def _began(run: Run) -> str:
    starts = Marks.of(run).starts
    return " ".join(starts[0].split()[:2]) if starts else moment(run.date, "")


def _has_a_clock(when: str) -> bool:
    return ":" in when


def _games_shared(saved: Run, found: FileRun) -> int | None:
    """How many of the file's games the saved run has already, or None if that is unclear."""
    marks, first = Marks.of(saved), found.moments[0]
    last, _, together = marks.last.rpartition(" x")
    if _has_a_clock(first) != _has_a_clock(last):
        return None
    shared = sum(when < last for when in found.moments)
    shared += min(int(together), found.moments.count(last))
    if _has_a_clock(first) or first > last:
        return shared
    # With dates alone, the counters or the deck must show it, and the games must agree.
    same_deck = marks.deck == Marks.of(found.run).deck
    if found.opens_at:
        shared = saved.wins + (saved.losses or 0) - sum(map(int, found.opens_at.split("-")))
    elif not marks.deck or _began(saved) == first:
        return None
    had = saved.games.split()
    if not 0 <= shared <= len(had) or (shared and not same_deck):
        return None
    both = zip(had[len(had) - shared :], found.run.games.split(), strict=False)
    return shared if all(old == new for old, new in both) else None


def _goes_on(saved: Run, found: FileRun) -> bool:
    """The file begins after the saved run's last game, and nothing says that it is of another."""
    if saved.status == FINISHED or not (saved.date and found.run.date):
        return False
    if (found.run.date - saved.date).days > LONGEST_PAUSE:
        return False
    if found.opens_at:
        return found.opens_at == saved.score
    return not saved.edited and Marks.of(saved).deck == Marks.of(found.run).deck


def _joined(saved: Run, found: FileRun, shared: int) -> FileRun | None:
    """None if the saved run would end before the file's games do."""
    later = found.run.games.split()[shared:]
    run = found.run._replace(date=saved.date, games=" ".join([*saved.games.split(), *later]))
    marks = Marks.of(saved)
    if not found.opens_at:
        wins, losses = map(int, marks.contents[-1].split()[-1].split("-"))
        for game in later:
            if run.format.ends_at(wins, losses):
                return None
            if game.startswith("W"):
                wins += 1
            else:
                losses += 1
        status = status_of(run.format, wins, losses, RETIRED)
        run = run._replace(wins=wins, losses=losses, status=status)
    last = max(marks.last, Marks.of(found.run).last)
    source = source_of(marks._replace(contents=[content(run)], last=last))
    return FileRun(run._replace(source=source))
