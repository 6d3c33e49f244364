"""What a chart shows, as plain data. Equal descriptions give equal pictures."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Rule:
    """A dashed line to compare with."""

    value: float
    label: str


@dataclass(frozen=True, slots=True)
class Panel:
    name: str
    values: tuple[float, ...]
    texts: tuple[str, ...]
    """Each bar's figure. Where they don't all fit, a scale takes their place."""
    percent: bool = True
    rule: Rule | None = None
    dots: tuple[float, ...] = ()
    dots_name: str = ""


@dataclass(frozen=True, slots=True)
class Bars:
    """One panel of bars, or two above the same labels."""

    title: str
    x_name: str
    labels: tuple[str, ...]
    panels: tuple[Panel, ...]
    highlight: tuple[int, ...]
    """The indexes of the bars that are the answer."""


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    points: tuple[Point, ...]
    mark: Point | None = None
    mark_text: str = ""


@dataclass(frozen=True, slots=True)
class Lines:
    """One or two chances that grow along a whole number."""

    title: str
    x_name: str
    series: tuple[Series, ...]


@dataclass(frozen=True, slots=True)
class Density:
    """A belief about a rate, with its interval shaded."""

    title: str
    x_name: str
    points: tuple[Point, ...]
    low: float
    mean: float
    high: float


@dataclass(frozen=True, slots=True)
class Interval:
    label: str
    low: float
    mean: float
    high: float
    highlight: bool = False


@dataclass(frozen=True, slots=True)
class Intervals:
    """Rates with their intervals, one to a row."""

    title: str
    x_name: str
    rows: tuple[Interval, ...]


@dataclass(frozen=True, slots=True)
class Heatmap:
    title: str
    x_name: str
    y_name: str
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    values: tuple[tuple[float, ...], ...]
    texts: tuple[tuple[str, ...], ...]
    inside: tuple[tuple[bool, ...], ...]
    """A line runs between the cells that are inside and those that are not."""
    boundary_name: str


Chart = Bars | Lines | Density | Intervals | Heatmap
