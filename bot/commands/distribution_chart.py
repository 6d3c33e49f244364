"""The bar chart of a distribution, for any command that has one."""

from collections.abc import Container, Mapping
from itertools import groupby

from bot.charts.specs import Bars, Panel
from bot.numbers import Number, percent

_MOST_BARS = 100
_ALWAYS_WHOLE = 31


def distribution_chart(
    title: str,
    x_name: str,
    chances: Mapping[int, Number],
    answer: Container[int],
    *,
    seen: Mapping[int, float] | None = None,
) -> Bars:
    """A long one loses its invisible tails, and then shares bars. `seen` is drawn as dots."""
    low, high = min(chances), max(chances)
    if high - low >= _ALWAYS_WHOLE:
        floor = float(max(chances.values())) / 500
        visible = [value for value, p in chances.items() if float(p) >= floor]
        low, high = visible[0], visible[-1]
    step = (high - low) // _MOST_BARS + 1
    if step > 1:  # Adding many long fractions is slow, and these bars have no room for figures.
        chances = {value: float(p) for value, p in chances.items()}
    bars: dict[int, Number] = dict.fromkeys(range(low, high + 1, step), chances[low] * 0)
    highlight = []
    shown = (value for value in chances if low <= value <= high)
    for index, group in groupby(shown, key=lambda value: (value - low) // step):
        values = list(group)
        bars[low + index * step] = sum(chances[value] for value in values)
        if any(value in answer for value in values):
            highlight.append(index)
    panel = Panel(
        "Chance",
        tuple(map(float, bars.values())),
        tuple(percent(p, 0) for p in bars.values()),
        dots=tuple(seen.get(value, 0) for value in bars) if seen else (),
        dots_name="share of real runs",
    )
    if step > 1:
        x_name += f", in steps of {step}"
    return Bars(title, x_name, tuple(map(str, bars)), (panel,), tuple(highlight))
