"""Writing out what players shorten: `4th land drop`, `one of each`, `both A and B`."""

import re
from dataclasses import replace
from functools import partial
from itertools import combinations

from calculators.decks.rules import Rules
from calculators.decks.want.meaning.games import words_of
from calculators.decks.want.meaning.hints import ROLES, whole_words
from calculators.decks.want.meaning.vocabulary import Vocabulary
from calculators.decks.want.syntax.lexer import ordinal_number
from calculators.decks.want.syntax.tree import (
    NONE,
    AllOf,
    AnyOf,
    Copies,
    Node,
    Span,
    Words,
    WrittenPiece,
    pieces_in,
)
from calculators.errors import InputError, quote
from calculators.text import plain, small_number, tidy

_TURN = "([1-9]|one|two|three|four|five)"
_ON_A_CURVE = {
    rf"of ([0-9]{{1,2}}) (?:turn |t){_TURN} plays?": "of {0} plays by {1}",
    rf"(?:an? )?(?:turn |t){_TURN} plays?": "cost {0} by {0}",
    rf"(?:a play|something to \w+) (?:on|by) (?:turn |t)?{_TURN}": "cost {0} or less by {0}",
    r"(?:a )?1[ ,-]+2[ ,-]+3 curve|curve (?:out )?1[ ,-]+2[ ,-]+3": "curve",
}
"""The shorthand of every game whose costs are turns."""
_REMARKS = re.compile(
    r"^(?:flood(?:ing)?|(?:mana )?screw|whiff(?:ing)?|dead hand)[,:] "
    r"| (?:to pitch|to (?:sing|cast) it|for lethal)(?=$| and | by |,)"
    rf"|(?<![^ (])(?:an? )?(?:{'|'.join(ROLES)})s? (?=\([^()]*[a-z]{{3}})"
)
"""Words that say why a card is wanted, and not which: `a wrath` in `a wrath (A or B)`."""
_SEAT = re.compile(
    r",? (?:(?P<first>on the play|going (?:first|1st))"
    r"|on the draw|going (?:second|2nd)|(?:on|with) (?:the )?coin)(?![^ ,.?!])",
    re.IGNORECASE,
)
_DIFFERENT = re.compile("(?:different|distinct|unique) ")
_MOST_DIFFERENT = 4
"""The names in a group, past which `2 different` makes too many combos."""
_MOST_HELD = 12
"""`all` of more copies than this can't mean holding every one."""


def without_seat(want: str) -> tuple[str, str | None]:
    """Takes `on the draw` or `going first` out of a want, and gives it as the option `going`."""
    if len(seats := [*_SEAT.finditer(want)]) != 1:
        return want, None
    return _SEAT.sub("", want), "first" if seats[0]["first"] else "second"


def written_out(typed: str, rules: Rules, vocabulary: Vocabulary | None) -> tuple[str, list[str]]:
    """The text with its game's shorthand in full, and a note on each such reading."""
    notes = []

    def in_full(found: re.Match[str], meaning: str) -> str:
        if vocabulary and vocabulary.is_name(found[0]):
            return found[0]
        parts = (
            str(ordinal_number(part) or small_number(part) or part) for part in found.groups("")
        )
        full = meaning.format(*parts)
        notes.append(f"{quote(found[0])} is read as `{plain(full, 80)}`.")
        return full

    def left_out(found: re.Match[str]) -> str:
        notes.append(f"{quote(found[0].strip(' ,:'))} is left out.")
        return ""

    text = " ".join(tidy(typed).split())
    if not (vocabulary and any(vocabulary.is_name(one) for one in _REMARKS.findall(text))):
        text = _REMARKS.sub(left_out, text)
    shorthand = {**words_of(rules.game).shorthand, **(_ON_A_CURVE if rules.has_curve else {})}
    if len(set(rules.hands)) == 1:
        shorthand[f"in (?:the |my )?(?:first |opening )?{rules.hands[0]} cards"] = "by 0"
    for pattern, meaning in shorthand.items():
        text = re.sub(whole_words(pattern), partial(in_full, meaning=meaning), text)
    return (text if notes else typed), notes


def with_names(node: Node, vocabulary: Vocabulary) -> Node:
    """Names the deck's cards in place of a count that is just those cards: `1 of 4 Fable`."""
    if not isinstance(node, WrittenPiece):
        return replace(node, parts=tuple(with_names(part, vocabulary) for part in node.parts))
    counted, *others = node.subjects
    if not isinstance(counted, Copies) or not counted.label or others:
        return node
    try:
        cards = vocabulary.select([Words(counted.label)]).cards
    except InputError:
        return node
    is_those = sum(vocabulary.deck.cards[card] for card in cards) == counted.number
    return replace(node, subjects=(Words(counted.label),)) if is_those else node


def with_each_and_all(node: Node, vocabulary: Vocabulary) -> Node:
    """Writes out `each`, `different`, and a `both` or `all` that does not mean every copy.

    `one of each X` is a piece for each card, `both A and B` is one of each, and `all lands` is a
    hand with nothing else.
    """
    if isinstance(node, WrittenPiece):
        if node.amount == "all" and len(node.words) == 1 and not node.place:
            cards = vocabulary.select(node.words).cards
            if sum(vocabulary.deck.cards[card] for card in cards) > _MOST_HELD:
                return replace(node, subjects=(Words("card", but_not=node.words[0]),), amount=NONE)
        if node.words and _DIFFERENT.match(node.words[0].text) and isinstance(node.amount, Span):
            return _different(node, node.amount, vocabulary)
        if node.amount != "each":
            return node
        return AllOf(_card_by_card(node, vocabulary))
    first, *others = (with_each_and_all(part, vocabulary) for part in node.parts)
    if isinstance(node, AllOf) and isinstance(first, WrittenPiece) and others:
        is_every = first.amount == "both" or (first.amount == "all" and first.pooled)
        opens_a_list = is_every and first.by is None and not _is_plural(first, vocabulary)
        if opens_a_list and pieces_in(others[0])[0].amount is None:
            first = replace(first, amount=None)
    return replace(node, parts=(first, *others))


def _card_by_card(piece: WrittenPiece, vocabulary: Vocabulary) -> tuple[WrittenPiece, ...]:
    """A piece for each of its cards."""
    texts = (_DIFFERENT.sub("", words.text).removeprefix("any ") for words in piece.words)
    every = [replace(w, text=f"any {text}") for w, text in zip(piece.words, texts, strict=True)]
    cards = vocabulary.select(every).cards
    names = (Words(tidy(card.name)) for card in vocabulary.deck.cards if card in cards)
    return tuple(replace(piece, subjects=(name,), amount=None) for name in names)


def _different(piece: WrittenPiece, amount: Span, vocabulary: Vocabulary) -> Node:
    """`2 different starters` is any two of their names."""
    cards = _card_by_card(piece, vocabulary)
    if amount.most is not None or not 1 <= amount.least <= len(cards) <= _MOST_DIFFERENT:
        raise InputError(
            f"`different` takes at least so many of up to {_MOST_DIFFERENT} names, and this has "
            f"{len(cards)}. For any two cards, leave it out."
        )
    return AllOf((AnyOf(tuple(map(AllOf, combinations(cards, amount.least)))),))


def _is_plural(piece: WrittenPiece, vocabulary: Vocabulary) -> bool:
    """`both Shadowsteps` is, and `both Patches` is not."""
    text = piece.words[0].text
    return text.endswith("s") and not vocabulary.names.has_words(text.split())
