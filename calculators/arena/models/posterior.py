"""The posterior of a win rate p, in NumPy and SciPy. Only `constant` loads it, and late.

With q = 1 - p it is proportional to p^(a - 1) * q^(b - 1) * S(q)^u, where u runs reached the cap
with their losses unknown and S(q) sums C(W - 1 + l, l) * q^l over the losses l they could have had.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from math import comb

import numpy as np
from numpy.polynomial.polynomial import polyder, polypow, polyval
from numpy.typing import ArrayLike, NDArray
from scipy.special import betainc, betaincinv, betaln, expit, log_expit, logit, softmax

from calculators.arena.formats import Format

Floats = NDArray[np.float64]

_MOST_COMPONENTS = 64
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(32)


class Posterior(ABC):
    def __init__(self, a: float, b: float, unknown: int, format: Format) -> None:
        self._a, self._b, self._unknown = a, b, unknown
        self._s = np.array(
            [comb(format.wins - 1 + n, n) for n in range(format.losses)], dtype=float
        )

    @abstractmethod
    def moments(self, wins: Floats, losses: Floats) -> Floats:
        """E[p^wins * q^losses] for each pair."""

    @abstractmethod
    def cdf(self, p: Floats) -> Floats: ...

    def quantiles(self, chances: Floats) -> Floats:
        return _bisect(lambda p: self.cdf(p) - chances, np.zeros_like(chances), 1)

    def density(self, p: Floats) -> Floats:
        """Scaled so that the highest of these points is 1."""
        logs = self._log_density(logit(p)) - np.log(p) - np.log1p(-p)
        return _floats(np.exp(logs - logs.max()))

    def _log_density(self, t: Floats) -> Floats:
        """Of t = logit(p), up to a constant. It is concave, so it has one peak."""
        capped = self._unknown * np.log(polyval(expit(-t), self._s))
        return _floats(self._a * log_expit(t) + self._b * log_expit(-t) + capped)


class BetaMixture(Posterior):
    """Expanding S(q)^u gives one Beta(a, b + j) for each total j of the unknown losses."""

    def __init__(self, a: float, b: float, unknown: int, format: Format) -> None:
        super().__init__(a, b, unknown, format)
        terms = _floats(polypow(self._s, unknown, None))
        self._bs = b + np.arange(len(terms), dtype=float)
        self._weights = softmax(np.log(terms) + betaln(a, self._bs))

    def moments(self, wins: Floats, losses: Floats) -> Floats:
        logs = betaln(self._a + wins[:, None], self._bs + losses[:, None])
        return _floats(np.exp(logs - betaln(self._a, self._bs)) @ self._weights)

    def cdf(self, p: Floats) -> Floats:
        return _floats(betainc(self._a, self._bs, p[:, None]) @ self._weights)

    def quantiles(self, chances: Floats) -> Floats:
        if len(self._bs) == 1:
            return _floats(betaincinv(self._a, self._b, chances))
        return super().quantiles(chances)


class Quadrature(Posterior):
    """Gauss-Legendre panels over logit(p), laid out by how far the density has fallen."""

    def __init__(self, a: float, b: float, unknown: int, format: Format) -> None:
        super().__init__(a, b, unknown, format)
        peak = _bisect(lambda t: -self._slope(t), np.array([-60.0]), 60)
        self._top = self._log_density(peak)
        falls = np.arange(1, 10) ** 2 / 2  # One standard deviation apart, were it normal.
        reach = 60 + falls[-1] / min(a, b)

        def edges(side: int) -> Floats:
            def beyond(gap: Floats) -> Floats:
                return self._top - self._log_density(peak + side * gap) - falls

            return peak + side * _bisect(beyond, np.zeros_like(falls), reach)

        self._edges = np.concatenate([edges(-1)[::-1], peak, edges(1)])
        self._t, self._mass = self._panels(self._edges[:-1], self._edges[1:])
        self._below = np.concatenate([[0], self._mass.sum(axis=1).cumsum()])

    def moments(self, wins: Floats, losses: Floats) -> Floats:
        t = self._t.ravel()
        powers = np.exp(wins[:, None] * log_expit(t) + losses[:, None] * log_expit(-t))
        return _floats(powers @ self._mass.ravel() / self._below[-1])

    def cdf(self, p: Floats) -> Floats:
        t = np.clip(logit(p), self._edges[0], self._edges[-1])
        panel = np.searchsorted(self._edges, t, side="right") - 1
        _, mass = self._panels(self._edges[panel], t)
        return _floats((self._below[panel] + mass.sum(axis=1)) / self._below[-1])

    def _slope(self, t: Floats) -> Floats:
        p, q = expit(t), expit(-t)
        capped = self._unknown * p * q * polyval(q, polyder(self._s)) / polyval(q, self._s)
        return _floats(self._a * q - self._b * p - capped)

    def _panels(self, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
        half = (ends - starts)[:, None] / 2
        t = starts[:, None] + half * (_NODES + 1)
        return t, _floats(half * _WEIGHTS * np.exp(self._log_density(t) - self._top))


def posterior(a: float, b: float, unknown: int, format: Format) -> Posterior:
    small = unknown * (format.losses - 1) < _MOST_COMPONENTS
    if format.losses == 1:  # A run that reached the cap can only have had none.
        unknown = 0
    return (BetaMixture if small else Quadrature)(a, b, unknown, format)


def _bisect(rising: Callable[[Floats], Floats], low: Floats, high: float) -> Floats:
    step = high - low
    for _ in range(48):
        step = step / 2
        low = np.where(rising(low + step) < 0, low + step, low)
    return low + step / 2


def _floats(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=np.float64)
