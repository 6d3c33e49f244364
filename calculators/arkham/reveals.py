"""Best play when a choice can follow any reveal, by dynamic programming over the bag.

A position's score is the average, over the tokens left, of the best that the player can do with
that token. Tokens that a helper set aside are counted into the total and taken off the skill, so
a position depends only on what is out of the bag, and one pass scores it for every skill.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from calculators.arkham.kinds import (
    FROST,
    Kept,
    Removed,
    TokenCounts,
    Trial,
    after_link,
    each_draw,
)
from calculators.arkham.last_end import LastEnd
from calculators.arkham.scoring import Scoring
from calculators.errors import check_work

WORK_LIMIT = 650_000_000
"""In bits held, which is about 80 MB. The time taken is in proportion."""
_BITS_TO_FIND_A_ROW = 1600

FirstReveals = Sequence[tuple[Removed, Kept]]
"""Each draw and choice of the helper's that leaves a reveal to make."""


class Midway(NamedTuple):
    links: TokenCounts
    ends: TokenCounts
    total: int
    pending: int
    seen: int
    redraws: int
    may_stop: bool

    def stopped(self) -> "Midway":
        links, ends, total, pending, seen, redraws, _ = self
        return Midway(links, ends, total, pending - 1, seen, redraws, False)

    def redrawn(self) -> "Midway":
        return self._replace(redraws=self.redraws - 1)


class Reveals:
    """Scores the rest of a test, for each skill at once."""

    def __init__(self, trial: Trial, skills: Sequence[int], starts: FirstReveals) -> None:
        self._trial, self._skills, self._kinds = trial, skills, trial.kinds
        self._may_stop = any(kind.stoppable for kind in trial.kinds)
        self._scoring = Scoring(trial, self._lane_skills(starts))
        self.scale, self._lanes = self._scoring.scale, self._scoring.lanes
        check_work(
            _rows_held(trial, starts) * (_BITS_TO_FIND_A_ROW + self._lanes.row_bits),
            WORK_LIMIT,
            fix=f"Leave out {'watch, ' if trial.watch else ''}the helper or the covenant.",
        )
        self._last_end = LastEnd(trial, self._scoring)
        self._each = cache(each_draw)
        self._scores: dict[Midway, int] = {}

    def scores(self, draw: Removed, kept: Kept) -> list[int]:
        if not kept.pending:
            return [self._scoring.one(skill + kept.modifier, kept.seen) for skill in self._skills]
        start = self.start(draw, kept)
        row, aside = self._best(start, kept.stoppable), start.total - kept.modifier
        return [self._scoring.at(row, skill - aside) for skill in self._skills]

    def passing(self, position: Midway, skill: int) -> int:
        """The chance to pass, out of `scale`. The skill is less any tokens set aside."""
        score = self._scoring.at(self._score(position), skill)
        return score // (self.scale + 1) if self._trial.watch else score

    def start(self, draw: Removed, kept: Kept) -> Midway:
        left = [n - draw.count(i) for i, n in enumerate(self._trial.counts)]
        return Midway(
            links=tuple(n if kind.link else 0 for kind, n in zip(self._kinds, left, strict=True)),
            ends=tuple(0 if kind.link else n for kind, n in zip(self._kinds, left, strict=True)),
            total=self._counted(draw),
            pending=kept.pending,
            seen=kept.seen,
            redraws=self._trial.helper.redraws,
            may_stop=self._may_stop,
        )

    def reveals(self, position: Midway, with_ends: bool) -> Iterator[tuple[int, int, Midway]]:
        """Each kind of token that can come next, its copies, and the position if it stands."""
        links, ends, total, pending, seen, redraws, may_stop = position
        for i, copies, rest in self._each(links):
            kind = self._kinds[i]
            due, marks = after_link(kind, pending, seen)
            after = Midway(rest, ends, total + kind.modifier, due, marks, redraws, may_stop)
            yield i, copies, after
        for i, copies, rest in self._each(ends) if with_ends else ():
            kind = self._kinds[i]
            due, marks = pending - 1, seen | kind.marks
            after = Midway(links, rest, total + kind.modifier, due, marks, redraws, may_stop)
            yield i, copies, after

    def _counted(self, draw: Removed) -> int:
        """The total that a start is filed under. The rest of its modifier goes into the skill."""
        return sum(self._kinds[i].modifier for i in draw if self._kinds[i].link)

    def _lane_skills(self, starts: FirstReveals) -> list[int]:
        """The first of two ends moves a row along by its modifier, so it needs unbroken lanes."""
        modifiers = [0, *(kind.modifier for kind in self._kinds if not kind.link)]
        moves = range(min(modifiers), max(modifiers) + 1)
        offsets = {
            kept.modifier - self._counted(draw) + move
            for draw, kept in starts
            for move in (moves if kept.pending > 1 else (0,))
        }
        return sorted({skill + offset for skill in self._skills for offset in offsets})

    def _best(self, position: Midway, stoppable: bool) -> int:
        """The score of a position just reached, where the token may be kept from revealing."""
        score = self._score(position)
        if stoppable and position.may_stop and position.pending:
            return self._lanes.larger(score, self._score(position.stopped()))
        return score

    def _score(self, position: Midway) -> int:
        links, ends, total, pending, seen, redraws, may_stop = position
        if self._scoring.is_over(pending, seen):
            return self._scoring.final(total, seen)
        score = self._scores.get(position)
        if score is not None:
            return score
        if pending == 1 and not redraws and any(ends):
            score = self._last_end.score(links, ends, total, seen, may_stop)
            if self._trial.revealed:  # These are most of them, and few are met twice.
                return score
        else:
            score = self._average(position)
        self._scores[position] = score
        return score

    def _average(self, position: Midway) -> int:
        links, ends, total, pending, seen, redraws, may_stop = position
        size = sum(links) + sum(ends)
        if not size:
            return self._scoring.final(total, seen)
        again = self._score(position.redrawn()) if redraws else None
        two_to_go = pending == 2 and not redraws and sum(ends) > 1
        row = self._last_end.after_each_end(links, ends, total, seen, may_stop) if two_to_go else 0
        for i, copies, after in self.reveals(position, with_ends=not two_to_go):
            score = self._best(after, self._kinds[i].stoppable)
            row += copies * (score if again is None else self._lanes.larger(score, again))
        return row // size  # The scale is such that every lane divides exactly.


def _rows_held(trial: Trial, starts: FirstReveals) -> int:
    """About how many: the sets of links that can be out, times the rows for each."""
    link_states, ends = 1, sum(not kind.link for kind in trial.kinds)
    for kind, copies in zip(trial.kinds, trial.counts, strict=True):
        if kind.link:  # A second frost ends the test, so few can be out.
            link_states *= 1 + (min(copies, trial.revealed + 1) if kind.marks & FROST else copies)
    ends_out = [(draw[: bisect_left(draw, ends)], kept.pending) for draw, kept in starts]
    doubles = {out for out, pending in ends_out if pending > 1}
    alike = len({len(out) for out, _ in ends_out}) * ends
    redraws = trial.helper.redraws
    if redraws:
        alike += redraws + 1
    if doubles or (redraws and any(kind.stoppable for kind in trial.kinds)):
        alike *= 2  # Before the stop is used, and after.
    return link_states * (len(doubles) + alike * (2 if trial.watch else 1))
