"""Finding the table in a CSV file, whatever its separator, titles and column names."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from calculators.arena.files.limits import MAX_CELL, check_entries
from calculators.arena.files.report import LeftOut
from calculators.errors import InputError, quote
from calculators.text import fold, words

# For each column its names, the most specific first.
_NAMES = {
    "wins": "wins, win, w, won, games won, victories, number of wins, siege, victoires, victorias, "
    "arena wins, is win, victory",
    "losses": "losses, loss, l, lost, loses, games lost, defeats, number of losses, niederlagen, "
    "défaites, derrotas, arena losses",
    "score": "score, final score, record, w-l, win-loss, wins-losses, ergebnis, "
    "running score, run score",
    "result": "result, results, outcome, résultat, resultado, game result",
    "class": "class, player class, my class, hero class, hero, player hero, klasse, classe, clase",
    "date": "date, start time, date played, run date, start date, started, played, timestamp, "
    "datum, fecha, day",
    "reward": "gold, gold reward, reward gold, gold won, gold earned, reward, rewards, prize, oro",
    "status": "status, state",
    "format": "format, arena format",
    "mode": "mode, game mode, game type",
    "run": "run id, run, run number, run no, deck id, deck, deck name, draft",
    "coin": "coin, had coin, has coin",
    "opponent": "opponent, opponent class, opponent hero, opp, opp class, enemy, vs, against",
    "id": "id, game id",
    "number": "number",
    "games": "games",
    "going": "going",
}
_COLUMNS = {
    fold(name): (column, rank)
    for column, names in _NAMES.items()
    for rank, name in enumerate(names.split(","))
}
SUMMARY = "totals or averages"
_TOTALS = frozenset({"total", "totals", "grandtotal", "sum", "summe"})
_SUMMARY_STARTS = _TOTALS | {"grand", "subtotal", "overall", "average", "averages", "avg", "mean"}
_HEADER_ROWS = 50
_MAX_COLUMNS = 500


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[str, str]
    summary: str | None
    """Its label, folded, if that is like a total's or an average's."""
    fault: str | None

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def is_unused(self) -> bool:
        """A template's spare rows often hold a run's number and nothing else."""
        return not any(map(self.cells.get, ("wins", "losses", "score", "result", "class", "date")))

    @property
    def may_be_a_deck(self) -> bool:
        """Its label could be a name, such as Average, and stands for no date or class."""
        return self.summary not in _TOTALS and not (self["date"] or self["class"])

    def check(self) -> None:
        if self.fault:
            raise InputError(self.fault)


class Table:
    def __init__(self, text: str) -> None:
        self._text = re.sub(r"(?m)^```\w*$", "", text.replace("\r\n", "\n").replace("\r", "\n"))
        found = [header for mark in ",;\t|" if (header := self._find_header(mark))]
        if not found:
            raise InputError(
                "Found no header with a score in that file. "
                "It needs columns named Wins and Losses, or one named Score or Result."
            )
        _, self._start, self._separator, self._header = max(found, key=lambda h: (h[0], -h[1]))
        self.columns = _columns(self._header, strict=True)

    def title(self, column: str) -> str:
        """What the file calls the column, folded."""
        return fold(self._header[self.columns[column]][:60]) if column in self.columns else ""

    def rows(self, left_out: LeftOut) -> Iterator[Row]:
        """The rows under the header. Any other that is not empty goes into `left_out`."""
        number = filled = 0
        try:
            for number, row in enumerate(self._reader(self._separator, strict=True), 1):
                first = next(filter(str.strip, row), None)
                if number == self._start or first is None:
                    continue
                filled += 1
                check_entries(filled, "rows")
                if number < self._start:
                    left_out.add(number, "above the header")
                elif row == self._header:
                    left_out.add(number, "the header again")
                elif first.startswith("# ") and not any(row[1:]):
                    left_out.add(number, "a comment")
                else:
                    yield self._row(number, row, first)
        except csv.Error:
            raise InputError(
                f"Row {number + 1} has a quote mark that is not closed, or a huge cell. "
                "Fix it, or save the sheet as CSV again."
            ) from None

    def _row(self, number: int, row: list[str], first: str) -> Row:
        cells = {name: row[i].strip() for name, i in self.columns.items() if i < len(row)}
        fault = None
        if any(map(str.strip, row[len(self._header) :])) and not self._is_harmless(row):
            fault = "It has more cells than the header. Put quotes around text with commas."
        for name, cell in cells.items():
            if len(cell) > MAX_CELL:
                cells[name] = cell[:MAX_CELL]
                fault = f"Its {name} cell has more than {MAX_CELL} characters. Shorten it."
        # Beside a date or a class, "average" is a player's note and not a summary.
        labels = [cells[name] for name in ("date", "class") if cells.get(name)] or [first]
        return Row(number, cells, next(filter(None, map(_summary, labels)), None), fault)

    def _is_harmless(self, wide_row: list[str]) -> bool:
        """A comma in a closing note is harmless. One inside a number moves the other cells."""
        last = len(self._header) - 1
        in_number = any(re.fullmatch("[0-9]{3}", cell) for cell in wide_row[: last + 1])
        return last not in self.columns.values() and not in_number

    def _reader(self, separator: str, *, strict: bool) -> Iterator[list[str]]:
        lines = io.StringIO(self._text)
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    def _find_header(self, separator: str) -> tuple[int, int, str, list[str]] | None:
        """The row that names the most columns: (how many, its number, separator, cells)."""
        best = None
        try:
            rows = islice(self._reader(separator, strict=False), _HEADER_ROWS)
            for number, row in enumerate(rows, 1):
                columns = _columns(row[:_MAX_COLUMNS], strict=False)
                scored = columns.keys() & {"wins", "score", "result"}
                if scored and (best is None or len(columns) > best[0]):
                    best = len(columns), number, separator, row[:_MAX_COLUMNS]
        except csv.Error:
            pass  # Under the wrong separator a quoted cell can run on past the size limit.
        return best


def _summary(label: str) -> str | None:
    said = words(label) if len(label) < 30 else []
    return "".join(said) if said and said[0] in _SUMMARY_STARTS else None


def _columns(header: list[str], *, strict: bool) -> dict[str, int]:
    best: dict[str, tuple[int, int]] = {}
    for i, title in enumerate(header):
        column, rank = _COLUMNS.get(fold(re.sub(r"\([^()]{0,60}\)", "", title[:60])), (None, 0))
        if column is None:
            continue
        if strict and column in best and rank == best[column][0]:
            raise InputError(f"Two columns are named {quote(title)}. Rename or remove one.")
        best[column] = min(best.get(column, (rank, i)), (rank, i))
    return {column: i for column, (_, i) in best.items()}
