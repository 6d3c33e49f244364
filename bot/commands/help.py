"""/help, from the same declarations as the commands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Annotated, Any

from bot.core.command import Command, Slash
from bot.core.context import Context
from bot.core.options import Choice, Integer, Option, Suggestion, Text
from bot.core.reply import Reply
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import tidy

PRIVACY = (
    "Saved about you: your Arena runs, your last deck code, and your name on leaderboards that you "
    "join. /arena export gives you your runs, and /arena forget deletes it all."
)


def help_for(others: Sequence[Slash]) -> Slash:
    def topics() -> dict[str, Slash | Command[Any]]:
        slashes = (*others, slash)
        commands = {command.name: command for one in slashes for command in one.commands}
        return {one.name: one for one in slashes} | commands

    async def suggest(typed: str, _: Mapping[str, Any], __: Context) -> list[Suggestion]:
        return [(name, name) for name in topics() if tidy(typed).lstrip("/") in name]

    @dataclass(frozen=True, slots=True)
    class Options:
        command: Annotated[str | None, Text("The command to explain", suggest)] = None

    async def run(options: Options, _: Context) -> Reply:
        if options.command is None:
            return _overview(others)
        topic = topics().get(" ".join(tidy(options.command).lstrip("/").split()))
        if topic is None:
            fix = did_you_mean(options.command, topics()) or " `/help` lists them."
            raise InputError(f"There is no command {quote(options.command)}.{fix}")
        return _group(topic) if isinstance(topic, Slash) else _command(topic)

    description = "What Oddsmith can answer, with examples"
    slash = Slash.single(Command("help", description, Options, run, ("", "command:wan")))
    return slash


def allowed(option: Option) -> str:
    """What an option takes, where its description does not say."""
    match option.kind:
        case Integer(low=low, high=high):
            return f"{low:,} to {high:,}"
        case Choice(choices=choices):
            return ", ".join(choices)
    return ""


def _overview(slashes: Sequence[Slash]) -> Reply:
    lines = []
    for game, group in groupby(slashes, key=lambda slash: slash.description.partition(": ")[0]):
        lines.append(game.upper())
        for slash in group:
            purpose = slash.description.rpartition(": ")[2]
            lines.append(f"`/{slash.name}` {purpose}")
        lines.append("")
    lines.append(f"Try `{slashes[0].commands[0].example_lines[0]}`.")
    lines.append("`/help command:wan` explains one command, with examples.")
    data = {"commands": [command.name for slash in slashes for command in slash.commands]}
    return Reply(
        title="Exact odds and the best play for card games.", lines=lines, footer=PRIVACY, data=data
    )


def _group(slash: Slash) -> Reply:
    lines = [f"{c.description}:\n`{c.example_lines[0]}`" for c in slash.commands]
    lines += ["", f"`/help command:{slash.commands[0].name}` lists one subcommand's options."]
    data = {"commands": [command.name for command in slash.commands]}
    return Reply(title=f"/{slash.name} – {slash.description}.", lines=lines, data=data)


def _command(command: Command[Any]) -> Reply:
    lines = [*(f"`{line}`" for line in command.example_lines), ""]
    for option in command.options.values():
        notes = "; ".join(filter(None, ["required" * option.required, allowed(option)]))
        lines.append(f"`{option.name}` {option.kind.description}{f' ({notes})' if notes else ''}")
    return Reply(
        title=f"/{command.name} – {command.description}.",
        lines=lines,
        data={"commands": [command.name]},
    )
