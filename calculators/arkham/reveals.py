"""Best play when a choice can follow any reveal, by dynamic programming over the bag.

A position's score is the average, over the tokens left, of the best that the player can do with
that token. Tokens that a helper set aside are counted into the total and taken off the skill, so
a position depends only on what is out of the bag, and one pass scores it for every skill.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import lcm, prod
from typing import NamedTuple

from calculators.arkham.kinds import FAILS, FROST, WATCHED, Kept, Removed, Trial
from calculators.arkham.lanes import Lanes
from calculators.errors import check_work

WORK_LIMIT = 3_300_000
_BITS_A_STEP = 8000
"""The width at which the arithmetic on a row costs as much as finding the row."""

Counts = tuple[int, ...]
"""The tokens left, for each kind."""


class Position(NamedTuple):
    links: Counts
    ends: Counts
    total: int
    pending: int
    seen: int
    redraws: int
    may_stop: bool

    def stopped(self) -> "Position":
        links, ends, total, pending, seen, redraws, _ = self
        return Position(links, ends, total, pending - 1, seen, redraws, False)

    def redrawn(self) -> "Position":
        return self._replace(redraws=self.redraws - 1)


class Reveals:
    """Scores the rest of a test, for each skill at once."""

    def __init__(
        self, trial: Trial, skills: Sequence[int], starts: Sequence[tuple[Removed, Kept]]
    ) -> None:
        """`starts` has each draw and choice of the helper's that leaves a reveal to make."""
        self._trial, self._skills, self._kinds = trial, skills, trial.kinds
        self._may_stop = any(kind.stoppable for kind in trial.kinds)
        self._single = not trial.helper.redraws and all(kept.pending == 1 for _, kept in starts)
        asides = {self._counted(draw, kept) - kept.modifier for draw, kept in starts}
        self._lane_skills = sorted({skill - aside for skill in skills for aside in asides})
        self.scale, size = _common_denominator(trial), sum(trial.counts)
        self._pass = self.scale * (self.scale + 1) if trial.watch else self.scale
        most = size * (self._pass + self.scale)
        row_bits = len(self._lane_skills) * most.bit_length()
        check_work(
            self._rows(starts) * (_BITS_A_STEP + row_bits) // _BITS_A_STEP,
            WORK_LIMIT,
            fix=f"Leave out {'watch, ' if trial.watch else ''}the helper or the covenant.",
        )
        self._lanes = Lanes(len(self._lane_skills), most)
        self._scores: dict[Position, int] = {}
        self._finals: dict[tuple[int, int], int] = {}
        self._lasts: dict[tuple[Counts, int, int], int] = {}
        self._draws: dict[Counts, list[tuple[int, int, Counts]]] = {}

    def scores(self, draw: Removed, kept: Kept) -> list[int]:
        if not kept.pending:
            least, spared = self._trial.need(kept.seen) - kept.modifier, self._spared(kept.seen)
            return [self._pass + spared if skill >= least else spared for skill in self._skills]
        start = self.start(draw, kept)
        if self._by_last_end(kept) and any(start.ends):
            row = self._average_over_last_end(start, kept.stoppable)
        else:
            row = self._best(start, kept.stoppable)
        aside = start.total - kept.modifier
        return [self._lane(row, skill - aside) for skill in self._skills]

    def passing(self, position: Position, skill: int) -> int:
        """The chance to pass, out of `scale`. The skill is less any tokens set aside."""
        score = self._lane(self._score(position), skill)
        return score // (self.scale + 1) if self._trial.watch else score

    def _lane(self, row: int, skill: int) -> int:
        return self._lanes.get(row, bisect_left(self._lane_skills, skill))

    def start(self, draw: Removed, kept: Kept) -> Position:
        left = [n - draw.count(i) for i, n in enumerate(self._trial.counts)]
        return Position(
            links=tuple(n if kind.link else 0 for kind, n in zip(self._kinds, left, strict=True)),
            ends=tuple(0 if kind.link else n for kind, n in zip(self._kinds, left, strict=True)),
            total=self._counted(draw, kept),
            pending=kept.pending,
            seen=kept.seen,
            redraws=self._trial.helper.redraws,
            may_stop=self._may_stop,
        )

    def _counted(self, draw: Removed, kept: Kept) -> int:
        """The total that a start is filed under. The rest of its modifier goes into the skill."""
        kinds = [self._kinds[i] for i in draw]
        return sum(kind.modifier for kind in kinds if kind.link or not self._by_last_end(kept))

    def _by_last_end(self, kept: Kept) -> bool:
        """Whether best play is the same whichever end comes: stop at the first chance to pass."""
        return self._single and (not self._trial.watch or bool(kept.seen & WATCHED))

    def _average_over_last_end(self, start: Position, stoppable: bool) -> int:
        """Hundreds of mixtures of ends share the few bags whose ends are all alike."""
        number, row = sum(start.ends), 0
        for i, copies in enumerate(start.ends):
            if copies:
                alike = (0,) * i + (number,) + (0,) * (len(start.ends) - i - 1)
                row += copies * self._best(Position(start.links, alike, *start[2:]), stoppable)
        return row // number

    def _rows(self, starts: Sequence[tuple[Removed, Kept]]) -> int:
        """About how many rows will be added: the positions, times the tokens each can reveal."""
        kinds, frosts = self._kinds, self._trial.revealed + 1  # More frosts would end the test.
        links = [(kind, n) for kind, n in zip(kinds, self._trial.counts, strict=True) if kind.link]
        link_states = prod(1 + (min(n, frosts) if k.marks & FROST else n) for k, n in links)
        end_states: dict[object, int] = {}  # To the rows that one position takes.
        for draw, kept in starts:
            ends_out, watched = tuple(i for i in draw if not kinds[i].link), kept.seen & WATCHED
            if self._by_last_end(kept):
                end_states[len(ends_out)] = (len(kinds) - len(links)) * (len(links) + 1)
            else:
                tokens = len(kinds) if kept.pending > 1 else len(links) + 1
                end_states[ends_out, kept.pending, watched] = tokens
        rows = sum(end_states.values()) + self._trial.helper.redraws * len(kinds)
        return link_states * rows * (2 if self._may_stop else 1)

    def _spared(self, seen: int) -> int:
        """The score for having resolved no watched token."""
        return self.scale if self._trial.watch and not seen & WATCHED else 0

    def _is_lost(self, position: Position) -> bool:
        return bool(position.seen & FAILS) and not self._trial.watch

    def _best(self, position: Position, stoppable: bool) -> int:
        """The score of a position just reached, where the token may be kept from revealing."""
        score = self._score(position)
        if stoppable and position.may_stop and position.pending:
            return self._lanes.larger(score, self._score(position.stopped()))
        return score

    def _score(self, position: Position) -> int:
        if not position.pending or self._is_lost(position):
            return self._final(position.total, position.seen)
        score = self._scores.get(position)
        if score is None:
            score = self._scores[position] = self._average(position)
        return score

    def _average(self, position: Position) -> int:
        size = sum(position.links) + sum(position.ends)
        if not size:
            return self._final(position.total, position.seen)
        again = self._score(position.redrawn()) if position.redraws else None
        ends_are_last = position.pending == 1 and again is None
        total = self._last(position.ends, position.total, position.seen) if ends_are_last else 0
        for i, copies, after in self.reveals(position, with_ends=not ends_are_last):
            score = self._best(after, self._kinds[i].stoppable)
            total += copies * (score if again is None else self._lanes.larger(score, again))
        return total // size  # The scale is such that every lane divides exactly.

    def reveals(self, position: Position, with_ends: bool) -> Iterator[tuple[int, int, Position]]:
        """Each kind of token that can come next, its copies, and the position if it stands."""
        links, ends, total, pending, seen, redraws, may_stop = position
        for i, copies, rest in self._each(links):
            kind = self._kinds[i]
            marks, due = seen | kind.marks, pending
            if seen & kind.marks & FROST:
                marks, due = marks | FAILS, 0
            after = Position(rest, ends, total + kind.modifier, due, marks, redraws, may_stop)
            yield i, copies, after
        for i, copies, rest in self._each(ends) if with_ends else ():
            kind = self._kinds[i]
            marks, due = seen | kind.marks, pending - 1
            after = Position(links, rest, total + kind.modifier, due, marks, redraws, may_stop)
            yield i, copies, after

    def _each(self, counts: Counts) -> list[tuple[int, int, Counts]]:
        if counts not in self._draws:
            self._draws[counts] = [
                (i, n, (*counts[:i], n - 1, *counts[i + 1 :])) for i, n in enumerate(counts) if n
            ]
        return self._draws[counts]

    def _last(self, ends: Counts, total: int, seen: int) -> int:
        """The scores of all the ends together, where any of them finishes the test."""
        key = ends, total, seen
        if key not in self._lasts:
            self._lasts[key] = sum(
                copies * self._final(total + kind.modifier, seen | kind.marks)
                for kind, copies in zip(self._kinds, ends, strict=True)
                if copies
            )
        return self._lasts[key]

    def _final(self, total: int, seen: int) -> int:
        if (total, seen) not in self._finals:
            first = bisect_left(self._lane_skills, self._trial.need(seen) - total)
            spared = self._spared(seen) * self._lanes.ones_from(0)
            self._finals[total, seen] = self._pass * self._lanes.ones_from(first) + spared
        return self._finals[total, seen]


def _common_denominator(trial: Trial) -> int:
    """The bag's size at each reveal of the longest test, and at any reveal for each redraw."""
    size = sum(trial.counts) - trial.revealed
    links = sum(n for kind, n in zip(trial.kinds, trial.counts, strict=True) if kind.link)
    sizes = range(size, 0, -1)[: links + 1]
    return prod(sizes) * int(lcm(*sizes) ** trial.helper.redraws)
