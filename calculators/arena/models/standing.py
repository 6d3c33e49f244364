"""What the paired model makes of one player. It loads NumPy, so others import it late."""

from collections.abc import Callable
from functools import partial
from statistics import NormalDist
from typing import Self

import numpy as np

from calculators.arena.formats import Format
from calculators.arena.models.belief import Belief
from calculators.arena.models.constant import Rate
from calculators.arena.models.forecast import Forecast
from calculators.arena.models.paired import PairedSkill
from calculators.arena.models.queues import SKILL_SPREAD, Floats, Queues, queues_of
from calculators.arena.models.tally import Tally
from calculators.arena.models.totals import log_likelihood_of_total

ENTRANTS = NormalDist(0, SKILL_SPREAD)


class Standing:
    def __init__(self, queues: Queues, log_likelihood: Callable[[Floats], Floats]) -> None:
        self.queues = queues
        self.belief = Belief(ENTRANTS, log_likelihood)

    @classmethod
    def of(cls, tally: Tally, format: Format) -> Self:
        queues = queues_of(format)
        return cls(queues, partial(queues.log_likelihood, tally))

    @classmethod
    def of_total(cls, wins: int, runs: int, format: Format) -> Self:
        queues = queues_of(format)
        return cls(queues, partial(log_likelihood_of_total, queues, wins, runs))

    def skill(self, playing: tuple[int, int] | None = None) -> PairedSkill:
        """It forecasts the next run, or the one at the score `playing`, which the tally holds."""
        skills, weights = self.belief.points, self.belief.weights
        forecast = next_run = _forecast(0, weights @ self.queues.wins(skills))
        if playing is not None:
            forecast = _forecast(playing[0], self.queues.wins_from(*playing, skills, weights))
        low, high = self.queues.average_wins(self.belief.quantiles([0.05, 0.95])).tolist()
        better_than = float(weights @ [ENTRANTS.cdf(skill) for skill in skills.tolist()])
        return PairedSkill(next_run.mean_wins, low, high, min(1.0, better_than), forecast)

    def win_rate(self) -> Rate:
        """The share of their games that the player wins in the long run."""
        skills = np.append(self.belief.quantiles([0.05, 0.95]), self.belief.points)
        wins = self.queues.average_wins(skills)
        games = wins + self.queues.average_losses(skills)
        mean = (self.belief.weights @ wins[2:]) / (self.belief.weights @ games[2:])
        return Rate(float(mean), *(wins / games)[:2].tolist())

    def curve(self, points: int = 120) -> list[tuple[float, float]]:
        """The density of the long-run average over nearly all of its mass, with a peak of 1."""
        low, high = self.belief.quantiles([0.0005, 0.9995]).tolist()
        skills = np.linspace(low, high, points)
        averages = self.queues.average_wins(skills)
        middles = (skills[:-1] + skills[1:]) / 2
        heights = self.belief.density(middles) / np.diff(averages).clip(1e-12)
        places = (averages[:-1] + averages[1:]) / 2
        return list(zip(places.tolist(), (heights / heights.max()).tolist(), strict=True))


def _forecast(least: int, chances: Floats) -> Forecast:
    return Forecast(dict(enumerate((chances / chances.sum()).tolist(), least)))
