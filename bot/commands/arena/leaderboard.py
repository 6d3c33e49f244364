"""/arena leaderboard: a server's players, ranked by what their games prove."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Annotated

from bot.charts.specs import Interval, Intervals
from bot.commands.arena.shared import FormatOption, format_or_usual
from bot.commands.arena.wording import ENOUGH_GAMES, rate_text
from bot.core.command import Command
from bot.core.context import Context
from bot.core.options import Flag, Player
from bot.core.reply import Reply
from calculators.arena.formats import Format
from calculators.arena.models.constant import Estimate
from calculators.arena.runs import Record
from calculators.errors import InputError
from calculators.text import count, plain

_SHOWN = 10
_LAST_DRAWABLE = "\u04ff"  # The chart's font ends with Latin, Greek and Cyrillic, near enough.


@dataclass(frozen=True, slots=True)
class Options:
    format: FormatOption = None
    join: Annotated[bool | None, Flag("True shows your stats in this server; false leaves")] = None
    remove: Annotated[int | None, Player("Take a player off; needs Manage Server")] = None


async def run(options: Options, context: Context) -> Reply:
    if (guild := context.guild) is None:
        raise InputError(
            "A leaderboard belongs to a server. Use this in one, or `/arena stats` here."
        )
    if options.remove is not None and not context.manages_guild:
        raise InputError(
            "Removing a player needs Manage Server. To leave yourself, use `join:false`."
        )
    changes, notes = (options.join, options.remove) != (None, None), []
    async with context.change() if changes else context.read() as saved:
        board = saved.leaderboard
        format = await format_or_usual(options.format, saved.runs(context.user))
        if options.join:
            await board.join(guild, context.user, context.user_name)
            notes.append("You are on this leaderboard, and this server can see your stats.")
        elif options.join is not None:
            await board.leave(guild, context.user)
            notes.append("You are off this leaderboard.")
        if options.remove is not None:
            if (name := await board.leave(guild, options.remove)) is None:
                raise InputError("That player is not on this leaderboard. Pick one who is listed.")
            notes.append(f"Removed {name}.")
        records = await board.records(guild, format)
    reply = await context.compute(ranking, records, format, context.user, cached=False)
    return replace(reply, lines=[*notes, *reply.lines])


def ranking(records: Sequence[tuple[int, str, Record]], format: Format, asker: int) -> Reply:
    rated = [
        (Estimate(record, format).rate(), user, name, record)
        for user, name, record in records
        if record.games >= ENOUGH_GAMES
    ]
    rated.sort(key=lambda entry: (-entry[0].low, entry[1]))
    lines, rows, players = [], [], []
    for rank, (rate, user, name, record) in enumerate(rated, 1):
        score = {"wins": record.wins, "losses": record.losses}
        players.append(
            {"rank": rank, "id": str(user), "name": name, **score, "win_rate": asdict(rate)}
        )
        if rank <= _SHOWN or user == asker:
            lines.append(f"#{rank} {name}: {rate_text(rate)}, {count(record.games, 'game')}")
            label = f"{rank}. {plain(name, 12)}" if max(name) <= _LAST_DRAWABLE else f"{rank}."
            rows.append(Interval(label, rate.low, rate.mean, rate.high, rank == 1))
    if waiting := len(records) - len(rated):
        lines.append(f"{count(waiting, 'player')} joined with under {ENOUGH_GAMES} games so far.")
    if all(user != asker for user, _, _ in records):
        lines.append("Join with `/arena leaderboard join:true`.")
    footer = (
        f"{format.title.capitalize()}. Players who joined and have {ENOUGH_GAMES} games, "
        "ranked by the low end of their 90% interval."
    )
    if not rated:
        return Reply(
            title="Nobody is ranked yet.", lines=lines, footer=footer, data={"players": players}
        )
    chart = Intervals(f"Leaderboard: {format.name}", "Win rate, with its 90% interval", tuple(rows))
    title = f"In the lead: {rated[0][2]}, at {rate_text(rated[0][0])}."
    return Reply(
        title=title,
        lines=lines,
        footer=footer,
        data={"players": players},
        chart=chart,
        alt="Each player's win rate and interval.",
    )


COMMAND = Command(
    "arena leaderboard", "Rank this server's players, or join them", Options, run, ("join:true", "")
)
