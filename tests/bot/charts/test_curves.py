"""Lines, densities and intervals stand where their scales say."""

import pytest

from bot.charts.specs import Axis, Density, Interval, Intervals, Lines, Series
from bot.charts.theme import BLUE, DIM_BLUE, DIM_ORANGE, MUTED, ORANGE, TEXT
from tests.support.picture import Picture

WINS = Axis(percent=False, reference=5, reference_name="average player")
EACH_AXIS = pytest.mark.parametrize(
    ("axis", "unit", "tick", "figure"),
    [(Axis(), 0.1, "{}0%", "{:.0%}"), (WINS, 1, "{}", "{:.1f}")],
    ids=["rates", "wins"],
)


def near(pixels):
    return pytest.approx(pixels, abs=2.5)


def scale(picture, tick):
    """Pixels for a value, read off the ticks at 4 and 6."""
    four, six = (picture.word(tick.format(n)).x for n in (4, 6))
    assert four < six
    return lambda value: four + (value - 4) * (six - four) / 2


def dashes_at(picture, x):
    return MUTED in {picture.colour_at(x - 0.5, y) for y in range(400, 430)}


def test_lines_pass_through_their_points_in_the_colours_of_their_marks():
    high = Series("first", ((1, 0.4), (2, 0.6), (3, 0.8), (4, 0.8)), (3, 0.8), "high")
    low = Series("second", ((1, 0.1), (2, 0.2), (3, 0.4), (4, 0.6)), (3, 0.4), "low")
    picture = Picture(Lines("Title", "Turn", (high, low)))
    turn_2, turn_3 = picture.word("2").x, picture.word("3").x
    assert turn_2 < turn_3
    for x, colour, tick in [(turn_2, BLUE, "60%"), (turn_2, ORANGE, "20%"), (turn_3, BLUE, "80%")]:
        assert picture.colour_at(x, picture.word(tick).y) == colour
    top, bottom = picture.down(turn_3, ORANGE)
    assert bottom - top > 15  # The mark's dot.
    assert picture.word("high").y < picture.word("80%").y < picture.word("low").y
    assert (picture.word("high").colour, picture.word("low").colour) == (BLUE, ORANGE)
    for name, colour in [("first", BLUE), ("second", ORANGE)]:
        word = picture.word(name)
        assert picture.colour_at(word.x - word.width / 2 - 30, word.y) == colour


def test_high_chances_are_spread_over_a_shorter_scale():
    picture = Picture(Lines("Title", "Turn", (Series("a", ((1, 0.93), (2, 0.96), (3, 1))),)))
    assert "0%" not in picture.texts
    assert picture.colour_at(picture.word("2").x, picture.word("96%").y) == BLUE


@EACH_AXIS
def test_intervals_run_from_low_to_high_with_a_dot_at_the_mean(axis, unit, tick, figure):
    shown = {"Death Knight": (4.2, 5.6, 6.4), "Rogue": (3.5, 4.4, 4.8)}
    rows = [Interval(name, *(n * unit for n in ns), name == "Rogue") for name, ns in shown.items()]
    picture = Picture(Intervals("Title", "Skill", tuple(rows), axis))
    x = scale(picture, tick)
    for (name, (low, mean, high)), colour in zip(shown.items(), (DIM_BLUE, ORANGE), strict=True):
        y = picture.word(name).y
        inside = [picture.colour_at(at, y) for at in (x(low) + 2, x(mean), x(high) - 3)]
        assert inside == [colour, TEXT, colour]
        assert colour not in {picture.colour_at(at, y) for at in (x(low) - 4, x(high) + 3)}
        assert picture.word(figure.format(mean * unit)).y == y
    assert picture.word("Death Knight").y < picture.word("Rogue").y
    assert (picture.word("Death Knight").colour, picture.word("Rogue").colour) == (TEXT, ORANGE)
    assert dashes_at(picture, x(5))
    assert picture.collisions() == []
    assert ("average player" in picture.texts) == (axis == WINS)


@EACH_AXIS
def test_a_density_is_shaded_over_its_interval(axis, unit, tick, figure):
    points = tuple((n * unit, height) for n, height in [(3, 0), (4, 0.5), (6, 1), (7, 0)])
    picture = Picture(Density("Title", "Skill", points, 5.2 * unit, 5.6 * unit, 6.5 * unit, axis))
    x = scale(picture, tick)
    floor = picture.word(tick.format(4)).y - 24
    assert picture.across(floor, ORANGE) == near((x(5.2), x(6.5)))
    shaded = [picture.colour_at(x(n), floor - 20) == DIM_ORANGE for n in (5.1, 5.3, 6.4, 6.6)]
    assert shaded == [False, True, True, False]
    half, whole = (floor - sum(picture.down(x(n), BLUE)) / 2 for n in (4, 6))
    assert whole == pytest.approx(2 * half, abs=5)
    assert picture.colour_at(x(5.6), floor - 20) == TEXT
    assert picture.word(figure.format(5.6 * unit)).x == near(x(5.6))
    assert dashes_at(picture, x(5))
