"""A card table: lines of tab-separated text, sorted by their first column.

A look-up bisects the file where it lies, so no table is ever loaded into memory.
"""

import mmap
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True, slots=True)
class CardTable:
    path: Path

    def rows(self, key: str) -> list[list[str]]:
        """Every row with this first column."""
        data, wanted = _mapped(self.path), f"{key}\t".encode()

        def line_at(offset: int) -> bytes:
            return data[data.rfind(b"\n", 0, offset) + 1 : data.find(b"\n", offset) + 1]

        offset = bisect_left(range(len(data)), wanted, key=line_at)
        found = []
        while offset < len(data) and (line := line_at(offset)).startswith(wanted):
            found.append(_cells(line))
            offset += len(line)
        return found

    def __iter__(self) -> Iterator[list[str]]:
        with self.path.open("rb") as file:
            yield from (_cells(line) for line in file if not line.startswith(b"#"))

    def write(self, credit: str, columns: str, rows: Iterable[Sequence[object]]) -> int:
        """No key may sort before the `#` of the heading. Gives the number of rows."""
        lines = sorted({("\t".join(map(str, row)) + "\n").encode() for row in rows})
        self.path.write_bytes(b"".join([f"# {credit}\n# {columns}\n".encode(), *lines]))
        _mapped.cache_clear()
        return len(lines)


def _cells(line: bytes) -> list[str]:
    return line.decode().rstrip("\r\n").split("\t")


@cache
def _mapped(path: Path) -> mmap.mmap:
    with path.open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
