"""Which cards pay for a London mulligan: "Bottom lands beyond 4, then spare cards."."""

from fractions import Fraction
from operator import sub

from calculators.decks.mulligan.goal import Counts
from calculators.decks.mulligan.procedures.london import London
from calculators.decks.mulligan.words.phrases import kind_nouns, some
from calculators.decks.mulligan.words.shedding import Shed, limited_kinds, shed

Values = list[dict[Counts, int]]
"""For each number of mulligans taken, what each hand is worth if it is kept."""


def bottom_rule(london: London) -> tuple[str, Values]:
    seat, numbers = london.seat, range(london.mulligans + 1)
    best = [london.kept(taken) for taken in numbers]
    if not london.owed(london.mulligans):
        return "", best
    needs = seat.goal.needs
    if seat.deep or len(seat.goal.combos) > 1 or any(len(need.kinds) != 1 for need in needs):
        return "Bottom the cards that help the goal least.", best
    order = _Order(london)
    steps = order.fit()
    return order.words(steps), order.values(steps)


class _Order:
    def __init__(self, london: London) -> None:
        self._london, self._seat = london, london.seat
        self._limited = limited_kinds(london.seat)

    def fit(self) -> list[Shed]:
        """Surplus cards, spare ones, then the commonest piece; improved one change at a time."""
        seat = self._seat
        surplus: list[Shed] = [(kind, seat.enough[kind] - 1) for kind in self._limited]
        useful = [kind for kind, n in enumerate(seat.enough) if n]
        useful.sort(key=lambda kind: -seat.copies[kind] / seat.enough[kind])
        steps: list[Shed] = [*surplus, None, *((kind, 0) for kind in useful)]
        for place, kind in enumerate(self._limited):
            floors = range(min(seat.enough[kind] - 1, seat.slots), -1, -1)
            steps = self._best([[*steps[:place], (kind, n), *steps[place + 1 :]] for n in floors])
        if self._limited or sum(seat.enough) > seat.slots - self._london.owed(
            self._london.mulligans
        ):
            for place in range(len(surplus) + 1, len(steps) - 1):
                swapped = [*steps[:place], steps[place + 1], steps[place], *steps[place + 2 :]]
                steps = self._best([steps, swapped])
        return steps

    def values(self, steps: list[Shed]) -> Values:
        london, seat = self._london, self._seat
        values: Values = []
        for owed in map(london.owed, range(london.mulligans + 1)):
            values.append({})
            for hand in london.deals:
                keep, _ = shed(seat, hand, steps, owed, self._limited)
                start = seat.start(keep, tuple(map(sub, hand, keep)), owed)
                values[-1][hand] = london.finish(start)
        return values

    def words(self, steps: list[Shed]) -> str:
        """It names only the steps that some hand comes to."""
        london, seat = self._london, self._seat
        owed = london.owed(london.mulligans)
        gone = [shed(seat, hand, steps, owed, self._limited)[1] for hand in london.deals]
        nouns, said = kind_nouns(seat.goal), []
        for step, *cards in zip(steps, *gone, strict=True):
            if not any(cards):
                continue
            if step is None:
                said.append("other cards" if len(self._limited) == len(nouns) else "spare cards")
            else:
                kind, floor = step
                said.append(f"{nouns[kind].many} beyond {floor}" if floor else some(nouns[kind]))
        return f"Bottom {', then '.join(said)}."

    def _best(self, orders: list[list[Shed]]) -> list[Shed]:
        return orders[0] if len(orders) == 1 else max(orders, key=self._worth)

    def _worth(self, steps: list[Shed]) -> Fraction:
        return self._london.worth(self.values(steps))[0]
