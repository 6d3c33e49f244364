"""A want as it was written, before any deck says what its words mean."""

from dataclasses import dataclass, field
from typing import Literal

MAX_WANT_TEXT = 1000
MAX_NESTING = 3

Deadline = int | Literal["curve"] | None


@dataclass(frozen=True, slots=True)
class Span:
    """From `least` to `most`, or with no upper end."""

    least: int
    most: int | None = None

    def __contains__(self, number: int) -> bool:
        return self.least <= number and (self.most is None or number <= self.most)


Amount = Span | Literal["both", "all"]


@dataclass(frozen=True, slots=True)
class Copies:
    """Cards known only by their number: the `6 weapons` of `1 of 6 weapons`."""

    number: int
    label: str = ""


@dataclass(frozen=True, slots=True)
class Words:
    """A card's name, a group, or a cost with or without a group."""

    text: str
    """Without the cost."""
    cost: Span | None = None
    drop: bool = False
    """The cost was written as `2-drop`."""
    single: bool = field(default=False, compare=False)
    """It had `a` or `an` before it."""


@dataclass(frozen=True, slots=True)
class Term:
    subjects: tuple[Copies | Words, ...]
    """Several if they were joined by `or`."""
    amount: Amount | None = None
    by: Deadline = None
    another: bool = False
    pooled: bool = field(default=False, compare=False)
    """Its amount was written as `2 of` or `2x`, and so is surely for all the subjects together."""
    paid_on: int | None = None
    """It has only those of its cards that can first be paid for on this turn."""


@dataclass(frozen=True, slots=True)
class AllOf:
    """Brackets are one too, so that `or` does not reach into them."""

    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Node", ...]


Node = Term | AllOf | AnyOf


def terms_in(node: Node) -> list[Term]:
    if isinstance(node, Term):
        return [node]
    return [term for part in node.parts for term in terms_in(part)]
