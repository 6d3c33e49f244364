"""Charts. `specs` is plain data for commands; drawing one loads matplotlib."""

from bot.charts.specs import Chart


def draw(chart: Chart) -> bytes:
    """The chart as a PNG. The gateway names this function to a worker, and never calls it."""
    from bot.charts.render import render

    return render(chart)
