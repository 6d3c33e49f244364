"""A few counts beside the size of their deck: `40 cards, 17 lands` or `17 lands in 40`."""

import re

from calculators.decks.games.lists.lines import read_lines
from calculators.decks.games.lists.listing import Knows, total
from calculators.decks.games.lists.text import lines_of
from calculators.decks.rules import RULES

_SIZE = "(?P<size>[0-9]{1,3})"
_CARDS = " cards?(?: deck| left| total)?"
_FEW = "(?P<few>[0-9].{1,200}?)"
_SIZED = (
    rf"{_SIZE}{_CARDS}(?::|,? with|,? w/| of which|(?P<loose>,?)) (?P<few>[0-9].*)",
    rf"{_FEW} (?:in|out of|of) (?:an? )?{_SIZE}(?:{_CARDS})?",
    rf"{_FEW},? (?:and )?(?:the )?rest (?:is |are )?(?:other|filler|whatever)[a-z ]{{0,10}}",
)
_USUAL_SIZES = {size for rules in RULES.values() for size in rules.usual_sizes}


def filled_to_its_size(text: str, knows: Knows, usual_size: int) -> str:
    """The counts with other cards for the rest of the deck. Any other list stays as it is."""
    matches = (re.fullmatch(pattern, text, re.IGNORECASE) for pattern in _SIZED)
    found = next((match.groupdict() for match in matches if match), None)
    if found is None:
        return text
    size, lines = int(found.get("size", usual_size)), lines_of(found["few"], knows).lines
    listed = total(read_lines(lines, knows).main)
    # In `36 cards, 24 lands`, the first count is the rest of the deck.
    is_the_rest = size not in _USUAL_SIZES and size + listed in _USUAL_SIZES
    if not 0 < listed <= size or (is_the_rest and found.get("loose") is not None):
        return text
    return "\n".join([*lines, f"{size - listed} other"]) if size > listed else found["few"]
