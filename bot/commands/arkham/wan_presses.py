"""What the controls under a `/wan` reply do.

The asker's press edits the message. Anyone else gets a message of their own, without the asker's
helper. Bless and curse change the channel's bag, unless the question brought its own.
"""

from dataclasses import replace
from functools import partial

from bot.commands.arkham.bag_reply import announced
from bot.commands.arkham.buttons import after_move
from bot.commands.arkham.changes import move_token
from bot.commands.arkham.wan_question import (
    ALONE,
    AskWanAgain,
    MoveWanCount,
    MoveWanToken,
    PickWanHelper,
    WanQuestion,
    ask_wan,
    typed_bag,
)
from bot.core.actions import Action
from bot.core.context import Context
from bot.core.ids import UnknownIdError
from bot.core.reply import Reply
from calculators.arkham.helpers import WAN_HELPERS


async def ask_again(state: AskWanAgain, context: Context) -> Reply:
    return await _answer(_for_presser(state.question, state.asker, context), state.asker, context)


async def pick_helper(state: PickWanHelper, context: Context) -> Reply:
    picked = state.picked[0] if state.picked else ALONE
    question = replace(state.question, helper=None if picked == ALONE else picked, olive=False)
    return await _answer(question, state.asker, context)


async def move_count(state: MoveWanCount, context: Context) -> Reply:
    question = _for_presser(state.question, state.asker, context)
    s = (question.s or 0) + {"s+": 1, "s-": -1}.get(state.move, 0)
    f = (question.f or 0) + {"f+": 1, "f-": -1}.get(state.move, 0)
    return await _answer(replace(question, s=s, f=f), state.asker, context)


async def move_wan_token(state: MoveWanToken, context: Context) -> Reply:
    question = _for_presser(state.question, state.asker, context)
    if not question.uses_saved_bag:
        bag = await context.compute(typed_bag, question)
        tokens = after_move(bag, state.move).tokens
        question = replace(question, bless=tokens.get("bless", 0), curse=tokens.get("curse", 0))
        return await _answer(question, state.asker, context)
    moved = await move_token(state.move, context)
    return await announced(moved, partial(_answer, question, state.asker, context), context)


def _for_presser(question: WanQuestion, asker: int, context: Context) -> WanQuestion:
    return question if asker == context.user else replace(question, helper=None, olive=False)


async def _answer(question: WanQuestion, asker: int, context: Context) -> Reply:
    if question.helper not in (None, *WAN_HELPERS):
        raise UnknownIdError
    if asker == context.user:
        return await ask_wan(question, context)
    return await ask_wan(question, context, "private" if context.private else "public")


ACTIONS = (
    Action(AskWanAgain, ask_again),
    Action(PickWanHelper, pick_helper),
    Action(MoveWanCount, move_count),
    Action(MoveWanToken, move_wan_token),
)
