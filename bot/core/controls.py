"""Buttons, menus and forms, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.core.state import State

MAX_MENU_ITEMS = 25
MAX_ENTERED = 4000


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    state: State
    """No two controls of one reply may have equal states."""
    style: Literal["plain", "main", "good", "bad"] = "plain"
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class MenuItem:
    label: str
    value: str
    """Up to 100 characters, and unlike any other of its menu."""
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """The values picked arrive in the state's `Picked` field."""

    placeholder: str
    state: State
    items: Sequence[MenuItem]
    least: int = 1
    most: int = 1


Row = Sequence[Button] | Menu
"""Up to five buttons, or one menu. A reply has up to five rows."""


@dataclass(frozen=True, slots=True)
class Input:
    name: str
    """The state's `Entered` field that gets the text."""
    label: str
    placeholder: str = ""
    required: bool = True
    long: bool = False
    max_length: int = MAX_ENTERED


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    inputs: tuple[Input, ...]


def controls_in(row: Row) -> Sequence[Button | Menu]:
    return [row] if isinstance(row, Menu) else row
