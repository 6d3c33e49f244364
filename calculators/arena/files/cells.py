"""Reading single cells as spreadsheets and people write them."""

import re
from decimal import Decimal

from calculators.arena.formats import Format, parse_format
from calculators.arena.runs import FINISHED, MAX_REWARD, OPEN, RETIRED
from calculators.errors import InputError, check_range, quote
from calculators.text import fold, tidy

_BLANK = frozenset({"", "-", "?", "n/a", "na", "none", "null", "unknown"})
_THOUSANDS = r"[0-9]{1,3}(?:[,.' ][0-9]{3})+"
_STATUSES = {
    OPEN: "open active ongoing inprogress playing stillplaying current",
    FINISHED: "finished complete completed done ended closed",
    RETIRED: "retired abandoned quit conceded",
}
_DECK_FORMATS = frozenset({"any", "all", "standard", "wild"})  # A tracker's meaning of "format".


def is_blank(text: str) -> bool:
    return tidy(text) in _BLANK


def whole_number(text: str, column: str) -> int | None:
    if text.isascii() and text.isdigit() and len(text) < 10:
        return int(text)
    if is_blank(text):
        return None
    typed = tidy(text).removeprefix("'").removeprefix("+")
    if column == "reward" and re.fullmatch(rf"(?!0){_THOUSANDS}(?:[.,]0{{1,2}})?", typed):
        typed = re.sub(r"[.,]0{1,2}$|\D", "", typed)
    if re.fullmatch(r"[0-9]{1,9}([.,][0-9]{0,20})?(e[+-]?0*[0-9])?", typed):
        number = Decimal(typed.replace(",", "."))
        if number == int(number):
            return int(number)
    raise InputError(f"{column} can't be {quote(text)}. Use a whole number.")


def reward(text: str) -> int | None:
    """Gold, as a number or within a list such as `50g, 1 pack`."""
    typed = tidy(text[:200])
    amounts = re.findall(rf"(?<![0-9.,-])({_THOUSANDS}|[0-9]{{1,9}}) ?(?:g|gold|gp)\b", typed)
    amounts = amounts or re.findall(rf"\bgold[ :=x]+({_THOUSANDS}|[0-9]{{1,9}})", typed)
    if amounts:
        gold: int | None = sum(whole_number(amount, "reward") or 0 for amount in amounts)
    elif re.search("pack|dust|card|ticket", typed):
        # Only prizes other than gold, unless some number in the list is left unexplained.
        if re.search(r"[0-9] *(?:[,;+&]|and|$)|\bgold\b", typed):
            raise InputError(f"Can't tell the gold in {quote(text)}. Write it like 50g.")
        gold = 0
    else:
        gold = whole_number(text, "reward")
    check_range("reward", gold or 0, 0, MAX_REWARD)
    return gold


def status(text: str) -> str | None:
    if is_blank(text):
        return None
    for name, spellings in _STATUSES.items():
        if fold(text) in spellings.split():
            return name
    raise InputError(f"Unknown status {quote(text)}. Use open, finished or retired.")


def arena_format(text: str) -> Format | None:
    return None if is_blank(text) or fold(text) in _DECK_FORMATS else parse_format(text)
