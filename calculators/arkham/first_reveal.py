"""The groups of tokens that a helper can show, and the best choice from each.

A choice has a score for each skill: the ways to pass, out of `scale`. With tokens to watch it is
`passing * (scale + 1) + unwatched`, so that the larger score avoids them only at no cost.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement
from math import comb

from calculators.arkham.chains import Chains
from calculators.arkham.kinds import Kept, Removed, Trial
from calculators.arkham.reveals import Reveals


class FirstReveal:
    def __init__(self, trial: Trial, skills: Sequence[int]) -> None:
        self.trial, self.skills = trial, list(skills)
        self._positions: dict[tuple[bool, ...], list[tuple[int, ...]]] = {}
        self._kept: dict[Removed, Kept] = {}
        self._scores: dict[tuple[Removed, Kept], list[int]] = {}
        self.rest: Reveals | Chains
        if trial.helper.redraws or any(kind.stoppable for kind in trial.kinds):
            self.rest = Reveals(trial, skills, list(self.unfinished()))
        else:
            self.rest = Chains(trial, skills)

    def draws(self) -> Iterator[tuple[Removed, int]]:
        """Each group that can show, and its ways. With no such helper, one empty group."""
        counts = self.trial.counts
        for draw in combinations_with_replacement(range(len(counts)), self.trial.revealed):
            ways = 1
            for i in set(draw):
                ways *= comb(counts[i], draw.count(i))
            if ways:
                yield draw, ways

    def choices(self, draw: Removed) -> dict[Removed, Kept]:
        """The tokens that the helper lets the player keep from a group."""
        helper = self.trial.helper
        singled = tuple([self.trial.kinds[i].singled for i in draw])
        if singled not in self._positions:
            self._positions[singled] = list(helper.choices(singled, helper.keep))
        found = {}
        for positions in self._positions[singled]:
            chosen = tuple([draw[position] for position in positions])
            if chosen not in self._kept:
                self._kept[chosen] = self.trial.kept(chosen)
            found[chosen] = self._kept[chosen]
        return found

    def unfinished(self) -> Iterator[tuple[Removed, Kept]]:
        """Each group, with each choice from it that leaves a reveal to make."""
        for draw, _ in self.draws():
            yield from ((draw, kept) for kept in self.choices(draw).values() if kept.pending)

    def scores(self, draw: Removed, kept: Kept) -> list[int]:
        key = draw if kept.pending else (), kept  # With nothing to reveal, the bag is no matter.
        scores = self._scores.get(key)
        if scores is None:
            scores = self._scores[key] = self.rest.scores(draw, kept)
        return scores

    def passing(self, draw: Removed, kept: Kept, skill: int) -> int:
        """The ways to pass, out of `scale`."""
        score = self.scores(draw, kept)[self.skills.index(skill)]
        return score // (self.rest.scale + 1) if self.trial.watch else score

    def best_scores(self, draw: Removed) -> list[int]:
        # Of two choices that differ only in their modifier, the higher is never worse.
        highest = {kept[:-1]: kept for kept in sorted(self.choices(draw).values())}
        best, *others = [self.scores(draw, kept) for kept in highest.values()]
        return list(map(max, best, *others)) if others else best
