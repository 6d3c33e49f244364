"""Cleaning what people type, and the few pieces of English that messages share."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Every dash that a phone, a rulebook or a spreadsheet puts in place of a minus.
_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])
_TIDY = _DASHES | _INVISIBLE | {ord("×"): "x"}
_STROKES = str.maketrans("łøđ", "lod")  # Unicode does not split these into letter and accent.
_NOT_ALPHANUMERIC = re.compile("[^a-z0-9]")
_WHOLE_NUMBER = re.compile("[+-]?(?:[0-9]{1,30}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,9})")
_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
_LONGEST_LIGATURE = 3
# Unicode sorts the accents on a letter in quadratic time, so it gets them a few at a time.
_SHORT_RUN = re.compile(r".?[^\x00-\x7f]{1,32}", re.DOTALL)


def tidy(text: str) -> str:
    """Lower case, with ordinary digits, spaces and minus signs. `²` and `½` are not digits."""
    if not text.isascii():
        text = "".join(map(_ordinary, text)).translate(_TIDY)
        text = _SHORT_RUN.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)
    return text.casefold().strip()


def whole_number(text: str) -> int | None:
    """`12`, `+12`, `-3` or `1,000`, and None for anything else, such as `1²`, `1_0` or `1 2`."""
    typed = tidy(text)
    return int(typed.replace(",", "")) if _WHOLE_NUMBER.fullmatch(typed) else None


def words(text: str) -> list[str]:
    """The words of a name, whatever its case, accents and punctuation."""
    bare = text.lower() if text.isascii() else "".join(map(_bare, text))
    return re.findall(r"[^\W_]+", re.sub(r"['’]", "", bare))


@lru_cache(maxsize=4096)
def _ordinary(character: str) -> str:
    """A wide or styled character's usual form, unless that changes a number or is a phrase."""
    usual = unicodedata.normalize("NFKC", character)
    makes_digits = not character.isdecimal() and any(c.isdecimal() for c in usual)
    return character if makes_digits or len(usual) > _LONGEST_LIGATURE else usual


@lru_cache(maxsize=4096)
def _bare(character: str) -> str:
    split = unicodedata.normalize("NFD", _ordinary(character)).casefold().translate(_STROKES)
    return "".join(c for c in split if not unicodedata.category(c).startswith("M"))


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


def ordinal(number: int) -> str:
    """1st, 2nd, 11th."""
    teen = number % 100 in (11, 12, 13)
    return f"{number:,}{'th' if teen else _ORDINAL_ENDINGS.get(number % 10, 'th')}"


def clip(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
