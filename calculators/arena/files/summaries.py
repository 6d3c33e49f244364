"""Telling a sheet's totals and averages from its runs.

A deck may be called Average. Its row is a summary only if it stands and adds up like one.
"""

from collections.abc import Sequence

from calculators.arena.files.layout import score_if_any
from calculators.arena.files.report import LeftOut
from calculators.arena.files.table import AVERAGES, SUMMARY, SheetRow
from calculators.arena.formats import MAX_WINS
from calculators.arena.runs import Score

_OF_AN_AVERAGE = {
    *AVERAGES,
    "overall",
    "wins",
    "score",
    "result",
    "per",
    "run",
    "of",
    "all",
    "runs",
}


def without_summaries(rows: Sequence[SheetRow], left_out: LeftOut) -> list[SheetRow]:
    suspects = {row.number for row in rows if row.summary}
    if len(rows) > 2 and [row for row in rows if not _has_a_name(row)] == [rows[-1]]:
        suspects.add(rows[-1].number)  # A total needs no label.
    if not suspects:
        return list(rows)
    plain = [row for row in rows if row.number not in suspects]
    whole, block, kept = _Sum(plain), [], []
    for row in rows:
        if row.number not in suspects:
            block.append(row)
            kept.append(row)
            continue
        is_among_runs = bool(plain) and plain[0].number < row.number < plain[-1].number
        if _sums_up(row, _Sum(block), None if is_among_runs else whole):
            left_out.add(row.number, SUMMARY)
        else:
            kept.append(row)
        block = []
    return kept


class _Sum:
    def __init__(self, rows: Sequence[SheetRow]) -> None:
        scores = [score for row in rows if (score := score_if_any(row, None))]
        self.runs = len(scores)
        self.wins = sum(wins for wins, _ in scores)
        self.losses = sum(losses or 0 for _, losses in scores)

    def equals(self, score: Score) -> bool:
        return score in ((self.wins, self.losses), (self.wins, None))


def _sums_up(row: SheetRow, block: _Sum, whole: _Sum | None) -> bool:
    """`block` is of the runs since the last such row, and `whole` of all."""
    score = score_if_any(row, None)
    if score is None or score[0] > MAX_WINS:
        return row.summary is not None or (score is not None and block.equals(score))
    if block.runs > 1 and block.equals(score):
        return True
    if whole is None or not whole.runs:
        return False
    is_average = row.summary is not None and set(row.summary.split()) <= _OF_AN_AVERAGE
    return whole.equals(score) or (is_average and abs(score[0] - whole.wins / whole.runs) <= 0.5)


def _has_a_name(row: SheetRow) -> bool:
    return bool(row["date"] or row["class"] or row["run"])
