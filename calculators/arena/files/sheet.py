"""A table with one row for each run."""

import re
from datetime import date

from calculators.arena.dates import DateColumn
from calculators.arena.files import cells
from calculators.arena.files.export import is_export
from calculators.arena.files.formats import FormatChoice, format_of_game, is_plain_arena
from calculators.arena.files.games import deck_name
from calculators.arena.files.limits import check_runs
from calculators.arena.files.marks import FileRun, marked
from calculators.arena.files.report import LeftOut, Problems
from calculators.arena.files.summaries import without_summaries
from calculators.arena.files.table import SUMMARY, SheetRow, Table
from calculators.arena.formats import ARENA, CLASSIC_UNTIL, UNDERGROUND, Format
from calculators.arena.runs import OPEN, SEATS, Run, rescored, whole_run
from calculators.errors import InputError, quote

_MAX_NUMBER = 10_000_000


def read_sheet(
    table: Table, formats: FormatChoice, order: str | None, left_out: LeftOut
) -> list[FileRun]:
    rows: list[SheetRow] = []
    for row in table.rows(left_out):
        if row.is_unused:
            left_out.add(row.number, "no score")
        elif row.summary and not row.may_be_a_deck:
            left_out.add(row.number, SUMMARY)
        else:
            rows.append(row)
            check_runs(len(rows))
    rows = without_summaries(rows, left_out)
    dates = DateColumn((row["date"] for row in rows if not cells.is_blank(row["date"])), order)
    runs, problems, ours = [], Problems("row"), is_export(table.columns)
    two_arenas = any(format_of_game(row["mode"], None) == UNDERGROUND for row in rows)
    for row in rows:
        with problems.at(row.number):
            row.check()
            day = None if cells.is_blank(row["date"]) else dates.read(row["date"])
            told = _format(row, day, any_arena=formats.given is not None and not two_arenas)
            if format := formats.note(told, day):
                run = _run(row, format, "losses" in table.columns)._replace(date=day)
                run = _with_our_columns(run, row) if ours else run
                runs.append(FileRun(marked(run, deck_name(row["run"]))))
    formats.check()
    problems.check()
    return runs


def _format(row: SheetRow, day: date | None, *, any_arena: bool) -> Format | None:
    if told := cells.arena_format(row["format"]):
        return told
    if any_arena and is_plain_arena(row["mode"]):
        return None
    mode = format_of_game(row["mode"], day) or cells.arena_format(row["mode"])
    return None if mode == ARENA and day and day < CLASSIC_UNTIL else mode


def _run(row: SheetRow, format: Format, has_losses: bool) -> Run:
    wins, losses = (cells.whole_number(row[name], name) for name in ("wins", "losses"))
    score = row["score"] or ("" if wins is not None else row["result"])
    if wins is None and not score:
        raise InputError("It has no wins. Fill them in, or delete the row.")
    in_score = None
    if wins is None:
        wins, in_score = cells.score(score)
    elif re.search("[0-9] ?[-–] ?[0-9]", score):
        won, in_score = cells.score(score)
        if won != wins:
            raise _disagreement(score)
    if None not in (losses, in_score) and losses != in_score:
        raise _disagreement(score)
    losses = losses if in_score is None else in_score
    if has_losses and losses is None and wins < format.wins:
        raise InputError(
            f"It has no losses. Fill them in: {format.losses} if the run was played out."
        )
    run = whole_run(format, wins, losses)
    if status := cells.status(row["status"]):
        run = rescored(run, format, run.wins, run.losses, status)
    return run._replace(hero=cells.hero(row["class"]), reward=cells.reward(row["reward"]))


def _disagreement(score: str) -> InputError:
    return InputError(f"Its score {quote(score)} disagrees with its wins and losses. Fix one.")


def _with_our_columns(run: Run, row: SheetRow) -> Run:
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
    return run._replace(
        games=" ".join(games),
        number=number if number < _MAX_NUMBER else 0,
        going=going if run.status == OPEN else None,
    )
