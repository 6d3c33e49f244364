"""The answer to "am I good?", under either model."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.charts.specs import Density
from bot.commands.arena import wording
from bot.numbers import decimal, percent
from calculators.arena.models.constant import Estimate, Skill
from calculators.arena.models.forecast import Forecast
from calculators.arena.models.paired import PairedSkill
from calculators.arena.odds import entrants_average

if TYPE_CHECKING:
    from calculators.arena.models.standing import Standing

_MIDDLE = (0.4, 0.6)
"""The share of entrants that an average player is stronger than."""
_WIDE_INTERVAL = 0.2


@dataclass(frozen=True, slots=True)
class Verdict:
    headline: str
    among_others: str
    forecast: Forecast
    note: str
    chart: Density
    alt: str


def paired_verdict(standing: "Standing", skill: PairedSkill) -> Verdict:
    format = standing.queues.format
    usual = entrants_average(format)
    mean, low, high = skill.average_wins, skill.low, skill.high
    interval = wording.wins_interval(low, high)
    chart = Density(
        f"Long-run average: likely {interval} wins",
        "Wins a run",
        tuple(standing.curve()),
        low,
        mean,
        high,
        wording.wins_axis(format),
    )
    return Verdict(
        headline=f"{_place(skill, usual)}: expect {wording.wins_likely(mean, low, high)}.",
        among_others=stronger_than(skill.better_than, usual),
        forecast=skill.forecast,
        note=wording.PAIRED_NOTE,
        chart=chart,
        alt=f"How likely each long-run average is. The 90% interval is {interval} wins.",
    )


def constant_verdict(estimate: Estimate, skill: Skill) -> Verdict:
    rate = skill.win_rate
    headline = f"A win rate of {wording.rate_likely(rate)}."
    if rate.low < 0.5 < rate.high and rate.high - rate.low > _WIDE_INTERVAL:
        headline = f"Too early to tell: a win rate near {wording.rate_likely(rate)}."
    interval = wording.rate_interval(rate)
    chart = Density(
        f"Win rate: likely {interval}",
        "True chance to win a game",
        tuple(estimate.curve()),
        rate.low,
        rate.mean,
        rate.high,
    )
    return Verdict(
        headline=headline,
        among_others=f"The chance that the true rate is over 50% is {percent(skill.p_above_half)}.",
        forecast=skill.forecast,
        note=wording.CONSTANT_NOTE,
        chart=chart,
        alt=f"How likely each win rate is. The 90% interval is {interval}.",
    )


def stronger_than(share: float, usual: float) -> str:
    if share > 0.99:
        place = "Stronger than over 99%"
    elif share < 0.01:
        place = "Weaker than over 99%"
    else:
        place = f"Stronger than about {percent(share, 0)}"
    return f"{place} of entrants, who average {decimal(usual, 1)} wins."


def _place(skill: PairedSkill, usual: float) -> str:
    if skill.better_than > _MIDDLE[1]:
        return "Above average" if skill.low > usual else "Probably above average"
    if skill.better_than < _MIDDLE[0]:
        return "Below average" if skill.high < usual else "Probably below average"
    return "About average"
