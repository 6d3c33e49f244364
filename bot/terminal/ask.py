"""Answering one command in a terminal."""

import asyncio
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from bot.core.reply import Reply
from bot.terminal import output
from bot.terminal.line import parse_line
from bot.terminal.services import LocalServices
from calculators.errors import InputError, quote

USAGE = """
Usage: oddsmith COMMAND option:value ... [--json] [--out DIR]
  Commands are typed as in Discord; the slash is optional.
  --json       print one JSON object in place of the text
  --out DIR    save the chart and any file there
  --help       explain the command
  --version    print the version
Hosting: oddsmith serve | oddsmith db backup FILE | oddsmith db copy URL"""
_FLAG = re.compile("--[a-z].*|[-–—]{1,2}(json|out|help)", re.IGNORECASE | re.DOTALL)


@dataclass(slots=True)
class _Invocation:
    line: str = ""
    json: bool = False
    out: str | None = None
    help: bool = False


def ask(words: Sequence[str]) -> None:
    if list(words) == ["--version"]:
        from importlib.metadata import version

        print(f"oddsmith {version('oddsmith')}")
        return
    call = _read_flags(words)
    if call.help or not call.line:
        topic = " ".join(takewhile(lambda word: ":" not in word, call.line.split()))
        call.line, call.help = f"help {topic}", True
    folder = None if call.out is None else output.make_folder(call.out)
    name, reply = asyncio.run(answer(call.line))
    print(output.as_json(reply) if call.json else output.as_text(reply))
    if call.help and not call.json:
        print(USAGE)
    if folder:
        for path in output.save(reply, name, folder):
            print(f"Saved {path}", file=sys.stderr)
    elif reply.files and not call.json:
        print(f"Add --out DIR to save {', '.join(reply.files)}.", file=sys.stderr)


async def answer(line: str) -> tuple[str, Reply]:
    command, given = parse_line(line)
    services = LocalServices()
    try:
        return command.name, await command.run(command.bind(given), services.context())
    finally:
        await services.close()


def _read_flags(words: Sequence[str]) -> _Invocation:
    """By hand, because argparse would take the tokens of a bag, such as -1, for flags."""
    call, kept, rest = _Invocation(), [], iter(words)
    for word in rest:
        if word == "--json":
            call.json = True
        elif word in ("--help", "-h"):
            call.help = True
        elif word == "--out" or word.startswith("--out="):
            if call.out:
                raise InputError("--out is given twice. Give it once.")
            call.out = word.partition("=")[2] or next(rest, "")
            if not call.out or call.out.startswith("--"):
                raise InputError("--out needs a folder, as in `--out charts`.")
        elif _FLAG.fullmatch(word):
            raise InputError(
                f"There is no flag {quote(word)}. Options are written name:value, "
                "and the flags are --json, --out and --help."
            )
        else:
            kept.append(word)
    call.line = " ".join(kept).strip()
    return call
