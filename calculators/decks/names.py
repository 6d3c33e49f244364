"""Matching typed names to the cards of one deck."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from calculators.decks.deck import Card
from calculators.errors import InputError, nearest, quote
from calculators.text import fold, join, tidy, words

_SHOWN = 5
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))


class Names:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._keys = {card: _keys(card) for card in cards}
        self._all_keys = "\n".join(key for keys in self._keys.values() for key in keys)
        self._whole: dict[str, list[Card]] = {}
        self._by_stem: dict[str, list[Card]] = {}
        for card, keys in self._keys.items():
            for key in set(keys):
                self._whole.setdefault(key, []).append(card)
            for stem in stems(keys[0]):
                self._by_stem.setdefault(stem, []).append(card)

    def whole(self, typed: str) -> list[Card]:
        """The cards of just this name. The one that is shown wins over the others they go by."""
        key = fold(typed)
        found = self._whole.get(key, []) if key else []
        found = [card for card in found if self._keys[card][0] == key] or found
        # Charizard-EX and Charizard ex are two cards.
        return [card for card in found if tidy(card.name) == tidy(typed)] or found

    def in_either_number(self, typed: str) -> list[Card]:
        """The cards whose whole name this is, singular or plural."""
        found = (
            card for stem in sorted(stems(fold(typed))) for card in self._by_stem.get(stem, ())
        )
        return list(dict.fromkeys(found))

    def matches(self, typed: str) -> list[Card]:
        """A whole name in any language wins, then part of an English name, then part of any."""
        if found := self.whole(typed):
            return found
        key = fold(typed)
        if not any(key in words(card.name) for card in self._keys):
            found = self.in_either_number(typed)
        for stem in sorted(stems(key), key=len, reverse=True):
            found = found or self._partly(stem)
        return found

    def find(self, typed: str, otherwise: str = "") -> Card:
        """`otherwise` is a sentence on what else would match."""
        found = self.matches(typed)
        if len(found) == 1:
            return found[0]
        if found:
            names = [card.name for card in found[:_SHOWN]]
            if len(found) > _SHOWN:
                names.append("others")
            raise InputError(
                f"{quote(typed)} matches {join(names)}. Type more of the name. {otherwise}".strip()
            )
        near = join(self._nearest(typed), "or")
        raise InputError(
            f"No card in this deck matches {quote(typed)}. Nearest: {near}. {otherwise}".strip()
        )

    def containing(self, typed: str) -> list[Card]:
        """Every card that the text could be part of, for autocomplete."""
        key = fold(typed)
        found = [card for card, keys in self._keys.items() if any(key in k for k in keys)]
        return sorted(
            found,
            key=lambda card: (not _starts_a_word(key, card.name), key not in self._keys[card][0]),
        )

    def is_plainly(self, typed: str, card: Card) -> bool:
        """Whether it is a whole name of the card, or starts at a word of the one that is shown."""
        starts = any(_starts_a_word(stem, card.name) for stem in stems(fold(typed)))
        return starts or card in self.whole(typed)

    def shortest(self, card: Card) -> str:
        """The fewest of its first words that are no part of another name."""
        parts = card.name.split()
        for length in range(1, len(parts)):
            text = " ".join(parts[:length]).rstrip(",:")
            if len(fold(text)) > 3 and not text[0].isdigit() and self.containing(text) == [card]:
                return text
        return card.name

    def has_words(self, typed: Sequence[str]) -> bool:
        """Whether these are words that follow each other in a name. The last may be cut short."""
        folded = [key for key in map(fold, typed) if key]
        key = "".join(folded)
        if not key or key not in self._all_keys:
            return False
        offsets = list(accumulate(map(len, folded[:-1]), initial=0))
        for card, keys in self._keys.items():
            for name, name_key in zip(_spellings(card), keys, strict=True):
                if key in name_key:
                    starts = set(accumulate(map(len, words(name)), initial=0))
                    for start in starts:
                        if name_key.startswith(key, start) and all(
                            start + offset in starts for offset in offsets
                        ):
                            return True
        return False

    def spelled(self, typed: Sequence[str]) -> bool:
        """Whether a name is just these words, with the same commas and `&` between them."""
        marks = [word for word in typed if not fold(word)]
        return any(
            all(mark in tidy(name) for mark in marks)
            for card in self.in_either_number(" ".join(typed)) + self.whole(" ".join(typed))
            for name in _spellings(card)
        )

    def _partly(self, key: str) -> list[Card]:
        tests: tuple[Callable[[Card, list[str]], bool], ...] = (
            lambda card, keys: key in keys[0] and _starts_a_word(key, card.name),
            lambda _, keys: key in keys[0],
            lambda _, keys: any(key in other for other in keys),
        )
        for test in tests:
            if found := [card for card, keys in self._keys.items() if test(card, keys)]:
                return found
        return []

    def _nearest(self, typed: str) -> list[str]:
        spellings = {name: card for card in self._keys for name in card.names}
        spellings |= {word: card for card in self._keys for word in words(card.name)}
        near = nearest(typed, spellings, most=12, cutoff=0)
        return list(dict.fromkeys(spellings[name].name for name in near))[:3]


def stems(key: str) -> set[str]:
    """A folded word, and each singular that it could be the plural of."""
    found = {key} if key else set()
    for plural, singular in _PLURALS:
        if key.endswith(plural) and len(key) > len(plural) + 2:
            found.add(key.removesuffix(plural) + singular)
    return found


@lru_cache(maxsize=1024)
def _keys(card: Card) -> list[str]:
    return [fold(name) for name in _spellings(card)]


def _spellings(card: Card) -> tuple[str, ...]:
    """Its names, and its own with `and` for `&` or the other way round."""
    swapped = (card.name.replace(" & ", " and "), card.name.replace(" and ", " & "))
    return (*card.names, *(name for name in swapped if name != card.name))


def _starts_a_word(key: str, name: str) -> bool:
    parts = words(name)
    return any("".join(parts[i:]).startswith(key) for i in range(len(parts)))
