"""Estimates in words, JSON and charts, the same wherever /arena shows one."""

from collections import Counter
from dataclasses import asdict

from bot.charts.specs import Bars, Density
from bot.commands.distribution_chart import distribution_chart
from bot.numbers import decimal, listed, percent
from calculators.arena.formats import Format
from calculators.arena.models.constant import Estimate, Rate, Skill
from calculators.arena.models.forecast import Forecast
from calculators.arena.models.paired import PairedSkill
from calculators.arena.runs import Record
from calculators.text import count

ENOUGH_GAMES = 30
_WIDE_INTERVAL = 0.2
MODEL = "The game pairs you by record, so long runs are rarer than this says."
CONSTANT_NOTE = "One win rate in every game. Pairing by record makes long runs rarer than this."
PAIRED_NOTE = "Opponents are paired by record."
SKILL_KEYS = ("win_rate", "p_above_half", "forecast")


def too_early(record: Record, rate: Rate) -> bool:
    return record.games < ENOUGH_GAMES or rate.high - rate.low > _WIDE_INTERVAL


def interval(rate: Rate) -> str:
    digits = 0 if rate.high - rate.low > 0.04 else 1
    return f"{percent(rate.low, digits)} to {percent(rate.high, digits)}"


def rate_text(rate: Rate) -> str:
    return f"{percent(rate.mean)} ({interval(rate)})"


def headline(record: Record, rate: Rate) -> str:
    if too_early(record, rate):
        return f"Too early to tell: a win rate near {percent(rate.mean)}, likely {interval(rate)}."
    return f"A win rate of {percent(rate.mean)}, likely {interval(rate)}."


def score_text(record: Record) -> str:
    unknown = (
        f", plus the unknown losses of {count(record.unknown, 'run')}" if record.unknown else ""
    )
    return f"{record.wins:,}-{record.losses:,}{unknown}"


def next_run(forecast: Forecast, format: Format) -> str:
    return (
        f"Next run: {decimal(forecast.mean_wins, 1)} wins on average, "
        f"{percent(forecast.p_max)} to reach {format.wins}."
    )


def above_half(skill: Skill) -> str:
    return f"The chance that the true rate is over 50% is {percent(skill.p_above_half)}."


def skill_json(skill: Skill) -> dict[str, object]:
    forecast = skill.forecast
    return {
        "win_rate": asdict(skill.win_rate),
        "p_above_half": skill.p_above_half,
        "forecast": {
            "distribution": listed(forecast.chances),
            "mean_wins": forecast.mean_wins,
            "p_max": forecast.p_max,
        },
    }


def posterior_chart(estimate: Estimate, rate: Rate) -> tuple[Density, str]:
    title = f"Win rate: likely {interval(rate)}"
    curve = tuple(estimate.curve())
    chart = Density(title, "True chance to win a game", curve, rate.low, rate.mean, rate.high)
    return chart, f"How likely each win rate is. The 90% interval is {interval(rate)}."


def forecast_chart(
    title: str, forecast: Forecast, results: Counter[int] | None = None
) -> tuple[Bars, str]:
    mean = decimal(forecast.mean_wins, 1)
    seen = {wins: n / results.total() for wins, n in results.items()} if results else None
    chart = distribution_chart(
        f"{title}: {mean} wins on average",
        "Wins",
        forecast.chances,
        (round(forecast.mean_wins),),
        seen=seen,
    )
    return chart, f"The chance of each number of wins{', beside real results' * bool(seen)}."


def paired_json(skill: PairedSkill) -> dict[str, object]:
    return {
        "mean_wins": skill.forecast.mean_wins,
        "p_max": skill.forecast.p_max,
        "distribution": listed(skill.forecast.chances),
        "low": skill.low,
        "high": skill.high,
        "better_than": skill.better_than,
    }


def rate_so_far(record: Record, rate: Rate) -> str:
    if not record.games:
        return "With no games yet, every win rate is taken as equally likely."
    return f"Your win rate over {count(record.games, 'game')}: {rate_text(rate)}."


def level_so_far(record: Record, skill: PairedSkill) -> str:
    if not record.games:
        return "With no games yet, this is the forecast for any entrant."
    return (
        f"Your long-run average, from {count(record.games, 'game')}: "
        f"{decimal(skill.average_wins, 1)} wins, "
        f"likely {decimal(skill.low, 1)} to {decimal(skill.high, 1)}."
    )
