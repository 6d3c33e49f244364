"""The commands, in a package for each game. `registry.py` gathers them."""

from importlib import import_module

from bot.core.command import Slash

_PACKAGES = {
    **dict.fromkeys(("wan", "wan-table", "bag", "test"), "arkham"),
    **dict.fromkeys(("mulligan", "deck", "draw"), "decks"),
    "arena": "arena",
}
"""A shortcut. Any other name is looked for among all the commands."""


def slash_named(name: str) -> Slash | None:
    """Imports only that game's commands, which keeps a terminal question quick."""
    package = _PACKAGES.get(name, "registry")
    slashes: tuple[Slash, ...] = import_module(f"{__name__}.{package}").SLASHES
    return next((slash for slash in slashes if slash.name == name), None)
