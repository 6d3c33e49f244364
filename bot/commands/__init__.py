"""The slash commands. A new one is a module with a `SLASH`, and a line here."""

from bot.commands import arena
from bot.commands.arkham import bag, skill_test, wan, wan_table
from bot.commands.decks import draw, mulligan
from bot.commands.help import help_for

_QUESTIONS = (
    wan.SLASH,
    wan_table.SLASH,
    bag.SLASH,
    skill_test.SLASH,
    mulligan.SLASH,
    draw.SLASH,
    arena.SLASH,
)

SLASHES = (*_QUESTIONS, help_for(_QUESTIONS))
COMMANDS = {command.name: command for slash in SLASHES for command in slash.commands}
BUTTONS = {name: handler for slash in SLASHES for name, handler in slash.buttons.items()}
