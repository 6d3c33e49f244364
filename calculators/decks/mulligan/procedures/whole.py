"""Shuffle in and draw a new hand, once."""

from calculators.decks.mulligan.procedures.london import London
from calculators.decks.mulligan.seat import Opening


class WholeHand(London):
    """It is a London mulligan that is free, and can't be repeated."""

    @staticmethod
    def allowance(seat: Opening) -> tuple[int, int]:
        return 1, 1
