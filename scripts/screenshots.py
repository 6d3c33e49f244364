"""`make screenshots`: a phone-wide picture of the reply to every example, and the README's.

They come from simcord, so they are like Discord and not Discord. It needs Chromium on the PATH.
"""

import asyncio
import os
import shutil
import sys
from functools import partialmethod
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.commands.registry import COMMANDS
from tests.support.simulated import Chat, simulated

README_LINE = "/wan s:11 f:6 olive:true"
_PHONE = 480, 1400


async def capture(chat: Chat, line: str, path: Path) -> None:
    result = await chat.slash(line)
    async with chat.env.preview(chat.channel, viewers=[chat.player]) as preview:
        await preview.screenshot(path, target=result, viewport=_PHONE, allow_incomplete=True)
    for file in result.response.attachments if result.response else ():
        Path(file.filename).write_bytes(await file.read())  # The import example reads the export.
    print(f"{path.name}  {line}")


async def main(lines: list[str]) -> None:
    top = Path.cwd()
    (top / "screenshots").mkdir(exist_ok=True)
    examples = [line for command in COMMANDS.values() for line in command.example_lines]
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        async with simulated("sqlite:///screenshots.db") as chat:
            if not lines:
                await capture(chat, README_LINE, top / "docs/reply.png")
            for number, line in enumerate(lines or examples, 1):
                await capture(chat, line, top / f"screenshots/{number:02}.png")


if __name__ == "__main__":
    from playwright.async_api import BrowserType

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    launch = partialmethod(BrowserType.launch, executable_path=chromium)
    with patch.object(BrowserType, "launch", launch):
        asyncio.run(main(sys.argv[1:]))
