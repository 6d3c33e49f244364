"""Two ways for a test to ask: as a terminal does, and as one Discord user with no socket."""

import json
from dataclasses import replace
from itertools import count

import pytest

from bot.commands import BUTTONS
from bot.core.context import Context
from bot.gateway.messages import Message
from bot.main import main
from bot.terminal import output
from bot.terminal.line import parse_line
from bot.terminal.services import LocalServices
from calculators.errors import InputError
from tests.support.standin.limits import check_message

_INTERACTIONS = count(1_400_000_000_001_000_000)


class Terminal:
    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, *words):
        status = main(words)
        return status, *self._capsys.readouterr()

    def text(self, *words):
        status, out, err = self.run(*words)
        assert status == 0, err
        return out

    def json(self, line):
        return json.loads(self.text(line, "--json"))

    def error(self, *words, status=2):
        found, out, err = self.run(*words)
        assert (found, out) == (status, ""), err
        assert err.count("\n") == 1, err
        return err


class Person:
    """Every reply that a person gets is also held to Discord's limits."""

    def __init__(self, store, **who):
        self._store, self._who = store, who
        context = Context(LocalServices(store), 10, "Player 1", channel=100, guild=1000)
        self.context = replace(context, **who)

    def but(self, **who):
        return Person(self._store, **self._who | who)

    @property
    def friend(self):
        return self.but(user=20, user_name="Player 2")

    async def ask(self, line):
        command, given = parse_line(line)
        context = self._context(private=command.is_private(given))
        return within_limits(await command.run(command.bind(given), context))

    async def json(self, line):
        return json.loads(output.as_json(await self.ask(line)))

    async def text(self, line):
        return output.as_text(await self.ask(line))

    async def error(self, line):
        with pytest.raises(InputError) as caught:
            await self.ask(line)
        return str(caught.value)

    async def press(self, reply, label):
        (button,) = (b for row in reply.buttons for b in row if b.label == label and b.enabled)
        return await self.press_id(button.id)

    async def press_id(self, button_id):
        name, *arguments = button_id.split(":")
        return within_limits(await BUTTONS[name](arguments, self._context()))

    def _context(self, **more):
        interaction = self.context.interaction or next(_INTERACTIONS)
        return replace(self.context, interaction=interaction, **more)


def labels(reply):
    return [button.label for row in reply.buttons for button in row if button.enabled]


def within_limits(reply):
    sent = Message(reply, b"png" if reply.chart else None).arguments(editing=True)
    message = {
        "content": "",
        "flags": 0,
        "embeds": [sent["embed"].to_dict()],
        "components": sent["view"].to_components() if sent["view"] else [],
        "attachments": [file.to_dict(i) for i, file in enumerate(sent["attachments"])],
    }
    assert list(check_message(message)) == []
    assert reply.alt or not reply.chart
    return reply
