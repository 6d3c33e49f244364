"""The keep rule where each card is kept or tossed: "Keep one B; keep one A only with B."."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from calculators.decks.mulligan.goal import Counts, Noun
from calculators.decks.mulligan.procedures.replace import Replace
from calculators.decks.mulligan.words.conditions import (
    FREE,
    Condition,
    always,
    best_conditions,
    holds,
    merit,
)
from calculators.decks.mulligan.words.phrases import (
    KeepRule,
    all_of,
    kind_nouns,
    several,
    short_rule,
    some,
    with_any,
    within,
)
from calculators.decks.mulligan.words.shedding import Step, limited_kinds, shed
from calculators.text import join

_ROUNDS = 2


@dataclass(frozen=True, slots=True)
class _Clause:
    """Keep up to `amount` in the hands that meet a condition."""

    amount: int
    conditions: list[Condition]


def rule_by_card(procedure: Replace, best: Fraction) -> KeepRule:
    return short_rule(_Rule(procedure, best).fit, procedure.seat.goal, best)


class _Rule:
    """A clause for each kind of card, and a last one, `rest`, for all that they leave."""

    def __init__(self, procedure: Replace, best: Fraction) -> None:
        self._procedure, self._seat, self._best = procedure, procedure.seat, best
        seat = self._seat
        self._limited = limited_kinds(seat)
        self._wanted = [
            kind
            for kind, n in enumerate(seat.capped(seat.copies))
            if n and kind not in self._limited
        ]
        self._nouns = kind_nouns(seat.goal)
        self._rest = len(seat.copies)
        self._clauses: dict[int, _Clause] = {}
        self._value = cache(self._count_value)
        # Clauses are fitted one at a time to the others, starting from the best play.
        self._kept = {
            hand: (*keep, int(bool(self._limited) and tossed <= self._limited_in(hand, keep)))
            for hand, (keep, tossed) in procedure.policy.items()
        }
        tops = [seat.slots if k in self._limited else n + 1 for k, n in enumerate(seat.enough)]
        self._counts = {hand: tuple(map(min, hand, tops)) for hand in procedure.deals}

    def fit(self, price: Fraction) -> KeepRule:
        in_ways = int(price / self._procedure.chance(1))
        subjects = [*self._limited, *self._wanted, *([self._rest] if self._limited else [])]
        for _ in range(_ROUNDS):
            for subject in subjects:
                clause = self._clauses[subject] = self._best_clause(subject, in_ways)
                for hand, counts in self._counts.items():
                    amount = clause.amount if holds(clause.conditions, counts) else 0
                    self._kept[hand] = self._changed(hand, subject, amount)
            deals = self._procedure.deals.items()
            p = self._procedure.chance(sum(n * self._value(h, self._kept[h]) for h, n in deals))
            if p == self._best:
                break
        return KeepRule(self._words(), p)

    def _best_clause(self, subject: int, price: int) -> _Clause:
        found = []
        for amount in self._amounts(subject):
            gains: dict[Counts, int] = defaultdict(int)
            for hand, ways in self._procedure.deals.items():
                if subject == self._rest or hand[subject]:
                    kept = self._value(hand, self._changed(hand, subject, amount))
                    tossed = self._value(hand, self._changed(hand, subject, 0))
                    gains[self._counts[hand]] += ways * (kept - tossed)
            if subject in self._limited and max(gains.values()) <= 0:
                found.append((0, _Clause(amount, [])))
            else:
                gain, conditions = best_conditions(gains, price, self._limited)
                found.append((gain, _Clause(amount, conditions)))
        return max(found, key=lambda one: merit(one[0], one[1].conditions, price))[1]

    def _amounts(self, subject: int) -> list[int]:
        if subject == self._rest:
            return [1]
        seat = self._seat
        most = seat.copies[subject] if subject in self._limited else seat.enough[subject]
        return [most, *range(min(most, seat.slots) - 1, 0, -1)]

    def _changed(self, hand: Counts, subject: int, amount: int) -> Counts:
        kept = list(self._kept[hand])
        kept[subject] = amount if subject == self._rest else min(amount, hand[subject])
        return tuple(kept)

    def _limited_in(self, hand: Counts, keep: Counts) -> int:
        return sum(hand[kind] - keep[kind] for kind in self._limited)

    def _count_value(self, hand: Counts, kept: Counts) -> int:
        procedure, seat, keep = self._procedure, self._seat, kept[:-1]
        if not self._limited and procedure.most_tossed == seat.slots:
            return procedure.value(hand, keep, seat.slots - sum(keep))
        steps: list[Step] = [(kind, keep[kind]) for kind in self._limited]
        if not kept[self._rest]:
            steps += [None, *((kind, keep[kind]) for kind in self._wanted)]
        keep, gone = shed(seat, hand, steps, procedure.most_tossed, self._limited)
        return procedure.value(hand, keep, sum(gone))

    def _words(self) -> str:
        rest = self._clauses.get(self._rest, _Clause(1, [])).conditions
        kinds = self._limited if always(rest) else sorted([*self._wanted, *self._limited])
        kept = [kind for kind in kinds if self._clauses[kind].conditions]
        sure = [kind for kind in kept if always(self._clauses[kind].conditions)]
        clauses = [all_of(map(self._amount, sure))] if sure else []
        for kind in kept:
            if kind not in sure:
                company = self._company(kind)
                only = kind in self._limited or not rest
                clauses.append(f"{self._amount(kind)} {'only ' if only else ''}{company}")
        sentences = [f"Keep {'; keep '.join(clauses)}."] if clauses else []
        anyway = self._seat.setup.keep
        cards = "card" if anyway == 1 else f"{anyway} cards"
        but = f", except the {cards} that you keep anyway" if anyway else ""
        if rest:
            tossed = [
                f"any other {self._nouns[kind].one}" if kind in kept else self._every(kind)
                for kind in self._limited
                if kind not in kept or self._clauses[kind].amount < self._seat.copies[kind]
            ]
            sentences += [f"Toss {join(tossed)}."] if tossed else []
            if always(rest):
                sentences.append("Keep the rest.")
            else:
                company = self._company(self._rest)
                sentences.append(f"Keep the rest only {company}{but}.")
        else:
            never = [some(self._nouns[kind]) for kind in self._wanted if kind not in kept]
            toss = "Toss the rest" if clauses else "Toss everything"
            sentences.append(f"{toss}, even {join(never)}{but}." if never else f"{toss}{but}.")
        if self._procedure.most_tossed < self._seat.slots:
            sentences.append(self._toss_limit(sure, always(rest)))
        return " ".join(sentences)

    def _toss_limit(self, sure: list[int], keeps_rest: bool) -> str:
        order = [
            some(self._nouns[kind])
            for kind in self._limited
            if kind not in sure or self._clauses[kind].amount < self._seat.copies[kind]
        ]
        if not keeps_rest:
            order.append("spare cards")
            order += [
                some(self._nouns[kind])
                for kind in self._wanted
                if kind not in sure or self._clauses[kind].amount < self._seat.enough[kind]
            ]
        limit = f"You can toss only {self._procedure.most_tossed} cards"
        return f"{limit}: {', then '.join(order)}." if len(order) > 1 else f"{limit}."

    def _amount(self, kind: int) -> str:
        noun, amount, copies = (
            self._nouns[kind],
            self._clauses[kind].amount,
            self._seat.copies[kind],
        )
        if amount >= copies > 1 and not always(self._clauses[kind].conditions):
            return noun.many
        if amount >= copies:
            return self._every(kind)
        return f"one {noun.one}" if amount == 1 else f"up to {several(amount, noun)}"

    def _every(self, kind: int) -> str:
        noun = self._nouns[kind]
        if self._seat.goal.kinds[kind].copies > 1:
            return f"every {noun.one}"
        return noun.one if noun.proper else f"the {noun.one}"

    def _company(self, subject: int) -> str:
        clause = self._clauses[subject]
        conditions = []
        for condition in clause.conditions:
            things = [
                within(bounds, self._nouns[kind])
                for kind, bounds in enumerate(condition)
                if bounds != FREE and kind != subject
            ]
            own = FREE if subject == self._rest else condition[subject]
            if own == (2, None) and clause.amount == 1:
                things.append(f"another {self._nouns[subject].one}")
            elif own != FREE:
                things.append(within(own, Noun("of them", "of them")))
            conditions.append(things)
        return with_any(sorted(conditions, key=lambda things: things[-1].startswith("another ")))
