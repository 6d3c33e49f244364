"""The decks that differ from today's only in how many cards each piece has."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from calculators.decks.mulligan.best import Solved
from calculators.decks.mulligan.checks import check_question
from calculators.decks.mulligan.dealer import Dealer
from calculators.decks.mulligan.goal import Counts, Goal, Kind, Need, Setup
from calculators.decks.mulligan.seat import Seat
from calculators.decks.mulligan.work import estimate
from calculators.errors import InputError

MAX_TUNING_STEPS = 6_000_000


class Decks:
    """The deck keeps its size: cards of no piece make way for an added card, and fill a gap.

    Needs that count the very same cards are one piece here. A deck is judged by its seats' mean.
    """

    def __init__(self, goal: Goal, setups: Sequence[Setup]) -> None:
        for setup in setups:
            check_question(goal, setup)
        self.goal, self._setups, self._dealer = goal, setups, Dealer()
        groups = [frozenset(need.kinds) for need in goal.needs]
        distinct = list(dict.fromkeys(groups))
        self.piece_of = [distinct.index(group) for group in groups]
        """For each need."""
        self.needs = [goal.needs[groups.index(group)] for group in distinct]
        """The first need of each piece."""
        owners = [sum(kind in group for group in distinct) for kind in range(len(goal.kinds))]
        self.shared_kinds = [kind for kind, n in enumerate(owners) if n > 1]
        # A card that comes or goes counts for as few pieces as it can, and is the commonest such.
        self._levers = [
            sorted(
                (kind for kind in group if not goal.kinds[kind].weakness),
                key=lambda kind: (owners[kind], -goal.kinds[kind].copies, kind),
            )
            for group in distinct
        ]
        self.today = tuple(goal.copies(need) for need in self.needs)
        free = setups[0].room - sum(Seat(goal, setups[0]).copies)
        self.room = sum(self.today) + free
        """The most cards that pieces which share none can have between them."""
        self.ranges = [self._range(piece) for piece in range(len(distinct))]
        """The counts that each piece may have."""
        self._chances: dict[Counts, Fraction | None] = {}
        self._alone: dict[tuple[tuple[int, int], ...], Fraction] = {}
        self._planned: set[Counts] = set()
        self._cost = self._cost_of_a_deck()

    def needs_of(self, piece: int) -> list[Need]:
        return [need for need, i in zip(self.goal.needs, self.piece_of, strict=True) if i == piece]

    def changes_the_deal(self, piece: int) -> bool:
        """Whether its count bears on the other pieces, as Basics do through a redeal."""
        basic = any(self.goal.kinds[kind].basic for kind in self._levers[piece])
        return basic and self._setups[0].rules.takes_basics

    def chance(self, counts: Counts) -> Fraction | None:
        """None if there can be no such deck."""
        if counts not in self._chances:
            goal = self.with_counts(counts)
            self._chances[counts] = None if goal is None else self._mean(goal)
        return self._chances[counts]

    def alone(self, *copies: tuple[int, int]) -> Fraction:
        """The chance of some needs, each with its copies, if the mulligan looked for no others."""
        if copies not in self._alone:
            kinds = list(self.goal.kinds)
            for piece, n in {self.piece_of[index]: n for index, n in copies}.items():
                self._recount(kinds, piece, n)
            needs = [self.goal.needs[index] for index, _ in copies]
            counted = {kind for need in needs for kind in need.kinds}
            if self._setups[0].rules.takes_basics:
                counted.update(index for index, kind in enumerate(kinds) if kind.basic)
            places = sorted(counted)
            goal = Goal.all_of(
                [kinds[place] for place in places],
                [replace(need, kinds=tuple(map(places.index, need.kinds))) for need in needs],
                self.goal.turn,
            )
            self._alone[copies] = self._mean(goal) if self._deals(goal) else Fraction(0)
        return self._alone[copies]

    def affords(self, decks: Iterable[Counts]) -> bool:
        return len(self._planned.union(decks)) * self._cost <= MAX_TUNING_STEPS

    def reserve(self, decks: Collection[Counts], fix: str) -> None:
        """Refuses, before any of them is tried, decks that would pass the budget."""
        if not self.affords(decks):
            raise too_many(fix)
        self._planned.update(decks)

    def with_counts(self, counts: Counts) -> Goal | None:
        if any(n not in allowed for n, allowed in zip(counts, self.ranges, strict=True)):
            return None
        kinds = list(self.goal.kinds)
        for piece, copies in enumerate(counts):
            if not self._recount(kinds, piece, copies):
                return None
        goal = replace(self.goal, kinds=tuple(kinds))
        # A card that is added to one piece may be a copy too many of another that shares it.
        if any(goal.copies(n) > r[-1] for n, r in zip(self.needs, self.ranges, strict=True)):
            return None
        return goal if self._deals(goal) else None

    def _recount(self, kinds: list[Kind], piece: int, copies: int) -> bool:
        more = copies - self.today[piece]
        for index in self._levers[piece]:
            kind = kinds[index]
            if change := max(more, kind.held - kind.copies):
                kinds[index] = replace(kind, copies=kind.copies + change)
                more -= change
        return more == 0

    def _deals(self, goal: Goal) -> bool:
        setup = self._setups[0]
        if setup.rules.takes_basics and not any(k.basic and k.copies for k in goal.kinds):
            return False
        return sum(k.copies - k.held for k in goal.kinds if not k.weakness) <= setup.room

    def _mean(self, goal: Goal) -> Fraction:
        chances = [Solved(Seat(goal, setup, self._dealer)).p for setup in self._setups]
        return sum(chances[1:], chances[0]) / len(chances)

    def _range(self, piece: int) -> range:
        today, kinds = self.today[piece], [self.goal.kinds[kind] for kind in self._levers[piece]]
        least = today - sum(kind.copies - kind.held for kind in kinds)
        limits = [need.copy_limit for need in self.needs_of(piece) if need.copy_limit]
        most = max(today, min(limits, default=self.room)) if kinds else today
        return range(least, most + 1)

    def _cost_of_a_deck(self) -> int:
        """With its pieces evenly filled, a deck can deal the most kinds of hand."""
        evenly = [min(max(self.room // len(self.ranges), r[0]), r[-1]) for r in self.ranges]
        goals = [self.goal, self.with_counts(tuple(evenly)) or self.goal]
        return max(sum(estimate(Seat(g, setup)).solving for setup in self._setups) for g in goals)


def too_many(fix: str) -> InputError:
    return InputError(f"That has too many decks to try them all. {fix}")
