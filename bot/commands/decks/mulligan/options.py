"""The options of /mulligan."""

from dataclasses import dataclass
from typing import Annotated

from bot.commands.decks.deck_option import suggest_deck
from bot.commands.decks.mulligan.suggest import suggest_hand, suggest_want
from bot.core.options import Choice, Integer, Text
from calculators.decks.mulligan.solver import MAX_EXTRA_DRAWS, MAX_MULLIGAN_DECK, MAX_TURN, RULES


@dataclass(frozen=True, slots=True)
class Options:
    copies: Annotated[int | None, Integer("How many copies the deck has", 1, MAX_MULLIGAN_DECK)] = (
        None
    )
    need: Annotated[
        int | None, Integer("How many of them you need (default 1)", 1, MAX_MULLIGAN_DECK)
    ] = None
    deck: Annotated[
        str | None, Text("A size (default 30), a deck code, export or link, or last", suggest_deck)
    ] = None
    want: Annotated[
        str | None, Text("In place of copies: 1 of 2 and 1 of 4, or 1-drop by 1", suggest_want)
    ] = None
    turn: Annotated[int | None, Integer("By this turn's draw (default 1)", 1, MAX_TURN)] = None
    going: Annotated[
        str | None, Choice("Your seat (default both)", ("first", "second", "both"))
    ] = None
    hand: Annotated[
        str | None, Text("The cards you were dealt, between commas, or A,x,x", suggest_hand)
    ] = None
    goal: Annotated[str | None, Text("Find the fewest copies that reach this chance: 80%")] = None
    extra_draws: Annotated[
        int, Integer("Cards drawn by effects, counted on turn 1", 0, MAX_EXTRA_DRAWS)
    ] = 0
    keep: Annotated[int | None, Integer("Other cards that you were dealt and keep", 0, 5)] = None
    rules: Annotated[str, Choice("How the mulligan works (default hearthstone)", RULES)] = (
        "hearthstone"
    )
    weaknesses: Annotated[
        int | None, Integer("With rules:arkham, how many the deck has (default 2)", 0, 20)
    ] = None
