"""The forecast on a run's card."""

from typing import Annotated

from bot.commands.arena import wording
from bot.core.options import Choice
from bot.core.reply import Reply
from bot.numbers import decimal, percent
from calculators.arena.models.constant import Estimate, Rate
from calculators.arena.models.paired import PairedSkill, standing_of
from calculators.arena.models.tally import Tally, record_of
from calculators.arena.runs import OPEN, Record, Run
from calculators.text import count

PAIRED, CONSTANT = "paired", "constant"
ModelOption = Annotated[
    str | None, Choice("Paired by record (default), or one constant win rate", (PAIRED, CONSTANT))
]
NO_OUTLOOK: dict[str, object] = {"paired": None}
"""The JSON of a card that has no forecast."""


def outlook(heading: str, run: Run, tally: Tally, model: str | None) -> Reply:
    """An open run's end, or else the next run. The tally holds `run` as it stands."""
    playing = (run.wins, run.losses or 0) if run.status == OPEN else None
    record = record_of(tally)
    paired = standing_of(tally, run.format).skill(playing)
    data = {"paired": wording.paired_json(paired)}
    if model == CONSTANT:
        estimate = Estimate(record, run.format)
        forecast = estimate.forecast(*playing or (0, 0))
        level, footer = _rate_so_far(record, estimate.rate()), wording.CONSTANT_NOTE
    else:
        forecast = paired.forecast
        level, footer = _level_so_far(record, paired), wording.PAIRED_NOTE
    if playing is None:
        lines = [wording.next_run(forecast, run.format), level]
        return Reply(title=f"{heading}.", lines=lines, footer=footer, data=data)
    chart, alt = wording.forecast_chart(f"From {run.score}", forecast)
    goal = count(run.format.wins, "win")
    return Reply(
        title=f"{heading}: heading for {decimal(forecast.mean_wins, 1)} wins.",
        lines=[f"{percent(forecast.p_max)} to reach {goal} from here.", level],
        footer=footer,
        data=data,
        chart=chart,
        alt=alt,
    )


def _rate_so_far(record: Record, rate: Rate) -> str:
    if not record.games:
        return "With no games yet, every win rate is taken as equally likely."
    return f"Your win rate, from {count(record.games, 'game')}: {wording.rate_likely(rate)}."


def _level_so_far(record: Record, skill: PairedSkill) -> str:
    if not record.games:
        return "With no games yet, this is the forecast for any entrant."
    level = wording.wins_likely(skill.average_wins, skill.low, skill.high)
    return f"Your long-run average, from {count(record.games, 'game')}: {level}."
