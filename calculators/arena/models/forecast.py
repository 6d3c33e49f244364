"""How a run may end, under either model."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Forecast:
    chances: dict[int, float]
    """Each final number of wins, and its chance averaged over the posterior."""

    @property
    def mean_wins(self) -> float:
        return sum(wins * p for wins, p in self.chances.items())

    @property
    def p_max(self) -> float:
        return self.chances[max(self.chances)]
