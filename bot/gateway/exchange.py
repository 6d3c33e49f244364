"""The one way to reply: a single message if it is ready in time, or else a defer and an edit."""

import asyncio
import time
from collections.abc import Awaitable
from typing import Any

import discord

from bot.gateway.messages import Message, text_message
from bot.runtime.metrics import Metrics

PATIENCE = 1.0
"""Seconds to wait for the answer before deferring. Discord allows 3 for the first response."""


class Exchange:
    def __init__(self, interaction: discord.Interaction, private: bool, metrics: Metrics) -> None:
        self._interaction, self._private, self._metrics = interaction, private, metrics
        self._pressed = interaction.type is discord.InteractionType.component
        self._started = time.monotonic()
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    async def defer(self) -> None:
        """Acknowledges now, without waiting to see if the answer is quick."""
        self._defer()
        await self._deferred()

    async def answer(self, message: Message) -> None:
        """Answers a command with a new message, and a press by changing the button's message."""
        editing = await self._deferred() or self._pressed
        try:
            await self._write(message.arguments(editing=editing))
        except discord.Forbidden:
            await self._write({"content": message.as_text()})

    async def refuse(self, problem: str) -> None:
        """Only the user sees this, and a button's message stays as it was."""
        interaction, text = self._interaction, text_message(problem)
        if not await self._deferred():
            await self._acknowledge(interaction.response.send_message(text, ephemeral=True))
        elif self._private and not self._pressed:
            await interaction.edit_original_response(content=text)
        else:
            if not self._pressed:  # A follow-up would take over the public placeholder.
                await interaction.delete_original_response()
            await interaction.followup.send(text, ephemeral=True)

    async def _write(self, arguments: dict[str, Any]) -> None:
        response = self._interaction.response
        if response.is_done():
            await self._interaction.edit_original_response(**arguments)
        elif self._pressed:
            await self._acknowledge(response.edit_message(**arguments))
        else:
            await self._acknowledge(response.send_message(**arguments, ephemeral=self._private))

    def _defer(self) -> None:
        async def defer() -> None:
            await self._acknowledge(self._interaction.response.defer(ephemeral=self._private))

        self._deferring = asyncio.create_task(defer())

    async def _deferred(self) -> bool:
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        return self._deferring is not None

    async def _acknowledge(self, request: Awaitable[object]) -> None:
        await request
        self._metrics.acknowledge.observe(time.monotonic() - self._started)
