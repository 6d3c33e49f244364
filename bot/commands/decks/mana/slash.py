"""/mana's options, and what its controls do."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from bot.commands.decks.asking import on_last_deck
from bot.commands.decks.deck_option import (
    DECK,
    FILE,
    choose_deck,
    last_deck,
    open_deck,
    remember_deck,
)
from bot.commands.decks.game_options import going_option, rules_option
from bot.commands.decks.mana.answer import every_spell_reply, mana_reply
from bot.commands.decks.mana.controls import MORE
from bot.commands.decks.mana.states import AskMana, PickSpell, Question
from bot.commands.decks.mulligan.suggest import suggest_hand
from bot.core.actions import Action
from bot.core.command import Command, Slash
from bot.core.context import Context
from bot.core.controls import MAX_MENU_ITEMS
from bot.core.ids import UnknownIdError
from bot.core.options import Integer, Suggestion, Text, Upload
from bot.core.reply import Reply
from calculators.decks.mana.base import MANA_RULES
from calculators.decks.mana.question import spells_containing
from calculators.decks.rules import MAX_DECK_SIZE, MAX_MULLIGANS, USUAL_MULLIGANS
from calculators.errors import InputError

_LONGEST_SUGGESTION = 100


async def suggest_card(typed: str, given: Mapping[str, Any], context: Context) -> list[Suggestion]:
    """Autocomplete: the spells of the deck that was given, or else of the last one."""
    try:
        deck = (await choose_deck(context, given.get("deck") or "last")).deck
    except InputError:
        return []
    names = await context.compute(spells_containing, typed, deck) if deck else []
    return [(name, name) for name in names[:MAX_MENU_ITEMS] if len(name) <= _LONGEST_SUGGESTION]


_CARD = Text("One spell to ask about, or commander", suggest_card)
_COST = Text("A mana cost to ask about: 1BB, {1}{B}{B} or 2 W/U W/U")
_LANDS = Integer("With no list: the deck's lands (default 25, 17 or 41)", 1, MAX_DECK_SIZE)
_SOURCES = Integer("With no list: the lands that make the cost's colour", 0, MAX_DECK_SIZE)
_HAND = Text("The seven cards you were dealt, between commas; x is any other spell", suggest_hand)
_GOING = going_option("Your seat (default first: on the play)")
_MULLIGANS = Integer(f"The most that you will take (default {USUAL_MULLIGANS})", 0, MAX_MULLIGANS)
_RULES = rules_option("The format, where the list does not show it", MANA_RULES)


@dataclass(frozen=True, slots=True)
class Options:
    deck: Annotated[str | None, DECK] = None
    file: Annotated[Upload | None, FILE] = None
    card: Annotated[str | None, _CARD] = None
    cost: Annotated[str | None, _COST] = None
    lands: Annotated[int | None, _LANDS] = None
    sources: Annotated[int | None, _SOURCES] = None
    hand: Annotated[str | None, _HAND] = None
    going: Annotated[str | None, _GOING] = None
    mulligans: Annotated[int | None, _MULLIGANS] = None
    rules: Annotated[str | None, _RULES] = None

    @property
    def question(self) -> Question:
        return Question(
            self.card, self.cost, self.lands, self.sources, self.hand, self.going, self.mulligans
        )

    @property
    def needs_list(self) -> bool:
        """False where a cost or a number of sources makes a question with no deck."""
        return self.hand is not None or (self.cost, self.lands, self.sources) == (None, None, None)


async def run(options: Options, context: Context) -> Reply:
    chosen = await choose_deck(context, options.deck, options.file, options.rules)
    needs_last = chosen.given is None and options.needs_list
    if needs_last and (last := await last_deck(context, options.rules)):
        return await on_last_deck(context.compute(mana_reply, last, options.question))
    await remember_deck(context, chosen)
    return await context.compute(mana_reply, chosen, options.question)


async def ask(state: AskMana, context: Context) -> Reply:
    chosen = await open_deck(context, state.source)
    return _placed(await context.compute(mana_reply, chosen, state.question), context)


async def pick_spell(state: PickSpell, context: Context) -> Reply:
    chosen = await open_deck(context, state.source)
    if chosen.deck is None or len(state.picked) != 1:
        raise UnknownIdError
    if state.picked[0] == MORE:
        return _placed(await context.compute(every_spell_reply, chosen.deck, state), context)
    question = replace(state.question, card=state.picked[0])
    return _placed(await context.compute(mana_reply, chosen, question), context)


def _placed(reply: Reply, context: Context) -> Reply:
    """A message that others can see stays as it is. A private one is the presser's own."""
    return replace(reply, place="same" if context.private else "private")


SLASH = Slash.single(
    Command(
        "mana",
        "Magic: can I cast my spells on time, and how many sources do they need?",
        Options,
        run,
        (
            "cost:1BB",
            "cost:2WW sources:14 lands:24",
            "deck:10 Forest, 7 Swamp, 10 Grizzly Bears, 8 Murder, 5 Craw Wurm",
            "card:Murder",
            "hand:3 Forest, Murder, Grizzly Bears, 2 x",
        ),
    ),
    Action(AskMana, ask),
    Action(PickSpell, pick_spell),
)
