"""Reading the list of values that `/draw total` adds up."""

import re
from collections import Counter

from calculators.errors import InputError, quote
from calculators.text import tidy

_NUMBER = "[0-9]{1,6}(?![0-9])"
_ITEM = re.compile(
    rf"(?:(?P<before>{_NUMBER}) *[x*] *)?(?P<value>[+-]?{_NUMBER})"
    rf"(?:/(?P<health>[+-]?{_NUMBER}))?(?: *[x*] *(?P<after>{_NUMBER}))?(?P<gap>(?:[\s,;]|and)*)"
)


def parse_buffs(text: str) -> dict[int, int]:
    """`6x +2, 2x +1` is six cards worth 2 and two worth 1."""
    rest, found = tidy(text).strip(",;. "), Counter[int]()
    while rest or not found:
        item = _ITEM.match(rest)
        if not item or (item["before"] and item["after"]):
            raise InputError(f"Can't read {quote(rest or text)} in values. Write `6x +2, 2x +1`.")
        rest = rest[item.end() :]
        unsigned = item["value"].isdigit()
        if item["health"] and int(item["health"]) != int(item["value"]):
            raise InputError(f"{quote(item[0])} has two different values. Give one of them.")
        # "2 x3" and "6 +2" could each start with a count or with a value.
        counts_next = not item["before"] and not item["gap"].strip() and rest[:1] in ("+", "-")
        if unsigned and (item["after"] or counts_next):
            raise InputError(f"{quote(text)} is ambiguous. Write each as count x value: `6x +2`.")
        found[int(item["value"])] += int(item["before"] or item["after"] or 1)
    return dict(found)
