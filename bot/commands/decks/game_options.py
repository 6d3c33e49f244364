"""The options `rules` and `going`, and what players call each game and seat."""

from collections.abc import Iterable, Mapping

from bot.core.options import Choice
from calculators.decks.rules import RULES

_GAMES = {
    "hearthstone": ("hs",),
    "arkham": ("arkham horror", "ahlcg"),
    "magic": ("mtg", "modern", "pioneer", "legacy", "vintage", "pauper"),
    "limited": ("draft", "sealed"),
    "commander": ("edh", "cedh"),
    "pokemon": ("pokémon", "ptcg"),
    "yugioh": ("yu-gi-oh", "yu-gi-oh!", "ygo", "master duel"),
    "onepiece": ("one piece", "optcg"),
    "swu": ("star wars", "star wars unlimited"),
}
_SEATS = {
    "first": ("1st", "play", "on the play"),
    "second": ("2nd", "draw", "on the draw", "coin"),
}
_NOT_ONE_GAME = (("standard", "Several games have a Standard, so name the game."),)


def rules_option(description: str, offered: Iterable[str] = RULES) -> Choice:
    return Choice(description, tuple(offered), reasons=_NOT_ONE_GAME, other_names=_pairs(_GAMES))


def going_option(description: str) -> Choice:
    return Choice(description, ("first", "second", "both"), other_names=_pairs(_SEATS))


def _pairs(names_of: Mapping[str, Iterable[str]]) -> tuple[tuple[str, str], ...]:
    return tuple((name, choice) for choice, names in names_of.items() for name in names)
