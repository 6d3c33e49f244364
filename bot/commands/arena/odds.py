"""/arena odds: a run at a known win rate."""

from dataclasses import dataclass
from typing import Annotated

from bot.commands.arena.shared import FeeOption, FormatOption
from bot.commands.arena.wording import MODEL
from bot.commands.distribution_chart import distribution_chart
from bot.core.command import Command, calculated
from bot.core.options import Text
from bot.core.reply import Reply
from bot.numbers import decimal, listed, percent
from calculators.arena.formats import UNDERGROUND, parse_format
from calculators.arena.odds import break_even_rates, mean_profit, parse_rewards, run_odds
from calculators.errors import InputError
from calculators.rates import parse_rate
from calculators.text import count, join


@dataclass(frozen=True, slots=True)
class Options:
    win_rate: Annotated[str, Text("The chance to win a game: 60, 60% or 0.6")]
    format: FormatOption = None
    rewards: Annotated[str | None, Text("With fee: the gold for 0, 1, 2 … wins")] = None
    fee: FeeOption = None


def answer(options: Options) -> Reply:
    rate = parse_rate(options.win_rate, "win_rate")
    format = UNDERGROUND if options.format is None else parse_format(options.format)
    if (options.rewards is None) != (options.fee is None):
        raise InputError("rewards and fee go together. Give both to see the profit, or neither.")
    odds = run_odds(win_rate=rate, format=format.name)
    most, half = odds.exactly(format.wins), format.wins // 2 + 1
    lines = [
        f"{half} wins or more: {percent(odds.at_least(half))}. None: {percent(odds.exactly(0))}."
    ]
    profit, rates = None, []
    if options.rewards is not None and options.fee is not None:
        rewards = parse_rewards(options.rewards, format)
        profit = mean_profit(odds, rewards, options.fee)
        rates = break_even_rates(format, rewards, options.fee)
        verb = "gains" if profit >= 0 else "loses"
        lines.append(
            f"A run {verb} {decimal(abs(profit), 1)} gold on average, after a fee of {options.fee}."
        )
        lines.append(_break_even(rates))
    average, typed = f"{decimal(odds.mean)} wins on average", f"{float(rate * 100):g}%"
    return Reply(
        title=f"{average}, {percent(most)} to reach {format.wins}.",
        lines=[*lines, MODEL],
        footer=f"Win rate {typed} in every game. A run ends at {count(format.wins, 'win')} or "
        f"{count(format.losses, 'loss', 'losses')} ({format.name}).",
        data={
            "distribution": listed(odds.chances),
            "mean_wins": odds.mean,
            "p_max": most,
            "mean_profit": profit,
            "break_even": rates[0] if rates else None,
        },
        chart=distribution_chart(
            f"At {typed}: {average}", "Wins", odds.chances, (round(odds.mean),)
        ),
        alt=f"The chance of each number of wins at a win rate of {typed}.",
    )


def _break_even(rates: list[float]) -> str:
    if not rates:
        return "No win rate breaks even."
    start = (
        f"It breaks even at a win rate of {percent(rates[0])}"
        if rates[0]
        else "It pays from a win rate of 0%"
    )
    return start + (f", and turns again at {join(map(percent, rates[1:]))}." if rates[1:] else ".")


COMMAND = Command(
    "arena odds",
    "What a run brings at a known win rate",
    Options,
    calculated(answer),
    ("win_rate:60", "win_rate:60 format:arena rewards:0, 40, 80, 130, 200, 350 fee:150"),
)
