"""Decks of any game: draws and mulligans."""

from bot.commands.decks import deck_odds, draw, mulligan

SLASHES = (mulligan.SLASH, draw.SLASH)
MESSAGE_COMMANDS = (deck_odds.COMMAND,)
