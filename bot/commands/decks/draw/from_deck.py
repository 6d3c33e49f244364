"""/draw from: any want of the next cards of a deck, in the middle of a game."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, ClassVar

from bot.charts.specs import Bars, Panel
from bot.commands.decks.asking import on_last_deck
from bot.commands.decks.deck_option import (
    DECK,
    GROUPS,
    RULES_OPTION,
    Chosen,
    DeckSource,
    choose_deck,
    last_deck,
    open_deck,
    remember_deck,
)
from bot.commands.decks.mulligan.suggest import suggest_hand, suggest_want
from bot.core.actions import Action
from bot.core.context import Context
from bot.core.controls import Button
from bot.core.options import Integer, Text
from bot.core.reply import Reply
from bot.core.state import State
from bot.numbers import one_in, percent
from calculators.decks.games.refusals import WhichGameError
from calculators.decks.hand import Listed
from calculators.decks.rules import MAX_DECK_SIZE, rules_named
from calculators.decks.want.gone import DeckLeft, deck_left
from calculators.errors import InputError, check_range
from calculators.text import clip, count, join

_ANY_GAME = "none"
_BARS = 8
_RARE = Fraction(1, 20)


@dataclass(frozen=True, slots=True)
class Options:
    want: Annotated[str, Text("What you want to find: 2 creatures, or a land", suggest_want)]
    draws: Annotated[int, Integer("How many cards you draw or look at", 1, MAX_DECK_SIZE)]
    deck: Annotated[str | None, DECK] = None
    gone: Annotated[
        str | None, Text("The cards that have left the deck: Opt, 3 lands, 4 other", suggest_hand)
    ] = None
    groups: Annotated[str | None, GROUPS] = None
    rules: Annotated[str | None, RULES_OPTION] = None


@dataclass(frozen=True, slots=True)
class DrawFrom(State):
    action: ClassVar[str] = "draw-from"
    source: DeckSource
    want: str
    draws: int
    gone: str | None = None


async def run(options: Options, context: Context) -> Reply:
    """Finds the deck that was given, or else the player's last, and answers about it."""
    question = options.want, options.draws, options.gone
    if options.deck is not None:
        try:
            chosen = await choose_deck(context, options.deck, None, options.rules, options.groups)
            await remember_deck(context, chosen)
        except WhichGameError:  # The next cards come alike in every game.
            chosen = await choose_deck(context, options.deck, None, _ANY_GAME, options.groups)
        return await context.compute(answer, chosen, *question)
    if last := await last_deck(context, options.rules, options.groups):
        return await on_last_deck(context.compute(answer, last, *question))
    raise InputError(
        "You have no last deck yet. Paste a list in deck, or give the cards left and counts: "
        "`deck:53 want:2 of 28 creatures`."
    )


def answer(chosen: Chosen, want: str, draws: int, gone: str | None) -> Reply:
    """The chance that the next `draws` cards meet the want, beside a card more or fewer."""
    deck, given, source = chosen.deck, chosen.given, chosen.source
    assert given is not None
    assert source is not None
    if chosen.groups is not None and deck is None:
        raise InputError("groups sorts the cards of a list. Paste one in deck, or leave it out.")
    rules = deck.dealt_by if deck else rules_named(chosen.rules)
    left = deck_left(want, rules, given, chosen.groups, gone)
    check_range("draws", draws, 1, left.size, why=f"the deck has {count(left.size, 'card')} left")
    p, chances = left.chance(draws), _nearby(left, draws)
    cards = "card" if draws == 1 else f"{draws} cards"
    rarity = f": {one_in(p)}" if 0 < p <= _RARE else ""
    of_what = f"{left.size} left" if left.gone else f"all {left.size}"
    title = f"{percent(p)} for {left.want.in_words()} in the next {cards}, of {of_what}{rarity}."
    facts = deck.warnings_for(facts=left.want.by_facts, costs=left.want.by_cost) if deck else []
    if deck and not rules.allows_size(deck.size):  # A list of what is left is rightly short.
        facts = [deck.unknown_warning] if left.want.by_facts and deck.unknown_warning else []
    beside = [n for n in (draws - 1, draws + 1, draws + 2) if n in chances]
    notes = [*(deck.notes if deck else ()), *left.want.notes]
    lines = [*notes, *(f"Warning: {warning}" for warning in facts), _still_there(left)]
    if beside:
        lines.append(" · ".join(f"{count(n, 'card')}: {percent(chances[n])}" for n in beside))
    texts = tuple(percent(chance, 0) for chance in chances.values())
    buttons = [
        Button(label, DrawFrom(source, want, n, gone), enabled=1 <= n <= left.size)
        for label, n in (("A card fewer", draws - 1), ("A card more", draws + 1))
    ]
    return Reply(
        title=title,
        lines=lines,
        footer=_footer(left),
        data={"p": p, "deck_size": left.size},
        chart=Bars(
            f"In the next {cards}: {percent(p)}",
            "Cards drawn",
            tuple(map(str, chances)),
            (Panel("Chance", tuple(map(float, chances.values())), texts),),
            (list(chances).index(draws),),
        ),
        alt=f"The chance by cards drawn. {title}",
        controls=[buttons],
    )


def _nearby(left: DeckLeft, draws: int) -> dict[int, Fraction]:
    """The chance for some numbers of draws around this one, as far as they can be counted."""
    chances = {}
    first = max(1, draws - _BARS // 2)
    for n in range(first, min(left.size, first + _BARS - 1) + 1):
        try:
            chances[n] = left.chance(n)
        except InputError:  # Too much to count, which is no reason to refuse what was asked.
            continue
    return chances


def _still_there(left: DeckLeft) -> str:
    goal = left.want.goal
    copies = {left.want.noun_of(piece): goal.copies(piece) for piece in goal.pieces}
    said = (f"{n} {noun.one if n == 1 else noun.many}" for noun, n in copies.items())
    return f"In the deck: {clip(join(said), 300)}."


def _footer(left: DeckLeft) -> str:
    if not left.gone:
        return "Nothing has left the deck. List what you have drawn or played in gone."
    others = any(not item.cards for item in left.gone)
    said = f"Gone: {clip(join(map(_in_words, left.gone)), 400)}."
    return f"{said} “Other” is a card that you are not looking for." if others else said


def _in_words(item: Listed) -> str:
    if item.group:
        return f"{item.copies} {item.group.noun.one if item.copies == 1 else item.group.noun.many}"
    return f"{item.copies} {item.card.name}" if item.card else count(item.copies, "other")


async def _again(state: DrawFrom, context: Context) -> Reply:
    chosen = await open_deck(context, state.source)
    reply = await context.compute(answer, chosen, state.want, state.draws, state.gone)
    return replace(reply, place="private")


ACTION = Action(DrawFrom, _again)
