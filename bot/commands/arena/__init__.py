"""/arena: Hearthstone Arena runs, and what they say about a player's skill."""

from bot.commands.arena import (
    history,
    leaderboard,
    live,
    odds,
    records,
    skill,
    stats,
    transfer,
    undo,
)
from bot.core.command import Slash

_SLASH = Slash(
    "arena",
    "Hearthstone Arena: track runs and learn how good you are",
    (
        skill.COMMAND,
        odds.COMMAND,
        live.START,
        live.WIN,
        live.LOSS,
        undo.COMMAND,
        live.RETIRE,
        *records.COMMANDS,
        history.COMMAND,
        stats.COMMAND,
        leaderboard.COMMAND,
        *transfer.COMMANDS,
    ),
    (*live.ACTIONS, *undo.ACTIONS, *history.ACTIONS, *stats.ACTIONS),
)
SLASHES = (_SLASH,)
