"""Estimates in words, JSON and charts, the same wherever /arena shows one."""

from collections import Counter
from dataclasses import asdict

from bot.charts.specs import Axis, Bars
from bot.commands.distribution_chart import distribution_chart
from bot.numbers import decimal, listed, percent
from calculators.arena.formats import Format
from calculators.arena.models.constant import Rate, Skill
from calculators.arena.models.forecast import Forecast
from calculators.arena.models.paired import PairedSkill
from calculators.arena.odds import entrants_average
from calculators.arena.runs import Record
from calculators.text import count

PAIRED_NOTE = "Opponents are paired by record."
CONSTANT_NOTE = "One win rate in every game. Pairing by record makes long runs rarer than this."
LIKELY_NOTE = "“Likely” is a 90% interval."
_ENOUGH_RESULTS = 5
"""The shares of fewer runs would dwarf the forecast beside them."""


def rate_interval(rate: Rate) -> str:
    digits = 0 if rate.high - rate.low > 0.04 else 1
    return f"{percent(rate.low, digits)} to {percent(rate.high, digits)}"


def wins_digits(low: float, high: float) -> int:
    return 1 if high - low > 0.5 else 2


def wins_interval(low: float, high: float) -> str:
    digits = wins_digits(low, high)
    return f"{decimal(low, digits)} to {decimal(high, digits)}"


def wins_likely(mean: float, low: float, high: float) -> str:
    return f"{decimal(mean, wins_digits(low, high))} wins a run, likely {wins_interval(low, high)}"


def rate_likely(rate: Rate) -> str:
    return f"{percent(rate.mean)}, likely {rate_interval(rate)}"


def score_text(record: Record) -> str:
    score = f"{record.wins:,}-{record.losses:,}"
    if record.unknown:
        return f"{score}, plus the unknown losses of {count(record.unknown, 'run')}"
    return score


def next_run(forecast: Forecast, format: Format) -> str:
    return (
        f"Next run: {decimal(forecast.mean_wins, 1)} wins on average, "
        f"{percent(forecast.p_max)} to reach {format.wins}."
    )


def constant_json(skill: Skill | None) -> dict[str, object]:
    if skill is None:
        return {"win_rate": None, "p_above_half": None, "forecast": None}
    return {
        "win_rate": asdict(skill.win_rate),
        "p_above_half": skill.p_above_half,
        "forecast": forecast_json(skill.forecast),
    }


def paired_json(skill: PairedSkill) -> dict[str, object]:
    level = {"low": skill.low, "high": skill.high, "better_than": skill.better_than}
    return forecast_json(skill.forecast) | level


def forecast_json(forecast: Forecast) -> dict[str, object]:
    return {
        "distribution": listed(forecast.chances),
        "mean_wins": forecast.mean_wins,
        "p_max": forecast.p_max,
    }


def wins_axis(format: Format) -> Axis:
    return Axis(percent=False, reference=entrants_average(format), reference_name="all entrants")


def forecast_chart(
    title: str, forecast: Forecast, results: Counter[int] | None = None
) -> tuple[Bars, str]:
    average = f"{decimal(forecast.mean_wins, 1)} wins on average"
    seen, alt = None, f"The chance of each number of wins, with {average}"
    if results and results.total() >= _ENOUGH_RESULTS:
        seen = {wins: runs / results.total() for wins, runs in results.items()}
        alt += ", beside real results"
    chart = distribution_chart(
        f"{title}: {average}", "Wins", forecast.chances, (round(forecast.mean_wins),), seen=seen
    )
    return chart, f"{alt}."
