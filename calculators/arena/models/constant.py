"""The constant-rate model: a player has one chance to win, whoever the opponent is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from calculators.arena.formats import Format, parse_format
from calculators.arena.models.forecast import Forecast
from calculators.arena.odds import endings
from calculators.arena.runs import Record, whole_run
from calculators.errors import InputError, quote
from calculators.text import tidy

if TYPE_CHECKING:
    from calculators.arena.models.posterior import Posterior

Prior = tuple[float, float]
FLAT: Prior = (1.0, 1.0)
PRIOR_RANGE = (0.1, 10_000)


@dataclass(frozen=True, slots=True)
class Rate:
    """A win rate's posterior mean and its central 90% credible interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Skill:
    win_rate: Rate
    p_above_half: float
    forecast: Forecast


class Estimate:
    """What one record says about a player's chance to win a game."""

    def __init__(self, record: Record, format: Format, prior: Prior = FLAT) -> None:
        from calculators.arena.models.posterior import (
            posterior,  # SciPy loads only when it is needed.
        )

        low, high = PRIOR_RANGE
        if not all(low <= part <= high for part in prior):
            raise InputError(f"Each part of prior must be from {low} to {high:,}, as in 10/10.")
        self._format = format
        a, b = prior[0] + record.wins, prior[1] + record.losses
        self._posterior: Posterior = posterior(a, b, record.unknown, format)

    def rate(self) -> Rate:
        import numpy as np

        mean = self._posterior.moments(np.ones(1), np.zeros(1))[0]
        return Rate(float(mean), *self._posterior.quantiles(np.array([0.05, 0.95])).tolist())

    def forecast(self, wins: int = 0, losses: int = 0) -> Forecast:
        """The end of a run that stands at this score, which the record should already hold."""
        import numpy as np

        ends = np.array([*endings(self._format.wins - wins, self._format.losses - losses)], float)
        each = ends[:, 2] * self._posterior.moments(ends[:, 0], ends[:, 1])
        chances = np.bincount(ends[:, 0].astype(int), each / each.sum())
        return Forecast(dict(enumerate(chances.tolist(), wins)))

    def skill(self) -> Skill:
        import numpy as np

        below = float(self._posterior.cdf(np.array([0.5]))[0])
        return Skill(self.rate(), min(1.0, max(0.0, 1 - below)), self.forecast())

    def curve(self, points: int = 120) -> list[tuple[float, float]]:
        """The density over nearly all of its mass, with its highest point scaled to 1."""
        import numpy as np

        low, high = self._posterior.quantiles(np.array([0.0002, 0.9998])).clip(1e-9, 1 - 1e-9)
        rates = np.linspace(low, high, points)
        return list(zip(rates.tolist(), self._posterior.density(rates).tolist(), strict=True))


def estimate_skill(
    *, runs: Sequence[tuple[int, int | None]], format: str = "underground", prior: Prior = FLAT
) -> Skill:
    """Beta(A + wins, B + losses) from (wins, losses) scores; a mixture if losses are unknown."""
    rules = parse_format(format)
    return Estimate(Record.of(whole_run(rules, *score) for score in runs), rules, prior).skill()


def parse_prior(text: str) -> Prior:
    number = r"([0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9})"
    match = re.fullmatch(rf"{number} *[/,:-] *{number}", tidy(text))
    if not match:
        raise InputError(f"prior can't be {quote(text)}. Write wins/losses, such as 10/10.")
    return float(match[1]), float(match[2])
