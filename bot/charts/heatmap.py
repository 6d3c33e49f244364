"""A table of figures, coloured by size."""

from itertools import product
from math import ceil

from bot.charts import frame, theme
from bot.charts.canvas import Canvas, blank_canvas, text_width
from bot.charts.frame import Scale
from bot.charts.palette import HEAT_SHADES
from bot.charts.specs import Heatmap

_HEIGHT = 960
_SMALLEST_FIGURE = 17


def draw_heatmap(chart: Heatmap) -> Canvas:
    canvas = blank_canvas(_HEIGHT if len(chart.rows) > 7 else theme.HEIGHT)
    frame.title(canvas, chart.title)
    frame.x_name(canvas, chart.x_name)
    canvas.text(theme.MARGIN, theme.LEGEND_Y, chart.y_name, theme.LABEL_SIZE, theme.MUTED)
    frame.legend(canvas, theme.LEGEND_Y, [("line", theme.ORANGE, chart.boundary_name)])
    rows, columns = len(chart.rows), len(chart.columns)
    y = Scale(0, rows, theme.LEGEND_Y + 30, canvas.plot_bottom)
    x = Scale(0, columns, theme.MARGIN + 60, theme.WIDTH - theme.MARGIN)
    longest = max((text for row in chart.texts for text in row), key=len)
    size = min(28, (x(1) - x(0) - 14) / text_width(longest, 1))
    annotated = size >= _SMALLEST_FIGURE and y(1) - y(0) >= 34
    cells = sorted(
        (chart.values[i][j], chart.texts[i][j]) for i, j in product(range(rows), range(columns))
    )
    low, high = cells[0][0], cells[-1][0]
    if not annotated:
        x = Scale(0, columns, x.start, x.end - 130)
        _colour_bar(canvas, x.end + 40, y, cells[0][1], cells[-1][1])
    for i, j in product(range(rows), range(columns)):
        # The square root spreads the many small values that one large one would flatten.
        share = ((chart.values[i][j] - low) / (high - low or 1)) ** 0.5
        canvas.box(x(j) + 1, y(i) + 1, x(j + 1) - 1, y(i + 1) - 1, _shade(share))
        if annotated:
            ink = theme.BACKGROUND if share > 0.47 else theme.TEXT
            canvas.text(x(j + 0.5), y(i + 0.5), chart.texts[i][j], size, ink, "center")
    for i, j in product(range(rows), range(columns)):
        if i and chart.inside[i][j] != chart.inside[i - 1][j]:
            canvas.box(x(j) - 3, y(i) - 3, x(j + 1) + 3, y(i) + 3, theme.ORANGE)
        if j and chart.inside[i][j] != chart.inside[i][j - 1]:
            canvas.box(x(j) - 3, y(i) - 3, x(j) + 3, y(i + 1) + 3, theme.ORANGE)
    for i in range(0, rows, ceil(30 / (y(1) - y(0)))):
        canvas.text(x.start - 12, y(i + 0.5), chart.rows[i], theme.LABEL_SIZE, theme.MUTED, "right")
    for j in range(0, columns, ceil(56 / (x(1) - x(0)))):
        canvas.text(
            x(j + 0.5), y.end + 24, chart.columns[j], theme.LABEL_SIZE, theme.MUTED, "center"
        )
    return canvas


def _shade(share: float) -> str:
    return HEAT_SHADES[round(share * (len(HEAT_SHADES) - 1))]


def _colour_bar(canvas: Canvas, left: float, y: Scale, low: str, high: str) -> None:
    along = Scale(0, 100, y.end - 40, y.start + 40)
    for step in range(100):
        canvas.box(left + 20, along(step + 1), left + 60, along(step), _shade((step / 99) ** 0.5))
    canvas.text(left + 40, y.start + 16, high, theme.SMALL_SIZE, theme.TEXT, "center")
    canvas.text(left + 40, y.end - 16, low, theme.SMALL_SIZE, theme.TEXT, "center")
