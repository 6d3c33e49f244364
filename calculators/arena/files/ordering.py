"""Which way a list of games runs, where their times do not settle it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise
from typing import Any

from calculators.arena.files.formats import FormatChoice
from calculators.arena.files.splitting import GameRow, Streak, split

OLDEST_FIRST, NEWEST_FIRST = GAME_ORDERS = ("oldest-first", "newest-first")
_NUMBERED = re.compile("[^0-9]{0,20}([0-9]{1,6})")


def split_in_order(
    games: Sequence[GameRow], formats: FormatChoice, given: str | None
) -> tuple[list[Streak], str | None]:
    """The runs, and the order that was assumed, if the other order gives other runs."""

    def read_as(order: str) -> list[Streak]:
        return split(_by_time(games if order == OLDEST_FIRST else games[::-1]), formats)

    if given:
        return read_as(given), None
    shown = _order_shown(games)
    counted = any(game.before for game in games)
    if shown == OLDEST_FIRST or (counted and shown is None):
        return read_as(OLDEST_FIRST), None
    usual, other = (NEWEST_FIRST, OLDEST_FIRST) if shown else GAME_ORDERS
    streaks, others = read_as(usual), read_as(other)
    if counted:  # Its runs may still list their games oldest first. The wrong order breaks them up.
        return min(streaks, others, key=len), None
    if _scores(streaks) == _scores(others):
        return streaks, None
    if _fits_far_better(others, streaks):
        return others, other
    return streaks, None if shown else usual


def _by_time(games: Sequence[GameRow]) -> list[GameRow]:
    """The file's order stands where times are missing. An undated game follows the one above."""
    untimed = {game.day for game in games if not game.clock}
    keyed, latest = [], (date.min, "")
    for game in games:
        if game.day:
            latest = game.day, "" if game.day in untimed else game.clock
        keyed.append((latest, game))
    return [game for _, game in sorted(keyed, key=lambda pair: pair[0])]


def _order_shown(games: Sequence[GameRow]) -> str | None:
    """By the dates, or else by the numbers of the runs, or else by each game's time or number."""
    signs: list[Iterable[Any]] = [
        ((game.day, game.clock) for game in games if game.day),
        (int(name[1]) for game in games if (name := _NUMBERED.fullmatch(game.deck))),
        (game.place for game in games if game.place is not None),
    ]
    for sign in signs:
        rises = Counter(a < b for a, b in pairwise(sign) if a != b)
        if rises[True] != rises[False]:
            return OLDEST_FIRST if rises[True] > rises[False] else NEWEST_FIRST
    return None


def _scores(streaks: Sequence[Streak]) -> Counter[tuple[str | None, int, int]]:
    return Counter((streak.hero, streak.wins, streak.losses) for streak in streaks)


def _fits_far_better(streaks: Sequence[Streak], others: Sequence[Streak]) -> bool:
    """One run fewer can be chance, unless that leaves each deck with a run of its own."""
    decks = {streak.games[0].deck for streak in streaks} - {""}
    if len(decks) == len(streaks) > 1:
        return len(streaks) < len(others)
    return len(streaks) + 1 < len(others) and all(streak.is_over for streak in streaks[:-1])
