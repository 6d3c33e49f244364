"""The one way to reply: a single message if it is ready in time, or else a defer and an edit."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp
import discord

from bot.errors import UnavailableError
from bot.gateway.messages import Message, text_message
from bot.gateway.presses import Press, Presses
from bot.gateway.retries import Request, send_first, send_later
from bot.runtime.metrics import Metrics

PATIENCE = 1.0
"""Seconds to wait for the answer before deferring. Discord allows 3 for the first response."""
NOTICE = "⏳ This one takes some seconds to work out. The answer is on its way."
NOTICE_AFTER = 0.4
"""Seconds between a job proving slow and the notice. Most such jobs end sooner."""
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_WRONG_CLOCK = 3600
"""An age in seconds that says more about this machine's clock than about the interaction."""
_LAST_CHANGE = 14 * 60
"""Seconds. Discord takes replies for 15 minutes."""

Arguments = Callable[[bool], dict[str, Any]]
"""What to send, given whether it is an edit."""


class Exchange:
    """Everything that is sent for one interaction."""

    def __init__(self, interaction: discord.Interaction, private: bool, metrics: Metrics) -> None:
        self._interaction, self._private, self._metrics = interaction, private, metrics
        self._pressed = interaction.message is not None
        self._is_action = interaction.type is not discord.InteractionType.application_command
        self._started = time.monotonic()
        self.replayed = False
        self._press: Press | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._noticing: asyncio.Task[discord.WebhookMessage | None] | None = None
        self._timers = [asyncio.get_running_loop().call_later(PATIENCE, self._start_deferring)]

    @asynccontextmanager
    async def in_order(self, presses: Presses) -> AsyncIterator[None]:
        """Waits, if this is a press, for the earlier presses on its message."""
        if message := self._interaction.message:
            async with presses.in_order(message.id, self._interaction.user.id) as self._press:
                yield
        else:
            yield

    async def defer(self) -> None:
        """Acknowledges now, without waiting to see if the answer is quick."""
        await asyncio.shield(self._start_deferring())

    async def check_listening(self) -> None:
        """Raises unless the player can still be answered.

        A fresh interaction can be. One that is late, or may have been replayed after a gap in the
        gateway, is acknowledged first to find out.
        """
        age = time.time() - self._interaction.created_at.timestamp()
        with suppress(*UNDELIVERED):
            if self._deferring or self.replayed or PATIENCE < age < _WRONG_CLOCK:
                await self.defer()
            if time.monotonic() - self._started < _LAST_CHANGE:
                return
        raise UnavailableError("That took too long, so nothing was saved. Send it again.")

    def expect_slow(self) -> None:
        """Lets later presses go ahead, and tells the player unless the answer comes soon."""
        if self._press:
            self._press.step_aside()
        if self._timers:  # There are none once the answer is being sent.
            loop = asyncio.get_running_loop()
            self._timers.append(loop.call_later(NOTICE_AFTER, self._start_notice))

    async def open(self, modal: discord.ui.Modal) -> None:
        await self._settle()
        await self._acknowledge(lambda: self._interaction.response.send_modal(modal))

    async def answer(self, message: Message) -> None:
        """Answers a command with a new message, and an action where its reply says."""
        place = message.reply.place if self._is_action else "same"
        if place == "same" and self._press and not self._press.claim_message():
            place = "private"
        try:
            await self._send(place, message.arguments)
        except discord.Forbidden:
            await self._send(place, lambda editing: {"content": message.as_text()})

    async def refuse(self, problem: str) -> None:
        """Tells only the player what went wrong. A button's message stays as it was."""
        place = "same" if self._private and not self._pressed else "private"
        await self._send(place, lambda editing: {"content": text_message(problem)})

    async def _send(self, place: str, arguments: Arguments) -> None:
        """Sends by the one route that is left: a first response, an edit or a follow-up."""
        interaction, response = self._interaction, self._interaction.response
        private = self._private if place == "same" else place == "private"
        notice = await self._settle()
        if not self._deferring:
            if self._pressed and place == "same":
                await self._acknowledge(lambda: response.edit_message(**arguments(True)))
            else:
                await self._acknowledge(
                    lambda: response.send_message(**arguments(False), ephemeral=private)
                )
        elif place == "same" or (not self._pressed and private == self._private):
            await send_later(lambda: interaction.edit_original_response(**arguments(True)))
        else:
            if not self._pressed:  # A follow-up would take over the placeholder, and its audience.
                with suppress(discord.NotFound):
                    await send_later(interaction.delete_original_response)
            await send_later(
                lambda: interaction.followup.send(**arguments(False), ephemeral=private)
            )
        if notice:
            with suppress(*UNDELIVERED):
                await notice.delete()

    async def _settle(self) -> discord.WebhookMessage | None:
        """Waits for a defer or notice that is on its way. Gives a notice that must be deleted."""
        while self._timers:
            self._timers.pop().cancel()
        notice = await self._noticing if self._noticing else None
        if self._deferring:
            await self._deferring
        return notice

    def _start_deferring(self) -> asyncio.Task[None]:
        def defer() -> Any:
            return self._interaction.response.defer(
                ephemeral=self._private, thinking=not self._pressed
            )

        self._deferring = self._deferring or asyncio.create_task(self._acknowledge(defer))
        return self._deferring

    def _start_notice(self) -> None:
        self._noticing = self._noticing or asyncio.create_task(self._send_notice())

    async def _send_notice(self) -> discord.WebhookMessage | None:
        """Puts it where the answer will go, or for a press in a private message of its own."""
        with suppress(*UNDELIVERED):
            await self.defer()
            if self._pressed:
                return await self._interaction.followup.send(NOTICE, ephemeral=True, wait=True)
            await self._interaction.edit_original_response(content=NOTICE)
        return None

    async def _acknowledge(self, request: Request) -> None:
        await send_first(request, self._started)
        self._metrics.acknowledge.observe(time.monotonic() - self._started)
