"""The score of a finished test, as a row with a lane for each skill."""

from bisect import bisect_left
from collections.abc import Sequence
from math import lcm, prod

from calculators.arkham.kinds import FAILS, WATCHED, Trial
from calculators.arkham.lanes import Lanes


class Scoring:
    """A score is the ways to pass, out of `scale`; with tokens to watch, see first_reveal.py."""

    def __init__(self, trial: Trial, skills: Sequence[int]) -> None:
        self._trial, self._skills = trial, skills
        self.scale = _common_denominator(trial)
        self._pass = self.scale * (self.scale + 1) if trial.watch else self.scale
        self.lanes = Lanes(len(skills), sum(trial.counts) * (self._pass + self.scale))
        self._finals: dict[tuple[int, int], int] = {}

    def at(self, row: int, skill: int) -> int:
        return self.lanes.get(row, bisect_left(self._skills, skill))

    def is_over(self, pending: int, seen: int) -> bool:
        """Once a test is lost, its further reveals matter only until a watched token comes."""
        return not pending or (bool(seen & FAILS) and not self._spared(seen))

    def one(self, total: int, seen: int) -> int:
        """The score for skill plus modifiers."""
        return self._spared(seen) + (self._pass if total >= self._trial.need(seen) else 0)

    def final(self, total: int, seen: int) -> int:
        """The row for the modifiers alone."""
        if (total, seen) not in self._finals:
            first = bisect_left(self._skills, self._trial.need(seen) - total)
            spared = self._spared(seen) * self.lanes.ones_from(0)
            self._finals[total, seen] = self._pass * self.lanes.ones_from(first) + spared
        return self._finals[total, seen]

    def _spared(self, seen: int) -> int:
        """The score for having resolved no watched token."""
        return self.scale if self._trial.watch and not seen & WATCHED else 0


def _common_denominator(trial: Trial) -> int:
    """The bag's size at each reveal of the longest test, and at any reveal for each redraw."""
    size = sum(trial.counts) - trial.revealed
    links = sum(n for kind, n in zip(trial.kinds, trial.counts, strict=True) if kind.link)
    sizes = range(size, 0, -1)[: links + 1]
    return prod(sizes) * int(lcm(*sizes) ** trial.helper.redraws)
