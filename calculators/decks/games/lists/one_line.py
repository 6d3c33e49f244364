"""Putting back the line breaks of a list, since Discord can turn them into spaces.

The text is first cut at the headings that their punctuation gives away. Each stretch between them
is cut at its counts, in the one style that the list writes them in. Last, a bare heading such as
`Sideboard` is parted from the end of the card before it.
"""

import re
from collections.abc import Container
from itertools import pairwise
from typing import Literal

from calculators.decks.games.lists.decoration import without_markup
from calculators.decks.games.lists.listing import MAX_LINE_CHARACTERS, Knows
from calculators.decks.games.lists.terms import KINDS, PARTS, SHORT_PARTS, TOTAL_WORDS, heading_in
from calculators.text import copies_and_name, fold

NUMBERED_NAMES = (
    *("99 Puppies", "Big Apple, 3 a.m.", "Mk 1 Grenades", "21 or Bust"),
    *("7 Colored Fish", "7 Completed", "3-Hump Lacooda"),
)
"""Card names with a number in them that would pass for the next card's count."""

_Style = Literal["4, 4", "4x", "x4", "* 4", "4 |", "4 (SET) 123", "4"]
"""How a list writes its counts."""

_GLUE = "\0"
_COMMENT_MARKS = ("//", "#")
_COUNT = re.compile("[1-9][0-9]?|1[0-9]{2}|2[0-5][0-9]")
_TIMES_FIRST = re.compile(r"(?<!\S)(?:[-*•] )?[0-9]{1,3}(?:[x×](?=[ A-Z])|X(?= )| [x×] )")
_TIMES_LAST = re.compile(r"(?<= )[x×] ?[0-9]{1,3}(?![^\s,;])")
_NAMES_FIRST = re.compile(r"(?:[^0-9:()*•]++(?<= )[0-9]{1,3}+(?:[,;]? |$)){2,}+")
_STARRED = re.compile(r"(?<!\S)[-*•] [0-9]{1,3} (?![0-9*•-])")
_BARRED = re.compile(r"(?<!\S)[0-9]{1,3} ?\|")
_NEXT_ROW = re.compile(r" [0-9]{1,3}\t")
_LEADING_COUNT = re.compile(r"(?:[-*•] )?[0-9]{1,3}(?: ?[xX×|]? |[x×|])")
_NUMBER = re.compile(r"(?<!\S)[0-9]{1,3}(?!\S)")
_LISTED = re.compile(r"(?:[,;]|,? and|,? \+) ?(?=[0-9]{1,3}[x×]? )")
_MARKDOWN = re.compile(r"(?<!\S)(?=- |## |\*\*\w+\*\*|_[A-Z][\w. ]{1,30}_(?!\S))")
_SET_CODE = re.compile(r"\([A-Za-z0-9_]{2,6}\)")
_CARD_NUMBER = re.compile(r"\(\w{1,5}-[0-9]{3}\w{0,3}\)")
_NUMBERED_SET = re.compile(r"\) [0-9]{1,4}\S{0,2} +[0-9*\[^#]")
_ARENA_NAME = re.compile(r"About +Name .{1,100}? (?=(?:Deck|Commander|Companion) +[0-9])")
_FORGE_SECTION = re.compile(r"(\[[A-Za-z]{4,12}\])")
_CATEGORIES = re.compile(r"\[[^\[\]]{1,200}+\]")
_BANNER = re.compile(r"\*{4,9} [^*]{1,100} \*{4,9}|={2,9} [^=]{1,50} ={2,9}")
_TOTAL = f"(?:{'|'.join(word for word in TOTAL_WORDS if ' ' in word)}) ?[:-] ?[0-9]{{1,3}}"
_WORDS = r"(?:(?:main|side|extra|chosen|rune) ?)?[^\W\d_]{2,14}(?: cards)?"
# A heading that its punctuation gives away. Its own count is followed by the first card's.
_MARKED = re.compile(
    rf"(?<!\S)(?:{_TOTAL}|(?://|#{{1,3}}) ?{_WORDS}(?: - [0-9]{{1,3}}| \([0-9]{{1,3}}\))?"
    rf"(?= +(?:[0-9*]|SB:))|{_WORDS}(?: \([0-9]{{1,3}}\):?| ?:(?: [0-9]{{1,3}}(?= +[0-9]| *$))?"
    r"| - [0-9]{1,3}(?= +[0-9])))(?!\S)",
    re.IGNORECASE,
)
# Archidekt's headings are the owner's own words, and follow a card's category and labels.
_TAGGED = re.compile(
    r"([^\[]{5,}+\[[^\]]{3,}+\](?: \^[^^]*+\^)*+ ++)((?:\(\w+\) )?[^\[\]^#*( ][^\[\]^]*+)"
)
_UNMARKED = re.compile(r"\b(?:(?:Main|Extra|Side) ?Deck|(?:Main|Side|Maybe)board) ")
_NEVER_IN_A_NAME = frozenset(
    (
        *("maindeck", "mainboard", "sideboard", "maybeboard", "sidedeck", "extradeck"),
        *("battlefields", "runes", "extra"),
    )
)
_YUGIOH_KINDS = ("monster", "monsters", "spell", "spells", "trap", "traps")
_FOLLOWS = {
    **dict.fromkeys(_YUGIOH_KINDS, (*_YUGIOH_KINDS[1:], "side")),
    **dict.fromkeys(("main", "extra", "extradeck"), ("side",)),
}
"""Under each heading, the words that are the next one, though a name could end with them."""


def is_flat(line: str) -> bool:
    """Whether one line of several holds a run of cards."""
    if line.lstrip().startswith(_COMMENT_MARKS):
        return False
    counts = (len(each.findall(line)) for each in (_NUMBER, _TIMES_FIRST, _TIMES_LAST))
    return max(counts) > 3 or (line[:1].isdecimal() and bool(_LISTED.search(_glued(line))))


def split_line(line: str, knows: Knows) -> list[str]:
    """The lines that were run together into this one. An extra-wide gap was a blank line."""
    if len(_NEXT_ROW.findall(line)) > 1:  # The rows of a sheet, whose cells must stay apart.
        line = line.replace("\t", "|")
    line = re.sub(r"\s", " ", line).strip()
    if "## Deck" in line and " - " in line:
        pieces = _MARKDOWN.split(_glued(line[line.index("## Deck") :]))
        return _unglued([piece for piece in pieces if piece])
    line = _glued(without_markup(line))
    if " Packs: " in line:
        line = line[line.index(" Packs: ") + 1 :]
    if _NAMES_FIRST.fullmatch(bare := re.sub(r"\(([0-9]{1,2})\)", r"\1", line)):
        line = re.sub("(?: x)? (?=[0-9])", " x", bare)
    if re.match("x[0-9]", line):
        line = re.sub(r"(?<!\S)x([0-9]{1,3}) ", r"\1x ", line)
    line = re.sub(r"(?<!\S)([0-9]{1,2}),(?=[^\s0-9])", r"\1 ", line)  # The rows of a CSV.
    pieces = _pieces(_ARENA_NAME.sub("", line, 1), knows)
    gaps = [len(piece) - len(piece.rstrip()) for piece in pieces]
    usual = sorted(gaps)[len(gaps) // 2] if gaps else 0
    lines = []
    for piece, gap in zip(pieces, gaps, strict=True):
        lines.append(piece.strip())
        if gap > usual > 0:
            lines.append("")
    return _unglued(_with_prefixes(lines))


def _glued(line: str) -> str:
    """Protects the spaces inside numbered names and bracketed categories from being cut at."""
    line = line.replace(_GLUE, " ")
    for name in NUMBERED_NAMES:
        line = re.sub(re.escape(name), name.replace(" ", _GLUE), line, flags=re.IGNORECASE)
    return _CATEGORIES.sub(lambda found: found[0].replace(" ", _GLUE), line)


def _unglued(lines: list[str]) -> list[str]:
    return [line.replace(_GLUE, " ") for line in lines]


def _pieces(line: str, knows: Knows) -> list[str]:
    """The cards and headings of a line. Each keeps the spaces that followed it."""
    pieces: list[str] = []
    style, section = _style_of(line), ""
    for stretch, is_heading in _stretches(line):
        if not stretch.strip():
            continue
        for piece in [stretch] if is_heading else _cards(stretch, style):
            expected: Container[str] = _FOLLOWS.get(section, ())
            if PARTS.get(section) in SHORT_PARTS and heading_in(pieces[-1].strip()):
                expected = KINDS | PARTS.keys()
            if style == "4, 4" and (singles := _singles(piece, knows)):
                pieces += singles
                continue
            pieces += [piece] if is_heading else _without_heading(piece, expected, knows)
            if pieces:
                section = heading_in(pieces[-1].strip()) or section
    return pieces


def _singles(piece: str, knows: Knows) -> list[str]:
    """Parts `11 Swamp, Sol Ring` into cards, if the name is unknown and its parts are known."""
    name = copies_and_name(piece)[1]
    first, *others = piece[:MAX_LINE_CHARACTERS].split(", ")
    parted = others and not knows(name) and all(map(knows, others))
    return [first, *(f"1 {other}" for other in others)] if parted else []


def _stretches(line: str) -> list[tuple[str, bool]]:
    """Cuts the text at each marked heading. Gives each part, and whether it is a heading."""
    spans = [found.span() for found in _BANNER.finditer(line)]
    # Elsewhere a word in brackets is the category of the card before it.
    if line.startswith("[") or re.search(r"(?i)\[(?:metadata|main)\]", line) or _one_section(line):
        spans += [found.span() for found in _FORGE_SECTION.finditer(line)]
    for found in _MARKED.finditer(line):
        if heading_in(found[0]):
            spans.append(found.span())
    stretches, start = [], 0
    for begin, end in sorted(spans):
        if begin >= start:
            stretches += [(line[start:begin], False), (line[begin:end], True)]
            start = end
    return [*stretches, (line[start:], False)]


def _one_section(line: str) -> bool:
    """Whether its only brackets are Forge's `[sideboard]`."""
    return line.count("[") == 1 and "[sideboard]" in line.lower()


def _style_of(line: str) -> _Style:
    """The way in which most of the line's counts are written."""
    numbers = len(_NUMBER.findall(line))
    marked: dict[_Style, int] = {
        "* 4": len(_STARRED.findall(line)),
        "4 |": len(_BARRED.findall(line)),
        "4x": len(_TIMES_FIRST.findall(line)),
        "x4": len(_TIMES_LAST.findall(line)),
    }
    style = max(marked, key=marked.__getitem__)
    listed = len(_LISTED.findall(line))
    if listed and 2 * (listed + 1) >= max(numbers, marked[style]):
        return "4, 4"
    if marked[style] and 3 * marked[style] >= numbers:
        return style
    return "4 (SET) 123" if _NUMBERED_SET.search(line) else "4"


def _cards(text: str, style: _Style) -> list[str]:
    """Cuts a stretch with no marked heading into its cards."""
    if style == "4, 4":
        return [piece.strip(" ,;") for piece in _LISTED.split(text)]
    if style == "x4":
        cuts = [found.end() for found in re.finditer(f"{_TIMES_LAST.pattern}[,;]? *", text)]
        cuts += [end for found in _UNMARKED.finditer(text) for end in found.span()]
        pieces = [piece for piece in _cut(text, sorted(cuts)) if piece.strip()]
        return [piece.rstrip(" ,;") if piece.rstrip()[-1] in ",;" else piece for piece in pieces]
    patterns = {"4x": _TIMES_FIRST, "* 4": _STARRED, "4 |": _BARRED}
    if style in patterns:
        return _cut(text, [found.start() for found in patterns[style].finditer(text)])
    return _cut(text, _plain_counts(text, numbered=style != "4"))


def _cut(text: str, cuts: list[int]) -> list[str]:
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _plain_counts(text: str, *, numbered: bool) -> list[int]:
    """Where each count starts. Any other number ends a name, or numbers a card in its set."""
    tokens = list(re.finditer(r"\S+", text))
    words = ["", *(token[0] for token in tokens), "", "", ""]
    starts = []
    for index, token in enumerate(tokens):
        before, word, following, second, third = words[index : index + 5]
        if not _COUNT.fullmatch(word) or not following or _COUNT.fullmatch(following):
            continue
        in_set = (numbered and _SET_CODE.fullmatch(before)) or following == "PH"
        heading = following if _COUNT.fullmatch(second) or not second else ""
        if fold(following + second) in _NEVER_IN_A_NAME and _COUNT.fullmatch(third):
            heading = following + second
        key = fold(heading)
        ends_a_card = key in (*_NEVER_IN_A_NAME, "deck", "side") or following in _COMMENT_MARKS
        ends_a_card = ends_a_card or (key in KINDS and _is_set(before))
        if (word, key) == ("15", "sideboard"):
            ends_a_card = False
        ends_a_name = _SET_CODE.fullmatch(following) or _CARD_NUMBER.fullmatch(following)
        if before in _COMMENT_MARKS:
            starts.append(tokens[index - 1].start())
        elif not in_set and not ends_a_card and not ends_a_name:
            starts.append(token.start())
    return starts


def _is_set(word: str) -> bool:
    return word.isupper() and len(word) > 1


def _without_heading(piece: str, expected: Container[str], knows: Knows) -> list[str]:
    """Parts a card from a heading that follows it, where that can't be the end of its name."""
    text = piece.strip()
    if not text:
        return []
    if heading_in(text) or len(text) > MAX_LINE_CHARACTERS or text.startswith(_COMMENT_MARKS):
        return [piece]
    if tagged := _TAGGED.fullmatch(text):
        return [tagged[1], tagged[2]]
    count = _LEADING_COUNT.match(text)
    counted, name_at = count is not None, count.end() if count else 0
    known = knows(text[name_at:] if counted else copies_and_name(text)[1])
    for start in [space.end() for space in re.finditer(" +", text)][-3:]:
        card, heading = text[:start], heading_in(text[start:])
        name = card[name_at:].strip()
        if not heading or text[start] == "[" or (counted and not fold(name)):
            continue
        if text[start].islower() and not heading.endswith("board"):
            continue
        closed = card.endswith("  ") or card.rstrip()[-1] in ")]*^0123456789"
        if known and not closed:
            continue
        ends_a_known_name = heading not in ("energy", "rune") and knows(name)
        likely = heading in expected or heading in _NEVER_IN_A_NAME
        if closed or likely or not counted or ends_a_known_name:
            return [*_without_heading(card, (), knows), text[start:]]
    return [piece]


def _with_prefixes(lines: list[str]) -> list[str]:
    """Joins each repeated `SB:` to the card after it, and `Leader:` to a name with no count."""
    joined: list[str] = []
    repeated = sum(line.upper() == "SB:" for line in lines) > 1
    for line in lines:
        label = joined[-1] if joined and joined[-1].endswith(":") else ""
        names_one = PARTS.get(fold(label)) in SHORT_PARTS and line[:1].isalpha()
        if (repeated and label.upper() == "SB:") or (names_one and not heading_in(line)):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined
