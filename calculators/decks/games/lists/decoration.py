"""Finding a card's name in a line. The rest is decoration: sets, links, tags and comments."""

import re
from collections.abc import Callable, Iterator

from calculators.cards.table import cached_until_update
from calculators.decks.deck import Card
from calculators.decks.games.lists.listing import MAX_LINE_CHARACTERS
from calculators.text import fold, plain

Find = Callable[[str], Card | None]
"""Looks a name up in a game's card table."""

_MARKUP = re.compile(
    r"\[([^\[\]]++)\]\([^\s()\[/.]*+[/.][^\s)\[]*+\)|\[\[([^\[\]]++)\]\]"
    r"|(?<!\*)\*\*([^*]++)\*\*"
    r"|\[/?(?:card|CARD|url|URL|[bci*])(?:=[^\[\]]*+)?\]|</?(?:a|b|br|li)\b[^<>]*+>"
)
"""Links and bold type, in Markdown, a forum's tags or HTML. The text inside them is a group."""
_COMMENT = re.compile(
    r"(?<=\S) +(?:#(?= [^!])|//(?=\w)|-- |[(<]?https?://|#!?(?:[^\s#]+ ){3}[^\s#]).*"
)
_COMMENT_LIKE_A_FACE = re.compile(r" // [a-z].*")
CELL_BREAK = re.compile(r"[\t|;·]|,(?!\s|[0-9]{3})")
_BRACKET_FIRST = re.compile(r"^(?:\[[^\]]{0,20}\]|\([^)]{0,20}\)) ?(?=\w)")
_BRACKET = re.compile(
    r"(?<=\S)(?: [(\[{*^#<$€]|[(\[](?=[A-Z0-9])| [0-9]+(?:/[0-9]|[.,][0-9]{2}\b))"
)
"""Where decoration can start: a bracket, a tag, a price, or a number such as `12/204`."""
_SET_CODE = r"(?!LV|[IVX]+\b|VMAX|VSTAR|BREAK)(?=[0-9]*[A-Z])[A-Z0-9]{3,5}"
_PRINTING = rf"{_SET_CODE}(?:[-_ /]#?[A-Z]{{0,4}}[0-9]{{1,4}}\S?)?"
_BARE_PRINTING = re.compile(rf"^{_PRINTING} (?=.*[a-z])|(?<=[a-z!?.])(?: -|,)? {_PRINTING}$")
_ONLY_PRINTINGS = re.compile(rf"(?:{_SET_CODE} [0-9]{{1,4}}(?:, |$))+")
_CATEGORIES = re.compile(r" \[(?![A-Z0-9]{2,5}\]$|[A-Z0-9]{2,5}\] [0-9*])([^\[\]]++)\]")
_HASH_TAG = re.compile(r" # ?!?([^\W\d][^#]*?)(?= #|$)")


def names_in(text: str) -> Iterator[str]:
    """Each part of a line that could be the card's name, longest first.

    >>> list(names_in("Opt (XLN) 65 *F*"))
    ['Opt (XLN) 65 *F*', 'Opt (XLN) 65', 'Opt']
    """
    for cell in dict.fromkeys([text, *CELL_BREAK.split(text)[:6]]):
        cell = _BRACKET_FIRST.sub("", cell.strip(' "'))
        cuts = [found.start() for found in _BRACKET.finditer(cell)][:2]
        names = [cell[:end] for end in (len(cell), *reversed(cuts))]
        yield from filter(None, dict.fromkeys([*names, _BARE_PRINTING.sub("", names[-1])]))


@cached_until_update(size=1024)
def known_card(text: str, find: Find) -> Card | None:
    """The card of the first part of a line that the table knows."""
    return next(filter(None, map(find, names_in(text))), None)


def likeliest_name(text: str) -> str:
    """The name in a line that no table knows: its first cell that is more than a set's code."""
    cells = [cell.strip(' "') for cell in re.split(r"[\t|]", text)]
    cell = next((cell for cell in cells if len(cell) > 3), text)
    name = _BRACKET.split(_BRACKET_FIRST.sub("", cell))[0]
    return name if fold(name) else text


def named(name: str, *also: str, known: bool = True) -> Card:
    """A card of which only the names are known."""
    return Card(
        tuple(dict.fromkeys(plain(each, MAX_LINE_CHARACTERS) or "?" for each in (name, *also))),
        known=known,
    )


def only_printings(line: str) -> bool:
    """Whether a line only says which sets the card above it is in: `SOR 010, SOR 276`."""
    return bool(_ONLY_PRINTINGS.fullmatch(line))


def without_markup(text: str) -> str:
    return _MARKUP.sub(lambda found: "".join(found.groups("")), text)


def without_comment(line: str) -> str:
    """The line as plain text, without any comment at its end."""
    line = _COMMENT.sub("", without_markup(line))
    # A back face has a capital, unless the whole name is typed without any.
    return line if line.partition("//")[0].islower() else _COMMENT_LIKE_A_FACE.sub("", line)


def categories_in(text: str) -> list[str]:
    """Archidekt's categories, with their marks: `[Ramp,Maybeboard{noDeck}]`."""
    found = _CATEGORIES.search(text)
    return found[1].split(",") if found else []


def tags_in(text: str) -> tuple[str, ...]:
    """The owner's labels for a card: Archidekt's `[Removal]` and Moxfield's `#draw`."""
    tags = [category.partition("{")[0] for category in categories_in(text)]
    tags += _HASH_TAG.findall(text)
    return tuple(dict.fromkeys(plain(tag, 40) for tag in tags if tag.strip()))
