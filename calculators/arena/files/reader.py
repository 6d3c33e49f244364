"""Reading runs from an uploaded file of any kind that we know."""

import codecs
from itertools import islice

from calculators.arena.files.formats import FormatChoice
from calculators.arena.files.games import RESULTS, games_in, runs_of
from calculators.arena.files.limits import MAX_BYTES
from calculators.arena.files.sheet import read_sheet
from calculators.arena.files.table import Table
from calculators.arena.formats import Format
from calculators.arena.runs import Run
from calculators.errors import InputError
from calculators.text import fold

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff", b"%PDF")


def read_runs(
    data: bytes, format: Format | None = None, date_order: str | None = None
) -> list[Run]:
    """All of the file's runs, or an error that names each bad row."""
    if len(data) > MAX_BYTES:
        raise InputError(f"That file is over {MAX_BYTES >> 20} MB. Split it and import each part.")
    text, formats = _decode(data).replace("\0", "").replace("\ufeff", ""), FormatChoice(format)
    if not text.strip():
        raise InputError("That file is empty. Export or save it again.")
    if text.lstrip().startswith("<"):
        from calculators.arena.files.tracker import games_in_xml  # Only XML needs its parser.

        runs = runs_of(games_in_xml(text.lstrip()), formats, date_order)
    elif _lists_games(table := Table(text)):
        runs = runs_of(games_in(table), formats, date_order)
    else:
        runs = read_sheet(table, formats, date_order)
    if not runs:
        raise InputError(
            "That file has a header but no Arena runs. Check that it is the right one."
        )
    return runs


def _lists_games(table: Table) -> bool:
    if "result" not in table.columns or table.columns.keys() & {"wins", "score"}:
        return False
    return any(fold(row["result"]) in RESULTS for row in islice(table.rows(), 20))


def _decode(data: bytes) -> str:
    if data.startswith(_NOT_TEXT):
        raise InputError(
            "That file is not CSV or XML. In your spreadsheet, choose Save As, then CSV."
        )
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data[:200].count(0) > len(data[:200]) // 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            return data.decode(encoding, errors="replace")
    from charset_normalizer import from_bytes  # Most files never need it.

    # Short files fit many code pages, and Excel in the West writes this one.
    guesses = from_bytes(data)
    best = guesses.best()
    western = [guess for guess in guesses if "cp1252" in guess.could_be_from_charset]
    if best is None or (western and western[0].chaos <= best.chaos):
        return data.decode("cp1252", errors="replace")
    return str(best)
