"""How much counting a question takes, estimated before any of it is done.

A step is about a microsecond. Each term is how often an inner loop can run, times its cost.
"""

from collections import Counter
from dataclasses import dataclass
from math import comb, factorial

from calculators.decks.mulligan.hands import count_hands, weigh_hands
from calculators.decks.mulligan.progress import Prospects
from calculators.decks.mulligan.seat import Opening
from calculators.errors import check_work
from calculators.text import join

MAX_STEPS = 2_500_000
"""For one question in one seat."""
_MAX_JUDGING_STEPS = 200_000
_START = 60
_ARRAY_STEPS = 2
_CHARTED_TURNS = 10


@dataclass(frozen=True, slots=True)
class Work:
    solving: int
    """To find the chance."""
    explaining: int
    """To add the chance on each turn, and the keep rule in words."""


@dataclass(frozen=True, slots=True)
class _Replacing:
    """What trying every play of every hand comes to, where single cards are replaced."""

    plays: int
    outlooks: int
    """The sets of new cards that can follow each keep, summed over the keeps."""
    outcomes: int
    """The same, over each keep with each toss that changes what the pile can bring."""


def check_size(seat: Opening) -> None:
    if _is_small(seat):
        return
    work = estimate(seat)
    check_work(work.solving + work.explaining, MAX_STEPS, fix=_fix(seat))
    if seat.has_rivals:
        check_work(_judge_ahead(seat), _MAX_JUDGING_STEPS, fix=_fix(seat))


def _is_small(seat: Opening) -> bool:
    """The largest such question is far inside the budget, and the usual one is hurried."""
    if not seat.plain or seat.deep:
        return False
    simple = seat.more_is_better and not seat.setup.most_buried
    return len(seat.copies) == 1 or (simple and len(seat.copies) <= 4 and seat.slots <= 5)


def _fix(seat: Opening) -> str:
    fixes = ["fewer pieces", "smaller counts", "an earlier turn"]
    if not seat.more_is_better:
        fixes.insert(1, "fewer ranges")
    if any(len(need.kinds) > 1 for need in seat.goal.needs):
        fixes.insert(1, "groups that overlap less")
    if seat.setup.rules.takes_mulligans and seat.setup.mulligans > 1:
        fixes.append("fewer mulligans")
    return f"Try {join(fixes, 'or')}."


def estimate(seat: Opening, *, arrays: bool = False) -> Work:
    """With `arrays`, for the search's rough pass, which takes every draw one at a time."""
    rules, kinds = seat.setup.rules, len(seat.copies)
    hands = count_hands(seat.copies, seat.slots)
    starts = count_hands(seat.capped(seat.copies), seat.slots)
    solving, explaining, buried = _START + hands * (2 + kinds // 3), 0, 1
    if rules.mulligan == "replace":
        loops = _replacing(seat)
        solving += 5 * loops.plays + 4 * loops.outlooks + loops.outcomes // 2
        explaining = hands * (5 + kinds) * (3 * kinds + sum(min(n, 3) for n in seat.enough))
        explaining += hands * 80 * seat.slots * _limited(seat)
        buried = count_hands(seat.copies, seat.setup.most_buried)
    elif rules.mulligan == "whole":
        explaining = hands * 10 * kinds
    elif rules.mulligan == "london":
        most = seat.setup.most_buried
        tries = sum(_bottomings(seat, owed) for owed in range(1, most + 1))
        solving += (hands * most + tries) * (2 + kinds // 2)
        explaining = hands * (seat.setup.mulligans + 1) * 10 * (kinds + 3 * _limited(seat))
        if tries:
            buried = min(count_hands(seat.copies, most), 1 + tries // starts)
    if seat.deep:
        most = seat.setup.most_buried
        buried = min((kinds + 1) ** most, buried * factorial(most)) + most
    if arrays:
        drawing = _stepwise_draws(seat, _ARRAY_STEPS * buried)
    elif seat.plain and not seat.deep:
        drawing = _plain_draws(seat, starts * buried)
    else:
        drawing = _stepwise_draws(seat, buried)
    return Work(solving + drawing.solving, explaining + drawing.explaining)


def _replacing(seat: Opening) -> _Replacing:
    pruned = seat.more_is_better and seat.most_tossed == seat.slots
    limits = seat.capped(seat.copies) if pruned else seat.copies
    # By the cards kept and the kinds still open: the keeps, and what new cards can make of them.
    keeps, ends = Counter({(0, 0): 1}), Counter({(0, 0): 1})
    for limit, enough in zip(limits, seat.enough, strict=True):
        fewer, fewer_ends, keeps, ends = keeps, ends, Counter(), Counter()
        for kept, open_kinds in fewer:
            for n in range(min(limit, seat.slots - kept) + 1):
                after = kept + n, open_kinds + int(n < enough)
                keeps[after] += fewer[kept, open_kinds]
                ends[after] += fewer_ends[kept, open_kinds] * (1 + max(0, enough - n))
    plays = outlooks = outcomes = 0
    for tossed in range(seat.most_tossed + 1):
        tosses, news = count_hands(seat.copies, tossed), count_hands(seat.enough, tossed)
        for (kept, open_kinds), number in keeps.items():
            if kept + tossed == seat.slots or (kept + tossed < seat.slots and not pruned):
                listed = min(ends[kept, open_kinds], number * 3 * news)
                # Cards on the bottom change the draws, so those plays share no counting.
                shared = 1 if seat.setup.most_buried else tosses
                plays += number * tosses
                outlooks += listed * tosses // shared
                outcomes += listed * min(tosses, comb(tossed + open_kinds, tossed))
    return _Replacing(plays, outlooks, outcomes)


def _bottomings(seat: Opening, owed: int) -> int:
    """The ways to pay, over all hands, beyond the plain way of parting with spare cards."""
    size = seat.slots - owed
    if not seat.more_is_better:
        return count_hands(seat.copies, size) * count_hands(seat.copies, owed)
    if sum(seat.enough) <= size:
        return 0
    keeps = weigh_hands(([1] * (n + 1) for n in seat.capped(seat.copies)), size)[size]
    return keeps * count_hands(seat.copies, owed)


def _plain_draws(seat: Opening, starts: int) -> Work:
    draws, turns, charted = _horizon(seat)
    needs = len(seat.goal.needs)
    solving = starts * (5 + 2 * needs + draws * draws // 8)
    return Work(solving, starts * (turns * (5 + 2 * needs) + charted * charted // 3))


def _stepwise_draws(seat: Opening, buried: int) -> Work:
    """`buried` is the number of different bottoms that a hand can come with."""
    draws, _, charted = _horizon(seat)
    needs = zip(seat.goal.needs, seat.limits, strict=True)
    useful = sum(need.least if limit is None else limit + 1 for need, limit in needs)

    def steps(cards: int) -> int:
        positions = count_hands(seat.enough, min(useful, seat.slots + cards))
        return (
            3 * positions * len(seat.copies) // 2 * (buried * (cards + 1) + len(seat.goal.combos))
        )

    return Work(steps(draws), steps(charted))


def _judge_ahead(seat: Opening) -> int:
    """The steps to judge every hand, which no formula tells where pieces compete for cards.

    So it does that judging, which the solver then finds done, and stops once it is past the limit.
    """
    judge, kinds = seat.judge, range(len(seat.copies))
    level: set[Prospects] = {judge.holding(seat.nothing)}
    seen = set(level)
    for _ in range(seat.slots + max(_horizon(seat)[::2])):
        after: set[Prospects] = set()
        for progress in level:
            after.update(judge.draw(progress, kind) for kind in kinds)
            if judge.steps > _MAX_JUDGING_STEPS:
                return judge.steps
        level = after - seen
        seen |= level
    return judge.steps


def _horizon(seat: Opening) -> tuple[int, int, int]:
    """The draws that the goal waits for; the turns of a chart, and their draws."""
    pile, turns = seat.setup.deck - seat.setup.hand_size, max(_CHARTED_TURNS, seat.goal.turn)
    return seat.draws(seat.last_turn, pile), turns, seat.draws(turns, pile)


def _limited(seat: Opening) -> int:
    return len(seat.limits) - seat.limits.count(None)
