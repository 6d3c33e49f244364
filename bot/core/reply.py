"""What a command answers, as plain data for either front door."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.charts.specs import Chart
from bot.core.controls import Row


@dataclass(frozen=True, slots=True, kw_only=True)
class Reply:
    """All text is plain, except that backticks mark something to type or a table."""

    title: str
    """The decision or the number."""
    lines: Sequence[str] = ()
    footer: str = ""
    """What was understood and assumed."""
    data: Mapping[str, object] = field(default_factory=dict)
    """What `--json` prints. Fractions and dates are converted then."""
    chart: Chart | None = None
    alt: str = ""
    """The chart in words."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    controls: Sequence[Row] = ()
    place: Literal["same", "public", "private"] = "same"
    """Where an action's reply goes: over the message that was pressed, or in a new one."""
    terminal_only: str = ""
    """Text that is too wide for a phone, where the chart shows it instead."""
