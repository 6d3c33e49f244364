"""Dates in any spelling, with no guess at which number is the day."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING

from calculators.errors import InputError, quote
from calculators.text import tidy

if TYPE_CHECKING:
    from dateutil.parser import parser

ORDERS = ("dmy", "mdy", "ymd")
FIRST_YEAR = 2013  # Arena opened with the game's beta.

_TIME = r"(?:[ t,]+[0-9]{1,2}[:.h][0-9]{2}.*)?"
_NUMBERS = re.compile(
    rf"([0-9]{{1,4}})[-/. 年년]+([0-9]{{1,2}})[-/. 月월]+([0-9]{{1,4}})[.日일]?{_TIME}"
)
_COMPACT = re.compile(r"(20[0-9]{2})([0-9]{2})([0-9]{2})(?:t?[0-9]{4,6}z?)?")
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +")
# German, French and Spanish, beside the English that dateutil knows.
_MONTHS = (
    "januar janvier janv enero ene",
    "februar février févr febrero",
    "märz mrz mär mars marzo",
    "avril avr abril abr",
    "mai mayo",
    "juni juin junio",
    "juli juillet juil julio",
    "août agosto ago",
    "septembre septiembre",
    "oktober okt octobre octubre",
    "novembre noviembre",
    "dezember dez décembre déc diciembre dic",
)


def today() -> date:
    return datetime.now(UTC).date()


def readings(text: str) -> dict[str, date]:
    """The date that the text means under each order that fits it."""
    typed = _WEEKDAY.sub("", " ".join(tidy(text[:80]).split()))
    found: dict[str, date | None]
    if match := _NUMBERS.fullmatch(typed) or _COMPACT.fullmatch(typed):
        found = {order: _date(dict(zip(order, match.groups(), strict=True))) for order in ORDERS}
        if len(match[1]) == 4:  # A year in front is always followed by the month.
            found = dict.fromkeys(ORDERS, found["ymd"])
    elif re.fullmatch(r"[45][0-9]{4}([.,][0-9]+)?", typed):  # A spreadsheet's count of days.
        found = dict.fromkeys(ORDERS, date(1899, 12, 30) + timedelta(int(typed[:5])))
    elif re.fullmatch(r"1[0-9]{9}([0-9]{3})?", typed):  # Unix time, in seconds or milliseconds.
        found = dict.fromkeys(ORDERS, datetime.fromtimestamp(int(typed[:10]), UTC).date())
    else:
        found = dict.fromkeys(ORDERS, _with_month_name(typed))
    return {order: day for order, day in found.items() if day and day.year >= FIRST_YEAR}


def parse_date(text: str) -> date:
    """The date of one run, typed as an option."""
    if tidy(text) in ("today", "yesterday"):
        return today() - timedelta(tidy(text) == "yesterday")
    found = readings(text)
    if len(set(found.values())) > 1:
        raise InputError(f"{quote(text)} could be {_either(found)}. Write it as year-month-day.")
    return _checked(text, next(iter(found.values()), None))


class DateColumn:
    """All the dates of one file, which must share one order of day and month."""

    def __init__(self, texts: Iterable[str], order: str | None) -> None:
        self._readings = {text: readings(text) for text in dict.fromkeys(texts) if text}
        # Only a date that can't be read the other way settles the order.
        fits = {o: sum(o in found for found in self._readings.values()) for o in ORDERS}
        best = [order] if order else [o for o in ORDERS if fits[o] == max(fits.values())]
        for text, found in self._readings.items():
            if len({found[o] for o in best if o in found}) > 1:
                options = " or ".join(f"`date_order:{o}`" for o in best)
                raise InputError(
                    f"The date {quote(text)} could be {_either(found)}. Add {options}."
                )
        self._order = best[0]

    def read(self, text: str) -> date | None:
        if not text:
            return None
        found = self._readings[text]
        if found and self._order not in found:
            raise InputError(
                f"The date {quote(text)} doesn't fit the order {self._order}. "
                "Write all the dates in one order, and give that as date_order."
            )
        return _checked(text, found.get(self._order))


def _checked(text: str, day: date | None) -> date:
    if day is None:
        raise InputError(
            f"Can't read {quote(text)} as a date since {FIRST_YEAR}. Write it like {today()}."
        )
    # Somewhere it is already tomorrow: the earliest time zone is 14 hours ahead of UTC.
    if day > (datetime.now(UTC) + timedelta(hours=14)).date():
        raise InputError(f"{day} is in the future. Give the day on which the run was played.")
    return day


def _either(found: dict[str, date]) -> str:
    return " or ".join(f"{day.day} {day:%B %Y}" for day in dict.fromkeys(found.values()))


def _date(parts: dict[str, str]) -> date | None:
    year = int(parts["y"]) + 2000 * (len(parts["y"]) == 2)
    if len(parts["y"]) == 2 and year > today().year + 1:
        return None
    try:
        return date(year, int(parts["m"]), int(parts["d"]))
    except ValueError:
        return None


def _with_month_name(text: str) -> date | None:
    if not re.search(r"[^\W\d]{3}", text):
        return None
    text = re.sub(r"\.(?= )|,", " ", text)
    try:  # With two different defaults, a missing day or year shows as a disagreement.
        days = {
            _parser().parse(text, default, ignoretz=True).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
        }
    except (ValueError, ArithmeticError):
        return None
    return days.pop() if len(days) == 1 else None


@cache
def _parser() -> "parser":
    from dateutil.parser import parser, parserinfo  # Most dates never need it.

    months = [
        (*known, *more.split()) for known, more in zip(parserinfo.MONTHS, _MONTHS, strict=True)
    ]
    names = type("Names", (parserinfo,), {"MONTHS": months, "JUMP": [*parserinfo.JUMP, "de"]})
    return parser(names())
