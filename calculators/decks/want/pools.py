"""The cards that each piece counts, and the disjoint kinds that they fall into."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from calculators.decks.deck import Card, Deck
from calculators.decks.mulligan.goal import Kind
from calculators.decks.names import stems
from calculators.decks.rules import MAX_DECK_SIZE, Rules
from calculators.decks.want.nouns import own_noun
from calculators.decks.want.parser import EXAMPLE
from calculators.decks.want.timing import paid_on
from calculators.decks.want.tree import Copies, Term, Words
from calculators.decks.want.vocabulary import Selection, Vocabulary
from calculators.errors import InputError, quote
from calculators.text import fold, plain, tidy, words

BASIC, LAND, WEAKNESS = "basic", "land", "weakness"
_LONGEST_LABEL = 30
# Left in a label, these would look understood and change nothing.
_NOT_A_LABEL = re.compile(
    r"\b(?:turns?|t[0-9]{1,2}|by|of|in|on|going|with|without|but|not|no|plus|before|within|then"
    r"|[0-9]{1,9}(?![0-9]|[ -]?(?:drop|cost|mana)))\b|[:=<>%/+&]"
)


@dataclass(frozen=True, slots=True)
class Pool:
    """Cards known only by their number. Pieces with the same label share one."""

    index: int
    copies: int
    label: str


@dataclass(frozen=True, slots=True)
class Sorted:
    """The kinds, and which of them each card or pool is."""

    kinds: tuple[Kind, ...]
    kind_of: Mapping[Hashable, int]

    def kinds_of(self, members: Sequence[Hashable]) -> tuple[int, ...]:
        return tuple(sorted({self.kind_of[member] for member in members}))

    def copies_of(self, members: Sequence[Hashable]) -> int:
        return sum(self.kinds[kind].copies for kind in self.kinds_of(members))


def is_counted(terms: Sequence[Term]) -> bool:
    return any(isinstance(subject, Copies) for term in terms for subject in term.subjects)


def pools_of(terms: Sequence[Term], typed: str, has_deck: bool) -> list[Pool]:
    """One for each term. A bare label stands for the count that has it."""
    cased = {tidy(word): word for word in re.findall(r"[^\s(),]+", typed)}
    by_stem: dict[str, Pool] = {}
    counted: dict[int, Pool] = {}
    for index, term in enumerate(terms):
        subject = term.subjects[0]
        if len(term.subjects) > 1 and all(isinstance(s, Copies) for s in term.subjects):
            raise InputError(
                "`or` can't join bare counts. Add them up, or write each in full: "
                "`1 of 4 or 2 of 6`."
            )
        if isinstance(subject, Copies):
            if subject.number == 0:
                raise InputError("A piece of want has 0 copies. Give each at least 1.")
            if has_deck and subject.number > MAX_DECK_SIZE:
                raise InputError(
                    f"No card in this deck has the number {subject.number}, and no deck has so "
                    "many copies. Check it against the list."
                )
            pool = Pool(index, subject.number, _label(subject.label, cased))
            for stem in stems(fold(pool.label)):
                if by_stem.setdefault(stem, pool).copies != pool.copies:
                    raise InputError(
                        f"want gives {quote(pool.label)} two counts, {by_stem[stem].copies} and "
                        f"{pool.copies}. Give one, or use two labels."
                    )
            counted[index] = _labelled(pool.label, by_stem) or pool
    pools = []
    for index, term in enumerate(terms):
        subject, found = term.subjects[0], counted.get(index)
        if isinstance(subject, Words) and subject.cost is None:
            found = _labelled(subject.text, by_stem)
        if found is None or len(term.subjects) > 1:
            raise _mixed(has_deck)
        pools.append(found)
    return pools


def select_all(terms: Sequence[Term], vocabulary: Vocabulary) -> list[Selection]:
    named = [[subject for subject in t.subjects if isinstance(subject, Words)] for t in terms]
    return [paid_on(vocabulary.select(n), t.paid_on) for n, t in zip(named, terms, strict=True)]


def sort_pools(pools: Sequence[Pool], rules: Rules) -> Sorted:
    distinct = list(dict.fromkeys(pools))
    kinds = tuple(
        Kind(
            pool.copies,
            basic=rules.takes_basics and _named_as(pool.label, BASIC),
            weakness=rules.takes_weaknesses and _named_as(pool.label, WEAKNESS),
        )
        for pool in distinct
    )
    return Sorted(kinds, {pool: index for index, pool in enumerate(distinct)})


def sort_cards(selections: Sequence[Selection], deck: Deck, rules: Rules) -> Sorted:
    """One kind for each set of wanted cards that no piece and no rule can tell apart."""
    alike: dict[tuple[tuple[bool, ...], bool, bool], list[Card]] = {}
    for selection in selections:
        for card in deck.cards:
            if card in selection.cards:
                pieces = tuple(card in other.cards for other in selections)
                basic = rules.takes_basics and has_role(card, deck, BASIC)
                weakness = rules.takes_weaknesses and has_role(card, deck, WEAKNESS)
                same = alike.setdefault((pieces, basic, weakness), [])
                if card not in same:
                    same.append(card)
    kinds: list[Kind] = []
    kind_of: dict[Hashable, int] = {}
    for (pieces, basic, weakness), cards in alike.items():
        copies = sum(deck.cards[card] for card in cards)
        held = sum(deck.cards[card] for card in cards if card.starts_in_hand)
        noun = None
        if (
            len(cards) == 1
            and len({s.cards for s, has in zip(selections, pieces, strict=True) if has}) > 1
        ):
            noun = own_noun(cards[0].name)
        kind_of |= dict.fromkeys(cards, len(kinds))
        kinds.append(Kind(copies, held, basic, weakness, noun))
    return Sorted(tuple(kinds), kind_of)


def has_role(card: Card, deck: Deck, role: str) -> bool:
    """Whether it is a Basic, a weakness or a land. In a made-up list, its name says so."""
    return role in card.groups or (deck.game is None and _named_as(card.name, role))


def copies_in_role(deck: Deck, role: str) -> int:
    return sum(copies for card, copies in deck.cards.items() if has_role(card, deck, role))


def _named_as(name: str, role: str) -> bool:
    parts = words(name)
    if {"non", "energy", "energies"}.intersection(parts):
        return False
    return any(role in stems(part) for part in parts)


def _labelled(text: str, by_stem: Mapping[str, Pool]) -> Pool | None:
    return next((by_stem[stem] for stem in sorted(stems(fold(text))) if stem in by_stem), None)


def _label(text: str, cased: Mapping[str, str]) -> str:
    if fold(text) in ("copy", "copies", "card", "cards"):
        return ""
    if text and (not fold(text) or _NOT_A_LABEL.search(text) or len(text) > _LONGEST_LABEL):
        raise InputError(
            f"Can't read {quote(text)} as a label. After a count write only a short word for the "
            "cards and a deadline, like `1 of 6 weapons by 3`. Other options go outside want."
        )
    return plain(" ".join(cased.get(word, word) for word in text.split()), _LONGEST_LABEL)


def _mixed(has_deck: bool) -> InputError:
    if has_deck:
        return InputError(
            "want mixes a bare number with cards. For a cost write `cost 2` or `2-drop`."
        )
    return InputError(
        f"want mixes counts with names. Give every piece its copies, like {EXAMPLE}, "
        "or paste a list in deck and name them all."
    )
