"""/mulligan: the chance to find cards in time, and what to keep."""

from dataclasses import replace

from bot.commands.decks.deck_option import choose_deck, remember_deck
from bot.commands.decks.mulligan.advice import advice
from bot.commands.decks.mulligan.odds import odds
from bot.commands.decks.mulligan.options import Options
from bot.commands.decks.mulligan.question import read_question
from bot.commands.decks.overview import overview
from bot.core.command import Command, Slash
from bot.core.context import Context
from bot.core.reply import Reply
from calculators.decks.deck import Deck

KEYS = ("deck_size", "first", "second", "keep", "p", "choices", "cards", "warnings", "overview")


async def run(options: Options, context: Context) -> Reply:
    chosen = await choose_deck(context, options.deck)
    # Before the question is read, so that a slip in it does not mean pasting the deck again.
    unsaved = not await remember_deck(context, chosen)
    reply = await context.compute(answer, replace(options, deck=None), chosen.given)
    if unsaved:
        return replace(reply, footer=f"{reply.footer} The deck could not be saved as deck:last.")
    return reply


def answer(options: Options, deck: Deck | int | None) -> Reply:
    question = read_question(options, deck)
    if not question.wanted:
        reply = overview(question)
    elif options.hand is not None:
        reply = advice(question, options.hand)
    else:
        reply = odds(question)
    data: dict[str, object] = {**dict.fromkeys(KEYS), "deck_size": question.size, **reply.data}
    notes = []
    if isinstance(deck, Deck):
        listing = [{"name": c.name, "cost": c.cost, "copies": n} for c, n in deck.cards.items()]
        data |= {"cards": listing, "warnings": deck.warnings}
        notes = [f"{card.name} starts in hand, and is kept." for card in deck.starts_in_hand]
        notes += [f"Warning: {warning}" for warning in deck.warnings]
    return replace(reply, lines=[*notes, *reply.lines], data=data)


SLASH = Slash.single(
    Command(
        "mulligan",
        "Hearthstone and Arkham: the chance to find cards, and what to keep",
        Options,
        run,
        (
            "copies:2",
            "copies:6 goal:80",
            "want:1 of 7 by 1 and 1 of 6 by 2",
            "want:1 of 10 and 1 of 2 turn:3 hand:A,x,x",
            "copies:2 rules:arkham turn:3",
        ),
    )
)
