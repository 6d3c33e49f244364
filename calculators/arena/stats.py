"""A player's runs, cut by class, seat and time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from statistics import fmean, stdev

from calculators.arena.formats import Format
from calculators.arena.models.constant import Estimate, Rate
from calculators.arena.runs import FINISHED, SEATS, Record, Run

TREND_PERIODS = 6


@dataclass(frozen=True, slots=True)
class Group:
    name: str
    runs: int
    record: Record
    rate: Rate


@dataclass(frozen=True, slots=True)
class Gold:
    """The average reward, and its 90% Student interval."""

    runs: int
    mean: float
    interval: tuple[float, float]


def finished_wins(runs: Sequence[Run]) -> Counter[int]:
    return Counter(run.wins for run in runs if run.status == FINISHED)


def average_wins(runs: Sequence[Run]) -> Fraction | None:
    results = finished_wins(runs)
    return Fraction(sum(results.elements()), results.total()) if results else None


def by_class(runs: Sequence[Run], format: Format) -> list[Group]:
    """Best first, by the low end of the interval."""
    classes = defaultdict(list)
    for run in runs:
        if run.hero:
            classes[run.hero].append(run)
    groups = [_group(hero, its_runs, format) for hero, its_runs in classes.items()]
    return sorted(groups, key=lambda group: (-group.rate.low, group.name))


def by_going(runs: Sequence[Run], format: Format) -> list[Group]:
    groups = []
    for seat, mark in SEATS.items():
        games = [run.games for run in runs if mark in run.games]
        if games:
            record = Record(*(sum(g.count(result + mark) for g in games) for result in "WL"))
            groups.append(Group(seat, len(games), record, Estimate(record, format).rate()))
    return groups


def over_time(runs: Sequence[Run], format: Format, periods: int = TREND_PERIODS) -> list[Group]:
    """Stretches of about equally many runs, oldest first, each named after its last run."""
    runs = sorted(runs, key=lambda run: run.age)
    periods = min(periods, len(runs))
    cuts = [len(runs) * i // periods for i in range(periods + 1)]
    return [
        _group(str(runs[end - 1].date or f"run {runs[end - 1].number}"), runs[start:end], format)
        for start, end in pairwise(cuts)
    ]


def gold(runs: Sequence[Run]) -> Gold | None:
    from scipy.special import stdtrit  # SciPy loads only when it is needed.

    rewards = [run.reward for run in runs if run.reward is not None]
    if not rewards:
        return None
    mean, n = fmean(rewards), len(rewards)
    margin = float(stdtrit(n - 1, 0.95)) * stdev(rewards) / n**0.5 if n > 1 else 0
    return Gold(n, mean, (mean - margin, mean + margin))


def _group(name: str, runs: Sequence[Run], format: Format) -> Group:
    record = Record.of(runs)
    return Group(name, len(runs), record, Estimate(record, format).rate())
