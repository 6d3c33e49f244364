"""Matching typed names to the cards of one deck."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from calculators.decks.deck import Card
from calculators.errors import InputError, nearest, quote
from calculators.text import fold, join, words


class Names:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._keys = {card: _keys(card) for card in cards}

    def matches(self, typed: str) -> list[Card]:
        """A whole name in any language wins, then part of an English name, then part of any."""
        key = fold(typed)
        tests: tuple[Callable[[Card, list[str]], bool], ...] = (
            lambda _, keys: key == keys[0],
            lambda _, keys: key in keys,
            lambda card, keys: key in keys[0] and _starts_a_word(key, card.name),
            lambda _, keys: key in keys[0],
            lambda _, keys: any(key in other for other in keys),
        )
        for test in tests if key else ():
            if found := [card for card, keys in self._keys.items() if test(card, keys)]:
                return found
        return []

    def find(self, typed: str) -> Card:
        found = self.matches(typed)
        if len(found) == 1:
            return found[0]
        if found:
            names = [card.name for card in found[:5]] + ["others"] * (len(found) > 5)
            raise InputError(f"{quote(typed)} matches {join(names)}. Type more of the name.")
        raise InputError(
            f"No card in this deck matches {quote(typed)}. "
            f"Nearest: {join(self._nearest(typed), 'or')}."
        )

    def containing(self, typed: str) -> list[Card]:
        """Every card that the text could be part of, for autocomplete."""
        key = fold(typed)
        found = [card for card, keys in self._keys.items() if any(key in k for k in keys)]
        return sorted(found, key=lambda card: key not in self._keys[card][0])

    def rejoin(self, parts: Sequence[str], name_in: Callable[[str], str]) -> list[str]:
        """Undoes the cuts that fell inside a card's name.

        `parts` alternates text and separators, as `re.split` gives them, and so does the result.
        `name_in` strips from a text whatever is not the name.
        """
        joined: list[str] = []
        start = 0
        while start < len(parts):
            spans = range(min(len(parts), start + 7), start + 1, -2)
            end = next(
                (end for end in spans if self._is_one_name(parts[start:end], name_in)), start + 1
            )
            joined += ["".join(parts[start:end]), *parts[end : end + 1]]
            start = end + 1
        return joined

    def _is_one_name(self, parts: Sequence[str], name_in: Callable[[str], str]) -> bool:
        ends = name_in(parts[0]), name_in(parts[-1])
        return all(map(fold, ends)) and bool(self.matches(name_in("".join(parts))))

    def _nearest(self, typed: str) -> list[str]:
        spellings = {name: card for card in self._keys for name in card.names}
        spellings |= {word: card for card in self._keys for word in words(card.name)}
        near = nearest(typed, spellings, most=12, cutoff=0)
        return list(dict.fromkeys(spellings[name].name for name in near))[:3]


@lru_cache(maxsize=1024)
def _keys(card: Card) -> list[str]:
    return [fold(name) for name in card.names]


def _starts_a_word(key: str, name: str) -> bool:
    parts = words(name)
    return any("".join(parts[i:]).startswith(key) for i in range(len(parts)))
