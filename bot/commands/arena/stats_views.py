"""The four views of /arena stats. They share one JSON object."""

from collections.abc import Sequence
from dataclasses import asdict

from bot.charts.specs import Chart, Interval, Intervals
from bot.commands.arena import wording
from bot.core.reply import Reply
from bot.numbers import decimal, percent, table
from calculators.arena import stats
from calculators.arena.formats import Format
from calculators.arena.models.constant import Estimate
from calculators.arena.runs import Record, Run
from calculators.arena.stats import Gold, Group
from calculators.text import count

VIEWS = {"skill": "Skill", "next-run": "Next run", "classes": "Classes", "trend": "Trend"}
_ENOUGH_REWARDS = 5


def stats_reply(runs: Sequence[Run], format: Format, fee: int | None, view: str) -> Reply:
    record, results, average = Record.of(runs), stats.finished_wins(runs), stats.average_wins(runs)
    classes, seats, gold = (
        stats.by_class(runs, format),
        stats.by_going(runs, format),
        stats.gold(runs),
    )
    data = {
        "runs": len(runs),
        "finished_runs": results.total(),
        "wins": record.wins,
        "losses": record.losses,
        "average_wins": average,
        "by_class": [_json("class", group) for group in classes],
        "by_going": [_json("going", group) for group in seats],
        "mean_profit": gold.mean - fee if gold and fee is not None else None,
        **dict.fromkeys(wording.SKILL_KEYS),
    }
    if not runs:
        lines = ["Add one with `/arena start`, `/arena log` or `/arena import`."]
        return Reply(title="No runs here yet, so it is too early to tell.", lines=lines, data=data)
    estimate = Estimate(record, format)
    skill = estimate.skill()
    data |= wording.skill_json(skill)
    left_out = len(runs) - results.total()
    played = f"{wording.score_text(record)} in {count(len(runs), 'run')}"
    played += "; none is finished" if average is None else f"; {decimal(average)} wins on average"
    played += f", leaving out {left_out:,} unfinished." if left_out and results else "."
    title, forecast = (
        wording.headline(record, skill.win_rate),
        wording.next_run(skill.forecast, format),
    )
    chart: Chart | None
    if view == "skill":
        lines = [played, forecast, *_splits(classes, seats), *_gold(gold, fee)]
        chart, alt = wording.posterior_chart(estimate, skill.win_rate)
    elif view == "next-run":
        title, lines = forecast, [title, played, wording.above_half(skill), *_gold(gold, fee)]
        chart, alt = wording.forecast_chart("Next run", skill.forecast, results)
    elif view == "classes":
        title, lines = _class_verdict(classes), [_table(classes + seats)] if classes + seats else []
        lines += ["Classes are ranked by the low end of their interval."] * (len(classes) > 1)
        chart, alt = _chart("Win rate by class and seat", classes + seats, 0 if classes else None)
    else:
        periods = stats.over_time(runs, format)
        title, lines = _trend(stats.over_time(runs, format, periods=2)), [_table(periods)]
        lines.append("Each row is a stretch of runs, up to its date.")
        chart, alt = _chart("Win rate over time, oldest first", periods, len(periods) - 1)
    if view in ("classes", "trend") and fee is not None:
        lines += _gold(gold, fee)
    return Reply(
        title=title,
        lines=lines,
        footer=f"90% intervals. {wording.MODEL}",
        data=data,
        chart=chart,
        alt=alt,
    )


def _json(key: str, group: Group) -> dict[str, object]:
    score = {"wins": group.record.wins, "losses": group.record.losses}
    return {key: group.name, "runs": group.runs, **score, "win_rate": asdict(group.rate)}


def _splits(classes: Sequence[Group], seats: Sequence[Group]) -> list[str]:
    lines = []
    if len(classes) > 1:
        lines.append(f"Most proven class: {classes[0].name}, {wording.rate_text(classes[0].rate)}.")
    if seats:
        lines.append(
            "Going " + "; ".join(f"{g.name} {wording.rate_text(g.rate)}" for g in seats) + "."
        )
    return lines


def _gold(gold: Gold | None, fee: int | None) -> list[str]:
    if gold is None:
        return [] if fee is None else ["No run has a reward yet, so there is no profit to show."]
    runs = count(gold.runs, "run")
    if fee is None:
        return [
            f"{decimal(gold.mean, 0)} gold a run over {runs}. Add `fee` to see if playing pays."
        ]
    low, high = gold.interval
    if gold.runs < _ENOUGH_REWARDS or low <= fee <= high:
        verdict = "too early to tell if playing pays"
    else:
        verdict = "playing pays" if low > fee else "playing does not pay in gold"
    result = f"{'Profit' if gold.mean >= fee else 'Loss'} of {decimal(abs(gold.mean - fee), 0)}"
    return [f"{result} gold a run over {runs}, after a fee of {fee:,}: {verdict}."]


def _class_verdict(classes: Sequence[Group]) -> str:
    if not classes:
        return "No run has a class yet. Give one when you start or log a run."
    best, *others = classes
    if others and all(best.rate.low > other.rate.high for other in others):
        return f"{best.name} is your best class: {wording.rate_text(best.rate)}."
    return (
        f"Too early to tell your best class; {best.name} leads at {wording.rate_text(best.rate)}."
    )


def _trend(halves: Sequence[Group]) -> str:
    if len(halves) < 2:
        return "Too early to tell a trend from one run."
    old, new = (half.rate for half in halves)
    change = f"{percent(old.mean)} in the older half, {percent(new.mean)} in the newer."
    if new.low > old.high or new.high < old.low:
        return f"{'Rising' if new.mean > old.mean else 'Falling'}: {change}"
    early = any(wording.too_early(half.record, half.rate) for half in halves)
    return f"{'Too early to tell a trend' if early else 'No clear trend'}: {change}"


def _table(groups: Sequence[Group]) -> str:
    def row(group: Group) -> list[str]:
        low, high = (decimal(100 * end, 0) for end in (group.rate.low, group.rate.high))
        return [group.name, f"{group.record.wins}-{group.record.losses}", f"{low}-{high}%"]

    return table([["", "W-L", "Likely"], *map(row, groups)])


def _chart(
    title: str, groups: Sequence[Group], highlight: int | None
) -> tuple[Intervals | None, str]:
    rows = tuple(
        Interval(group.name, group.rate.low, group.rate.mean, group.rate.high, i == highlight)
        for i, group in enumerate(groups)
    )
    alt = f"{title}: " + ", ".join(f"{g.name} {wording.interval(g.rate)}" for g in groups)
    return Intervals(title, "Win rate, with its 90% interval", rows) if rows else None, alt
