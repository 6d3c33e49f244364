"""/deck tune: what to add and what to cut."""

from dataclasses import dataclass, replace
from typing import Annotated

from bot.commands.decks.asking import deck_for, on_last_deck
from bot.commands.decks.basics import basics_reply
from bot.commands.decks.counted_groups import with_groups_as_list
from bot.commands.decks.deck.tune.how_many import with_best_counts
from bot.commands.decks.deck.tune.reply import TuneSlots, Tuning
from bot.commands.decks.deck_option import (
    DECK,
    GROUPS,
    Chosen,
    choose_deck,
    last_deck,
    open_deck,
    remember_deck,
)
from bot.commands.decks.keeps import led_by_ordinary
from bot.commands.decks.mana.answer import mana_reply
from bot.commands.decks.mana.states import Question as ManaQuestion
from bot.commands.decks.mulligan.actions import placed
from bot.commands.decks.mulligan.assumed import with_assumptions
from bot.commands.decks.mulligan.counted import with_count_in_want
from bot.commands.decks.mulligan.options import BASICS, GAME, GOING, KEEPS, MULLIGANS, TURN, WANT
from bot.commands.decks.question import read_question
from bot.commands.decks.states import Asked, TuneDeck
from bot.core.actions import Action
from bot.core.command import Command
from bot.core.context import Context
from bot.core.options import Integer, Text
from bot.core.reply import Reply
from calculators.decks.mana.base import has_mana
from calculators.decks.rules import MAX_DECK_SIZE
from calculators.decks.want.resolve import names_cards
from calculators.errors import InputError
from calculators.text.rates import parse_rate

_KEYS = ("p", "changes", "best", "reached", "warnings", "ordinary", "basics", "p_best")
_NEEDS_A_WANT = (
    "Say what to tune for, as in `want:1 of 7 by 1 and 1 of 6 by 2`. "
    "With no want, a Magic list gets the best split of its basic lands."
)


@dataclass(frozen=True, slots=True)
class TuneOptions:
    want: Annotated[str | None, WANT] = None
    deck: Annotated[str | None, DECK] = None
    rules: Annotated[str | None, GAME] = None
    turn: Annotated[int | None, TURN] = None
    going: Annotated[str | None, GOING] = None
    groups: Annotated[str | None, GROUPS] = None
    mulligans: Annotated[int | None, MULLIGANS] = None
    basics: Annotated[int | None, BASICS] = None
    slots: Annotated[
        int | None, Integer("Find the best counts that use up to this many cards", 1, MAX_DECK_SIZE)
    ] = None
    goal: Annotated[str | None, Text("Find the fewest cards that reach this chance: 90%")] = None
    keeps: Annotated[str | None, KEEPS] = None


async def tune(options: TuneOptions, context: Context) -> Reply:
    """Tunes a deck for a want, or with no want finds a Magic deck's best basic lands."""
    asked = Asked(
        options.want,
        options.turn,
        options.going,
        options.mulligans,
        basics=options.basics,
        keeps=options.keeps,
    )
    if options.want is None:
        chosen = await _magic_deck(options, context)
        answering = context.compute(_best_basics, asked, chosen)
    else:
        with_goal = replace(asked, goal=options.goal)
        chosen = await deck_for(
            context, with_goal, options.deck, None, options.rules, options.groups
        )
        answering = context.compute(
            answer, asked, chosen, options.slots, options.goal, context.wants_json
        )
    if chosen.deck is not None and options.deck is None:
        return await on_last_deck(answering)
    reply = await answering
    await remember_deck(context, chosen)
    return reply


async def pressed(state: TuneDeck | TuneSlots, context: Context) -> Reply:
    chosen = await open_deck(context, state.source)
    slots = state.slots if isinstance(state, TuneSlots) else None
    reply = await context.compute(answer, state.asked, chosen, slots, None, context.wants_json)
    return placed(reply, context)


def answer(
    asked: Asked, chosen: Chosen, slots: int | None, goal: str | None, wants_json: bool
) -> Reply:
    """The changes that serve a want. `slots` and `goal` ask for a search as well."""
    chosen = with_groups_as_list(chosen)
    first_hand = None if slots else basics_reply(replace(asked, goal=goal), chosen)
    if first_hand is None:
        return _with_every_key(_tuned(asked, chosen, slots, goal, wants_json))
    # Every Pokémon hand that is kept has a Basic, so the text is about the first one dealt.
    try:
        data = _tuned(asked, chosen, slots, goal, wants_json).data
    except InputError:
        data = {"p": first_hand.data["p"]}
    return _with_every_key(replace(first_hand, data=data))


def _tuned(
    asked: Asked, chosen: Chosen, slots: int | None, goal: str | None, wants_json: bool
) -> Reply:
    target = None if goal is None else parse_rate(goal, "goal")
    counted = with_count_in_want(replace(asked, goal=goal), chosen)
    # `want:starter goal:90` gives no count to start from.
    how_many = chosen.deck is None and names_cards(str(asked.want))
    if how_many and counted.want == asked.want and (slots or goal):
        counted = with_best_counts(asked, chosen, slots, target)
    asked = replace(counted, goal=None)

    def reply_with(keeps: Asked) -> Reply:
        question = read_question(keeps, chosen)
        reply = Tuning(question, slots, target, how_many).reply()
        return replace(reply, title=with_assumptions(reply.title, question))

    return led_by_ordinary(reply_with, asked, chosen, wants_json)


async def _magic_deck(options: TuneOptions, context: Context) -> Chosen:
    """The deck whose basic lands are to be tuned: the one that was given, or else the last."""
    for option in ("turn", "groups", "basics", "slots", "goal"):
        if getattr(options, option) is not None:
            raise InputError(f"{option} goes with a want. Give one, or leave {option} out.")
    if options.deck is not None:
        return await choose_deck(context, options.deck, None, options.rules)
    if last := await last_deck(context, options.rules):
        return last
    raise InputError(_NEEDS_A_WANT)


def _best_basics(asked: Asked, chosen: Chosen) -> Reply:
    if chosen.deck is None or not has_mana(chosen.deck):
        raise InputError(_NEEDS_A_WANT)
    if asked.keeps == "best":
        raise InputError("keeps:best mulligans for a want. Give one, or leave keeps out.")
    question = ManaQuestion(going=asked.going, mulligans=asked.mulligans, basics=True)
    return _with_every_key(mana_reply(chosen, question))


def _with_every_key(reply: Reply) -> Reply:
    return replace(reply, data=dict.fromkeys(_KEYS) | dict(reply.data))


COMMAND = Command(
    "deck tune",
    "What to add and cut for a goal; with no want, a Magic deck's best basic lands",
    TuneOptions,
    tune,
    (
        "want:1 of 7 by 1 and 1 of 6 by 2",
        "want:1 of 7 by 1 and 1 of 6 by 2 goal:90",
        "rules:magic want:2-4 of 20 lands turn:0 mulligans:0 slots:40",
        "deck:9 Forest, 8 Swamp, 10 Grizzly Bears, 8 Murder, 5 Craw Wurm",
    ),
)
ACTIONS = (Action(TuneDeck, pressed), Action(TuneSlots, pressed))
