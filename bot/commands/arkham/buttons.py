"""The buttons that several Arkham replies share."""

from collections.abc import Callable
from typing import Literal

from bot.core.controls import Button
from bot.core.state import State
from calculators.arkham.table import TableBag

TokenMove = Literal["add-bless", "remove-bless", "add-curse", "remove-curse"]
TOKEN_MOVES: dict[TokenMove, tuple[str, int]] = {
    "add-bless": ("bless", +1),
    "remove-bless": ("bless", -1),
    "add-curse": ("curse", +1),
    "remove-curse": ("curse", -1),
}


def after_move(bag: TableBag, move: TokenMove) -> TableBag:
    token, step = TOKEN_MOVES[move]
    return bag.add({token: 1}) if step > 0 else bag.remove({token: 1})


def token_buttons(state_for: Callable[[TokenMove], State]) -> list[Button]:
    """None is ever disabled, since the bag may have changed by the time of the press."""
    return [
        Button(f"{token.title()} {step:+}", state_for(move))
        for move, (token, step) in TOKEN_MOVES.items()
    ]
