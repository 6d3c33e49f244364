import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.charts import canvas, draw
from bot.charts.specs import Interval, Intervals, NamedBar, NamedBars
from bot.charts.theme import ORANGE
from tests.support.doors import Person
from tests.support.picture import Picture

ONE_OF_EACH_KIND = [
    "wan s:11 f:6",
    "wan-table show:ev",
    "mulligan copies:2",
    "arena skill runs:7-3",
    "draw odds copies:2 draws:9",
]


async def chart_of(line):
    return (await Person(store=None).ask(line)).chart


async def test_a_chart_drawn_after_others_equals_the_same_chart_drawn_alone():
    charts, alone = [await chart_of(line) for line in ONE_OF_EACH_KIND], []
    for chart in charts:
        canvas._canvas.cache_clear()
        canvas._word.cache_clear()
        alone.append(draw(chart))
    assert [draw(chart) for chart in charts] == alone


@pytest.mark.parametrize(
    "line",
    [
        "wan s:100 f:0",
        "wan s:1 f:100",
        "wan-table s_min:0 s_max:39 f_max:19 show:p digits:6",
        "wan-table s_min:0 s_max:0 f_max:0",
        "test skill:0 difficulty:30 bag:auto_fail",
        "mulligan copies:30 turn:30",
        "draw odds copies:500 draws:500 deck:1000",
        "draw when copies:1 deck:1",
        "draw total values:+1000, -1000 draws:15",
        "arena odds win_rate:0 format:30/10",
        f"arena skill runs:{'12-0,' * 1000}",
    ],
    ids=lambda line: line[:50],
)
async def test_extreme_questions_stay_inside_the_picture(line):
    picture = Image.open(io.BytesIO(draw(await chart_of(line)))).convert("RGB")
    width, height = picture.size
    edges = [(0, 0, width, 2), (0, height - 2, width, height)]
    edges += [(0, 0, 2, height), (width - 2, 0, width, height)]
    assert [len(picture.crop(edge).getcolors()) for edge in edges] == [1] * 4
    assert len(picture.getcolors()) > 3


@pytest.mark.parametrize("name", ["$$", r"$\frac$", "$x$"])
def test_dollar_signs_are_drawn_as_typed(name):
    chart = Intervals("Title", "Rate", (Interval(name, 0.4, 0.5, 0.6),))
    without = replace(chart, rows=(Interval(name.replace("$", "") or " ", 0.4, 0.5, 0.6),))
    assert draw(chart) != draw(without)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "name", ["火球术", "ファイア 🔥", "Огненный шар", "e" + "\u0301" * 40, "a\x00b"]
)
def test_any_script_is_drawn_as_something_and_leaves_room_for_the_bar(name):
    picture = Picture(NamedBars("Title", "Chance", (NamedBar(name, 1, "all", highlight=True),)))
    word = picture.word(name)
    left, right = picture.across(word.y, ORANGE)
    assert 0 < word.width < left - 32
    assert right - left > 300
