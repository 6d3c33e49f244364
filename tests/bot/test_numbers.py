from fractions import Fraction

import pytest

from bot.numbers import decimal, one_in, percent, points, table


@pytest.mark.parametrize(
    ("p", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
        (0.0, "<0.1%"),
        (1.0, ">99.9%"),
        (Fraction(1, 1001), "<0.1%"),
        (Fraction(1, 1000), "0.1%"),
        (Fraction(999, 1000), "99.9%"),
        (Fraction(1000, 1001), ">99.9%"),
    ],
)
def test_only_an_exact_certainty_is_shown_as_one(p, shown):
    assert percent(p) == shown


def test_halves_round_to_even_from_the_exact_value():
    assert [decimal(Fraction(n, 1000)) for n in (1015, 1025, -1)] == ["1.02", "1.02", "0.00"]


def test_a_difference_has_no_sign():
    assert (points(Fraction(0)), points(Fraction(-1, 8))) == ("nothing", "12.5 points")


@pytest.mark.parametrize(
    ("odds", "shown"),
    [
        (4, "1 in 4"),
        (Fraction(145, 22), "1 in 6.6"),
        (1000, "1 in 1,000"),
        (10**20, "1 in 1.0×10^20"),
    ],
)
def test_long_odds(odds, shown):
    assert one_in(1 / Fraction(odds)) == shown


def test_a_tables_columns_line_up():
    assert table([["a", "100"], ["bb", "1"]]) == "```\n a  100\nbb    1\n```"
