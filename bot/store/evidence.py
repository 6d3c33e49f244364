"""What the Arena models need to know of a player's runs. The database does the summing."""

from collections import defaultdict
from datetime import date

from sqlalchemy import BigInteger, Integer, Subquery, cast, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.runs import NEWEST_FIRST
from bot.store.tables import runs
from calculators.arena.formats import Format
from calculators.arena.models.tally import Score, Tally
from calculators.arena.stats import BETWEEN_RUNS, TREND_STRETCHES, Rewards, Stretch, Summary


class Evidence:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def tally(self, user: int, format: Format) -> Tally:
        """Every run of the format, an open one too."""
        rows = await self._connection.execute(
            select(runs.c.wins, runs.c.losses, func.count())
            .where(runs.c.user_id == user, runs.c.format == format.name)
            .group_by(runs.c.wins, runs.c.losses)
        )
        return {(wins, losses): number for wins, losses, number in rows}

    async def summary(
        self, user: int, format: Format, hero: str | None, last: int | None
    ) -> Summary:
        run = _chosen(user, format, hero, last, "hero", "reward", "games").c
        groups = run.wins, run.losses, run.hero
        rows = await self._connection.execute(
            select(
                *groups,
                func.count(),
                func.aggregate_strings(func.nullif(run.games, ""), BETWEEN_RUNS),
                func.count(run.reward),
                func.sum(run.reward),
                func.sum(cast(run.reward, BigInteger) * run.reward),
            ).group_by(*groups)
        )
        classes: dict[str | None, dict[Score, int]] = defaultdict(dict)
        games, rewarded, gold, squares = [], 0, 0, 0
        for wins, losses, its_class, number, its_games, *rewards in rows:
            classes[its_class][wins, losses] = number
            if its_games:
                games.append(its_games)
            if rewards[0]:
                rewarded += rewards[0]
                gold += rewards[1]
                squares += int(rewards[2])
        return Summary(dict(classes), BETWEEN_RUNS.join(games), Rewards(rewarded, gold, squares))

    async def stretches(
        self, user: int, format: Format, hero: str | None, last: int | None
    ) -> list[Stretch]:
        """Of about equally many runs each, oldest first. Each is named by a date or a number."""
        run = _chosen(user, format, hero, last, "date", "number").c
        place = func.row_number(type_=Integer).over(order_by=(run.date.nulls_first(), run.number))
        stretch = (place * TREND_STRETCHES - 1) // func.count().over()
        placed = select(*run, stretch.label("stretch")).subquery().c
        groups = placed.stretch, placed.wins, placed.losses
        rows = await self._connection.execute(
            select(*groups, func.count(), func.max(placed.date), func.max(placed.number))
            .group_by(*groups)
            .order_by(placed.stretch)
        )
        tallies: dict[int, dict[Score, int]] = defaultdict(dict)
        ages: dict[int, list[tuple[date, int]]] = defaultdict(list)
        for index, wins, losses, number, day, run_number in rows:
            tallies[index][wins, losses] = number
            ages[index].append((day or date.min, run_number))
        lasts = [max(each) for each in ages.values()]
        days = [day for day, _ in lasts]
        return [
            Stretch(f"run {number}" if day == date.min or days.count(day) > 1 else str(day), tally)
            for (day, number), tally in zip(lasts, tallies.values(), strict=True)
        ]


def _chosen(user: int, format: Format, hero: str | None, last: int | None, *more: str) -> Subquery:
    """The scores of the runs that are asked about, and some more of their columns."""
    query = select(runs.c.wins, runs.c.losses, *(runs.c[name] for name in more))
    query = query.where(runs.c.user_id == user, runs.c.format == format.name)
    if hero:
        query = query.where(runs.c.hero == hero)
    if last:
        query = query.order_by(*NEWEST_FIRST).limit(last)
    return query.subquery()
