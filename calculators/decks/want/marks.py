"""Marking the names that the grammar would take apart: Lock and Load, No Mercy, 99 Puppies."""

import re
from collections.abc import Sequence
from itertools import accumulate

from calculators.decks.want.vocabulary import Vocabulary

_LONGEST_NAME = 16
"""In tokens."""
_TOKEN = re.compile(r"[(),]|[^ (),]+")
_CONNECTORS = ("and", "or", "&", "+", ",")
_AFTER_A_NAME = re.compile(
    r" ?(?:[,)]|$)| (?:(?:and|or|&|\+|by|on|turn)(?![^ (])|on-curve|in (?:the |my )?opening)"
)


def mark_names(text: str, vocabulary: Vocabulary) -> str:
    """Puts «» around each, taking the longest from the left."""
    found = list(_TOKEN.finditer(text))
    tokens = [token[0] for token in found]
    ends = [i + 1 for i, token in enumerate(found) if _AFTER_A_NAME.match(text, token.end())]
    marked, done, start = [], 0, 0
    while start < len(tokens):
        near = [end for end in reversed(ends) if start < end <= start + _LONGEST_NAME]
        end = next((end for end in near if _is_name(tokens[start:end], vocabulary)), None)
        if end is None:
            start += 1
            continue
        left, right = found[start].start(), found[end - 1].end()
        marked += [text[done:left], f"«{text[left:right]}»"]
        done, start = right, end
    return "".join([*marked, text[done:]])


def _is_name(tokens: Sequence[str], vocabulary: Vocabulary) -> bool:
    if tokens[0] in ("(", ")", ",", "&", "+") or tokens[-1] in ("(", ",", "&", "+"):
        return False
    if min(accumulate({"(": 1, ")": -1}.get(token, 0) for token in tokens)) < 0:
        return False
    if vocabulary.is_name(" ".join(tokens)):
        return not _is_a_list(tokens, vocabulary) or vocabulary.names.spelled(tokens)
    if len(tokens) == 1 or tokens[0] in (*_CONNECTORS, "of") or tokens[-1] in _CONNECTORS:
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
