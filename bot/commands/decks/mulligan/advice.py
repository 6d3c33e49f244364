"""The reply to a dealt hand: which cards to keep."""

from collections.abc import Sequence
from dataclasses import replace

from bot.charts.specs import Bars, Panel
from bot.commands.decks.mulligan.question import Question
from bot.core.reply import Reply
from bot.numbers import percent
from calculators.decks.hand import parse_hand
from calculators.decks.mulligan.solver import Dealt, Keep, Mulligan
from calculators.errors import InputError
from calculators.text import count, join

_SHOWN = 5
_ORDINALS = ("best", "2nd", "3rd", "4th", "5th")


def advice(question: Question, typed: str) -> Reply:
    hand = parse_hand(typed, question.wanted, question.deck)
    games = {seat: game for seat, game in question.games.items() if game.hand_size == len(hand)}
    if not games:
        sizes = {seat: str(game.hand_size) for seat, game in question.games.items()}
        raise InputError(
            f"hand has {count(len(hand), 'card')}, but you are dealt {question.per_seat(sizes)}. "
            "List them all, between commas."
        )
    question = replace(question, games=games)
    choices = Mulligan(question.pieces, question.game, question.turn).choices(hand)
    best, shown = choices[0], _worth_showing(choices)
    names = [_in_words(choice, hand) for choice in shown]
    letters = all(len(card.name) == 1 for card in hand)
    labels = [
        ("".join(card.name for card in choice.keep) or "none") if letters else ordinal
        for choice, ordinal in zip(shown, _ORDINALS, strict=False)
    ]
    return Reply(
        title=f"{names[0]}: {question.per_seat(dict.fromkeys(games, percent(best.p)))}.",
        lines=[
            f"{name}: {percent(choice.p)}{', exactly the same' * (choice.p == best.p)}."
            for name, choice in zip(names[1:], shown[1:], strict=True)
        ],
        footer=f"Dealt {join(card.name for card in hand)}. {question.footer()}",
        data={
            "keep": [card.name for card in best.keep],
            "p": best.p,
            "choices": [{"keep": [card.name for card in c.keep], "p": c.p} for c in choices],
        },
        chart=Bars(
            names[0] if len(names[0]) < 45 else "The best keeps",
            "Cards kept" if letters else "Choices, in the order listed",
            tuple(labels),
            (
                Panel(
                    "Chance to hold what you want",
                    tuple(float(choice.p) for choice in shown),
                    tuple(percent(choice.p) for choice in shown),
                ),
            ),
            (0,),
        ),
        alt=f"The chance for each choice. {names[0]} is best.",
    )


def _worth_showing(choices: Sequence[Keep]) -> list[Keep]:
    """The best choice for each set of wanted cards, and keeping everything to compare with."""
    distinct: dict[object, Keep] = {}
    for choice in choices:
        pieces = tuple(sorted(card.piece for card in choice.keep if card.piece is not None))
        distinct.setdefault(pieces, choice)
    everything = max(choices, key=lambda choice: len(choice.keep))
    shown = [*list(distinct.values())[: _SHOWN - 1], everything]
    return [choice for choice in choices if choice in shown]


def _in_words(choice: Keep, hand: Sequence[Dealt]) -> str:
    if not choice.keep:
        return "Toss everything"
    if len(choice.keep) == len(hand):
        return "Keep everything"
    return f"Keep {join(card.name for card in choice.keep)}"
