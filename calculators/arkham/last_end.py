"""The rest of a test that the next end will finish, for every mixture of ends at once.

Best play is then to stop at the first chance to pass, or once no end can pass. Only the best ends
decide that. So a bag's score is the average, over its ends, of that play's score with all its ends
like that one, and the hundreds of mixtures that a helper can leave share those few bags.
"""

from functools import cache, reduce
from operator import mul

from calculators.arkham.kinds import FAILS, WATCHED, TokenCounts, Trial, after_link, each_draw
from calculators.arkham.scoring import Scoring

_Best = tuple[int, ...]
"""The kinds of end that pass whenever any end in the bag does."""


class LastEnd:
    def __init__(self, trial: Trial, scoring: Scoring) -> None:
        self._trial, self._scoring, self._lanes = trial, scoring, scoring.lanes
        self._ends = [kind for kind in trial.kinds if not kind.link]
        self._whole = tuple(trial.counts)
        self._modifiers = [kind.modifier if kind.link else 0 for kind in trial.kinds]
        self._all_links = sum(map(mul, trial.counts, self._modifiers))
        self._alike: dict[tuple[TokenCounts, int, int, _Best], list[int]] = {}
        self._bests: dict[TokenCounts, _Best] = {}
        self._each = cache(each_draw)

    def score(
        self, links: TokenCounts, ends: TokenCounts, total: int, seen: int, may_stop: bool
    ) -> int:
        """With one reveal pending, and an end left."""
        number = sum(ends)
        rows = self._rows(links, number, seen, self._best(ends, seen) if may_stop else ())
        return self._lanes.moved(sum(map(mul, ends, rows)) // number, total - self._total(links))

    def after_each_end(
        self, links: TokenCounts, ends: TokenCounts, total: int, seen: int, may_stop: bool
    ) -> int:
        """With two reveals pending and two ends left, the sum of the scores after each end."""
        number, move = sum(ends) - 1, total - self._total(links)
        found: dict[tuple[int, _Best], tuple[list[int], int]] = {}
        score = 0
        for i, copies, rest in self._each(ends):
            marks = seen | self._ends[i].marks
            key = marks, self._best(rest, marks) if may_stop else ()
            if key not in found:
                rows = self._rows(links, number, *key)
                found[key] = rows, sum(map(mul, ends, rows))
            rows, with_all = found[key]
            after = (with_all - rows[i]) // number
            score += copies * self._lanes.moved(after, move + self._ends[i].modifier)
        return score

    def _best(self, ends: TokenCounts, seen: int) -> _Best:
        """Only a watch gives a reason to stop a lost test. Without one, the whole bag's do."""
        if not self._trial.watch or seen & WATCHED:
            ends = self._whole
        if ends not in self._bests:
            left = [(end, i) for i, end in enumerate(self._ends) if ends[i]]
            hopeful = [(end, i) for end, i in left if not end.marks & FAILS] or left
            highest = {end.marks & ~WATCHED: i for end, i in sorted(hopeful)}
            self._bests[ends] = tuple(sorted(highest.values()))
        return self._bests[ends]

    def _total(self, links: TokenCounts) -> int:
        """Of the links that are out of the bag."""
        return self._all_links - sum(map(mul, links, self._modifiers))

    def _rows(self, links: TokenCounts, number: int, seen: int, best: _Best) -> list[int]:
        """A row for each kind of end, at the links' total. With no `best`, nothing is stopped."""
        key = links, number, seen, best
        if key in self._alike:
            return self._alike[key]
        final, total = self._scoring.final, self._total(links)
        if self._scoring.is_over(1, seen):
            return [final(total, seen)] * len(self._ends)
        rows = [number * final(total + end.modifier, seen | end.marks) for end in self._ends]
        for i, copies, rest in each_draw(links):
            kind = self._trial.kinds[i]
            pending, marks = after_link(kind, 1, seen)
            stopped = final(total + kind.modifier, marks)
            if pending:
                then = self._best(self._whole, marks) if best and marks & WATCHED else best
                further = self._rows(rest, number, marks, then)
            else:
                further = [stopped] * len(rows)
            if best and kind.stoppable:
                hope = reduce(self._lanes.larger, (further[end] for end in best))
                stops = self._lanes.at_least(stopped, hope)
                further = [self._lanes.choose(stops, stopped, row) for row in further]
            rows = [row + copies * more for row, more in zip(rows, further, strict=True)]
        size = sum(links) + number
        self._alike[key] = [row // size for row in rows]
        return self._alike[key]
