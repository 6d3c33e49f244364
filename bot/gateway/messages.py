"""From a Reply to a Discord message."""

import io
import re
from dataclasses import dataclass
from typing import Any

import discord
from discord.utils import escape_markdown, escape_mentions

from bot.charts import theme
from bot.core.reply import Reply

_CODE = re.compile(r"(```.*?```|`[^`\n]*`)", re.DOTALL)
# escape_markdown and escape_mentions leave channel, emoji and time tags, and links.
_LIVE = re.compile(r"(?<=<)(?=[@#:/a-z])|(?<=:)(?=//)")
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "bad": discord.ButtonStyle.danger,
}
_COLOUR = discord.Colour.from_str(theme.ORANGE)
_CHART = "chart.png"


@dataclass(frozen=True, slots=True)
class Message:
    reply: Reply
    png: bytes | None = None

    def arguments(self, *, editing: bool) -> dict[str, Any]:
        """A `discord.File` can be sent only once, so each call makes new ones."""
        reply = self.reply
        # Together these stay under the 6,000 characters of a whole embed.
        embed = discord.Embed(
            title=clip(escape(reply.title), 256),
            description=clip(escape("\n".join(reply.lines)), 4000) or None,
            colour=_COLOUR,
        )
        if reply.footer:  # A footer shows no Markdown, so it needs no escapes.
            embed.set_footer(text=clip(reply.footer, 1700))
        files = [discord.File(io.BytesIO(data), name) for name, data in reply.files.items()]
        if self.png:
            embed.set_image(url=f"attachment://{_CHART}")
            alt = clip(reply.alt, 1024)
            files.insert(0, discord.File(io.BytesIO(self.png), _CHART, description=alt))
        if editing:
            return {"content": None, "embed": embed, "attachments": files, "view": self._view()}
        return {"embed": embed, "files": files} | ({"view": self._view()} if reply.buttons else {})

    def as_text(self) -> str:
        """For a channel that refuses embeds or files."""
        return text_message("\n".join([self.reply.title, *self.reply.lines, self.reply.footer]))

    def _view(self) -> discord.ui.View | None:
        if not self.reply.buttons:
            return None
        view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(self.reply.buttons):
            for button in buttons:
                view.add_item(
                    discord.ui.Button(
                        label=button.label,
                        custom_id=button.id,
                        style=_STYLES[button.style],
                        disabled=not button.enabled,
                        row=row,
                    )
                )
        view.stop()  # discord.py keeps no stopped view. Presses are routed by their id alone.
        return view


def text_message(text: str) -> str:
    return clip(escape(text), 2000)


def escape(text: str) -> str:
    """Makes everything literal but our own code spans. Users' text has lost its backticks."""
    parts = _CODE.split(text)
    parts[::2] = [
        _LIVE.sub("\u200b", escape_mentions(escape_markdown(part, ignore_links=False)))
        for part in parts[::2]
    ]
    return "".join(parts)


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
