"""A row of whole numbers held in one integer, so that a sum of rows is one addition."""

from collections.abc import Iterable
from operator import lshift


class Lanes:
    """Rows of `count` numbers from 0 to `most`. Add them, and scale them, as plain integers."""

    def __init__(self, count: int, most: int) -> None:
        self._bits = most.bit_length()
        self._width = self._bits + 1  # The spare bit takes the borrow when two rows are compared.
        self._starts = range(0, count * self._width, self._width)
        self._mask = (1 << self._bits) - 1
        self._ones = self.row([1] * count)
        self._spares = self._ones << self._bits

    def row(self, numbers: Iterable[int]) -> int:
        return sum(map(lshift, numbers, self._starts))

    def numbers(self, row: int) -> list[int]:
        return [row >> start & self._mask for start in self._starts]

    def ones_from(self, lane: int) -> int:
        """0 in the lanes before this one, and 1 in the rest."""
        return self._ones >> lane * self._width << lane * self._width

    def get(self, row: int, lane: int) -> int:
        return (row >> lane * self._width) & self._mask

    def larger(self, first: int, second: int) -> int:
        """The larger number in each lane."""
        first_wins = ((first | self._spares) - second) & self._spares
        mask = first_wins - (first_wins >> self._bits)
        return second ^ ((first ^ second) & mask)
