"""The bag that a group keeps on its table, and the changes they make to it."""

from dataclasses import dataclass, field, replace

from calculators.arkham.tokens import Tokens, check_limits, plus, take
from calculators.arkham.values import Effect
from calculators.errors import InputError


@dataclass(frozen=True, slots=True)
class TableBag:
    tokens: dict[str, int]
    """What can be drawn. Sealed tokens are not among them."""
    sealed: dict[str, int] = field(default_factory=dict)
    values: dict[str, Effect] = field(default_factory=dict)

    def add(self, tokens: Tokens) -> "TableBag":
        added = plus(self.tokens, tokens)
        check_limits(
            plus(added, self.sealed), including=", sealed ones included" * bool(self.sealed)
        )
        return replace(self, tokens=added)

    def remove(self, tokens: Tokens) -> "TableBag":
        return replace(self, tokens=self._without(tokens, "remove"))

    def seal(self, tokens: Tokens) -> "TableBag":
        return replace(self, tokens=self._without(tokens, "seal"), sealed=plus(self.sealed, tokens))

    def release(self, tokens: Tokens) -> "TableBag":
        if not self.sealed:
            raise InputError("No token is sealed, so there is nothing to release.")
        sealed = take(self.sealed, tokens, verb="release", place="the sealed pile")
        return replace(self, tokens=plus(self.tokens, tokens), sealed=sealed)

    def with_values(self, values: dict[str, Effect]) -> "TableBag":
        return replace(self, values=self.values | values)

    def _without(self, tokens: Tokens, verb: str) -> dict[str, int]:
        if left := take(self.tokens, tokens, verb=verb):
            return left
        raise InputError(f"Can't {verb} those: the bag would be empty. Leave at least one token.")
