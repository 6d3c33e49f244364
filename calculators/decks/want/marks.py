"""Marking the names that the grammar would take apart: Lock and Load, No Mercy, 99 Puppies."""

import re
from collections.abc import Sequence
from itertools import accumulate

from calculators.decks.want.builder import SPELLED
from calculators.decks.want.vocabulary import Vocabulary
from calculators.text import fold

_LONGEST_NAME = 16
"""In tokens."""
_TOKEN = re.compile(r"[(),]|[^ (),]+")
_CONNECTORS = ("and", "or", "&", "+", ",")
_PUNCTUATION = ("(", ",", "&", "+", "-")
_AFTER_A_NAME = re.compile(
    r" ?(?:[,)]|$)| (?:and|or|nor|&|\+|plus)(?![^ (])| (?:by|on|turn|before)[ -]| (?:t|x ?)[0-9]"
    r"| but no | (?:into|then|at|in) t(?:urn|[0-9])| in (?:the |my )?(?:open|starting)"
)


def mark_names(text: str, vocabulary: Vocabulary) -> str:
    """Puts «» around each, taking the longest from the left."""
    found = list(_TOKEN.finditer(text))
    tokens = [token[0] for token in found]
    ends = [i + 1 for i, token in enumerate(found) if _AFTER_A_NAME.match(text, token.end())]
    marked, done, start = [], 0, 0
    while start < len(tokens):
        near = [end for end in reversed(ends) if start < end <= start + _LONGEST_NAME]
        end = _end_of_name(tokens, start, near, vocabulary)
        if end is None:
            start += 1
            continue
        left, right = found[start].start(), found[end - 1].end()
        marked += [text[done:left], f"«{text[left:right]}»"]
        done, start = right, end
    return "".join([*marked, text[done:]])


def _end_of_name(
    tokens: Sequence[str], start: int, ends: Sequence[int], vocabulary: Vocabulary
) -> int | None:
    before = tokens[start - 1] if start else ""
    if before in ("by", "on", "turn"):
        return None
    for end in ends:
        if _is_name(tokens[start:end], vocabulary):
            return end
    # In `2 of ten` it is a number, unless the deck has a Ten Gallon Hat.
    is_spelled = before == "of" and tokens[start] in SPELLED and start + 1 in ends
    return start + 1 if is_spelled and vocabulary.names.has_words([tokens[start]]) else None


def _is_name(tokens: Sequence[str], vocabulary: Vocabulary) -> bool:
    if tokens[0] in (*_PUNCTUATION, ")") or tokens[-1] in _PUNCTUATION:
        return False
    if min(accumulate({"(": 1, ")": -1}.get(token, 0) for token in tokens)) < 0:
        return False
    if vocabulary.is_name(" ".join(tokens)):
        return not _is_a_list(tokens, vocabulary) or vocabulary.names.spelled(tokens)
    return _is_part_of_a_name(tokens, vocabulary)


def _is_part_of_a_name(tokens: Sequence[str], vocabulary: Vocabulary) -> bool:
    """One word alone needs no mark, and numbers alone are counts."""
    keys = [key for key in map(fold, tokens) if key]
    if len(keys) < 2 or "".join(keys).isdigit() or fold(tokens[0]) in ("", "and", "or", "of", "x"):
        return False
    if not vocabulary.names.has_words(tokens):
        return False
    if any(token in _CONNECTORS for token in tokens):
        return not _is_a_list(tokens, vocabulary)
    # `a pirate` is a group, though it is also part of A Pirate's Life.
    return not vocabulary.knows(" ".join(tokens[1:]))


def _is_a_list(tokens: Sequence[str], vocabulary: Vocabulary) -> bool:
    """Whether it is whole names or groups, with connectors between them."""
    items: list[list[str]] = [[]]
    for token in tokens:
        if token in _CONNECTORS:
            items.append([])
        else:
            items[-1].append(token)
    return len(items) > 1 and all(vocabulary.knows(" ".join(item)) for item in items)
