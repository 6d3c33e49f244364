"""The one way to reply: a single message if it is ready in time, or else a defer and an edit."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord

from bot.gateway.messages import Message, text_message
from bot.gateway.retries import Request, send_first, send_later
from bot.runtime.metrics import Metrics

PATIENCE = 1.0
"""Seconds to wait for the answer before deferring. Discord allows 3 for the first response."""

Arguments = Callable[[bool], dict[str, Any]]
"""What to send, given whether it is an edit."""


class Exchange:
    def __init__(self, interaction: discord.Interaction, private: bool, metrics: Metrics) -> None:
        self._interaction, self._private, self._metrics = interaction, private, metrics
        self._pressed = interaction.message is not None
        self._is_action = interaction.type is not discord.InteractionType.application_command
        self._started = time.monotonic()
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    async def defer(self) -> None:
        """Acknowledges now, without waiting to see if the answer is quick."""
        self._defer()
        await self._deferred()

    async def open(self, modal: discord.ui.Modal) -> None:
        self._timer.cancel()
        await self._acknowledge(lambda: self._interaction.response.send_modal(modal))

    async def answer(self, message: Message) -> None:
        """Answers a command with a new message, and an action where its reply says."""
        place = message.reply.place if self._is_action else "same"
        try:
            await self._send(place, message.arguments)
        except discord.Forbidden:
            await self._send(place, lambda editing: {"content": message.as_text()})

    async def refuse(self, problem: str) -> None:
        """Only the user sees this, and a button's message stays as it was."""
        place = "same" if self._private and not self._pressed else "private"
        await self._send(place, lambda editing: {"content": text_message(problem)})

    async def _send(self, place: str, arguments: Arguments) -> None:
        interaction, response = self._interaction, self._interaction.response
        private = self._private if place == "same" else place == "private"
        if not await self._deferred():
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

    def _defer(self) -> None:
        async def defer() -> None:
            response, thinking = self._interaction.response, not self._pressed
            await self._acknowledge(
                lambda: response.defer(ephemeral=self._private, thinking=thinking)
            )

        self._deferring = asyncio.create_task(defer())

    async def _deferred(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._deferring is not None

    async def _acknowledge(self, request: Request) -> None:
        await send_first(request, self._started)
        self._metrics.acknowledge.observe(time.monotonic() - self._started)
