from fractions import Fraction
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from calculators.arkham.helpers import WAN_HELPERS
from calculators.arkham.wan import Policy, payback_uses, wan_odds, wan_plan
from calculators.errors import InputError
from tests.support.chaos import SHOWN, Game, without


@pytest.mark.parametrize(
    ("s", "f", "olive", "best"),
    [
        (11, 6, False, Policy(2, Fraction(55, 136), Fraction(55, 68))),
        (11, 6, True, Policy(2, Fraction(99, 136), Fraction(99, 68))),
        (12, 2, True, Policy(4, Fraction(60, 91), Fraction(240, 91))),
        (5, 0, False, Policy(5, 1, 5)),
        (0, 6, False, Policy(0, 0, 0)),
        (1, 6, True, Policy(0, 0, 0)),
        (2, 0, True, Policy(2, 1, 2)),
    ],
)
def test_known_answers(s, f, olive, best):
    assert wan_odds(s=s, f=f, olive=olive).best == best


def test_a_tie_gives_the_smaller_x_and_names_the_other():
    odds = wan_odds(s=12, f=2)
    assert (odds.best.x, odds.ties) == (4, (5,))


# Cells of Curtis Miller's tables (2018), as (olive, s, f, x, p, ev).
PUBLISHED = [
    (False, 5, 1, 3, "0.5", "1.5"),
    (False, 7, 6, 1, "0.54", "0.54"),
    (False, 10, 2, 4, "0.42", "1.7"),
    (False, 12, 7, 2, "0.39", "0.77"),
    (False, 15, 3, 4, "0.45", "1.78"),
    (False, 17, 8, 2, "0.45", "0.91"),
    (False, 20, 4, 5, "0.36", "1.82"),
    (True, 7, 0, 7, "1", "7"),
    (True, 9, 5, 2, "0.73", "1.45"),
    (True, 12, 1, 7, "0.55", "3.82"),
    (True, 14, 6, 3, "0.53", "1.6"),
    (True, 17, 2, 6, "0.56", "3.38"),
    (True, 19, 7, 3, "0.59", "1.77"),
    (False, 10, 4, 3, "0.33", "0.99"),
    (True, 9, 1, 5, "0.62", "3.12"),
    (True, 18, 8, 3, "0.52", "1.57"),
]


@pytest.mark.parametrize(("olive", "s", "f", "x", "p", "ev"), PUBLISHED)
def test_published_cells(olive, s, f, x, p, ev):
    odds = wan_odds(s=s, f=f, olive=olive)
    assert x in (odds.best.x, *odds.ties)
    policy = next(policy for policy in odds.policies if policy.x == x)
    assert (round(policy.p, 2), round(policy.ev, 2)) == (Fraction(p), Fraction(ev))


@given(s=st.integers(2, 7), f=st.integers(1, 4), olive=st.booleans())
def test_matches_enumeration(s, f, olive):
    tokens = range(s + f)  # Those below s are safe.
    for policy in wan_odds(s=s, f=f, olive=olive).policies:
        outcomes = []
        for first in combinations(tokens, 3 if olive else 0):
            kept = first[:2]
            rest = [token for token in tokens if token not in kept]
            for more in combinations(rest, policy.x - len(kept)):
                outcomes.append(max(kept + more) < s)
        assert policy.p == Fraction(sum(outcomes), len(outcomes))


@given(s=st.integers(2, 30), f=st.integers(1, 12), olive=st.booleans())
def test_matches_an_absorbing_markov_chain(s, f, olive):
    for policy in wan_odds(s=s, f=f, olive=olive).policies:
        x, n = policy.x, s + f
        steps = np.zeros((x, x + 1))  # From a number of safe tokens to the next; bust is left out.
        for held in range(x):
            steps[held, held + 1] = (s - held) / (n - held)
        if olive:
            steps[0, 1] = 0
            steps[0, 2] = s * (s - 1) * (s - 2 + 3 * f) / (n * (n - 1) * (n - 2))
        absorbed = np.linalg.solve(np.eye(x) - steps[:, :x], steps[:, x])
        assert float(policy.p) == pytest.approx(absorbed[0], rel=1e-9)


@pytest.mark.parametrize(
    ("helper", "ev"), [("olive-0", "2.9670"), ("olive-2", "3.6044"), ("statue", "2.5055")]
)
def test_known_helper_answers(helper, ev):
    assert round(wan_plan(s=12, f=2, helper=helper).ev, 4) == Fraction(ev)


@pytest.mark.parametrize("helper", WAN_HELPERS)
def test_a_plan_matches_a_search_of_every_move(helper):
    rules = Game((), {}, 0, 0, helper=helper)

    def average(values):
        return Fraction(sum(values), len(values))

    @cache
    def draw(bag, held, unused):
        redrawn = draw(bag, held, False) - 1 if unused and helper == "wendy" else 0
        return average(
            [
                value(without(bag, [token]), held + 1, unused) if token == "0" else max(0, redrawn)
                for token in bag
            ]
        )

    @cache
    def choose(bag, shown, held):
        safe = [kept for kept in rules.choices(shown) if set(kept) == {"0"}]
        return max((value(without(bag, shown), held + len(k), False) for k in safe), default=0)

    @cache
    def value(bag, held, unused):
        moves = [held, draw(bag, held, unused) if bag else 0]
        if bag and unused and helper in SHOWN:
            groups = combinations(bag, min(SHOWN[helper], len(bag)))
            moves.append(average([choose(bag, shown, held) for shown in groups]))
        return max(moves)

    for s, skulls, auto_fails in product(range(8), range(3), range(3)):
        bag = ("0",) * s + ("skull",) * skulls + ("auto_fail",) * auto_fails
        plan = wan_plan(s=s, f=skulls + auto_fails, helper=helper, auto_fails=auto_fails)
        assert plan.ev == value(bag, 0, True), bag


def test_a_card_for_skill_tests_is_refused():
    with pytest.raises(InputError, match="Third Time's a Charm works only in a skill test"):
        wan_plan(s=11, f=6, helper="third-time")


def test_payback():
    ev, olive = Fraction(99, 68), WAN_HELPERS["olive-0"]
    assert payback_uses(ev, olive, spent_ev=0) == 8
    assert payback_uses(ev - 1, olive, spent_ev=0) == 25
    assert payback_uses(Fraction(55, 68) - 1, None, spent_ev=0) is None


def test_the_statue_runs_out_of_charges():
    # Four uses at 2 leave 3 of the 11, which takes six more uses at a half.
    assert payback_uses(Fraction(2), WAN_HELPERS["statue"], spent_ev=Fraction(1, 2)) == 10
    assert payback_uses(Fraction(2), WAN_HELPERS["statue"], spent_ev=Fraction(-1, 5)) is None
