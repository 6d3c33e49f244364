"""The draws for one combo whose pieces share no card: the fast path."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from calculators.decks.mulligan.draws.polynomials import Polynomials
from calculators.decks.mulligan.seat import Opening, Start


class PlainDraws:
    def __init__(self, seat: Opening, pile: int, needs: Sequence[int]) -> None:
        goal = seat.goal
        self._seat, self._pile = seat, pile
        self._needs = [(goal.needs[index], seat.limits[index]) for index in needs]
        self._due = [seat.draws(goal.due(need), pile) for need, _ in self._needs]
        self._polynomials = Polynomials(pile, max(self._due))
        self.orders = self._polynomials.orders

    def ways(self, start: Start) -> int:
        return self._ways(start, self._due, self._polynomials)

    def by_turn(self, starts: Mapping[Start, int], turns: Sequence[int]) -> list[Fraction]:
        seat, pile = self._seat, self._pile
        polynomials = Polynomials(pile, seat.draws(turns[-1], pile))
        found = []
        for turn in turns:
            due = [
                seat.draws(turn if need.by is None else min(turn, need.by), pile)
                for need, _ in self._needs
            ]
            ways = sum(n * self._ways(start, due, polynomials) for start, n in starts.items())
            found.append(Fraction(ways, polynomials.orders))
        return found

    def _ways(self, start: Start, due: Sequence[int], polynomials: Polynomials) -> int:
        (hand, bottom), kinds = start, self._seat.goal.kinds
        unsettled = []
        for (need, limit), draws in zip(self._needs, due, strict=True):
            have = left = 0
            for kind in need.kinds:
                have += hand[kind] + kinds[kind].held
                left += kinds[kind].copies - bottom[kind]
            left -= have
            if limit is None:
                if have < need.least:
                    unsettled.append((draws, (left, need.least - have, left)))
            elif have > limit:
                return 0
            else:
                unsettled.append((draws, (left, max(0, need.least - have), limit - have)))
        return polynomials.ways(unsettled)
