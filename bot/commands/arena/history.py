"""/arena history: a player's runs, newest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from bot.commands.arena.shared import FormatOption, check_owner, run_json, run_line
from bot.core.command import Command
from bot.core.context import Context
from bot.core.reply import Button, Reply
from calculators.arena.formats import parse_format
from calculators.text import count

PAGE = 10


@dataclass(frozen=True, slots=True)
class Options:
    format: FormatOption = None


async def run(options: Options, context: Context) -> Reply:
    return await _page(options.format, 0, context)


async def press(arguments: Sequence[str], context: Context) -> Reply:
    owner, format, page = arguments
    check_owner(owner, context, "/arena history")
    return await _page(format or None, int(page), context)


async def _page(typed: str | None, page: int, context: Context) -> Reply:
    format = None if typed is None else parse_format(typed)
    async with context.read() as saved:
        runs = saved.runs(context.user)
        total = await runs.count(format)
        size = PAGE if context.interaction else max(1, total)  # A terminal has no page buttons.
        pages = max(1, ceil(total / size))
        page = max(0, min(page, pages - 1))
        shown = await runs.newest(format, limit=size, skip=page * size)
    prefix = f"history:{context.user}:{format.name if format else ''}"
    buttons = [
        Button("Newer", f"{prefix}:{page - 1}", enabled=page > 0),
        Button("Older", f"{prefix}:{page + 1}", enabled=page < pages - 1),
    ]
    return Reply(
        title=f"{count(total, 'run')}, newest first." if total else "No runs yet.",
        lines=[run_line(run) for run in shown] or ["Add one with `/arena start` or `/arena log`."],
        footer=f"{context.user_name}, {format.title if format else 'every format'}. "
        f"Page {page + 1} of {pages}.",
        data={"runs": [run_json(run) for run in shown]},
        buttons=[buttons] if pages > 1 else (),
    )


COMMAND = Command("arena history", "List your runs", Options, run)
