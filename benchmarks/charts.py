"""A fresh /wan chart against the same chart in pyplot."""

from functools import partial

from benchmarks.pyplot_chart import draw_with_pyplot, wan_chart
from benchmarks.report import at_most, medians, timed
from benchmarks.workload import WAN_BAGS
from bot.charts import draw


def run() -> None:
    first, *charts = (wan_chart(*bag) for bag in WAN_BAGS)
    draw(first)
    draw_with_pyplot(first)
    rounds = [(timed(partial(draw, c)), timed(partial(draw_with_pyplot, c))) for c in charts]
    at_most("A fresh /wan chart, as a share of pyplot", *medians(rounds), 0.2)
