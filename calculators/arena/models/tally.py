"""How many runs stand at each score. Both models need no more than that."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from calculators.arena.formats import Format
from calculators.arena.runs import Record, Run, Score

Tally = Mapping[Score, int]
"""Its losses are unknown only at the cap."""


def tally_of(runs: Iterable[Run]) -> Counter[Score]:
    return Counter((run.wins, run.losses) for run in runs)


def record_of(tally: Tally) -> Record:
    return Record(
        wins=sum(wins * runs for (wins, _), runs in tally.items()),
        losses=sum((losses or 0) * runs for (_, losses), runs in tally.items()),
        unknown=sum(runs for (_, losses), runs in tally.items() if losses is None),
    )


def finished_wins(tally: Tally, format: Format) -> Counter[int]:
    """How many runs were played to their end with each number of wins."""
    results: Counter[int] = Counter()
    for (wins, losses), runs in tally.items():
        if wins == format.wins or losses == format.losses:
            results[wins] += runs
    return results


def average_wins(tally: Tally, format: Format) -> Fraction | None:
    results = finished_wins(tally, format)
    if not results:
        return None
    return Fraction(sum(wins * runs for wins, runs in results.items()), results.total())
