"""What a reply says about a want that could have been meant another way."""

import re
from itertools import combinations

from calculators.decks.deck import Card
from calculators.decks.want.marks import mark_names
from calculators.decks.want.parser import cleaned
from calculators.decks.want.tree import Node, Span, Words, terms_in
from calculators.decks.want.vocabulary import Vocabulary
from calculators.decks.want.wanted import Want
from calculators.errors import InputError
from calculators.text import join

_NAMES_SHOWN = 3
_OVERLAPS_SHOWN = 3
_BARE_ITEM = r" [^,]{1,100}, ?+(?!\w{1,9} of |no |[0-9]{1,3}x? )"
_COUNTED_LIST = re.compile(rf"\b(?:of|no){_BARE_ITEM}")
_CHOICE_OF_A_LIST = re.compile(rf"\b((?:any|one|none) of|n?either){_BARE_ITEM}")


def notes_on_overlaps(want: Want) -> list[str]:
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
    return list(dict.fromkeys(notes))[:_OVERLAPS_SHOWN]


def notes_on_wording(tree: Node, typed: str, vocabulary: Vocabulary) -> list[str]:
    notes, terms = [], terms_in(tree)
    for term in terms:
        subjects = [subject for subject in term.subjects if isinstance(subject, Words)]
        several = isinstance(term.amount, Span) and term.amount.least > 1
        if several and len(subjects) > 1 and not term.pooled:
            notes.append(
                "The number before `or` counts all its cards together. "
                "To count them apart, give each a number."
            )
        groups = [words for words in subjects if vocabulary.is_group(words.text)]
        if len({words.cost is None for words in groups}) > 1:
            notes.append("A cost holds only for the group beside it, and not across `or`.")
        if term.amount == "both" and term is not terms[-1] and not subjects[0].text.endswith("s"):
            notes.append("`both` means both copies. For one of each, leave it out.")
    return notes + _comma_notes(typed, vocabulary)


def _few(cards: list[Card]) -> str:
    names = [card.name for card in cards]
    if len(names) > _NAMES_SHOWN:
        names[_NAMES_SHOWN - 1 :] = [f"{len(names) - _NAMES_SHOWN + 1} more"]
    return f"{join(names)} {'counts' if len(names) == 1 else 'count'}"


def _comma_notes(typed: str, vocabulary: Vocabulary) -> list[str]:
    """`A, B or C` and `one of A, B` both need A, which is not what they say in English."""
    text = cleaned(typed)
    if "," not in text:
        return []
    bare = re.sub("«[^«»]*»", "name", mark_names(text, vocabulary)).replace(", or ", " or ")
    lists = [part for part in re.split(r"[()]|,? and ", bare) if "," in part]
    for part in lists:
        if found := _CHOICE_OF_A_LIST.search(part):
            raise InputError(
                f"A comma counts as `and`, so `{found[1]}` would stop at it. "
                f"Put `or` between the cards: `{found[1]} A or B or C`."
            )
    if any(" or " in part.rpartition(",")[2] or _COUNTED_LIST.search(part) for part in lists):
        return ["A comma counts as `and`. To count the cards together, put `or` between each."]
    return []
