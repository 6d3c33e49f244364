"""Cleaning what people type, and the few pieces of English that messages share."""

import re
import unicodedata
from collections.abc import Iterable

# Every dash that a phone, a rulebook or a spreadsheet puts in place of a minus.
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])
_TIDY = _DASHES | _INVISIBLE | {ord("×"): "x"}
_STROKES = str.maketrans("łøđ", "lod")  # Unicode does not split these into letter and accent.
_NOT_ALPHANUMERIC = re.compile("[^a-z0-9]")


def tidy(text: str) -> str:
    """Lower case, with ordinary digits, spaces and minus signs."""
    return unicodedata.normalize("NFKC", text).translate(_TIDY).casefold().strip()


def words(text: str) -> list[str]:
    """The words of a name, whatever its case, accents and punctuation."""
    split = unicodedata.normalize("NFKD", text).casefold().translate(_STROKES)
    bare = "".join(c for c in split if not unicodedata.category(c).startswith("M"))
    return re.findall(r"[^\W_]+", re.sub(r"['’]", "", bare))


def fold(text: str) -> str:
    """A key under which all spellings of one name are equal."""
    if text.isascii():  # Several times quicker, and a large import folds 60,000 cells.
        return _NOT_ALPHANUMERIC.sub("", text.lower())
    return "".join(words(text))


def plain(text: str, most: int) -> str:
    """One printable line of at most `most` characters. Backticks go: replies use them for code."""
    line = " ".join(text[: most * 4].replace("`", "'").split())
    line = "".join(c for c in line if c.isprintable())
    return line if len(line) <= most and len(text) <= most * 4 else line[: most - 1] + "…"


def join(items: Iterable[object], word: str = "and") -> str:
    names = [str(item) for item in items]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
