"""Deciding which of a file's runs a player does not have yet."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from calculators.arena.runs import OPEN, Run
from calculators.errors import InputError


@dataclass(frozen=True, slots=True)
class Merge:
    new: list[Run]
    duplicates: int
    differing: list[int]
    """The numbers of saved runs that the file has with another score."""


def merge(saved: Sequence[Run], incoming: Sequence[Run], next_number: int) -> Merge:
    """Pairs runs one to one, so that two identical runs in a file both count."""
    left = {i: run._replace(source=run.source or _content(run)) for i, run in enumerate(incoming)}
    unmatched, differing = list(saved), []
    keys: tuple[Callable[[Run], object], ...] = (
        lambda run: run.number and (run.number, _content(run)),
        _content,
        lambda run: run.source,  # Edited here, or played on in the tracker, since an import.
        lambda run: run.number and run.date and (run.number, run.format, run.hero, run.date),
    )
    for key in keys:
        waiting = defaultdict(list)
        for i in reversed(left):
            if value := key(left[i]):
                waiting[value].append(i)
        rest = []
        for run in unmatched:
            if not (same := waiting.get(key(run))):
                rest.append(run)
            elif left.pop(same.pop()).score != run.score:
                differing.append(run.number)
        unmatched = rest
    new = list(left.values())
    if sum(run.status == OPEN for run in (*saved, *new)) > 1:
        raise InputError(
            "Nothing was imported: that would leave you with two open runs. "
            "Finish or retire your open run, or mark the file's as retired."
        )
    # Our own export keeps its numbers where it can.
    numbers = {run.number for run in new} - {0} - {run.number for run in saved}
    if len(numbers) < len(new):
        new = [run._replace(number=number) for number, run in enumerate(new, next_number)]
    return Merge(new, len(incoming) - len(new), sorted(differing))


def _content(run: Run) -> str:
    return f"{run.date} {run.format.name} {run.hero} {run.score}"
