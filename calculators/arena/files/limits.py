"""How large a file may be."""

from calculators.errors import InputError

MAX_BYTES = 8 * 1024 * 1024
MAX_FILE_RUNS = 20_000
MAX_ENTRIES = 150_000
"""Rows of a sheet, or games of a tracker."""
MAX_CELL = 200
"""Characters, in a column that is read."""


def check_runs(number: int) -> None:
    if number > MAX_FILE_RUNS:
        raise _too_many(f"{MAX_FILE_RUNS:,} runs")


def check_entries(number: int, plural: str) -> None:
    if number > MAX_ENTRIES:
        raise _too_many(f"{MAX_ENTRIES:,} {plural}")


def _too_many(limit: str) -> InputError:
    return InputError(f"That file has more than {limit}. Split it and import each part.")
