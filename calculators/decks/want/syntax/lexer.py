"""Cutting a want into the deck's names, the grammar's phrases and ordinary words."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from calculators.decks.want.meaning.vocabulary import Vocabulary
from calculators.text import small_number

NUMBER, ORDINAL = "#", "#th"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_KEYS = {"+": "plus", "round": "turn", "rounds": "turns", NUMBER: "", ORDINAL: ""}
"""How the grammar writes these words, where they stand alone."""
_ARTICLES = ("the", "my")
_WORD = re.compile(r"[(),]|[^ (),]+")
_PART_OF_A_WORD = re.compile(r"(?:(?P<number>[0-9]{1,9})|(?P<other>[a-z]+|[<>]=?|.)):?")
_WORD_START = re.compile(r"(?<![^ (),])")
_LONGEST_PHRASE, _LONGEST_NAME = 6, 16
"""In atoms."""


@dataclass(frozen=True, slots=True)
class Atom:
    """A word, a number or a sign, with its place in the text."""

    key: str
    """As the grammar writes it: `#` for any number."""
    start: int
    end: int
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Lexeme:
    """One way to read the atoms at some place."""

    phrase: str | None
    """As the grammar writes it, or None for an ordinary word or a name."""
    text: str
    """As it was typed, with the space before it."""
    atoms: Sequence[Atom]

    @property
    def numbers(self) -> list[int]:
        return [atom.number for atom in self.atoms if atom.number is not None]

    @property
    def number(self) -> int:
        return self.numbers[-1]


class Lexer:
    """Offers the readings at each place. A name may end only before a phrase of `after_a_piece`."""

    def __init__(
        self,
        text: str,
        phrases: Collection[str],
        after_a_piece: Collection[str],
        vocabulary: Vocabulary | None,
    ) -> None:
        self._text, self._phrases, self._vocabulary = text, phrases, vocabulary
        known = {word for phrase in phrases for word in phrase.split()}
        self.atoms = [atom for word in _WORD.finditer(text) for atom in _atoms(word, known)]
        self._name_ends = {len(self.atoms)} | {
            place
            for place in range(len(self.atoms))
            if any(lexeme.phrase in after_a_piece for lexeme in self._phrases_at(place))
        }

    def readings(self, place: int) -> Iterator[Lexeme]:
        """Each way to read on from here, the best first: a name, a phrase, one ordinary word."""
        phrases = [one for one in self._phrases_at(place) if not self._cuts_a_name(place, one)]
        for name in self._possible_names(place):
            # `one` can be part of The One Ring, but not in `one or two lands`.
            in_a_phrase = bool(phrases) and len(phrases[0].atoms) > len(name.atoms)
            in_a_phrase |= bool(name.atoms[0].number) and self._follows_an_amount(place + 1)
            if self._is_name(name, or_part=not in_a_phrase):
                yield name
        yield from phrases
        yield self._lexeme(None, place, place + 1)

    def _possible_names(self, place: int) -> list[Lexeme]:
        """The runs of words from here to where a name may end, the longest first."""
        if place == len(self.atoms) or not _WORD_START.match(self._text, self.atoms[place].start):
            return []
        ends = range(place + _LONGEST_NAME - 1, place, -1)
        return [self._lexeme(None, place, end) for end in ends if end in self._name_ends]

    def _is_name(self, words: Lexeme, *, or_part: bool) -> bool:
        vocabulary = self._vocabulary
        return vocabulary is not None and vocabulary.is_one_name(words.text, or_part=or_part)

    def _whole_names(self, place: int) -> list[Lexeme]:
        """The names of cards and groups that start here and are typed in full."""
        return [name for name in self._possible_names(place) if self._is_name(name, or_part=False)]

    def _cuts_a_name(self, place: int, phrase: Lexeme) -> bool:
        """Whether it takes a passcode, or a name's start: `1 or 2 mana` in `1 or 2 Mana Drop`."""
        return any(
            name.atoms[-1].end > phrase.atoms[-1].end or name.text.strip().isdigit()
            for inside in range(place + 1, place + len(phrase.atoms))
            for name in self._whole_names(inside)
        )

    def _follows_an_amount(self, place: int) -> bool:
        """Whether `or more`, `or less` or a whole name starts here."""
        phrases = {lexeme.phrase for lexeme in self._phrases_at(place)}
        return bool(phrases & {"or more", "or less"} or self._whole_names(place))

    def _phrases_at(self, place: int) -> list[Lexeme]:
        """The grammar's phrases that start here, the longest first."""
        found = []
        for end in range(min(place + _LONGEST_PHRASE, len(self.atoms)), place, -1):
            keys = [atom.key for atom in self.atoms[place:end]]
            keys[1:-1] = [key for key in keys[1:-1] if key not in _ARTICLES]
            if " ".join(keys) in self._phrases:
                found.append(self._lexeme(" ".join(keys), place, end))
        return found

    def _lexeme(self, phrase: str | None, start: int, end: int) -> Lexeme:
        atoms = self.atoms[start:end]
        after = self.atoms[start - 1].end if start else 0
        return Lexeme(phrase, self._text[after : atoms[-1].end], atoms)


def ordinal_number(word: str) -> int | None:
    """Reads `3rd` or `third`."""
    if re.fullmatch("[0-9]{1,2}(?:st|nd|rd|th)", word):
        return int(word[:-2])
    return _ORDINALS.index(word) + 1 if word in _ORDINALS else None


def _atoms(word: re.Match[str], known: Collection[str]) -> list[Atom]:
    """One atom, unless the word is numbers run together with grammar: `2-4`, `t2`, `1-drop`."""
    if (place := ordinal_number(word[0])) is not None:
        return [Atom(ORDINAL, word.start(), word.end(), place)]
    atoms = []
    for part in _PART_OF_A_WORD.finditer(word.string, word.start(), word.end()):
        key = part["number"] or part["other"]
        number = int(key) if part["number"] else small_number(key)
        atoms.append(Atom(key if number is None else NUMBER, part.start(), part.end(), number))
    has_number = any(atom.number is not None for atom in atoms)
    if has_number and all(atom.key in known for atom in atoms) and NUMBER not in word[0]:
        return atoms
    key = _KEYS.get(word[0], word[0].removesuffix(":"))
    return [Atom(key, word.start(), word.end())]
