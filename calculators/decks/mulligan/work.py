"""How much counting a question takes, estimated before any of it is done."""

from calculators.decks.mulligan.seat import Seat


def check_size(seat: Seat) -> None:
    pass
