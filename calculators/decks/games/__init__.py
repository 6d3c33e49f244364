"""Reading a deck of any game. Each game has a module here, and `lists` reads what they share.

The readers are imported on first use, so that commands with no deck start quickly.
"""

import re

from calculators.decks.deck import Deck
from calculators.decks.rules import rules_named
from calculators.errors import InputError, quote
from calculators.text.files import decode, is_binary

MAX_FILE_BYTES = 1 << 20
_MOST_LINES_OF_SWAPS = 10
_COUNTED_SWAP = r"(?!\+2 Mace)[-+−–][0-9]{1,2}[x ] ?\S"
_OUT_AND_IN = rf" [-−–][0-9]{{1,2}}x? [^\W\d][^+]{{1,100}} (?=\+){_COUNTED_SWAP}"
_LINE_OF_SWAPS = re.compile(rf",?{_COUNTED_SWAP}|, [-+−–]")
_WAY = (
    r"(?:^|[,;]?\s)(?i:side |board )?(in|out|IN|OUT|^In|^Out|In(?=:)|Out(?=:))"
    r":?\s([0-9][^:]{1,100}?)"
)
_IN_AND_OUT = re.compile(f"{_WAY}{_WAY}$")
"""Swaps as a sideboard guide writes them. The `Out` of Snuff Out is none."""
_BEFORE_SWAPS = re.compile(
    rf"([^0-9,]{{1,50}}(?= {_COUNTED_SWAP})|.*?(?=,{_COUNTED_SWAP}|, [-+−–] ?\w|{_OUT_AND_IN}))(.+)"
)
"""A deck and then its swaps, on one line. A list needs a comma, unless cards go both out and in."""


def read_deck(text: str, rules: str | None = None) -> Deck:
    """Reads a Hearthstone code, or a list as a site exports it, and recognises its game.

    >>> deck = read_deck("4 Lightning Bolt, 20 Mountain, 36 other")
    >>> deck.rules, deck.size, deck.copies_in("land")
    ('magic', 60, 20)
    """
    from calculators.decks.games.recognise import deck_of

    rules_named(rules)
    if len(text) > MAX_FILE_BYTES:
        raise InputError("That is too long for a deck. Use up to 1 MB.")
    return deck_of(text, rules)


def split_swaps(text: str) -> tuple[str, str]:
    """Splits a deck from the swaps after it. Either may be empty.

    >>> split_swaps("Jund, -2 Thoughtseize, +2 Duress")
    ('Jund', '-2 Thoughtseize, +2 Duress')
    """
    lines = _IN_AND_OUT.sub(_with_signs, text.strip()).split("\n")
    swaps: list[str] = []
    while lines and _LINE_OF_SWAPS.match(lines[-1].lstrip()):
        swaps.insert(0, lines.pop())
        if len(swaps) > _MOST_LINES_OF_SWAPS:  # It is a list with dashes for bullets.
            return text, ""
    may_end_in_swaps = len(lines) == 1 or (lines and not re.search("#|^ *//", lines[-1]))
    by_a_program = text.rstrip().endswith(("]", "}", ">"))
    if may_end_in_swaps and not by_a_program and (found := _BEFORE_SWAPS.fullmatch(lines[-1])):
        lines[-1], swaps = found[1], [found[2], *swaps]
    return "\n".join(lines).strip(), ", ".join(swap.strip(", ") for swap in swaps)


def _with_signs(guide: re.Match[str]) -> str:
    """`out 2 Duress, in 2 Negate` as a line of swaps."""
    if guide[1].lower() == guide[3].lower():
        return guide[0]
    swaps = (
        f"{'+' if way.lower() == 'in' else '-'}{card.strip(' ,;')}"
        for way, cards in (guide.group(1, 2), guide.group(3, 4))
        for card in re.split(r"\s(?=[0-9]{1,2}x? )", cards)
    )
    return f"\n, {', '.join(swaps)}"


def read_file(name: str, data: bytes, rules: str | None = None) -> Deck:
    if is_binary(data):
        raise InputError(f"{quote(name)} is not text. Export the deck as text, and use that.")
    return read_deck(decode(data), rules)


def find_deck_text(posted: str | bytes) -> str | None:
    """The code or the list in a message or a file, without the chat around it."""
    from calculators.decks.games.lists.message import deck_text_in

    if isinstance(posted, str):
        return deck_text_in(posted)
    return None if is_binary(posted) else deck_text_in(decode(posted))


def without_comments(text: str) -> str:
    """A list whose game is not yet known, fit to be stored: without its titles and comments."""
    from calculators.decks.games.recognise import bare_list

    return bare_list(text)
