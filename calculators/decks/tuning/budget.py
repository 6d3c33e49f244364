"""The work that one question about tuning may take, in the solver's steps."""

from calculators.errors import InputError

MAX_TUNING_STEPS = 6_000_000
_EARLY_STEPS = 400_000
"""What may be spent on finding out whether the rest fits."""
SEARCH_FIX = "Try fewer pieces, fewer slots, or one seat with going."


class Budget:
    """Work is paid for before it is done.

    Once the long work has started, what follows it has half as much again to draw on, so
    that a player who has waited gets an answer.
    """

    def __init__(self) -> None:
        self._spent = self._promised = 0

    def is_early(self, steps: int) -> bool:
        """Whether a refusal after so many more steps would still be quick."""
        return self._spent + steps <= _EARLY_STEPS

    def allows(self, steps: int) -> bool:
        return self._promised + self._spent + steps <= MAX_TUNING_STEPS

    def check(self, steps: int, fix: str = SEARCH_FIX) -> None:
        more = MAX_TUNING_STEPS // 2 if self._spent > 2 * _EARLY_STEPS else 0
        if not self.allows(steps - more):
            raise too_many(fix)

    def spend(self, steps: int) -> None:
        self.check(steps)
        self._spent += steps

    def set_aside(self, steps: int, fix: str) -> None:
        """For work that comes last."""
        self.check(steps, fix)
        self._promised += steps


def too_many(fix: str = SEARCH_FIX) -> InputError:
    return InputError(f"That has too many decks to try them all. {fix}")
