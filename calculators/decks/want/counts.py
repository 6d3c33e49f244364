"""A want of bare counts, such as `3 of 24 lands and 1 of 4`: each count becomes a made-up card."""

import re
from collections.abc import Sequence
from dataclasses import replace

from calculators.decks.deck import Card, Deck
from calculators.decks.rules import MAX_DECK_SIZE, Rules
from calculators.decks.want.meaning.described import Selection
from calculators.decks.want.meaning.hints import UnknownWordsError
from calculators.decks.want.meaning.nouns import own_noun
from calculators.decks.want.syntax.parser import EXAMPLE, parse_want
from calculators.decks.want.syntax.tree import (
    NONE,
    SOME,
    AllOf,
    Copies,
    Node,
    Span,
    Words,
    WrittenPiece,
    pieces_in,
)
from calculators.errors import InputError, quote
from calculators.text import clip, fold, plain, singulars, small_number, tidy

_LONGEST_LABEL = 30
_LAND_EXAMPLE, _OTHER_EXAMPLE = (3, 24), (1, 8)
"""The amount and the copies that a refusal shows."""
_A_DROP = re.compile("(?P<cost>[a-z]+)[ -]drop(?P<plural>s?)")
# Left in a label, these would look understood and change nothing.
_NOT_A_LABEL = re.compile(
    r"\b(?:turns?|t[0-9]{1,2}|by|of|in|on|going|with|without|but|not|no|plus|before|within|then"
    r"|[0-9]{1,9}(?![0-9]|[ -]?(?:drop|cost|mana)))\b|[:=<>%/+&]"
)


def has_counts(pieces: Sequence[WrittenPiece]) -> bool:
    return any(isinstance(subject, Copies) for piece in pieces for subject in piece.subjects)


def deck_of_counts(
    pieces: Sequence[WrittenPiece], typed: str, rules: Rules, has_deck: bool
) -> tuple[Deck, list[Selection]]:
    """The made-up cards, and each piece's. A label means the same cards wherever it stands."""
    cards: dict[Card, int] = {}
    labelled: dict[str, Card] = {}
    card_of: dict[int, Card] = {}
    for index, piece in enumerate(pieces):
        if isinstance(copies := piece.subjects[0], Copies):
            _check_copies(copies, piece, has_deck)
            label = _label(copies.label, typed)
            card = _card_labelled(label, labelled) or Card((label, str(index)))
            labelled |= dict.fromkeys(singulars(fold(label)), card)
            if cards.setdefault(card, copies.number) != copies.number:
                raise InputError(
                    f"want gives {quote(label)} two counts, {cards[card]} and {copies.number}. "
                    "Give one, or use two labels."
                )
            card_of[index] = card
    selections = []
    for index, piece in enumerate(pieces):
        label = "".join(words.text for words in piece.words if words.cost is None)
        found = card_of.get(index) or _card_labelled(label, labelled)
        if found is None or len(piece.subjects) > 1:
            raise _mixed(has_deck)
        selections.append(Selection(own_noun(found.name), frozenset([found])))
    return Deck("", rules.name, cards), selections


def counted(typed: str, copies: int) -> str | None:
    """A want of one piece, with a count in place of its cards: `3 lands` is `3 of 17 lands`."""
    try:
        return _piece_counted(parse_want(typed), copies, typed)
    except InputError:
        return None


def each_counted(typed: str, copies: Sequence[int] = ()) -> str | None:
    """A want of pieces joined by `and`, each with a count: by default, the fewest that fit.

    It is None for any other want, and for one with a piece such as `no brick`, best met by 0.
    """
    try:
        tree = parse_want(typed)
    except InputError:
        return None
    pieces = []
    parts = tree.parts if isinstance(tree, AllOf) else [tree]
    for part, number in zip(parts, copies or [0] * len(parts), strict=True):
        amount = pieces_in(part)[0].amount
        fewest = amount.least if isinstance(amount, Span) else 1
        pieces.append(_piece_counted(part, number or fewest, typed) if fewest else None)
    return " and ".join(filter(None, pieces)) if all(pieces) else None


def _piece_counted(piece: Node, copies: int, typed: str) -> str | None:
    """The piece as a count, or None if something in it would be lost."""
    if not isinstance(piece, WrittenPiece) or len(piece.subjects) > 1 or not piece.words:
        return None
    words = piece.words[0]
    is_lost = words.but_not or _NOT_A_LABEL.search(words.text) or len(words.text) > _LONGEST_LABEL
    if is_lost or piece.another or piece.place == "cast" or piece.by == "curve":
        return None
    return _as_a_count(piece, copies, typed)


def needs_a_deck(pieces: Sequence[WrittenPiece], typed: str) -> InputError:
    """The refusal of named cards with no deck, which shows the same want as counts."""
    examples = []
    for piece in pieces:
        usual, copies = _LAND_EXAMPLE if "land" in piece.words[0].text else _OTHER_EXAMPLE
        typed_number = piece.amount.least if isinstance(piece.amount, Span) else 0
        if typed_number >= _OTHER_EXAMPLE[1]:  # In `36 lands` it is surely the copies.
            piece, copies = replace(piece, amount=Span(usual)), typed_number
        examples.append(_as_a_count(piece, copies, typed))
    return InputError(
        f"{quote(typed)} names cards. To find them, paste a deck code or list in deck. Or say how "
        f"many copies you play, like `{clip(' and '.join(examples), 100)}`."
    )


def _as_a_count(piece: WrittenPiece, copies: int, typed: str) -> str:
    """Writes a piece as `3 of 24 lands by 3`, leaving out words that can't be a label."""
    words, amount = piece.words[0], piece.amount or SOME
    if words.cost and not words.cost_word:  # The `2 or more` of `2 or more prized`
        amount, words = words.cost, Words("")
    if isinstance(amount, Span):
        most = "" if amount.most is None else f"-{amount.most}"
        how_many = "none" if amount == NONE else f"{amount.least}{most}"
    else:
        how_many = amount
    label = re.sub("^(?:an?|any|the|my)(?: |$)", "", words.text)
    if words.cost:
        cost = f"{words.cost.least}-{'drop' if words.cost_word == 'drop' else 'cost'}"
        label = f"{cost} {label}".strip() if words.cost.least == words.cost.most else ""
    label = "" if _NOT_A_LABEL.search(label) else _as_typed(label, typed)
    place = {"prized": "prized", "unprized": "not prized", "lone": "alone"}.get(piece.place or "")
    by = f"by {piece.by}" if isinstance(piece.by, int) else ""
    return " ".join(filter(None, [f"{how_many} of {copies}", label, place, by]))


def _check_copies(copies: Copies, piece: WrittenPiece, has_deck: bool) -> None:
    """Refuses a count that no deck could have, or two that are joined by `or`."""
    if len(piece.subjects) > 1 and not piece.words:
        raise InputError(
            "`or` can't join bare counts. Add them up, or write each in full: `1 of 4 or 2 of 6`."
        )
    if copies.number == 0:
        raise InputError("A piece of want has 0 copies. Give each at least 1.")
    if has_deck and copies.number > MAX_DECK_SIZE:
        raise InputError(
            f"No card in this deck has the number {copies.number}, and no deck has so "
            "many copies. Check it against the list."
        )


def _card_labelled(label: str, labelled: dict[str, Card]) -> Card | None:
    return next((labelled[key] for key in sorted(singulars(fold(label))) if key in labelled), None)


def _label(text: str, typed: str) -> str:
    """The label in the case that it was typed in, or nothing if it says only `cards`."""
    if fold(text) in ("copy", "copies", "card", "cards"):
        return ""
    if text and (not fold(text) or _NOT_A_LABEL.search(text) or len(text) > _LONGEST_LABEL):
        raise UnknownWordsError(
            text,
            f"Can't read {quote(text)} as a label.",
            "After a count write only a short word for the cards and a deadline, like "
            "`1 of 6 weapons by 3`. Other options go outside want.",
        )
    if (drop := _A_DROP.fullmatch(text)) and (cost := small_number(drop["cost"])):
        return f"{cost}-drop{drop['plural']}"
    return _as_typed(text, typed)


def _as_typed(text: str, typed: str) -> str:
    """Words of a want, with the capitals that they were typed with."""
    cased = {tidy(word): word for word in re.findall(r"[^\s(),]+", typed)}
    return plain(" ".join(cased.get(word, word) for word in text.split()), _LONGEST_LABEL)


def _mixed(has_deck: bool) -> InputError:
    """The refusal of a want that has both counts and named cards."""
    if has_deck:
        return InputError(
            "want mixes a bare number with cards. For a cost write `cost 2` or `2-drop`."
        )
    return InputError(
        f"want mixes counts with names. Give every piece its copies, like {EXAMPLE}, "
        "or paste a list in deck and name them all."
    )
