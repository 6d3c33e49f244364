"""Every command and action. A new one is listed by its game's package."""

from bot.commands import arena, arkham, decks
from bot.commands.help import help_for

_QUESTIONS = (*arkham.SLASHES, *decks.SLASHES, *arena.SLASHES)

MESSAGE_COMMANDS = {command.name: command for command in decks.MESSAGE_COMMANDS}
SLASHES = (*_QUESTIONS, help_for(_QUESTIONS, decks.MESSAGE_COMMANDS))
COMMANDS = {command.name: command for slash in SLASHES for command in slash.commands}
ACTIONS = {action.state.action: action for slash in SLASHES for action in slash.actions}
