"""Finding the table in a CSV file, whatever its separator, titles and column names."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from calculators.errors import InputError, quote
from calculators.text import fold

# For each column its names, the most specific first.
_NAMES = {
    "wins": "wins, win, w, won, games won, victories, number of wins, siege, victoires, victorias",
    "losses": "losses, loss, l, lost, loses, games lost, defeats, number of losses, niederlagen, "
    "défaites, derrotas",
    "score": "score, final score, record, w-l, win-loss, wins-losses, ergebnis",
    "result": "result, results, outcome, résultat, resultado",
    "class": "class, player class, my class, hero class, hero, player hero, klasse, classe, clase",
    "date": "date, start time, date played, run date, start date, started, played, timestamp, "
    "datum, fecha, day",
    "reward": "gold, gold reward, reward gold, gold won, gold earned, reward, rewards, prize, oro",
    "status": "status, state",
    "format": "format, arena format",
    "mode": "mode, game mode",
    "run": "deck, deck name, run, run id",
    "coin": "coin",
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
_SUMMARIES = frozenset({"total", "totals", "grandtotal", "sum", "summe", "average", "avg", "mean"})
_HEADER_ROWS = 50
_MAX_COLUMNS = 500


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[str, str]
    overflows: bool
    """It has more cells than the header, so its columns may have slipped."""

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def check_width(self) -> None:
        if self.overflows:
            raise InputError(
                "It has more cells than the header. Put quotes around text with commas."
            )


class Table:
    def __init__(self, text: str) -> None:
        self._text = re.sub(r"(?m)^```\w*$", "", text.replace("\r\n", "\n").replace("\r", "\n"))
        found = [header for mark in ",;\t|" if (header := self._find_header(mark))]
        if not found:
            raise InputError(
                "Found no header with a score in that file. "
                "It needs columns named Wins and Losses, or one named Score."
            )
        _, self._start, self._separator, self._header = max(found, key=lambda h: (h[0], -h[1]))
        self.columns = _columns(self._header, strict=True)

    def rows(self) -> Iterator[Row]:
        """The rows of data: not the empty ones, the totals, or a header repeated."""
        number = self._start
        width = max(i for i, name in enumerate(self._header, 1) if name.strip())
        ends_in_notes = len(self._header) - 1 not in self.columns.values()
        try:
            for number, row in enumerate(self._reader(self._separator, strict=True), 1):
                first = next(filter(str.strip, row), None)
                if number <= self._start or first is None or row == self._header:
                    continue
                cells = {name: row[i].strip() for name, i in self.columns.items() if i < len(row)}
                # Beside a date or a class, "average" is a player's note and not a summary.
                labels = [cells[name] for name in ("date", "class") if cells.get(name)] or [first]
                if (first.startswith("# ") and not any(row[1:])) or any(map(_is_summary, labels)):
                    continue
                extra = [cell for cell in row[len(self._header) :] if cell.strip()]
                # A comma in a closing note is harmless; one inside a number is not.
                harmless = ends_in_notes and not any(
                    re.fullmatch(r"[0-9]{3}", c) for c in row[:width]
                )
                yield Row(number, cells, bool(extra) and not harmless)
        except csv.Error:
            raise InputError(
                f"Row {number + 1} has a quote mark that is not closed, or a huge cell. "
                "Fix it, or save the sheet as CSV again."
            ) from None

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


def _is_summary(cell: str) -> bool:
    return len(cell) < 20 and fold(cell) in _SUMMARIES


def _columns(header: list[str], *, strict: bool) -> dict[str, int]:
    best: dict[str, tuple[int, int]] = {}
    for i, title in enumerate(header):
        column, rank = _COLUMNS.get(fold(re.sub(r"\(.*\)", "", title[:60])), (None, 0))
        if column is None:
            continue
        if strict and column in best and rank == best[column][0]:
            raise InputError(f"Two columns are named {quote(title)}. Rename or remove one.")
        best[column] = min(best.get(column, (rank, i)), (rank, i))
    return {column: i for column, (_, i) in best.items()}
