"""Upright and horizontal bars are as long as their values, beside their own names."""

from dataclasses import replace
from fractions import Fraction

import pytest

from bot.charts.specs import Bars, NamedBar, NamedBars, Panel, Rule
from bot.charts.theme import DIM_BLUE, MUTED, ORANGE, SMALL_SIZE, TEXT
from bot.commands.distribution_chart import distribution_chart
from tests.support.picture import Picture

PANEL = Panel("Chance", (0.2, 0.8, 0.4), ("20%", "80%", "40%"))
BARS = Bars("Title", "Tokens", ("a", "b", "c"), (PANEL,), (2,))
LONG = "Keep Fiery War Axe, Frostbolt and Arcane Intellect"


def near(pixels):
    return pytest.approx(pixels, abs=2.5)


def upright(picture):
    pairs = zip("abc", (DIM_BLUE, DIM_BLUE, ORANGE), strict=True)
    return [picture.down(picture.word(label).x, colour) for label, colour in pairs]


def test_bars_stand_over_their_labels_and_only_the_answer_is_orange():
    picture = Picture(BARS)
    tops, feet = zip(*upright(picture), strict=True)
    heights = [foot - top for top, foot in zip(tops, feet, strict=True)]
    assert len(set(feet)) == 1
    assert heights[0] > 50
    assert heights == near([heights[0], 4 * heights[0], 2 * heights[0]])
    assert picture.word("a").x < picture.word("b").x < picture.word("c").x
    for label, text, top in zip("abc", PANEL.texts, tops, strict=True):
        assert (picture.word(text).x, picture.word(text).y) == near(
            (picture.word(label).x, top - 19)
        )
    assert {word.text for word in picture.words if word.colour == ORANGE} == {"c", "40%"}
    assert {"Title", "Tokens", "Chance"} < set(picture.texts)


def test_a_loss_hangs_from_the_axis_with_its_figure_below():
    panel = Panel("Points", (-4, 2, -1), ("−4", "+2", "−1"), percent=False)
    picture = Picture(replace(BARS, panels=(panel,)))
    (zero, deepest), (top, foot), (_, shallow) = upright(picture)
    assert zero == near(foot)
    assert (deepest - foot, shallow - foot) == near((2 * (foot - top), (foot - top) / 2))
    assert deepest < picture.word("−4").y < picture.word("a").y - SMALL_SIZE


def test_a_rule_and_dots_are_on_the_scale_of_the_bars():
    ruled = Picture(replace(BARS, panels=(replace(PANEL, rule=Rule(0.4, "even")),)))
    level = upright(ruled)[2][0] - 2
    assert MUTED in {ruled.colour_at(x, level) for x in range(40, 70)}
    assert "even" in ruled.texts
    dotted = Picture(replace(BARS, panels=(replace(PANEL, dots=(0.8, 0, 0), dots_name="seen"),)))
    assert dotted.colour_at(dotted.word("a").x, upright(dotted)[1][0]) == TEXT
    assert "seen" in dotted.texts


def test_two_panels_of_chances_share_a_scale():
    halved = Panel("Second", (0.1, 0.4, 0.2), ("10", "40", "20"))
    picture = Picture(replace(BARS, panels=(PANEL, halved)))
    split, x = round(picture.word("Second").y), picture.word("b").x
    top, foot = picture.down(x, DIM_BLUE)
    assert foot < split
    picture.pixels = picture.pixels[split:]
    lower_top, lower_foot = picture.down(x, DIM_BLUE)
    assert lower_foot - lower_top == pytest.approx((foot - top) / 2, rel=0.1)


def test_many_bars_get_a_scale_and_keep_the_answers_label():
    chances = {value: Fraction(value, 1275) for value in range(1, 51)}
    picture = Picture(distribution_chart("Title", "Total", chances, [37]))
    top, foot = picture.down(picture.word("37").x, ORANGE)
    per_percent = picture.word("0%").y - picture.word("1%").y
    assert foot - top == near(per_percent * 100 * 37 / 1275)
    assert picture.collisions() == []


def test_a_wide_distribution_shares_bars_and_loses_no_chance():
    chart = distribution_chart("Title", "Total", dict.fromkeys(range(250), Fraction(1, 250)), [7])
    assert (chart.x_name, chart.labels[:3]) == ("Total, in steps of 3", ("0", "3", "6"))
    assert (sum(chart.panels[0].values), chart.highlight) == (pytest.approx(1), (2,))


@pytest.mark.parametrize(("first", "below_name"), [("Fiery War Axe", 0), (LONG, 35)])
def test_named_bars_run_from_one_axis_in_the_order_given(first, below_name):
    rows = (NamedBar(first, 2, "+2"), NamedBar("Wisp", 4, "+4", True), NamedBar("Brawl", -1, "−1"))
    picture = Picture(NamedBars("Title", "Points", rows))
    levels = [picture.word(row.label).y + below_name for row in rows]
    colours = (DIM_BLUE, ORANGE, DIM_BLUE)
    (zero, two), (start, four), (loss, end) = map(picture.across, levels, colours)
    assert levels == sorted(levels) == near([picture.word(row.text).y for row in rows])
    assert two - zero > 100
    assert (start, end, four - zero, zero - loss) == near(
        (zero, zero, 2 * (two - zero), (two - zero) / 2)
    )
    assert {word.text for word in picture.words if word.colour == ORANGE} == {"Wisp", "+4"}


@pytest.mark.parametrize("rows", [1, 10, 16])
def test_the_longest_names_are_cut_short_and_stay_legible(rows):
    bar = NamedBar(f"{LONG}, {LONG}", 0.5, "50.0%")
    picture = Picture(NamedBars(f"{LONG}, {LONG}", "Chance", (bar,) * rows))
    names = [text for text in picture.texts if text.startswith("Keep Fiery War Axe")]
    assert [name[-1] for name in names] == ["…"] * (rows + 1)
    assert min(word.size for word in picture.words) >= SMALL_SIZE
    assert max(word.x + word.width / 2 for word in picture.words) < 940
    assert picture.collisions() == []
