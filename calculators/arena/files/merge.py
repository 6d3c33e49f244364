"""Deciding what a file adds to a player's runs, and which of them it completes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from calculators.arena.files.marks import FileRun, Marks, content, position, source_of
from calculators.arena.files.pairing import Pair, Pairing, was_joined
from calculators.arena.runs import FINISHED, OPEN, RETIRED, Run, rescored
from calculators.errors import InputError


class Difference(NamedTuple):
    saved: Run
    in_file: Run
    edited: bool
    """The player has changed the saved run, or entered it."""


@dataclass(slots=True)
class Merge:
    new: list[Run] = field(default_factory=list)
    updated: list[tuple[Run, Run]] = field(default_factory=list)
    """Saved runs that the file has more of, before and after."""
    replaced: list[Run] = field(default_factory=list)
    """Saved runs that were only pieces of an updated one."""
    duplicates: int = 0
    differing: list[Difference] = field(default_factory=list)
    """Those duplicates that the file has with another score."""


def merge(saved: Sequence[Run], incoming: Sequence[FileRun], next_number: int) -> Merge:
    if not saved:
        merged = Merge([found.run for found in incoming])
    else:
        pairing = Pairing(saved, incoming)
        merged = Merge(pairing.unpaired)
        for pair in sorted(pairing.pairs, key=lambda pair: pair.saved.number):
            _settle(pair, merged)
    _check_one_is_open(saved, merged)
    # Our own export keeps its numbers where it can.
    numbers = {run.number for run in merged.new} - {0} - {run.number for run in saved}
    if len(numbers) < len(merged.new):
        merged.new = [run._replace(number=n) for n, run in enumerate(merged.new, next_number)]
    return merged


def _settle(pair: Pair, merged: Merge) -> None:
    saved, found = pair.saved, pair.found
    untouched = all(_is_as_imported(run, found) for run in (saved, *pair.parts))
    mended = pair.misread or pair.parts or was_joined(saved, found)
    if untouched and (mended or _is_behind(saved, found.run) or _has_less_detail(saved, found.run)):
        merged.updated.append((saved, _brought_up_to(saved, found)))
        merged.replaced += pair.parts
        return
    merged.duplicates += 1
    if saved.score != found.run.score and not (untouched and _is_behind(found.run, saved)):
        merged.differing.append(Difference(saved, found.run, edited=not untouched))


def _is_as_imported(run: Run, found: FileRun) -> bool:
    if run.edited or not run.source:
        return False
    # Runs from before `edited` was kept show an edit by no longer fitting their mark.
    marks = Marks.of(run)
    if marks.contents:
        return marks.contents[-1] == content(run)
    day, _, hero = marks.starts[0].split(" ", 2)
    if (day, hero, None) != (str(run.date), run.hero or "", run.reward):
        return False
    games = len(run.games.split())
    if (run.wins, run.losses) == (run.games.count("W"), run.games.count("L")):
        return True
    is_part = marks.starts[0] not in Marks.of(found.run).starts[:1]
    return (f":{run.score})" if is_part else position(games, run.wins, run.losses)) in found.trail


def _is_behind(earlier: Run, later: Run) -> bool:
    if earlier.status == FINISHED or earlier.score == later.score:
        return False
    fewer_losses = later.losses is None or (earlier.losses or 0) <= later.losses
    return earlier.wins <= later.wins and fewer_losses


def _has_less_detail(saved: Run, found: Run) -> bool:
    gold_came = saved.reward is None and found.reward is not None
    closed = (saved.status, found.status) == (OPEN, RETIRED)
    return saved.score == found.score and (gold_came or closed)


def _brought_up_to(saved: Run, found: FileRun) -> Run:
    run = found.run._replace(number=saved.number, key=saved.key)
    if run.format[1:] == saved.format[1:]:
        run = run._replace(format=saved.format)
    if run.reward is None:
        run = run._replace(reward=saved.reward)
    old, new = Marks.of(saved), Marks.of(found.run)
    if not run.games:
        run = run._replace(games=saved.games)
    elif found.opens_at and old.starts[:1] != new.starts[:1]:  # The file lacks the first games.
        played_before = sum(map(int, found.opens_at.split("-")))
        games = " ".join([*saved.games.split()[:played_before], *run.games.split()])
        run = run._replace(date=saved.date, games=games)
    run = rescored(run, run.format, run.wins, run.losses, run.status)
    # Its earlier files must still find it, but not as the piece or the blend that it was.
    earlier = old.contents if _is_behind(saved, run) else []
    contents = [each for each in dict.fromkeys(earlier + new.contents) if each != content(run)]
    starts = list(dict.fromkeys(old.starts + new.starts))
    marks = Marks(starts, [*contents, content(run)], old.deck or new.deck, new.last)
    return run._replace(source=source_of(marks))


def _check_one_is_open(saved: Sequence[Run], merged: Merge) -> None:
    changed = {old.number for old, _ in merged.updated} | {run.number for run in merged.replaced}
    kept = (run for run in saved if run.number not in changed)
    after = (*kept, *(new for _, new in merged.updated), *merged.new)
    if (open_runs := sum(run.status == OPEN for run in after)) > 1:
        raise InputError(
            f"Nothing was imported: that would leave you with {open_runs:,} open runs, and only "
            "one can be. Finish or retire your open run, or mark the file's as retired."
        )
