"""The parts that chart kinds share: title, legend, scales and grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import Literal

from bot.charts import theme
from bot.charts.canvas import Canvas, text_width

Swatch = Literal["line", "dashes", "dot"]
SCALE_WIDTH = 84
"""The room left of a plot for its scale's figures."""


@dataclass(frozen=True, slots=True)
class Scale:
    """Maps values from `low` to `high` onto pixels from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return self.start + share * (self.end - self.start)

    def ticks(self, most: int, least_step: float = 1e-6) -> list[float]:
        rough = max((self.high - self.low) / most, least_step)
        step = next(
            s for m in (1, 2, 5, 10) if (s := m * 10.0 ** floor(log10(rough))) >= rough * 0.999
        )
        first, last = ceil(self.low / step - 1e-9), floor(self.high / step + 1e-9)
        return [round(i * step, 9) for i in range(first, last + 1)]


def tick_text(value: float, percent: bool) -> str:
    return f"{value * 100:g}%" if percent else f"{value:g}"


def title(canvas: Canvas, text: str) -> None:
    room = theme.WIDTH - 2 * theme.MARGIN
    size = min(theme.TITLE_SIZE, room / max(1, text_width(text, 1, bold=True)))
    canvas.text(theme.MARGIN, theme.TITLE_Y, text, size, theme.TEXT, bold=True)


def x_name(canvas: Canvas, text: str) -> None:
    canvas.text(theme.WIDTH / 2, canvas.height - 30, text, theme.LABEL_SIZE, theme.MUTED, "center")


def legend(canvas: Canvas, y: float, entries: Sequence[tuple[Swatch, str, str]]) -> None:
    """(swatch, colour, name) entries in a row that ends at the right margin."""
    x = float(theme.WIDTH - theme.MARGIN)
    for swatch, colour, name in reversed(entries):
        canvas.text(x, y, name, theme.LABEL_SIZE, theme.MUTED, "right")
        x -= text_width(name, theme.LABEL_SIZE) + 12
        if swatch == "dot":
            canvas.dot(x - 10, y, 9, colour)
        else:
            dashed = swatch == "dashes"
            canvas.line([(x - 45, y), (x, y)], colour, 3 if dashed else 6, dashed)
        x -= 80


def y_grid(canvas: Canvas, y: Scale, left: float, *, percent: bool) -> None:
    for value in y.ticks(max(2, int(abs(y.end - y.start) // 55))):
        canvas.box(left, y(value) - 1, theme.WIDTH - theme.MARGIN, y(value) + 1, theme.GRID)
        text = tick_text(value, percent)
        canvas.text(left - 10, y(value), text, theme.SMALL_SIZE, theme.MUTED, "right")


def rate_axis(canvas: Canvas, low: float, high: float, left: float, top: float) -> Scale:
    """A horizontal scale of rates that shows the range and 50%, with its grid drawn."""
    low, high = min(low, 0.5), max(high, 0.5)
    pad = (high - low) * 0.06 + 0.002
    x = Scale(max(0, low - pad), min(1, high + pad), left, theme.WIDTH - theme.MARGIN - 24)
    bottom = canvas.plot_bottom
    for value in x.ticks(6):
        canvas.box(x(value) - 1, top, x(value) + 1, bottom, theme.GRID)
        text = tick_text(value, percent=True)
        canvas.text(x(value), bottom + 24, text, theme.LABEL_SIZE, theme.MUTED, "center")
    canvas.line([(x(0.5), top), (x(0.5), bottom)], theme.MUTED, 3, dashed=True)
    return x
