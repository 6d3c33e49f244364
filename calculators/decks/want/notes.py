"""What a reply says about a want that could have been meant another way."""

import re
from itertools import combinations

from calculators.decks.deck import Card
from calculators.decks.want.marks import mark_names
from calculators.decks.want.parser import cleaned
from calculators.decks.want.vocabulary import Vocabulary
from calculators.decks.want.wanted import Want
from calculators.text import join

_NAMES_SHOWN = 3
_OVERLAPS_SHOWN = 3


def notes_on(want: Want, typed: str, vocabulary: Vocabulary | None) -> list[str]:
    notes = []
    goal, pieces = want.goal, want.pieces
    for combo in goal.combos:
        for first, second in combinations(combo, 2):
            one, other = goal.needs[first], goal.needs[second]
            shared = [card for card in pieces[first].cards if card in pieces[second].cards]
            if other.another or not (
                one.least and other.least and set(one.kinds) & set(other.kinds)
            ):
                continue
            both = " and ".join(n.one if n.proper else n.many for n in (one.noun, other.noun))
            fix = "For two different cards, write `another`."
            if one.kinds != other.kinds:
                notes.append(f"{_few(shared)} for both {both}. {fix}")
            elif (one.least, one.most) == (other.least, other.most):
                notes.append(f"One card can count for both pieces of {one.noun.one}. {fix}")
    del notes[_OVERLAPS_SHOWN:]
    if _lists_with_or(typed, vocabulary):
        notes.append("A comma counts as `and`. For any one of them, put `or` between each.")
    return notes


def _few(cards: list[Card]) -> str:
    names = [card.name for card in cards]
    if len(names) > _NAMES_SHOWN:
        names[_NAMES_SHOWN - 1 :] = [f"{len(names) - _NAMES_SHOWN + 1} more"]
    return f"{join(names)} {'counts' if len(names) == 1 else 'count'}"


def _lists_with_or(typed: str, vocabulary: Vocabulary | None) -> bool:
    """`A, B or C` is `A and (B or C)`, which is not what it says in English."""
    if "," not in typed or vocabulary is None:
        return False
    bare = re.sub("«[^»]*»", "name", mark_names(cleaned(typed), vocabulary))
    lists = re.split(r"[()]| and ", bare)
    return any(
        "," in part.replace(", or ", " or ") and " or " in part.rpartition(",")[2] for part in lists
    )
