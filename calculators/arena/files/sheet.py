"""A table with one row for each run."""

import re

from calculators.arena.classes import parse_class
from calculators.arena.dates import DateColumn
from calculators.arena.files import cells
from calculators.arena.files.export import COLUMNS
from calculators.arena.files.formats import FormatChoice
from calculators.arena.files.limits import Problems, check_runs
from calculators.arena.files.table import Row, Table
from calculators.arena.formats import Format
from calculators.arena.runs import SEATS, Run, parse_score, rescored, whole_run
from calculators.errors import InputError, quote

_FILLED = ("wins", "losses", "score", "result", "class", "date")
_MAX_NUMBER = 10_000_000


def read_sheet(table: Table, formats: FormatChoice, order: str | None) -> list[Run]:
    rows: list[Row] = []
    for row in table.rows():
        # A template's unused rows often hold a run number and nothing else.
        if any(row[column] for column in _FILLED):
            rows.append(row)
            check_runs(len(rows))
    dates = DateColumn((row["date"] for row in rows if not cells.is_blank(row["date"])), order)
    ours = set(COLUMNS) - {"going"} <= table.columns.keys()
    runs, problems = [], Problems()
    for row in rows:
        with problems.at(f"Row {row.number}"):
            row.check_width()
            if format := formats.note(cells.arena_format(row["format"] or row["mode"])):
                day = None if cells.is_blank(row["date"]) else dates.read(row["date"])
                run = _run(row, format, "losses" in table.columns)._replace(date=day)
                runs.append(_with_our_columns(run, row) if ours else run)
    formats.check()
    problems.check()
    return runs


def _run(row: Row, format: Format, has_losses: bool) -> Run:
    wins, losses = (cells.whole_number(row[name], name) for name in ("wins", "losses"))
    score = row["score"] or ("" if wins is not None else row["result"])
    if wins is None and not score:
        raise InputError("It has no wins. Fill them in, or delete the row.")
    if wins is None:
        wins, in_score = _score(score)
        losses = losses if in_score is None else in_score
    elif re.search("[0-9] *[-–] *[0-9]", score) and _score(score) != (wins, losses):
        raise InputError(f"Its score {quote(score)} disagrees with its wins and losses. Fix one.")
    if has_losses and losses is None and wins < format.wins:
        raise InputError(
            f"It has no losses. Fill them in: {format.losses} if the run was played out."
        )
    run = whole_run(format, wins, losses)
    if status := cells.status(row["status"]):
        run = rescored(run, format, run.wins, run.losses, status)
    hero = None if cells.is_blank(row["class"]) else parse_class(row["class"])
    return run._replace(hero=hero, reward=cells.reward(row["reward"]))


def _score(text: str) -> tuple[int, int | None]:
    if re.search(r"[A-Za-z]{3}\b.*[0-9]|[0-9]-[A-Za-z]{3}|[0-9]/[0-9]+/[0-9]", text):
        raise InputError(
            f"The score {quote(text)} looks like a date: spreadsheets turn 7-3 into one. "
            "Format that column as text and type it again."
        )
    return parse_score(text.lstrip("'"))


def _with_our_columns(run: Run, row: Row) -> Run:
    games = row["games"].upper().split()
    played = "".join(games)
    if not all(re.fullmatch("[WL][12]?", game) for game in games):
        raise InputError(
            f"games can't be {quote(row['games'])}. Write it like W1 L2 W, or empty it."
        )
    if played.count("W") > run.wins or played.count("L") > (run.losses or 0):
        raise InputError(f"games lists more than the score {run.score}. Fix one, or empty games.")
    number = cells.whole_number(row["number"], "number") or 0
    going = row["going"].casefold() or None
    if going not in (None, *SEATS):
        raise InputError(f"going can't be {quote(row['going'])}. Use first or second, or empty it.")
    return run._replace(games=" ".join(games), number=number * (number < _MAX_NUMBER), going=going)
