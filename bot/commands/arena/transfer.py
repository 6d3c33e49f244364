"""A player's data as a whole: export, import and forget."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from bot.commands.arena.shared import FormatOption, run_facts, run_line
from bot.commands.arena.undo import undo_row
from bot.commands.arena.wording import score_text
from bot.core.command import Command, NoOptions
from bot.core.context import Context
from bot.core.options import Choice, File, Flag, Upload
from bot.core.reply import Reply
from calculators.arena.dates import ORDERS
from calculators.arena.files.export import write_runs
from calculators.arena.files.layout import LAYOUTS
from calculators.arena.files.limits import MAX_BYTES
from calculators.arena.files.merge import Merge, merge
from calculators.arena.files.reader import Reading, read_file
from calculators.arena.formats import parse_format
from calculators.arena.runs import RETIRED, Record, Run
from calculators.errors import InputError
from calculators.text import count, join

_NAMED = 5
"""How many runs a sentence lists."""


@dataclass(frozen=True, slots=True)
class ImportOptions:
    file: Annotated[Upload, File("An export, your sheet as CSV, or Deck Tracker's XML", MAX_BYTES)]
    format: FormatOption = None
    date_order: Annotated[str | None, Choice("The order of day, month and year", ORDERS)] = None
    rows: Annotated[str | None, Choice("What each row is, if the bot has to ask", LAYOUTS)] = None


@dataclass(frozen=True, slots=True)
class ForgetOptions:
    confirm: Annotated[bool, Flag("True deletes everything about you, for good")]


async def export(_: NoOptions, context: Context) -> Reply:
    async with context.read() as saved:
        runs = await saved.runs(context.user).newest()
    if not runs:
        raise InputError("You have no runs to export. Add one with `/arena start` or `/arena log`.")
    first, *others = await context.compute(write_runs, runs, cached=False)
    files = {f"arena-runs-{number}.csv": part for number, part in enumerate(others, 2)}
    them = "each file" if others else "the file"
    return Reply(
        title=f"Exported {count(len(runs), 'run')}.",
        lines=[f"`/arena import` reads {them} back with nothing lost."],
        data={"exported": len(runs)},
        files={"arena-runs.csv": first, **files},
    )


async def import_runs(options: ImportOptions, context: Context) -> Reply:
    format = None if options.format is None else parse_format(options.format)
    data = await options.file.read()
    reading = await context.compute(
        read_file, data, format, options.date_order, options.rows, cached=False
    )
    async with context.change() as saved:
        runs = await saved.lock_runs(context.user)
        # A thread, not a worker: the transaction must not wait in the workers' queue.
        merged = await asyncio.to_thread(merge, await runs.newest(), reading.runs, runs.next_number)
        change = await runs.take_in(merged) if merged.new or merged.updated else None
    controls = [undo_row(change, context)] if change else []
    return replace(await asyncio.to_thread(_imported, reading, merged), controls=controls)


async def forget(options: ForgetOptions, context: Context) -> Reply:
    if not options.confirm:
        raise InputError(
            "Nothing was deleted. `/arena forget confirm:true` deletes everything about you; "
            "`/arena export` keeps a copy of your runs first."
        )
    async with context.change() as saved:
        await saved.lock_runs(context.user)
        had_a_deck = await saved.decks.last(context.user) is not None
        rows = await saved.players.forget(context.user)
    held = _held(rows, had_a_deck)
    return Reply(
        title="Everything held about you is deleted.",
        lines=[f"That was {join(held)}." if held else "There was nothing to delete."],
        footer="A chaos bag belongs to its channel, and stays.",
        data={"deleted": rows["runs"]},
    )


def _held(rows: Mapping[str, int], had_a_deck: bool) -> list[str]:
    """In words, from the number of rows deleted from each table."""
    counted = {
        "runs": count(rows["runs"], "run"),
        "changes": f"{count(rows['changes'], 'change')} kept for Undo",
        "leaderboard_members": f"your place on {count(rows['leaderboard_members'], 'leaderboard')}",
        "decks": count(rows["decks"], "saved deck"),
        "deck_wants": f"your last question about {count(rows['deck_wants'], 'deck')}",
        "seats": count(rows["seats"], "Arkham seat"),
        "control_texts": "the text behind your buttons",
    }
    held = [words for table, words in counted.items() if rows[table]]
    return [*held, "the last deck that you used"] if had_a_deck else held


def _imported(reading: Reading, merged: Merge) -> Reply:
    left_out = reading.left_out
    return Reply(
        title=_import_title(merged),
        lines=[*_added(merged.new), *_already_saved(merged), *left_out.lines(), *_next(merged)],
        footer=_understood(reading),
        data={
            "added": len(merged.new),
            "duplicates": merged.duplicates,
            "updated": len(merged.updated),
            "left_out": [{"reason": why, "rows": rows} for why, rows in left_out.by_reason.items()],
        },
        files={"left-out.csv": left_out.as_csv()} if left_out.is_long else {},
    )


def _import_title(merged: Merge) -> str:
    if merged.new and merged.updated:
        return f"Imported {count(len(merged.new), 'run')}, and updated {len(merged.updated):,}."
    if merged.new:
        return f"Imported {count(len(merged.new), 'run')}."
    if merged.updated:
        return f"Updated {count(len(merged.updated), 'run')}."
    return "Nothing new to import."


def _added(new: Sequence[Run]) -> list[str]:
    if not new:
        return []
    retired = sum(run.status == RETIRED for run in new)
    if len(new) == 1:
        short = " It stops short, so it is saved as retired." if retired else ""
        return [f"{run_line(new[0])}.{short}"]
    lines = [f"Their record is {score_text(Record.of(new))}."]
    if retired:
        lines.append(f"{retired:,} stopped short, and went in as retired.")
    return lines


def _already_saved(merged: Merge) -> list[str]:
    lines = [_update(old, new) for old, new in merged.updated[:_NAMED]]
    if len(merged.updated) > _NAMED:
        lines.append(f"…and {len(merged.updated) - _NAMED:,} more.")
    if merged.replaced:
        pieces = count(len(merged.replaced), "run")
        lines.append(f"Removed {pieces} that an earlier import had split off by mistake.")
    if merged.duplicates:
        lines.append(f"Skipped {count(merged.duplicates, 'run')} that you already have.")
    lines += [
        f"Run {yours.number} is {theirs.score} in the file, but your {yours.score} stands. "
        f"`/arena edit run:{yours.number}` changes it."
        for yours, theirs in merged.differing[:_NAMED]
    ]
    if len(merged.differing) > _NAMED:
        lines.append(f"…and {len(merged.differing) - _NAMED:,} more like that.")
    return lines


def _update(old: Run, new: Run) -> str:
    if old.score != new.score:
        return f"Run {old.number} goes from {old.score} to {new.score}."
    return f"Run {old.number} is now {run_facts(new)}."


def _next(merged: Merge) -> list[str]:
    if not merged.new:
        return []
    return [f"See how you are doing with `/arena stats format:{merged.new[-1].format.name}`."]


def _understood(reading: Reading) -> str:
    runs = [found.run for found in reading.runs]
    size = count(len(runs), "run")
    if reading.games is not None:
        size = f"{count(reading.games, 'game')} in {size}"
    days = sorted({run.date for run in runs if run.date})
    when = "with no dates"
    if days:
        when = f"from {days[0]} to {days[-1]}" if len(days) > 1 else f"on {days[0]}"
    formats = join(sorted({run.format.title for run in runs}))
    understood = f"The file has {size}, read as {formats}, {when}."
    if any(found.followed for found in reading.runs):
        return f"{understood} Where decks don't tell runs apart, they are split by score and class."
    return understood


COMMANDS = (
    Command("arena export", "Download your runs as CSV", NoOptions, export, audience="private"),
    Command(
        "arena import", "Add runs from a file", ImportOptions, import_runs, ("file:arena-runs.csv",)
    ),
    Command(
        "arena forget",
        "Delete everything held about you",
        ForgetOptions,
        forget,
        ("confirm:true",),
        "private",
    ),
)
