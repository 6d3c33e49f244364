"""Declaring a command's options.

A command's options are the fields of a frozen dataclass, each annotated with one of the kinds
below. A field with no default is required. A trailing underscore is dropped from the name.
"""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import TYPE_CHECKING, Any

from calculators.errors import InputError, check_range, did_you_mean, quote
from calculators.text import join, tidy

if TYPE_CHECKING:
    from bot.core.context import Context

MAX_TEXT = 6000
"""The most that Discord lets anyone type in one option."""
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")

Suggestion = tuple[str, str | int]
"""A label and its value. `labels.py` has the shapes that a label may take."""
Suggest = Callable[[str, Mapping[str, Any], "Context"], Awaitable[Sequence[Suggestion]]]
"""Autocomplete, from the text so far and the other options, none of them checked yet."""


@dataclass(frozen=True, slots=True)
class Integer:
    description: str
    low: int
    high: int
    suggest: Suggest | None = None


@dataclass(frozen=True, slots=True)
class Text:
    description: str
    suggest: Suggest | None = None
    fix: str = f"Use up to {MAX_TEXT:,} characters."
    """What to do with one that is too long."""


@dataclass(frozen=True, slots=True)
class Choice:
    description: str
    choices: tuple[str, ...]
    names: tuple[str, ...] = ()
    """What Discord shows for each, where that is not the choice itself."""
    reasons: tuple[tuple[str, str], ...] = ()
    """For a value that a player may expect, but that is not offered: the value, and why not."""
    other_names: tuple[tuple[str, str], ...] = ()
    """What else a player may type in a terminal, and the choice that each stands for."""

    @property
    def by_name(self) -> dict[str, str]:
        return dict(zip(self.names or self.choices, self.choices, strict=True))

    def find(self, option: str, value: str) -> str:
        """Gives the choice that a typed value or name stands for."""
        typed = tidy(value)
        for name, choice in (*self.by_name.items(), *self.other_names):
            if typed == tidy(name) and choice in self.choices:
                return choice
        fix = f"Use {join(self.choices, 'or')}."
        if why := dict(self.reasons).get(typed):
            raise InputError(f"{why} {fix}")
        if typed not in self.choices:
            near = did_you_mean(value, self.choices)
            raise InputError(f"{option} can't be {quote(value)}.{near} {fix}")
        return typed


@dataclass(frozen=True, slots=True)
class Flag:
    description: str


@dataclass(frozen=True, slots=True)
class Player:
    """Its value is a user's id."""

    description: str


@dataclass(frozen=True, slots=True)
class File:
    """Its value is an `Upload`."""

    description: str
    max_bytes: int
    fix: str = "Split it and send each part."
    """What to do with one that is too large."""


OptionKind = Integer | Text | Choice | Flag | Player | File


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    field: str
    kind: OptionKind
    required: bool = False

    @property
    def suggest(self) -> Suggest | None:
        return self.kind.suggest if isinstance(self.kind, Integer | Text) else None

    def checked(self, value: Any) -> Any:
        """Gives the value, or raises if it is out of bounds. A terminal has no other check."""
        check_characters(self.name, value)
        match self.kind:
            case Integer(low=low, high=high):
                if isinstance(value, str):
                    raise InputError(
                        f"{self.name} can't be {quote(value)}. "
                        f"Use a whole number from {low:,} to {high:,}."
                    )
                check_range(self.name, value, low, high)
            case Text(fix=fix) if len(value) > MAX_TEXT:
                raise InputError(f"{self.name} is too long. {fix}")
            case Choice() as kind:
                return kind.find(self.name, value)
            case File(max_bytes=most, fix=fix) if value.size > most:
                limit = f"{most >> 20} MB" if most >> 20 else f"{most >> 10} KB"
                raise InputError(f"{quote(value.name)} is over {limit}. {fix}")
        return value


def check_characters(where: str, value: object) -> None:
    """Refuses text with a NUL or half of a surrogate pair, which can't be stored or sent."""
    text = value.name if isinstance(value, Upload) else value
    if isinstance(text, str) and (found := _NOT_TEXT.search(text)):
        raise InputError(
            f"{where} has a broken character (U+{ord(found[0]):04X}), so nothing was done. "
            "Type it again, or copy it from a plain text editor."
        )


def options_of(declaration: Any) -> list[Option]:
    found = []
    for field in fields(declaration):
        annotation: Any = field.type
        kind = annotation.__metadata__[0]
        found.append(Option(field.name.rstrip("_"), field.name, kind, field.default is MISSING))
    return found
