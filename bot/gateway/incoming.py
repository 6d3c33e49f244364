"""From a Discord interaction to a command's name, options and context."""

from dataclasses import dataclass
from functools import partial
from typing import Any, cast

import aiohttp
import discord

from bot.core.context import Context, Services
from bot.core.options import Upload
from bot.errors import UnavailableError
from bot.gateway.registration import JSON, SUBCOMMAND
from calculators.text import plain

_USER, _ATTACHMENT = 6, 11


@dataclass(frozen=True, slots=True)
class Typed:
    name: str
    given: dict[str, Any]
    focused: str | None
    """The option that autocomplete is asked about."""


def read_command(interaction: discord.Interaction) -> Typed:
    data = cast(JSON, interaction.data)
    name, options = data["name"], data.get("options") or []
    if options and options[0]["type"] == SUBCOMMAND:
        name, options = f"{name} {options[0]['name']}", options[0].get("options") or []
    given = {}
    files = data.get("resolved", {}).get("attachments", {})
    for option in options:
        value = option["value"]
        if option["type"] == _USER:
            value = int(value)
        elif option["type"] == _ATTACHMENT and (file := files.get(value)):
            value = Upload(file["filename"], file["size"], partial(_download, interaction, file))
        given[option["name"]] = value
    return Typed(name, given, next((o["name"] for o in options if o.get("focused")), None))


def read_button(interaction: discord.Interaction) -> tuple[str, list[str]]:
    name, *arguments = cast(JSON, interaction.data)["custom_id"].split(":")
    return name, arguments


def context_of(interaction: discord.Interaction, services: Services, private: bool) -> Context:
    allowed = interaction.permissions
    return Context(
        services,
        interaction.user.id,
        plain(interaction.user.display_name, 32) or "A player",
        interaction.channel_id or interaction.user.id,
        interaction.guild_id,
        allowed.manage_guild or allowed.administrator,
        private,
        interaction.id,
    )


async def _download(interaction: discord.Interaction, file: JSON) -> bytes:
    try:
        return await interaction.client.http.get_from_cdn(file["url"])
    except (discord.HTTPException, aiohttp.ClientError, TimeoutError, RuntimeError):
        raise UnavailableError("Discord didn't hand over the file. Send it again.") from None
