"""The options of /mulligan."""

from dataclasses import dataclass, fields, replace
from typing import Annotated

from bot.commands.decks.deck_option import DECK, FILE, GROUPS
from bot.commands.decks.game_options import going_option, rules_option
from bot.commands.decks.mulligan.suggest import suggest_hand, suggest_want
from bot.commands.decks.states import Asked
from bot.core.options import Choice, Integer, Text, Upload
from calculators.decks.rules import (
    MAX_DECK_SIZE,
    MAX_EXTRA_DRAWS,
    MAX_MULLIGANS,
    MAX_TURN,
    USUAL_MULLIGANS,
)
from calculators.decks.want.syntax.shorthand import without_seat

WANT = Text("What you want to draw: 3 lands and Sol Ring, 1-drop by 1, or 1 of 4", suggest_want)
TURN = Integer("By this turn's draw (default 1); 0 is the hand that you keep", 0, MAX_TURN)
GOING = going_option("Your seat (default both)")
GAME = rules_option("The game (default: that of the deck, or else hearthstone)")
MULLIGANS = Integer(
    f"Magic: the most mulligans that you take (default {USUAL_MULLIGANS}). Any game: 0 for none",
    0,
    MAX_MULLIGANS,
)
KEEPS = Choice(
    "Magic: keep 2 to 5 lands (ordinary, the default), or mulligan for the want (best)",
    ("ordinary", "best"),
)
BASICS = Integer("Pokémon, with no list: Basic Pokémon outside the pieces", 0, MAX_DECK_SIZE)


@dataclass(frozen=True, slots=True)
class Options:
    copies: Annotated[int | None, Integer("How many copies the deck has", 1, MAX_DECK_SIZE)] = None
    need: Annotated[
        int | None, Integer("How many of them you need (default 1)", 1, MAX_DECK_SIZE)
    ] = None
    deck: Annotated[str | None, DECK] = None
    want: Annotated[str | None, WANT] = None
    turn: Annotated[int | None, TURN] = None
    going: Annotated[str | None, GOING] = None
    hand: Annotated[
        str | None, Text("The cards you were dealt, between commas, or A,x,x", suggest_hand)
    ] = None
    goal: Annotated[str | None, Text("Find the fewest copies that reach this chance: 80%")] = None
    extra_draws: Annotated[
        int, Integer("Cards drawn by effects, counted on turn 1", 0, MAX_EXTRA_DRAWS)
    ] = 0
    keep: Annotated[int | None, Integer("Other cards that you were dealt and keep", 0, 7)] = None
    rules: Annotated[str | None, GAME] = None
    weaknesses: Annotated[
        int | None, Integer("Arkham, with no list: how many the deck has (default 2)", 0, 20)
    ] = None
    mulligans: Annotated[int | None, MULLIGANS] = None
    basics: Annotated[int | None, BASICS] = None
    groups: Annotated[str | None, GROUPS] = None
    file: Annotated[Upload | None, FILE] = None
    keeps: Annotated[str | None, KEEPS] = None

    @property
    def asked(self) -> Asked:
        names = {field.name for field in fields(Asked)} & {field.name for field in fields(self)}
        asked = Asked(**{name: getattr(self, name) for name in names})
        want, going = without_seat(self.want or "")
        if going and self.going in (None, going):
            return replace(asked, want=want, going=going)
        return asked
