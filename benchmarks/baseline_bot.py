"""The bot to compare with: plain discord.py, a no-op command, and /wan drawn in its handler."""

import io
import os
import sys

import discord

from benchmarks.pyplot_chart import draw_with_pyplot, wan_chart


class Baseline(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = discord.app_commands.CommandTree(self)

    async def setup_hook(self) -> None:
        await self.tree.sync()


bot = Baseline()


@bot.tree.command(description="Does nothing")
async def noop(interaction: discord.Interaction) -> None:
    await interaction.response.send_message("ok")


@bot.tree.command(description="Henry Wan")
async def wan(interaction: discord.Interaction, s: int, f: int, olive: bool = False) -> None:
    chart = wan_chart(s, f, olive)
    file = discord.File(io.BytesIO(draw_with_pyplot(chart)), "chart.png")
    embed = discord.Embed(title=chart.title).set_image(url="attachment://chart.png")
    await interaction.response.send_message(embed=embed, file=file)


if __name__ == "__main__":
    if "STANDIN_URL" not in os.environ:
        sys.exit("This bot is only for the loopback stand-in. Run `make bench`.")
    bot.run(os.environ["DISCORD_TOKEN"], log_handler=None)
