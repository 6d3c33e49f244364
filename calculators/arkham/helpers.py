"""The cards that turn one reveal into a choice among several tokens."""

from dataclasses import dataclass

from calculators.errors import InputError, quote
from calculators.text import join


@dataclass(frozen=True, slots=True)
class Helper:
    name: str
    reveal: int
    keep: int
    cost: int
    charges: int | None = None


WAN_HELPERS = {
    "olive-0": Helper("Olive", reveal=3, keep=2, cost=2),
    "olive-2": Helper("Olive (2)", reveal=4, keep=2, cost=2),
    "statue": Helper("the Statue", reveal=2, keep=1, cost=2, charges=4),
}
JACQUELINE = Helper("Jacqueline", reveal=3, keep=1, cost=0)
TEST_HELPERS = WAN_HELPERS | {"jacqueline": JACQUELINE}


def helper_named(name: str, among: dict[str, Helper]) -> Helper:
    if name not in among:
        raise InputError(f"helper can't be {quote(name)}. Use {join(among, 'or')}.")
    return among[name]
