"""A player's data as a whole: export, import and forget."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, ClassVar

from bot.commands.arena.shared import FormatOption, check_owner
from bot.commands.arena.wording import score_text
from bot.core.actions import Action
from bot.core.command import Command, NoOptions
from bot.core.context import Context
from bot.core.controls import Button
from bot.core.options import Choice, File, Flag, Upload
from bot.core.reply import Reply
from bot.core.state import State
from calculators.arena.dates import ORDERS
from calculators.arena.files.export import write_runs
from calculators.arena.files.limits import MAX_BYTES
from calculators.arena.files.merge import Merge, merge
from calculators.arena.files.reader import read_runs
from calculators.arena.formats import parse_format
from calculators.arena.runs import RETIRED, Record
from calculators.errors import InputError
from calculators.text import count, join


@dataclass(frozen=True, slots=True)
class ImportOptions:
    file: Annotated[Upload, File("An export, your sheet as CSV, or Deck Tracker's XML", MAX_BYTES)]
    format: FormatOption = None
    date_order: Annotated[str | None, Choice("The order of day, month and year", ORDERS)] = None


@dataclass(frozen=True, slots=True)
class ForgetOptions:
    confirm: Annotated[bool, Flag("True deletes everything about you, for good")]


@dataclass(frozen=True, slots=True)
class UndoImport(State):
    action: ClassVar[str] = "import"
    owner: int
    key: str


async def export(_: NoOptions, context: Context) -> Reply:
    async with context.read() as saved:
        runs = await saved.runs(context.user).newest()
    if not runs:
        raise InputError("You have no runs to export. Add one with `/arena start` or `/arena log`.")
    parts = await context.compute(write_runs, runs, cached=False)
    files = {f"arena-runs{f'-{i}' * (i > 1)}.csv": part for i, part in enumerate(parts, 1)}
    lines = ["`/arena import` reads them back with nothing lost."]
    return Reply(
        title=f"Exported {count(len(runs), 'run')}.",
        lines=lines,
        data={"exported": len(runs)},
        files=files,
    )


async def import_runs(options: ImportOptions, context: Context) -> Reply:
    format = None if options.format is None else parse_format(options.format)
    data = await options.file.read()
    incoming = await context.compute(read_runs, data, format, options.date_order, cached=False)
    async with context.change() as saved:
        runs = await saved.lock_runs(context.user)
        # A thread, not a worker: the transaction must not wait in the workers' queue.
        merged = await asyncio.to_thread(merge, await runs.newest(), incoming, runs.next_number)
        key = await runs.add_all(merged.new) if merged.new else None
    days = [run.date for run in incoming if run.date]
    return Reply(
        title=f"Imported {count(len(merged.new), 'run')}." if key else "Nothing new to import.",
        lines=_summary(merged),
        footer=f"{count(len(incoming), 'run')} in the file, read as "
        + join(sorted({run.format.title for run in incoming}))
        + (f", from {min(days)} to {max(days)}." if days else ", with no dates."),
        data={"added": len(merged.new), "duplicates": merged.duplicates},
        controls=[[Button("Undo", UndoImport(context.user, key))]] if key else (),
    )


async def press(state: UndoImport, context: Context) -> Reply:
    check_owner(state.owner, context, "/arena import")
    async with context.change() as saved:
        removed = await (await saved.lock_runs(context.user)).delete_all(state.key)
        if not removed:
            raise InputError("That import's runs are already gone, so nothing changed.")
    return Reply(title=f"Undid the import: removed {count(removed, 'run')}.")


async def forget(options: ForgetOptions, context: Context) -> Reply:
    if not options.confirm:
        raise InputError(
            "Nothing was deleted. `/arena forget confirm:true` deletes everything about you; "
            "`/arena export` keeps a copy first."
        )
    async with context.change() as saved:
        await saved.lock_runs(context.user)
        runs = (await saved.players.forget(context.user))["runs"]
    lines = [f"That was {count(runs, 'run')}, your last deck and your place on any leaderboard."]
    return Reply(title="Everything held about you is deleted.", lines=lines, data={"deleted": runs})


def _summary(merged: Merge) -> list[str]:
    new, lines = merged.new, []
    if new:
        lines.append(f"Their record is {score_text(Record.of(new))}.")
        lines.append(f"See what it says with `/arena stats format:{new[-1].format.name}`.")
    if retired := sum(run.status == RETIRED for run in new):
        lines.insert(1, f"{retired:,} stopped short, and went in as retired.")
    if merged.duplicates:
        lines.append(f"Skipped {count(merged.duplicates, 'run')} that you already have.")
    if differing := merged.differing:
        numbers = join([*differing[:5], *["others"] * (len(differing) > 5)])
        lines.append(
            f"The file has another score for run {numbers}; yours stands. `/arena edit` changes it."
        )
    return lines


ACTIONS = (Action(UndoImport, press),)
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
