"""The run card: a run's score, the odds from there, and its buttons."""

from dataclasses import dataclass, replace
from typing import ClassVar

from bot.commands.arena import wording
from bot.commands.arena.shared import run_json
from bot.core.context import Context
from bot.core.controls import Button
from bot.core.reply import Reply
from bot.core.state import State
from bot.errors import UnavailableError
from bot.numbers import decimal, percent
from calculators.arena.models.constant import Estimate
from calculators.arena.runs import OPEN, RETIRED, SEATS, Record, Run
from calculators.text import count


@dataclass(frozen=True, slots=True)
class RunPress(State):
    action: ClassVar[str] = "run"
    verb: str
    owner: int
    number: int
    key: str


async def run_card(run: Run, record: Record, context: Context, note: str = "") -> Reply:
    """For a change that is already committed, so a busy bot must still confirm it."""
    try:
        card = await context.compute(_with_odds, run, record, cached=False)
    except UnavailableError:
        card = Reply(
            title=f"{_heading(run)}.",
            lines=["Saved. The bot is too busy to add the odds just now."],
        )
    details = [
        run.format.title,
        str(run.date or ""),
        f"{run.reward} gold" * (run.reward is not None),
    ]
    about = f"{context.user_name}, run {run.number}: {', '.join(filter(None, details))}."
    return replace(
        card,
        lines=[note, *card.lines] if note else card.lines,
        footer=f"{about} {card.footer}".strip(),
        data={"run": run_json(run)},
        controls=_buttons(run, context.user),
    )


def _heading(run: Run) -> str:
    score = f"{run.score} with {run.hero}" if run.hero else run.score
    return score if run.status == OPEN else f"Run {run.number} {run.status} at {score}"


def _with_odds(run: Run, record: Record) -> Reply:
    estimate = Estimate(record, run.format)
    rate = estimate.rate()
    games = count(record.games, "game")
    if not record.games:
        skill = "With no games yet it is too early to tell, so every win rate is equally likely."
    elif wording.too_early(record, rate):
        skill = f"After {games} it is too early to tell your win rate: {wording.interval(rate)}."
    else:
        skill = f"Your win rate over {games}: {wording.rate_text(rate)}."
    if run.status != OPEN:
        lines = [skill, wording.next_run(estimate.forecast(), run.format)]
        if run.reward is None:
            lines.append(f"To track gold, give a reward with `/arena edit run:{run.number}`.")
        return Reply(title=f"{_heading(run)}.", lines=lines, footer=wording.MODEL)
    forecast = estimate.forecast(run.wins, run.losses or 0)
    lines = [f"{percent(forecast.p_max)} to reach {run.format.wins} wins from here.", skill]
    if run.going:
        lines.append(f"You are going {run.going} in this game.")
    chart, alt = wording.forecast_chart(f"From {run.score}", forecast)
    title = f"{_heading(run)}: heading for {decimal(forecast.mean_wins, 1)} wins."
    return Reply(title=title, lines=lines, footer=wording.MODEL, chart=chart, alt=alt)


def _buttons(run: Run, user: int) -> list[list[Button]]:
    def pressing(verb: str) -> RunPress:
        return RunPress(verb, user, run.number, run.key)

    undo = Button("Undo", pressing("undo"))
    if run.status != OPEN:
        return [[undo]] if run.games or run.status == RETIRED else []
    return [
        [Button("Win", pressing("win"), "good"), Button("Loss", pressing("loss"), "bad"), undo],
        [
            *(Button(s.title(), pressing(s), "main" if run.going == s else "plain") for s in SEATS),
            Button("Retire", pressing("retire")),
        ],
    ]
