"""The reply to a deck code with no question: its curve, and its early turns."""

from collections import Counter
from fractions import Fraction

from bot.charts.specs import Bars, Panel
from bot.commands.decks.controls import deck_controls
from bot.commands.decks.deck_option import Chosen
from bot.commands.decks.seats import read_seats
from bot.commands.decks.states import Asked
from bot.core.reply import Reply
from bot.numbers import percent, table
from calculators.decks.mulligan.copies import with_copies
from calculators.decks.mulligan.pieces import Piece, goal_of

_EARLY_COSTS = range(1, 5)
_TOP_COST = 10


def overview(chosen: Chosen, asked: Asked) -> Reply:
    question = read_seats(asked, chosen)
    cards = chosen.deck.cards if chosen.deck else {}

    def on_curve(cost: int, kind: str | None) -> dict[str, Fraction]:
        drawn = (card for card in cards if card.cost == cost and not card.starts_in_hand)
        copies = sum(cards[card] for card in drawn if kind in (None, *card.groups))
        return {
            s: with_copies(goal_of([Piece(1)], cost), game, copies)[1]
            for s, game in question.setups.items()
        }

    minions = {cost: on_curve(cost, "minion") for cost in _EARLY_COSTS}
    anything = {cost: on_curve(cost, None) for cost in _EARLY_COSTS}
    rows = [
        [
            str(cost),
            *("/".join(percent(p, 0) for p in kind[cost].values()) for kind in (minions, anything)),
        ]
        for cost in _EARLY_COSTS
    ]
    curve: Counter[int] = Counter()
    for card, copies in cards.items():
        if card.cost is not None:
            curve[min(card.cost, _TOP_COST)] += copies
    costs = range(_TOP_COST + 1)
    labels = tuple(f"{cost}{'+' * (cost == _TOP_COST)}" for cost in costs)
    in_words = ", ".join(f"{curve[cost]} at {labels[cost]}" for cost in costs if curve[cost])
    two_drop = question.per_seat({seat: percent(p) for seat, p in minions[2].items()})
    return Reply(
        title=f"A 2-drop on turn 2: {two_drop}.",
        lines=[
            f"Each cost on its turn, going {'/'.join(question.setups)}, if you mulligan for it:",
            table([["Cost", "Minion", "Any card"], *rows]),
            f"Mana curve: {in_words or 'unknown'}.",
            "Next, try `/mulligan deck:last want:` with a card's name.",
        ],
        footer=question.assumed(),
        controls=deck_controls(chosen, asked),
        data={
            "deck_size": question.setup.deck,
            "cards": [{"name": c.name, "cost": c.cost, "copies": n} for c, n in cards.items()],
            "warnings": question.dealing.warnings(),
            "overview": [
                {"cost": c, "minion": minions[c], "any": anything[c]} for c in _EARLY_COSTS
            ],
        },
        chart=Bars(
            f"Mana curve of {question.setup.deck} cards",
            "Cost",
            labels,
            (
                Panel(
                    "Cards",
                    tuple(curve[c] for c in costs),
                    tuple(str(curve[c]) for c in costs),
                    False,
                ),
            ),
            (2,),
        ),
        alt=f"Mana curve: {in_words}.",
    )
