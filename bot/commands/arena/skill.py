"""/arena skill: an estimate from typed scores."""

from dataclasses import dataclass
from typing import Annotated

from bot.commands.arena import wording
from bot.commands.arena.shared import FormatOption
from bot.core.command import Command, calculated
from bot.core.options import Choice, Text
from bot.core.reply import Reply
from calculators.arena.formats import UNDERGROUND, parse_format
from calculators.arena.models.constant import FLAT, Estimate, parse_prior
from calculators.arena.runs import Record
from calculators.arena.scores import parse_runs
from calculators.arena.stats import finished_wins
from calculators.text import count


@dataclass(frozen=True, slots=True)
class Options:
    runs: Annotated[str, Text("Your scores, such as 7-3, 12-1, 3")]
    format: FormatOption = None
    prior: Annotated[str | None, Text("Wins/losses to start from (default 1/1)")] = None
    chart: Annotated[str, Choice("What to draw (default skill)", ("skill", "next-run"))] = "skill"


def answer(options: Options) -> Reply:
    format = UNDERGROUND if options.format is None else parse_format(options.format)
    prior = FLAT if options.prior is None else parse_prior(options.prior)
    runs = parse_runs(options.runs, format)
    record = Record.of(runs)
    estimate = Estimate(record, format, prior)
    skill = estimate.skill()
    chart, alt = (
        wording.posterior_chart(estimate, skill.win_rate)
        if options.chart == "skill"
        else wording.forecast_chart("Next run", skill.forecast, finished_wins(runs))
    )
    return Reply(
        title=wording.headline(record, skill.win_rate),
        lines=[wording.above_half(skill), wording.next_run(skill.forecast, format), wording.MODEL],
        footer=f"{count(len(runs), 'run')} in {format.title}: {wording.score_text(record)}. "
        f"Prior Beta({prior[0]:g}, {prior[1]:g}); 90% interval.",
        data=wording.skill_json(skill),
        chart=chart,
        alt=alt,
    )


COMMAND = Command(
    "arena skill",
    "Estimate a win rate from scores, saving nothing",
    Options,
    calculated(answer),
    ("runs:7-3, 12-2, 3-3", "runs:4-3, 12, 2-3, 6-3, 5-3 chart:next-run"),
)
