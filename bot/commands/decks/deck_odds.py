"""Deck odds, under Apps on any message: the overview of the deck in it."""

from bot.commands.decks import mulligan
from bot.commands.decks.mulligan.options import Options
from bot.core.command import MessageCommand, Posted
from bot.core.context import Context
from bot.core.reply import Reply
from calculators.decks.games.hearthstone.deck import parse_deck


async def run(posted: Posted, context: Context) -> Reply:
    deck = await context.compute(parse_deck, posted.text)
    return await mulligan.run(Options(deck=deck.text), context)


COMMAND = MessageCommand("Deck odds", "the overview of the deck in that message", run)
