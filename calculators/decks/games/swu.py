"""Star Wars Unlimited lists: `3 | Title | Subtitle`, or SWUDB's ids."""

import re

from calculators.decks.games.game import Game
from calculators.decks.games.lists.headings import BASE, LEADER
from calculators.decks.games.lists.listing import Listing, total

_VOUCHES = re.compile(r"^[A-Z0-9]{3,5}_[0-9]{2,4}$| \| ")
_LEAST_DECK = 50


def _fit(listing: Listing) -> int:
    if listing.has(LEADER) and listing.has(BASE):
        return len(listing.entries)
    return sum(bool(_VOUCHES.search(entry.text)) for entry in listing.entries)


def _arrange(listing: Listing, rules: str | None) -> Listing:
    first = listing.main[:2]
    spare = total(listing.main) - _LEAST_DECK
    if not listing.has(LEADER, BASE) and _fit(listing) and total(first) == len(first) == 2 <= spare:
        listing = listing.moving(first[:1], LEADER).moving(first[1:], BASE)
        return listing.warning(
            "Nothing marks the leader and the base, so they were taken to be the first two cards."
        )
    # With no heading for the deck, it runs on from the base.
    return listing.moving([entry for entry in listing.entries if entry.part == BASE][1:], "")


GAME = Game(rules=("swu",), fit=_fit, arrange=_arrange, parts=(LEADER, BASE))
