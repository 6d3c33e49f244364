"""Answering a `/test` question for one player, from the table as it stands."""

from dataclasses import replace

from bot.commands.arkham.odds_controls import controls
from bot.commands.arkham.odds_reply import odds_of
from bot.commands.arkham.states import SkillQuestion
from bot.core.context import Context
from bot.core.reply import Reply
from calculators.arkham.table import Seat, TableBag


def uses_store(question: SkillQuestion) -> bool:
    """A typed bag uses nothing that is saved, so it is answered while the database is away."""
    return question.bag is None or question.seated


async def look(question: SkillQuestion, context: Context) -> tuple[TableBag | None, Seat]:
    if not uses_store(question):
        return None, Seat()
    async with context.read() as saved:
        bag = await saved.bags.current(context.channel)
        return bag, await saved.seats.current(context.channel, context.user)


async def ask(question: SkillQuestion, context: Context) -> Reply:
    odds = await context.compute(odds_of, question, *await look(question, context))
    footer = odds.reply.footer
    if context.interaction is not None:
        footer = f"{context.user_name}'s test. {footer}"
        if odds.position.question.is_what_if:
            footer += " This is a what-if: its buttons save nothing."
        elif odds.position.question.typed_at:
            footer += " What you typed is not saved."
    return replace(odds.reply, footer=footer, controls=controls(odds.position, context.user))
