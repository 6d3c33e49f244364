"""A run under the paired model, for a player whose long-run average is known. It loads NumPy."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from calculators.arena.formats import Format
from calculators.arena.models.averages import Average
from calculators.arena.models.forecast import Forecast
from calculators.arena.models.queues import MOST_SKILL, queues_of
from calculators.arena.models.standing import ENTRANTS
from calculators.arena.odds import turning_points
from calculators.errors import InputError
from calculators.text import count


def odds_at_average(average: Average, format: Format) -> tuple[Forecast, float]:
    """The next run, and the share of entrants that are weaker than such a player."""
    queues = queues_of(format)

    def enough(skill: float) -> bool:
        return bool(queues.average_wins(np.array([skill]))[0] >= float(average.value))

    if average.value == format.wins or enough(-MOST_SKILL) or not enough(MOST_SKILL):
        if average.value > format.wins / 2:
            why = f"nobody reaches {count(format.wins, 'win')} in every run. Use a lower one"
        else:
            why = "nobody loses every game. Use a higher one"
        raise InputError(f"average can't be {average}: in the long run, {why}.")
    (skill,) = turning_points(enough, [-MOST_SKILL, MOST_SKILL])
    chances = queues.wins(np.array([skill]))[0]
    return Forecast(dict(enumerate(chances.tolist()))), ENTRANTS.cdf(skill)


def break_even_averages(format: Format, rewards: Sequence[Fraction], fee: int) -> list[float]:
    """The averages at which playing starts and stops paying, in turn, starting with a start."""
    queues, gains = queues_of(format), np.array([float(reward - fee) for reward in rewards])

    def pays(skill: float) -> bool:
        return bool(queues.wins(np.array([skill]))[0] @ gains >= 0)

    skills = turning_points(pays, np.linspace(-MOST_SKILL, MOST_SKILL, 601).tolist())
    averages: list[float] = queues.average_wins(np.array(skills)).tolist()
    return [0.0, *averages] if pays(-MOST_SKILL) else averages
