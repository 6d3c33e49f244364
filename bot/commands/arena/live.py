"""Playing a run game by game, with commands or the card's buttons."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from bot.commands.arena.card import RunPress, run_card
from bot.commands.arena.shared import (
    LOSSES,
    WINS,
    ClassOption,
    FormatOption,
    check_owner,
    class_or_none,
    format_or_usual,
)
from bot.core.actions import Action
from bot.core.command import Command, NoOptions
from bot.core.context import Context
from bot.core.options import Choice
from bot.core.reply import Reply
from calculators.arena import runs as rules
from calculators.arena.dates import today
from calculators.arena.runs import OPEN, SEATS, Run
from calculators.errors import InputError

if TYPE_CHECKING:
    from bot.store.runs import LockedRuns, Runs


@dataclass(frozen=True, slots=True)
class StartOptions:
    class_: ClassOption = None
    format: FormatOption = None
    wins: Annotated[int, WINS] = 0
    losses: Annotated[int, LOSSES] = 0


@dataclass(frozen=True, slots=True)
class GameOptions:
    going: Annotated[str | None, Choice("Your seat in that game", tuple(SEATS))] = None


async def start(options: StartOptions, context: Context) -> Reply:
    hero = class_or_none(options.class_)
    async with context.change() as saved:
        runs = await saved.lock_runs(context.user)
        await check_none_open(runs)
        format = await format_or_usual(options.format, runs)
        run = Run(format, options.wins, options.losses, OPEN, hero, today())
        if rules.status_of(format, run.wins, run.losses, OPEN) != OPEN:
            raise InputError(f"At {run.score} the run is over. Save it with `/arena log`.")
        run = await runs.add(run)
        record = await runs.record(format)
    return await run_card(run, record, context)


async def check_none_open(runs: "Runs") -> None:
    if run := await runs.open():
        raise InputError(
            f"Run {run.number} is still open at {run.score}, and only one can be. "
            "Carry on with `/arena win` or `/arena loss`, or end it with `/arena retire`."
        )


async def press(state: RunPress, context: Context) -> Reply:
    check_owner(state.owner, context, "/arena start")

    async def its_run(runs: "LockedRuns") -> Run:
        run = await runs.numbered(state.number)
        if run is None or run.key != state.key:
            raise InputError("That run has been deleted. Use `/arena start` for a new one.")
        return run

    return await _act(state.verb, None, context, its_run)


def _on_current_run(action: str) -> Callable[[GameOptions | NoOptions, Context], Awaitable[Reply]]:
    async def current(runs: "LockedRuns") -> Run:
        run = await runs.open()
        if run is None and action == "undo" and runs.last_played:
            run = await runs.numbered(runs.last_played)
        if run is None:
            raise InputError(
                "You have no open run, so nothing changed. "
                "Open one with `/arena start`, or correct an old one with `/arena edit`."
            )
        return run

    return lambda options, context: _act(action, getattr(options, "going", None), context, current)


async def _act(
    action: str, going: str | None, context: Context, find: Callable[["LockedRuns"], Awaitable[Run]]
) -> Reply:
    async with context.change() as saved:
        runs = await saved.lock_runs(context.user)
        run = await find(runs)
        if action == "undo":
            if run.status != OPEN:
                await check_none_open(runs)
            run = rules.undo(run)
        elif action == "retire":
            run = rules.retire(run)
        elif action in SEATS:
            rules.check_open(run)
            run = run._replace(going=None if run.going == action else action)
        else:
            run = rules.play(run, won={"win": True, "loss": False}[action], going=going)
        await runs.save(run, played=True)
        record = await runs.record(run.format)
    return await run_card(run, record, context)


ACTIONS = (Action(RunPress, press),)
COMMANDS = (
    Command(
        "arena start",
        "Open a run, with buttons for each game",
        StartOptions,
        start,
        ("class:Mage",),
    ),
    Command(
        "arena win",
        "Add a win to your open run",
        GameOptions,
        _on_current_run("win"),
        ("going:first", ""),
    ),
    Command(
        "arena loss",
        "Add a loss to your open run",
        GameOptions,
        _on_current_run("loss"),
        ("going:second",),
    ),
    Command(
        "arena undo",
        "Take back your last game, or a retirement",
        NoOptions,
        _on_current_run("undo"),
    ),
    Command("arena retire", "End your open run early", NoOptions, _on_current_run("retire")),
)
