"""Reading what a player wants to draw: `1-drop by 1 and 2 of cost 2-3`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from calculators.decks.deck import Card, Deck
from calculators.decks.games.hearthstone.cards import TYPES
from calculators.decks.mulligan.solver import MAX_PIECES, MAX_TURN, Piece
from calculators.decks.names import Names
from calculators.errors import InputError, check_range, quote
from calculators.text import count, join, tidy

MAX_CHARACTERS = 1000
LETTERS = "ABCD"

CONNECTOR = re.compile(r"((?<=\s)(?:and|or|&|\+)(?=\s|$)|,(?:\s*(?:and|or)(?=\s))?)", re.IGNORECASE)
_TERM = re.compile(
    r"(?:(?:at least )?(?P<need>[0-9]{1,9})(?: (?:copies )?of | ?x ))?(?P<what>.*?)"
    r"(?: by (?:turn |t)?(?P<by>[0-9]{1,9}))?"
)
_RANGE = r"(?P<low>[0-9]{1,3})(?: ?(?:-|to) ?(?P<high>[0-9]{1,3})|(?P<up>\+))?"
_TYPE = rf"(?P<type>{'|'.join(TYPES)}|card)(?:e?s)?"
_SELECTORS = [
    re.compile(f"(?:an? |any )?{pattern}")
    for pattern in (
        rf"{_RANGE}[ -]?(?P<drop>drop)s?",
        rf"(?:cost|mana)[ :]*{_RANGE}(?: {_TYPE})?",
        rf"{_RANGE}[ -]?(?:cost|mana)(?: {_TYPE})?",
        rf"{_TYPE}(?: (?:cost|mana)[ :]*{_RANGE})?",
    )
]


@dataclass(frozen=True, slots=True)
class Wanted:
    """A piece as the calculator needs it, with what the reply says about it."""

    label: str
    piece: Piece
    cards: tuple[Card, ...] = ()


def parse_want(text: str, deck: Deck | None) -> list[Wanted]:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"want is too long. Use up to {MAX_CHARACTERS:,} characters.")
    names = Names(deck.cards if deck else ())
    parts = names.rejoin(CONNECTOR.split(" ".join(tidy(text).split())), lambda t: _term(t)["what"])
    groups = [[_term(parts[0])]]
    for connector, part in zip(parts[1::2], parts[2::2], strict=True):
        if connector == ",":
            raise InputError("A comma in want is ambiguous. Join cards with `and` or with `or`.")
        if connector.endswith("or"):
            groups[-1].append(_term(part))
        else:
            groups.append([_term(part)])
    if len(groups) > MAX_PIECES:
        raise InputError(f"want has {len(groups)} pieces. Use up to {MAX_PIECES}.")
    if not all(term["what"] for group in groups for term in group):
        raise InputError("A piece of want is empty. Write it like `1 of 2 and 1 of 4 by 3`.")
    counted = [bool(re.fullmatch("[0-9]{1,9}", term["what"])) for g in groups for term in g]
    if all(counted) and all(len(group) == 1 for group in groups):
        return [
            Wanted(letter, _piece(group, int(group[0]["what"]), 0))
            for letter, group in zip(LETTERS, groups, strict=False)
        ]
    if deck is None:
        raise InputError(
            f"Can't read {quote(text)} as counts, like `1 of 2 and 2 of 6 by 3`. "
            "To want cards by name, cost or type, paste a deck code in deck."
        )
    if any(counted):
        raise InputError(
            "want mixes a bare number with cards. For a cost write `cost 2` or `2-drop`."
        )
    wanted = [_from_deck(group, deck, names) for group in groups]
    _check_disjoint(wanted)
    return wanted


def _term(text: str) -> re.Match[str]:
    match = _TERM.fullmatch(text.strip())
    assert match  # `what` takes any one line.
    return match


def _piece(group: Sequence[re.Match[str]], copies: int, held: int) -> Piece:
    if any(term["need"] for term in group[1:]) or any(term["by"] for term in group[:-1]):
        raise InputError(
            "Cards joined by `or` share one count and one deadline. "
            "Write them once, at the ends: `2 of 1-drop or weapon by 3`."
        )
    need, by = int(group[0]["need"] or 1), int(group[-1]["by"]) if group[-1]["by"] else None
    if copies == 0:
        raise InputError("A piece of want has 0 copies. Give each at least 1.")
    there = (
        "there is only 1" if copies == 1 else f"there are only {count(copies, 'copy', 'copies')}"
    )
    check_range("The number you need", need, 1, copies, why=there)
    if by is not None:
        check_range("by", by, 1, MAX_TURN)
    return Piece(copies, need, by, held)


def _from_deck(group: Sequence[re.Match[str]], deck: Deck, names: Names) -> Wanted:
    selected = [_select(term["what"], deck, names) for term in group]
    label = " or ".join(label for label, _ in selected)
    cards = tuple(card for card in deck.cards if any(card in found for _, found in selected))
    if not cards:
        costs = sorted({card.cost for card in deck.cards if card.cost is not None})
        raise InputError(
            f"No card that this deck can draw matches {quote(label)}. "
            f"Choose another cost or type; its costs are {join(costs) or 'unknown'}."
        )
    held = sum(deck.cards[card] for card in cards if card.starts_in_hand)
    return Wanted(label, _piece(group, sum(deck.cards[card] for card in cards), held), cards)


def _select(text: str, deck: Deck, names: Names) -> tuple[str, list[Card]]:
    match = next((m for selector in _SELECTORS if (m := selector.fullmatch(text))), None)
    if match is None:
        card = names.find(text)
        return card.name, [card]
    said = match.groupdict()
    kind = "minion" if said.get("drop") else said.get("type") or "card"
    cards = [c for c in deck.cards if kind in ("card", *c.groups) and not c.starts_in_hand]
    if said["low"] is None:
        return kind, cards
    low, high = sorted((int(said["low"]), 999 if said["up"] else int(said["high"] or said["low"])))
    costs = f"{low}+" if said["up"] else str(low) if low == high else f"{low}-{high}"
    label = f"{costs}-drop" if said.get("drop") else f"cost {costs} {kind}".removesuffix(" card")
    return label, [card for card in cards if card.cost is not None and low <= card.cost <= high]


def _check_disjoint(wanted: Sequence[Wanted]) -> None:
    owners: dict[Card, Wanted] = {}
    for piece in wanted:
        for card in piece.cards:
            if (other := owners.setdefault(card, piece)) is not piece:
                raise InputError(
                    f"{card.name} is in two pieces, {quote(other.label)} and {quote(piece.label)}. "
                    "Make them share no card, or ask for `2 of` one piece."
                )
