import random
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from calculators.decks.mulligan.keep_rule import keep_rule
from calculators.decks.mulligan.solver import (
    Dealt,
    Game,
    Mulligan,
    Piece,
    copies_for_goal,
    mulligan_odds,
)
from calculators.errors import InputError

TWO = Piece(2)


@pytest.mark.parametrize(
    ("question", "first", "second"),
    [
        ({"pieces": [TWO]}, "323/783", "961/1885"),
        ({"pieces": [Piece(4)]}, "0.66970", "0.77414"),
        ({"pieces": [TWO], "rules": "redraw"}, "334/841", "1223/2523"),
        ({"pieces": [Piece(6, 2)]}, "2477/6525", "13428/24505"),
        ({"pieces": [TWO, TWO]}, "3679/27405", "78482/356265"),
        ({"pieces": [TWO, TWO], "turn": 3}, "0.219041", "0.310073"),
        ({"pieces": [Piece(7, by=1), Piece(6, by=2)]}, "0.688153", "0.827193"),
        ({"pieces": [TWO], "deck": 40}, "615/1924", "701/1755"),
        ({"pieces": [TWO], "keep": 1}, "577/1827", "1121/2639"),
        ({"pieces": [TWO], "turn": 30}, "1/1", "1/1"),
    ],
)
def test_known_answers(question, first, second):
    for seat, expected in enumerate([first, second]):
        p = mulligan_odds(**question, second=bool(seat))
        assert (p if "/" in expected else round(p, len(expected) - 2)) == Fraction(expected)


def test_known_arkham_answers():
    arkham = {"pieces": [TWO], "rules": "arkham", "deck": 33, "weaknesses": 2}
    assert mulligan_odds(**arkham) == Fraction(17, 31)
    assert mulligan_odds(**arkham, turn=3) == Fraction(512, 837)


def test_copies_for_a_goal():
    goal = Fraction(4, 5)
    assert [copies_for_goal(TWO, goal, Game(second=s), 1) for s in (False, True)] == [6, 5]
    assert copies_for_goal(Piece(9, 9), goal, Game(), 1) is None


def test_keeping_a_needed_card_can_be_wrong():
    solved = Mulligan([Piece(10), TWO], Game(), 3)
    a, x = Dealt("A", 0), Dealt("x", None)
    chances = {choice.keep: round(choice.p, 6) for choice in solved.choices([a, x, x])}
    assert next(iter(chances)) == ()
    assert (chances[()], chances[a,]) == (Fraction("0.346619"), Fraction("0.327928"))
    rule = keep_rule(solved, ["A", "B"])
    assert rule.words == "Keep one B; keep one A only with B. Toss the rest."
    assert rule.p == solved.p


def test_a_tie_keeps_more():
    hand = [Dealt("A", 0), Dealt("x", None), Dealt("x", None)]
    assert Mulligan([TWO], Game(), 1).choices(hand)[0].keep == tuple(hand)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ({"pieces": [Piece(31)]}, "only 30 cards"),
        ({"pieces": [Piece(2, 3)]}, "more than there are"),
        ({"pieces": [TWO], "deck": 5}, "replace it"),
        ({"pieces": [TWO], "keep": 4}, "dealt 3"),
    ],
)
def test_bad_questions(question, cause):
    with pytest.raises(InputError, match=cause):
        mulligan_odds(**question)


@cache
def shuffles(cards):
    if not cards:
        return [""]
    return [c + rest for c in sorted(set(cards)) for rest in shuffles(cards.replace(c, "", 1))]


def brute_force(pieces, game, turn):
    """Plays every order of the deck card by card, trying every toss of every dealt hand."""
    deck = [str(i) for i, piece in enumerate(pieces) for _ in range(piece.copies)]
    deck = "".join(deck).ljust(game.deck - game.weaknesses - game.keep, "x") + "w" * game.weaknesses
    size = game.hand_size - game.keep

    def deal(order, number):
        hand, aside, order = "", "", list(order)
        while len(hand) < number:
            card = order.pop()
            hand, aside = (hand, aside + card) if card == "w" else (hand + card, aside)
        return "".join(sorted(hand)), "".join(sorted(aside + "".join(order)))

    def average(values):
        values = list(values)
        return Fraction(sum(values), len(values))

    @cache
    def play(hand, rest):
        def holds(order, i, piece):
            draws = (piece.by or turn) + game.extra_draws - (game.rules == "arkham")
            return (hand + "".join(order[:draws])).count(str(i)) >= piece.need

        return average(all(holds(o, *p) for p in enumerate(pieces)) for o in shuffles(rest))

    @cache
    def mulligan(kept, tossed, rest):
        pool, aside = (rest + tossed, "") if game.rules == "redraw" else (rest, tossed)
        swaps = (deal(order, len(tossed)) for order in shuffles(pool))
        return average(
            play("".join(sorted(kept + new)), "".join(sorted(left + aside))) for new, left in swaps
        )

    @cache
    def best(hand, rest):
        tosses = (
            [()]
            if game.rules == "none"
            else [toss for n in range(size + 1) for toss in combinations(range(size), n)]
        )
        return max(
            mulligan(
                "".join(card for i, card in enumerate(hand) if i not in toss),
                "".join(hand[i] for i in toss),
                rest,
            )
            for toss in tosses
        )

    return average(best(*deal(order, size)) for order in shuffles(deck))


PIECES = st.builds(Piece, st.integers(1, 3), st.integers(1, 2), st.none() | st.integers(1, 3))


@settings(max_examples=80)
@given(pieces=st.lists(PIECES, min_size=1, max_size=4), turn=st.integers(1, 3), data=st.data())
def test_matches_playing_every_order(pieces, turn, data):
    rules = data.draw(st.sampled_from(["hearthstone", "redraw", "arkham", "none"]))
    arkham = rules == "arkham"
    game = Game(
        deck=10 if arkham else 8,
        second=not arkham and data.draw(st.booleans()),
        rules=rules,
        extra_draws=data.draw(st.integers(0, 1)),
        keep=2 if arkham else data.draw(st.integers(0, 1)),
        weaknesses=data.draw(st.integers(1, 2)) * arkham,
    )
    pieces = [Piece(p.copies, min(p.need, p.copies), p.by) for p in pieces]
    assume(sum(piece.copies for piece in pieces) <= game.room)
    solved = Mulligan(pieces, game, turn)
    assert solved.p == brute_force(pieces, game, turn)
    assert solved.by_turn(5)[turn] == solved.p
    if not arkham:
        assert solved.without_mulligan() == brute_force(pieces, replace(game, rules="none"), turn)


def test_matches_a_simulation_of_full_decks():
    pieces = [Piece(7, by=1), Piece(6, by=2), Piece(8, 2, by=4)]
    solved, rng, games = Mulligan(pieces, Game(second=True), 4), random.Random(1), 40_000
    deck = [i for i, piece in enumerate(pieces) for _ in range(piece.copies)] + [None] * 9
    hits = defaultdict(int)
    for _ in range(games):
        rng.shuffle(deck)
        tossed, rest = deck[:4], deck[4:]
        keep = solved.policy[tuple(tossed.count(i) for i in range(3))]
        hand = [tossed.pop(tossed.index(i)) for i, n in enumerate(keep) for _ in range(n)]
        hand += [rest.pop() for _ in tossed]
        draws = rng.sample(rest + tossed, 4)
        met = [(hand + draws[: p.by]).count(i) >= p.need for i, p in enumerate(pieces)]
        for i, success in enumerate([*met, all(met)]):
            hits[i] += success
    for i, p in enumerate(map(float, [*solved.by_piece(), solved.p])):
        assert hits[i] / games == pytest.approx(p, abs=4 * (p * (1 - p) / games) ** 0.5)
