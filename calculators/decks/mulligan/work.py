"""How much counting a question takes, estimated before any of it is done.

A step is about a microsecond. Each term is how often an inner loop can run, times its cost.
"""

from dataclasses import dataclass
from math import prod

from calculators.decks.mulligan.hands import count_hands, weigh_hands
from calculators.decks.mulligan.seat import Seat
from calculators.errors import check_work
from calculators.text import join

MAX_STEPS = 4_000_000
"""For one question in one seat."""
_START = 60
_CHARTED_TURNS = 10


@dataclass(frozen=True, slots=True)
class Work:
    solving: int
    """To find the chance."""
    explaining: int
    """To add the chance on each turn, and the keep rule in words."""


def check_size(seat: Seat) -> None:
    if len(seat.copies) == 1 and seat.plain:
        return  # The largest such question is far inside the budget, and the usual one is hurried.
    work = estimate(seat)
    check_steps(seat, work.solving + work.explaining)


def check_steps(seat: Seat, steps: int) -> None:
    if steps <= MAX_STEPS:
        return
    fixes = ["fewer pieces", "smaller counts", "an earlier turn"]
    if not seat.plain:
        fixes.insert(1, "groups that overlap less")
    if seat.setup.rules.takes_mulligans and seat.setup.mulligans > 1:
        fixes.append("fewer mulligans")
    check_work(steps, MAX_STEPS, fix=f"Try {join(fixes, 'or')}.")


def estimate(seat: Seat) -> Work:
    rules, kinds = seat.setup.rules, len(seat.copies)
    hands = count_hands(seat.copies, seat.slots)
    starts = count_hands(seat.capped(seat.copies), seat.slots)
    solving, explaining, buried = _START + hands * (2 + kinds // 3), 0, 1
    if rules.mulligan == "replace":
        solving += _replacing(seat)
        explaining = hands * (5 + kinds) * (3 * kinds + sum(min(n, 3) for n in seat.enough))
        if rules.tossed == "bottom":
            buried = count_hands(seat.copies, rules.most_tossed or seat.slots)
    elif rules.mulligan == "whole":
        explaining = hands * 10 * kinds
    elif rules.mulligan == "london":
        most = max(0, seat.setup.mulligans - rules.free_mulligans)
        tries = sum(_bottomings(seat, owed) for owed in range(1, most + 1))
        solving += (hands * most + tries) * (2 + kinds // 2)
        explaining = hands * (seat.setup.mulligans + 1) * 10 * (kinds + 3 * _limited(seat))
        if tries:
            buried = min(count_hands(seat.copies, most), 1 + tries // starts)
    drawing = _plain_draws(seat, starts * buried) if seat.plain else _stepwise_draws(seat, buried)
    return Work(solving + drawing.solving, explaining + drawing.explaining)


def _replacing(seat: Seat) -> int:
    """Each play of each hand, and each set of new cards that it can bring."""
    rules, slots = seat.setup.rules, seat.slots
    pruned = seat.more_is_better and rules.most_tossed is None
    # For each kind and number kept: the keeps, and the keeps times what new cards can make of them.
    limits = seat.capped(seat.copies) if pruned else seat.copies
    keeps = weigh_hands(([1] * (n + 1) for n in limits), slots)
    ends = weigh_hands(
        (
            [1 + max(0, enough - n) for n in range(limit + 1)]
            for limit, enough in zip(limits, seat.enough, strict=True)
        ),
        slots,
    )
    # Cards on the bottom change the draws, so those plays share none of their counting.
    share = 1 if rules.tossed == "bottom" else 3
    total = 0
    for tossed in range(min(slots, rules.most_tossed or slots) + 1):
        tosses, news = count_hands(seat.copies, tossed), count_hands(seat.enough, tossed)
        for kept in [slots - tossed] if pruned else range(slots - tossed + 1):
            total += tosses * (7 * keeps[kept] + 2 * min(ends[kept], keeps[kept] * news) // share)
    return total


def _bottomings(seat: Seat, owed: int) -> int:
    """The ways to pay, over all hands, beyond the plain way of parting with spare cards."""
    size = seat.slots - owed
    if not seat.more_is_better:
        return count_hands(seat.copies, size) * count_hands(seat.copies, owed)
    if sum(seat.enough) <= size:
        return 0
    keeps = weigh_hands(([1] * (n + 1) for n in seat.capped(seat.copies)), size)[size]
    return keeps * count_hands(seat.copies, owed)


def _plain_draws(seat: Seat, starts: int) -> Work:
    draws, turns, charted = _horizon(seat)
    needs = len(seat.goal.needs)
    solving = starts * (5 + 2 * needs + draws * draws // 8)
    return Work(solving, starts * (turns * (5 + 2 * needs) + charted * charted // 3))


def _stepwise_draws(seat: Seat, buried: int) -> Work:
    draws, _, charted = _horizon(seat)
    needs = zip(seat.goal.needs, seat.limits, strict=True)
    useful = sum(need.least if limit is None else limit + 1 for need, limit in needs)

    judging = sum(_attempts(seat, combo) for combo in seat.goal.combos)

    def steps(cards: int) -> int:
        positions = count_hands(seat.enough, min(useful, seat.slots + cards))
        return positions * len(seat.copies) * (buried * (cards + 1) + judging)

    return Work(steps(draws), steps(charted))


def _attempts(seat: Seat, combo: tuple[int, ...]) -> int:
    """The ways to share out one hand's cards among pieces that need different ones."""
    needs = [seat.goal.needs[index] for index in combo]
    rivals = [
        need
        for place, need in enumerate(needs)
        if need.another and any(set(need.kinds) & set(other.kinds) for other in needs[:place])
    ]
    deadlines = len({seat.goal.due(need) for need in needs}) if rivals else 1
    return deadlines * prod(need.least + 1 for need in rivals)


def _horizon(seat: Seat) -> tuple[int, int, int]:
    """The draws that the goal waits for; the turns of a chart, and their draws."""
    pile, turns = seat.setup.deck - seat.setup.hand_size, max(_CHARTED_TURNS, seat.goal.turn)
    return seat.draws(seat.last_turn, pile), turns, seat.draws(turns, pile)


def _limited(seat: Seat) -> int:
    return len(seat.limits) - seat.limits.count(None)
