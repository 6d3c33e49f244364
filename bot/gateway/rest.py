"""Every call to discord.py's private `http`, which any release of it may change."""

from typing import Any

import discord


async def registered_commands(client: discord.Client) -> list[Any]:
    return await client.http.get_global_commands(client.application_id or 0)


async def replace_commands(client: discord.Client, commands: list[dict[str, Any]]) -> None:
    await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


async def download(client: discord.Client, url: str) -> bytes:
    return await client.http.get_from_cdn(url)
