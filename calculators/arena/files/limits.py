"""How large a file may be, and how its problems are reported."""

from collections.abc import Iterator
from contextlib import contextmanager

from calculators.errors import InputError
from calculators.text import count

MAX_BYTES = 8 * 1024 * 1024
MAX_FILE_RUNS = 20_000
_PROBLEMS_SHOWN = 8


def check_runs(number: int) -> None:
    if number > MAX_FILE_RUNS:
        raise InputError(
            f"That file has more than {MAX_FILE_RUNS:,} runs. Split it and import each part."
        )


class Problems:
    """Collects every bad row, so that one reply can name them."""

    def __init__(self) -> None:
        self._found: list[str] = []

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._found.append(f"{place}: {error}")

    def check(self) -> None:
        if self._found:
            hidden = len(self._found) - _PROBLEMS_SHOWN
            lines = [f"Nothing was imported: the file has {count(len(self._found), 'problem')}."]
            lines += self._found[:_PROBLEMS_SHOWN] + [f"…and {hidden:,} more."] * (hidden > 0)
            raise InputError("\n".join(lines))
