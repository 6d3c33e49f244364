"""Best play when a choice can follow any reveal, by dynamic programming over the bag.

A position's score is the average, over the tokens left, of the best that the player can do with
that token. Tokens that a helper set aside are counted into the total and taken off the skill, so
a position depends only on what is out of the bag, and one pass scores it for every skill.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement
from math import factorial, lcm, prod
from typing import NamedTuple

from calculators.arkham.kinds import FAILS, FROST, WATCHED, Kept, Removed, Trial
from calculators.arkham.lanes import Lanes
from calculators.errors import check_work

WORK_LIMIT = 4_000_000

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


class Decision(NamedTuple):
    """A choice that best play can meet, and whether using the card is strictly better."""

    kind: int
    before: Position
    total: int
    """Skill plus modifiers, if the token stands."""
    use: bool


class Reveals:
    """Scores the rest of a test, for each skill at once."""

    def __init__(self, trial: Trial, skills: Sequence[int]) -> None:
        self._trial, self._skills, self._kinds = trial, skills, trial.kinds
        self._may_stop = any(kind.stoppable for kind in trial.kinds)
        self._lane_skills = sorted({s - aside for s in skills for aside in _totals_aside(trial)})
        size = sum(trial.counts)
        self.scale = factorial(size) * lcm(*range(1, size + 1)) ** trial.helper.redraws
        self._pass = self.scale * (self.scale + 1) if trial.watch else self.scale
        most = size * (self._pass + self.scale)
        check_work(
            _work(trial, len(self._lane_skills) * most.bit_length()),
            WORK_LIMIT,
            fix="Use fewer tokens that reveal another, or leave out the helper or the covenant.",
        )
        self._lanes = Lanes(len(self._lane_skills), most)
        self._scores: dict[Position, int] = {}
        self._finals: dict[tuple[int, int], int] = {}
        self._lasts: dict[tuple[Counts, int, int], int] = {}
        self._draws: dict[Counts, list[tuple[int, int, Counts]]] = {}

    def scores(self, draw: Removed, kept: Kept) -> list[int]:
        start = self._start(draw, kept)
        row = self._best(start, kept.stoppable)
        aside = start.total - kept.modifier
        return [self._lane(row, skill - aside) for skill in self._skills]

    def redraws(self, skill: int) -> Iterator[Decision]:
        """Each token that best play would surely put back, or surely let stand."""
        start = self._start((), self._trial.kept(()))
        for position, i, after in self._walk([start], skill, least_pending=1):
            if position.redraws:
                stands = self._lane(self._best(after, self._kinds[i].stoppable), skill)
                again = self._lane(self._score(_redrawn(position)), skill)
                if again != stands:
                    yield Decision(i, position, self._total(after, skill), again > stands)

    def early_stops(self, draw: Removed, kept: Kept, skill: int) -> Iterator[Decision]:
        """Each sure choice about a stop that would leave another reveal still to make."""
        start = self._start(draw, kept)
        skill -= start.total - kept.modifier
        chances = [(-1, start)] if kept.stoppable else []
        if not (kept.stoppable and self._stop_gain(start, skill) > 0):
            steps = self._walk([start], skill, least_pending=2)
            chances += [(i, after) for _, i, after in steps if self._kinds[i].stoppable]
        for i, position in chances:
            if position.pending > 1 and (gain := self._stop_gain(position, skill)):
                yield Decision(i, position, self._total(position, skill), gain > 0)

    def _walk(
        self, starts: Iterable[Position], skill: int, least_pending: int
    ) -> Iterator[tuple[Position, int, Position]]:
        """Each reveal that best play can meet: the position, the token's kind and what follows."""
        waiting = list(starts)
        met = set(waiting)
        while waiting:
            position = waiting.pop()
            if position.pending < least_pending or self._is_lost(position):
                continue
            for i, _, after in self._reveals(position, with_ends=True):
                yield position, i, after
                options = [after]
                if self._kinds[i].stoppable and after.may_stop:
                    options.append(_stopped(after))
                if position.redraws:
                    options.append(_redrawn(position))
                best = max(options, key=lambda option: self._lane(self._score(option), skill))
                if best not in met:
                    met.add(best)
                    waiting.append(best)

    def _stop_gain(self, position: Position, skill: int) -> int:
        stopped = self._lane(self._score(_stopped(position)), skill)
        return stopped - self._lane(self._score(position), skill)

    def _total(self, position: Position, skill: int) -> int:
        return skill + position.total + self._trial.verdict(position.seen).modifier

    def _lane(self, row: int, skill: int) -> int:
        return self._lanes.get(row, bisect_left(self._lane_skills, skill))

    def _start(self, draw: Removed, kept: Kept) -> Position:
        left = [n - draw.count(i) for i, n in enumerate(self._trial.counts)]
        return Position(
            links=tuple(n if kind.link else 0 for kind, n in zip(self._kinds, left, strict=True)),
            ends=tuple(0 if kind.link else n for kind, n in zip(self._kinds, left, strict=True)),
            total=sum(self._kinds[i].modifier for i in draw),
            pending=kept.pending,
            seen=kept.seen,
            redraws=self._trial.helper.redraws,
            may_stop=self._may_stop,
        )

    def _is_lost(self, position: Position) -> bool:
        return bool(position.seen & FAILS) and not self._trial.watch

    def _best(self, position: Position, stoppable: bool) -> int:
        """The score of a position just reached, where the token may be kept from revealing."""
        score = self._score(position)
        if stoppable and position.may_stop and position.pending:
            return self._lanes.larger(score, self._score(_stopped(position)))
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
        again = self._score(_redrawn(position)) if position.redraws else None
        ends_are_last = position.pending == 1 and again is None
        total = self._last(position.ends, position.total, position.seen) if ends_are_last else 0
        for i, copies, after in self._reveals(position, with_ends=not ends_are_last):
            score = self._best(after, self._kinds[i].stoppable)
            total += copies * (score if again is None else self._lanes.larger(score, again))
        return total // size  # The scale is such that every lane divides exactly.

    def _reveals(self, position: Position, with_ends: bool) -> Iterator[tuple[int, int, Position]]:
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
            score = self._pass * self._lanes.ones_from(first)
            if self._trial.watch and not seen & WATCHED:
                score += self.scale * self._lanes.ones_from(0)
            self._finals[total, seen] = score
        return self._finals[total, seen]


def _stopped(position: Position) -> Position:
    links, ends, total, pending, seen, redraws, _ = position
    return Position(links, ends, total, pending - 1, seen, redraws, False)


def _redrawn(position: Position) -> Position:
    return position._replace(redraws=position.redraws - 1)


def _totals_aside(trial: Trial) -> set[int]:
    """Every total that the tokens which the helper sets aside might have."""
    modifiers = {kind.modifier for kind in trial.kinds}
    most = trial.revealed - min(1, trial.revealed)
    return {
        sum(aside)
        for number in range(most + 1)
        for aside in combinations_with_replacement(modifiers, number)
    }


def _work(trial: Trial, row_bits: int) -> int:
    return prod(n + 1 for kind, n in zip(trial.kinds, trial.counts, strict=True) if kind.link)
