"""Running each interaction's command, and turning every outcome into a reply."""

import asyncio
import logging
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

import aiohttp
import discord
from discord.app_commands import Choice

from bot.commands import COMMANDS
from bot.core.actions import store_long_states
from bot.core.context import Args, T
from bot.core.options import Suggestion
from bot.core.reply import Reply
from bot.errors import UnavailableError, report_bug
from bot.gateway.exchange import Exchange
from bot.gateway.incoming import context_of, read_command
from bot.gateway.messages import Message
from bot.gateway.routing import ToAnswer, ToOpen, route
from bot.runtime.crowd import Crowd
from bot.runtime.metrics import Metrics
from bot.runtime.workers import Workers
from bot.store.saved import Store
from calculators.errors import InputError, OddsmithError
from calculators.text import clip

log = logging.getLogger(__name__)

USER_LIMIT = 8
"""How many of one user's interactions may be in flight."""
DRAIN_SECONDS = 25
_SUGGEST_SECONDS = 2
_REMEMBERED = 10_000
_EXPIRED = 10062


class Responder:
    def __init__(self, store: Store, workers: Workers, metrics: Metrics) -> None:
        self._store, self._workers, self._metrics = store, workers, metrics
        self._crowd = Crowd(metrics)
        self._in_flight: Counter[int] = Counter()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._last_finished = 0.0
        self.draining = False

    async def compute(self, function: Callable[[*Args], T], *args: *Args, cached: bool) -> T:
        return await self._workers.compute(function, *args, cached=cached)

    async def store(self) -> Store:
        return self._store

    async def handle(self, interaction: discord.Interaction) -> None:
        if interaction.id in self._seen:  # It can be answered once. The store guards restarts.
            log.info("Ignored a second delivery of interaction %d", interaction.id)
            return
        self._seen[interaction.id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        user = interaction.user.id
        self._in_flight[user] += 1
        try:
            if interaction.type is discord.InteractionType.autocomplete:
                await interaction.response.autocomplete(await self._choices(interaction))
            else:
                await self._respond(interaction, route(interaction))
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            self._metrics.errors.labels("discord").inc()
            if getattr(error, "code", None) == _EXPIRED:
                log.warning("Interaction %d expired before it was answered", interaction.id)
            else:
                log.warning(
                    "Could not answer interaction %d: %s",
                    interaction.id,
                    " ".join(repr(error).split()),
                )
        finally:
            self._last_finished = time.monotonic()
            self._in_flight[user] -= 1
            if not self._in_flight[user]:
                del self._in_flight[user]

    async def drain(self) -> None:
        """Finishes the replies in flight, and turns new commands away until there is a lull."""
        self.draining, deadline = True, time.monotonic() + DRAIN_SECONDS
        log.info("Stopping after %d replies in flight", self._in_flight.total())
        self._last_finished = time.monotonic()
        while (now := time.monotonic()) < deadline:
            if not self._in_flight and now > self._last_finished + 0.1:
                return
            await asyncio.sleep(0.02)
        log.warning("Stopping with %d replies unfinished", self._in_flight.total())

    async def _respond(self, interaction: discord.Interaction, asked: ToAnswer | ToOpen) -> None:
        name = asked.name
        self._metrics.commands.labels(name).inc()
        log.debug("Running %s for interaction %d", name, interaction.id)
        exchange = Exchange(interaction, asked.private, self._metrics)
        try:
            context = context_of(interaction, self, asked.private)
            if isinstance(asked, ToOpen):
                await exchange.open(asked.modal(context))
                return
            self._admit(interaction.user.id)
            async with self._crowd.turn(exchange.defer), self._in_order(interaction):
                reply = await store_long_states(await asked.run(context), context)
                await exchange.answer(await self._illustrate(reply, name))
        except OddsmithError as error:
            self._metrics.errors.labels(
                "input" if isinstance(error, InputError) else "unavailable"
            ).inc()
            await exchange.refuse(str(error))
        except Exception as error:
            if _is_delivery_failure(error):
                raise
            self._metrics.errors.labels("bug").inc()
            await exchange.refuse(report_bug(error, name))

    def _admit(self, user: int) -> None:
        if self.draining:
            raise UnavailableError(
                "The bot is restarting, so nothing was done. Try again in a minute."
            )
        if self._in_flight[user] > USER_LIMIT:
            raise UnavailableError(
                f"You have {USER_LIMIT} commands under way, so this one was not run. "
                "Wait for their answers, then try again."
            )

    def _in_order(self, interaction: discord.Interaction) -> AbstractAsyncContextManager[Any]:
        """Presses on one message are answered in order, so that it ends on the latest state."""
        if interaction.message is None:
            return nullcontext()
        return self._turns.setdefault(interaction.message.id, asyncio.Lock())

    async def _illustrate(self, reply: Reply, name: str) -> Message:
        """The text stands without its chart, and may be confirming a change, so it always goes."""
        if reply.chart is None:
            return Message(reply)
        try:
            return Message(reply, await self._workers.draw(reply.chart))
        except UnavailableError:
            self._metrics.shed.inc()
            note = "The bot is busy, so this reply comes without its chart."
        except Exception as error:
            self._metrics.errors.labels("bug").inc()
            note = f"The chart is missing. {report_bug(error, f'the chart of {name}')}"
        return Message(replace(reply, lines=[*reply.lines, note]))

    async def _choices(self, interaction: discord.Interaction) -> list[Choice[Any]]:
        """Autocomplete can't be deferred or show an error, so any trouble means no suggestions."""
        typed = read_command(interaction)
        command, focused = COMMANDS.get(typed.name), typed.focused or ""
        option = command.options.get(focused) if command else None
        found: Sequence[Suggestion] = []
        try:
            self._admit(interaction.user.id)
            if option and option.suggest:
                context = context_of(interaction, self, private=True)
                async with asyncio.timeout(_SUGGEST_SECONDS):
                    found = await option.suggest(str(typed.given[focused]), typed.given, context)
        except (OddsmithError, TimeoutError):
            pass
        except Exception as error:
            self._metrics.errors.labels("bug").inc()
            report_bug(error, f"autocomplete of {typed.name}")
        fitting = [(name, value) for name, value in found if len(str(value)) <= 100]
        return [Choice(name=clip(name, 100), value=value) for name, value in fitting[:25]]


def _is_delivery_failure(error: Exception) -> bool:
    """Discord can't be reached, or no longer listens. A 400 is different: we sent it nonsense."""
    if isinstance(error, discord.HTTPException):
        return (
            error.status not in (400, 413) or error.code == 40060
        )  # That one: answered elsewhere.
    return isinstance(error, aiohttp.ClientError | ConnectionError)
