"""Finding a scenario or an investigator by name: any case, no punctuation, or a part of it."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from calculators.errors import InputError, nearest, quote
from calculators.text import join, words

_LONGEST = 100
_LISTED = 5


class Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def aliases(self) -> tuple[str, ...]: ...


N = TypeVar("N", bound=Named)
NameWords = list[str]

_TESTS: tuple[Callable[[NameWords, NameWords], bool], ...] = (
    lambda typed, name: "".join(typed) == "".join(name),
    lambda typed, name: _is_among(typed, name, str.__eq__),
    lambda typed, name: _is_among(typed, name, str.startswith),
    lambda typed, name: "".join(typed) in "".join(name),
)
"""From the closest kind of match to the loosest."""


def closest(typed: str, entries: Sequence[N]) -> list[N]:
    """The entries that match in the closest way that any does."""
    return next((found for found in _matches(typed, entries) if found), [])


def suggested(typed: str, entries: Sequence[N]) -> list[N]:
    """Every entry that the text could be part of, the closest first."""
    if not words(typed[:_LONGEST]):
        return list(entries)
    found = {entry.name: entry for group in _matches(typed, entries) for entry in group}
    return list(found.values()) or _nearest(typed, entries)


def is_whole(typed: str, entry: Named) -> bool:
    return _words(typed[:_LONGEST]) == _words(entry.name)


def only(found: Sequence[N], typed: str, entries: Sequence[N], noun: str) -> N:
    if len(found) == 1:
        return found[0]
    if found:
        names = [entry.name for entry in found[:_LISTED]]
        if len(found) > _LISTED:
            names.append("others")
        raise InputError(f"{quote(typed)} matches {join(names)}. Type more of the name.")
    near = join((entry.name for entry in _nearest(typed, entries)), "or")
    raise InputError(f"No {noun} matches {quote(typed)}. Nearest: {near}.")


def _matches(typed: str, entries: Sequence[N]) -> list[list[N]]:
    wanted = _words(typed) if len(typed) <= _LONGEST else []
    if not wanted:
        return []
    spelt = [(entry, [_words(name) for name in (entry.name, *entry.aliases)]) for entry in entries]
    return [
        [entry for entry, names in spelt if any(test(wanted, name) for name in names)]
        for test in _TESTS
    ]


def _is_among(typed: NameWords, name: NameWords, fits: Callable[[str, str], bool]) -> bool:
    return all(any(fits(word, part) for word in name) for part in typed)


def _words(name: str) -> NameWords:
    found = words(name.replace("&", " and "))
    return found[1:] if len(found) > 1 and found[0] == "the" else found


def _nearest(typed: str, entries: Sequence[N]) -> list[N]:
    spellings: dict[str, N] = {}
    for entry in entries:
        parts = _words(entry.name)
        for spelling in (" ".join(parts), *(part for part in parts if len(part) > 3)):
            spellings.setdefault(spelling, entry)
    near = nearest(" ".join(_words(typed[:_LONGEST])), spellings, most=12, cutoff=0)
    return list({spellings[name].name: spellings[name] for name in near}.values())[:3]
