"""Win rates with their uncertainty: one density, or a row for each interval."""

import numpy as np

from bot.charts import frame, theme
from bot.charts.canvas import Canvas, blank_canvas, text_width
from bot.charts.frame import Scale
from bot.charts.specs import Density, Intervals
from bot.numbers import percent

_ROWS_IN_USUAL_HEIGHT, _TALL_HEIGHT = 7, 780


def draw_density(chart: Density) -> Canvas:
    canvas = blank_canvas()
    frame.title(canvas, chart.title)
    frame.x_name(canvas, chart.x_name)
    frame.legend(canvas, theme.LEGEND_Y, [("line", theme.ORANGE, "90% interval")])
    rates, heights = zip(*chart.points, strict=True)
    top, bottom = theme.LEGEND_Y + 36, canvas.plot_bottom
    x = frame.rate_axis(canvas, rates[0], rates[-1], theme.MARGIN + 24, top)
    y = Scale(0, 1, bottom, top + 50)

    def point(rate: float) -> tuple[float, float]:
        return x(rate), y(float(np.interp(rate, rates, heights)))

    inside = [chart.low, *(rate for rate in rates if chart.low < rate < chart.high), chart.high]
    ends = [(x(chart.high), bottom), (x(chart.low), bottom)]
    canvas.shape([*map(point, inside), *ends], theme.DIM_ORANGE)
    canvas.line([(x(rate), y(height)) for rate, height in chart.points], theme.BLUE, 6)
    canvas.line(ends, theme.ORANGE, 8)
    canvas.line([(x(chart.mean), bottom), (x(chart.mean), top + 34)], theme.TEXT, 4)
    mean = percent(chart.mean, 0)
    canvas.text(x(chart.mean), top + 14, mean, 30, theme.TEXT, "center", bold=True, backed=True)
    return canvas


def draw_intervals(chart: Intervals) -> Canvas:
    rows = chart.rows
    canvas = blank_canvas(theme.HEIGHT if len(rows) <= _ROWS_IN_USUAL_HEIGHT else _TALL_HEIGHT)
    frame.title(canvas, chart.title)
    frame.x_name(canvas, chart.x_name)
    names = max(text_width(row.label, theme.LABEL_SIZE, bold=True) for row in rows)
    top, left = theme.LEGEND_Y - 8, theme.MARGIN + names + 130
    x = frame.rate_axis(canvas, min(r.low for r in rows), max(r.high for r in rows), left, top)
    y = Scale(-0.5, len(rows) - 0.5, top, canvas.plot_bottom)
    for i, row in enumerate(rows):
        bar, ink = (theme.ORANGE,) * 2 if row.highlight else (theme.DIM_BLUE, theme.TEXT)
        canvas.text(theme.MARGIN, y(i), row.label, theme.LABEL_SIZE, ink, bold=row.highlight)
        mean = percent(row.mean, 0)
        canvas.text(left - 24, y(i), mean, theme.LABEL_SIZE, ink, "right", bold=True)
        canvas.box(x(row.low), y(i) - 8, x(row.high), y(i) + 8, bar)
        canvas.dot(x(row.mean), y(i), 11, theme.TEXT)
    return canvas
