"""The mulligan's part of the Python API."""

import warnings
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from calculators.decks.dealing import check_applies, check_kept, dealing_of
from calculators.decks.games import read_deck
from calculators.decks.mulligan.best import chance
from calculators.decks.mulligan.goal import Setup
from calculators.decks.mulligan.pieces import Piece, goal_of
from calculators.decks.rules import USUAL_MULLIGANS, rules_named
from calculators.decks.want.resolve import read_want
from calculators.errors import InputError

_DEFAULT_DECK = 30


def mulligan_odds(
    *,
    pieces: Sequence[Piece],
    deck: int = _DEFAULT_DECK,
    turn: int = 1,
    second: bool = False,
    rules: str = "hearthstone",
    extra_draws: int = 0,
    keep: int = 0,
    weaknesses: int = 0,
    mulligans: int | None = None,
    basics: int | None = None,
) -> Fraction:
    """P = sum over dealt hands of P(hand) * max over keeps of P(every piece in time)."""
    game = rules_named(rules)
    if deck == _DEFAULT_DECK and not game.allows_size(deck):
        raise InputError(f"A {game.title} deck has {game.size_words} cards, not 30. Give deck.")
    if game.takes_basics and basics is None:
        raise InputError("Give basics, the Basic Pokémon outside the pieces: they stop a redeal.")
    if mulligans is not None or basics is not None:
        check_applies(game, mulligans=mulligans, basics=basics)
    most = USUAL_MULLIGANS if mulligans is None else mulligans
    setup = Setup(game, deck, second, extra_draws, keep, weaknesses, most)
    return chance(goal_of(pieces, turn, basics or 0), setup)


def want_odds(
    *,
    want: str,
    deck: str | int | None = None,
    rules: str | None = None,
    turn: int | None = None,
    second: bool = False,
    groups: str | None = None,
    extra_draws: int = 0,
    weaknesses: int | None = None,
    mulligans: int | None = None,
    basics: int | None = None,
) -> Fraction:
    """The chance that /mulligan gives for one seat. What it would warn of is a `UserWarning`."""
    listed = read_deck(deck, rules) if isinstance(deck, str) else None
    game = rules_named(listed.rules if listed else rules or "hearthstone")
    if groups is not None and listed is None:
        raise InputError("groups sorts the cards of a list. Give one as deck, or leave it out.")
    if listed and listed.always_second and not second:
        raise InputError("With Aya this deck always goes second. Give second=True.")
    dealing = dealing_of(
        game,
        listed if isinstance(deck, str) else deck,
        extra_draws=extra_draws,
        weaknesses=weaknesses,
        mulligans=mulligans,
        basics=basics,
    )
    setup = replace(dealing.setup, second=second)
    check_kept(listed, 0, setup.hand_size)
    resolved = dealing.with_basics(read_want(want, game, listed, groups, turn))
    for warning in dealing.warnings(resolved):
        warnings.warn(warning, stacklevel=2)
    return chance(resolved.goal, setup)
