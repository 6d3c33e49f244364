"""The paired model: the game matches each run with another on the same score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from calculators.arena.formats import Format, parse_format
from calculators.arena.models.forecast import Forecast
from calculators.arena.models.tally import Tally, tally_of
from calculators.arena.runs import FINISHED, whole_run
from calculators.errors import InputError

if TYPE_CHECKING:
    from calculators.arena.models.standing import Standing

MAX_WEIGHED_RUNS = 50_000


@dataclass(frozen=True, slots=True)
class PairedSkill:
    average_wins: float
    """The player's long-run average, with its central 90% interval in `low` and `high`."""
    low: float
    high: float
    better_than: float
    """The chance that the player is stronger than a random entrant."""
    forecast: Forecast


def standing_of(tally: Tally, format: Format) -> "Standing":
    from calculators.arena.models.standing import Standing  # NumPy loads only when it is needed.

    return Standing.of(tally, format)


def standing_of_total(wins: int, runs: int, format: Format) -> "Standing":
    """From finished runs of which only the total of the wins is known."""
    from calculators.arena.models.standing import Standing

    return Standing.of_total(wins, runs, format)


def paired_skill(
    *,
    runs: Sequence[tuple[int, int | None]],
    format: str = "underground",
    playing: tuple[int, int] | None = None,
) -> PairedSkill:
    """Skill from (wins, losses) scores, where each opponent has the same score as the player.

    It forecasts the next run, or else an open one at the score `playing`, which is not in `runs`.
    """
    if len(runs) > MAX_WEIGHED_RUNS:
        raise InputError(f"runs can have up to {MAX_WEIGHED_RUNS:,} scores. Give the latest.")
    rules = parse_format(format)
    tally = tally_of(whole_run(rules, *score) for score in runs)
    if playing is not None:
        run = whole_run(rules, *playing)
        if run.status == FINISHED:
            raise InputError(f"playing can't be {run.score}: that run is over. Put it in runs.")
        tally[run.wins, run.losses] += 1
    return standing_of(tally, rules).skill(playing)
