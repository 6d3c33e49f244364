"""Telling what one line of a list is, and splitting a card's line into count and name."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from calculators.decks.deck import SIDEBOARD
from calculators.decks.games.lists.decoration import CELL_BREAK, only_printings
from calculators.decks.games.lists.listing import MAX_LINE_CHARACTERS
from calculators.decks.games.lists.one_line import NUMBERED_NAMES
from calculators.decks.games.lists.terms import (
    KINDS,
    MAYBEBOARD,
    PARTS,
    SHORT_PARTS,
    SIDE_DECK,
    TOTAL,
    heading_in,
)
from calculators.text import fold

_BULLET = re.compile(r"[-+*] +|• *|[0-9]{1,3}[.)] (?=[0-9]|.+ [x×][0-9]{1,3}$)")
"""A line's number is one only if the card has a count besides."""
_TICK_BOXES = re.compile(r"^(?:\[[ x]?\] ?)+")
"""A pick list has a box for each copy."""
_COUNT_FIRST = re.compile(
    r'["(\[x×]?(?P<copies>[0-9]{1,3})'
    r'(?:[")\]]?(?: ?[x×])?(?: ?[|;\t] ?|,(?![0-9]) ?| [-–] |:? )|[x×](?=\S))(?P<name>.+)',
    re.IGNORECASE,
)
"""`4 Opt`, `4x Opt`, `x4 Opt`, `(4) Opt`, `4,Opt` or `4 | Opt`."""
_TIMES_LAST = re.compile(
    r"(?P<name>.+)\s\(?(?=[x×]|[0-9]{1,3}[x×])[x×]? ?(?P<copies>[0-9]{1,3})[x×]?\)?(?: [(\[].*)?",
    re.IGNORECASE,
)
"""`Opt x4`, `Opt 4x` or `Opt (x4)`, and perhaps a set."""
_COMMENT = re.compile(
    r"#|//|\*\*\*|[-=_~]{3}|about$|name[ =]|layout (?:main|sideboard):"
    r"|(?:deck ?name|name|format|author|investigator|packs|parallel|experience|taboo.?) ?[:=]",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Line:
    kind: Literal["blank", "comment", "heading", "category", "card", "text"]
    """A `category` is a heading in the list owner's own words, which its cards repeat."""
    text: str = ""
    copies: int | None = None
    """None where it has no count."""
    part: str = ""
    """Of a card that names its own: `SB: 2 Duress`."""


def classify(written: str) -> Line:
    """What a line is when seen alone. Only its neighbours can settle a `text`."""
    line = "\t".join(" ".join(cell.split()) for cell in re.split("\t|   ", written) if cell.strip())
    if not line or len(line) > MAX_LINE_CHARACTERS:
        return Line("text" if line else "blank", line)
    bullet = _BULLET.match(line)
    bare = line[bullet.end() :] if bullet else line
    bare = _TICK_BOXES.sub(lambda boxes: f"{boxes[0].count('[')} ", bare)
    if not bare.startswith(NUMBERED_NAMES) and (counted := _COUNT_FIRST.fullmatch(bare)):
        return counted_card(counted)
    if not bullet and (heading := heading_in(line)):
        return Line("comment" if KINDS.get(heading) == TOTAL else "heading", heading)
    label, _, rest = bare.partition(":")
    if rest and (part := PARTS.get(fold(label))) and not line.startswith(("#", "//")):
        if counted := _COUNT_FIRST.fullmatch(rest.strip()):
            return replace(counted_card(counted), part=part)
        if part in SHORT_PARTS:
            return Line("card", rest.strip(), part=part)
    if _COMMENT.match(line) or only_printings(line):
        return Line("comment", line)
    if counted := _TIMES_LAST.fullmatch(bare):
        return counted_card(counted)
    cells = [cell.strip(' "').removesuffix(".0") for cell in CELL_BREAK.split(bare) if cell.strip()]
    for index, cell in enumerate(cells if cells[1:] else []):
        if len(cell) <= 2 and cell.isascii() and cell.isdecimal():
            return counted_card(
                {"copies": cell, "name": "\t".join(cells[:index] + cells[index + 1 :])}
            )
    return Line("card" if bullet else "text", bare)


def counted_card(found: re.Match[str] | dict[str, str]) -> Line:
    """A card from its `copies` and its `name`. A row of a table may name its part in a cell."""
    if not int(found["copies"]):
        return Line("comment")
    name, *others = CELL_BREAK.split(found["name"])
    if others and PARTS.get(others[-1].strip(' "').lower()) in (SIDEBOARD, SIDE_DECK, MAYBEBOARD):
        return Line("card", name.strip(), int(found["copies"]), SIDEBOARD)
    return Line("card", found["name"].strip(), int(found["copies"]))
