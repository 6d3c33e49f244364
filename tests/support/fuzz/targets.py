"""Every place that reads text, found from the declarations and entered by a player's own doors."""

from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from bot.commands.registry import ACTIONS, COMMANDS, MESSAGE_COMMANDS
from bot.core.actions import Use
from bot.core.controls import MAX_ENTERED, Menu, controls_in
from bot.core.ids import MAX_ID, action_of, encode
from bot.core.options import MAX_TEXT, File, Text, Upload
from bot.gateway.messages import escape
from bot.store.database import Database
from bot.store.saved import Store
from bot.store.url import parse_url
from bot.terminal import output
from bot.terminal.line import parse_line
from calculators.errors import OddsmithError
from tests.support.doors import Person, within_limits
from tests.support.fuzz import seeds

_LONGEST_FILE, _LONGEST_SUGGESTED = 100_000, 100
_INTERACTIONS = count(1_500_000_000_000_000_000)


@dataclass
class Target:
    name: str
    seeds: list[str]
    enter: Callable[[str], Awaitable[object]]
    longest: int = MAX_TEXT

    async def answers(self, text):
        """Whether the text was answered or refused. Any other end is a crash, and is raised."""
        try:
            await self.enter(text[: self.longest])
        except OddsmithError:
            return False
        return True


@asynccontextmanager
async def targets(url):
    database = await Database.open(parse_url(url))
    try:
        player = Person(Store(database), manages_guild=True)
        for line in seeds.SETUP:
            await player.ask(line)
        controls = await _controls(player.but(user=30, channel=300))
        yield [*_options(player), *_files(player), *controls, *_others(player)]
    finally:
        await database.close()


def _lines():
    """An example that names a file needs the terminal's folder, so it is left out."""
    examples = [line for command in COMMANDS.values() for line in command.example_lines]
    return [line for line in examples + seeds.LINES if " file:" not in line]


def _options(player):
    """A target for each text option, and one for each autocomplete."""
    asked, by_name = defaultdict(list), defaultdict(list)
    for command, given in map(parse_line, _lines()):
        asked[command.name].append(given)
        for name, value in given.items():
            if isinstance(command.options[name].kind, Text):
                by_name[name].append(value)
    for command in COMMANDS.values():
        for name, option in command.options.items():
            uses = [given for given in asked[command.name] if name in given]
            rest = (uses or asked[command.name] or [{}])[-1]
            texts = [str(given[name]) for given in uses] or by_name[name]
            if isinstance(option.kind, Text) and asked[command.name]:
                enter = partial(_ask, player, command, rest, name)
                yield Target(f"/{command.name} {name}", texts, enter)
            if option.suggest:
                enter = partial(_suggest, player, option, rest)
                name = f"/{command.name} {name}, suggested"
                yield Target(name, texts or ["1"], enter, _LONGEST_SUGGESTED)


def _files(player):
    for command in COMMANDS.values():
        for option in command.options.values():
            if isinstance(option.kind, File):
                for name, texts in seeds.FILES[command.name].items():
                    enter = partial(_upload, player, command, option.name, name)
                    yield Target(f"/{command.name} {name}", texts, enter, _LONGEST_FILE)


async def _controls(player):
    """A target for the id of each action that a line leads to, and for each input of a form."""
    uses = defaultdict(list)
    for line in seeds.SETUP + _lines():
        command, given = parse_line(line)
        if command.opens:
            state = command.opens(command.bind(given), _context(player))
            uses[state.action].append(Use(encode(state).id))
        with suppress(OddsmithError):
            for row in (await player.ask(line)).controls:
                picked = (row.items[-1].value,) if isinstance(row, Menu) else ()
                for control in controls_in(row):
                    uses[control.state.action].append(Use(encode(control.state).id, picked))
    for line in seeds.SETUP:
        await player.ask(line)
    found = []
    for name, (*_, use) in uses.items():
        form = ACTIONS[name].form if name in ACTIONS else None  # Else its first press crashes.
        inputs = form.inputs if form else ()
        use = replace(use, entered={each.name: seeds.ENTERED[each.name][0] for each in inputs})
        fields = [each.id.partition(":")[2] or "0" for each in uses[name]]
        found.append(Target(f"id of {name}", fields, partial(_press, player, use), MAX_ID))
        for each in inputs:
            enter = partial(_enter, player, use, each.name)
            texts = seeds.ENTERED[each.name]
            found.append(Target(f"form of {name}, {each.name}", texts, enter, each.max_length))
    return found


def _others(player):
    async def call(function, text):
        return function(text)

    yield Target("terminal line", _lines(), partial(call, parse_line))
    yield Target("message escaping", seeds.MARKDOWN, partial(call, escape))
    for name in MESSAGE_COMMANDS:
        yield Target(f"message, {name}", seeds.LISTS, partial(player.on_message, name), MAX_ENTERED)


def _context(player):
    return replace(player.context, interaction=next(_INTERACTIONS))


async def _ask(player, command, given, name, value):
    reply = await command.run(command.bind(given | {name: value}), _context(player))
    within_limits(reply)
    output.as_json(reply)


async def _suggest(player, option, given, text):
    await option.suggest(text, given | {option.name: text}, _context(player))


async def _upload(player, command, option, name, text):
    async def read():
        return text.encode()

    rest = seeds.WITH_FILE.get(command.name, {})
    await _ask(player, command, rest, option, Upload(name, len(text.encode()), read))


async def _press(player, use, fields):
    await player.use(replace(use, id=f"{action_of(use.id)}:{fields}"[:MAX_ID]))


async def _enter(player, use, name, text):
    await player.use(replace(use, entered=use.entered | {name: text}))
