"""Settling each run's format between the file and the `format` option."""

from calculators.arena.formats import Format
from calculators.errors import InputError


class FormatChoice:
    def __init__(self, given: Format | None) -> None:
        self._given, self._missing = given, 0
        self._told: set[Format] = set()

    def note(self, told: Format | None) -> Format | None:
        """The format of one run, given what the file says about it."""
        self._missing += told is None
        self._told |= {told} if told else set()
        return told or self._given

    def check(self) -> None:
        if self._missing and not self._given:
            which = f"{self._missing:,} of its runs are" if self._told else "its runs are"
            raise InputError(
                f"That file doesn't say which format {which} in. Add `format:underground`, "
                "`format:arena` or, for runs before June 2025, `format:classic`."
            )
        if self._given and self._told and not self._missing and self._given not in self._told:
            names = ", ".join(sorted(format.name for format in self._told))
            raise InputError(
                f"That file's runs are {names}, not {self._given.name}. Leave out format."
            )
