"""Reading what the symbols depend on: `skull=3, tablet=yes`."""

import re
from collections.abc import Mapping

from calculators.arkham.spellings import NUMBER_WORDS, join_names, token_named
from calculators.arkham.tokens import label
from calculators.arkham.values import SYMBOLS
from calculators.arkham.worth import Dial, Worth
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import fold, join, tidy

MAX_COUNT = 50
MAX_COUNTS_TEXT = 200

Answer = int | str
"""A number, or a condition's case."""

_UNNAMED = ""
_EXAMPLE = "`skull=3, tablet=yes`"
_CASES = {
    "yes": ("yes", "y", "true", "on"),
    "no": ("no", "n", "false", "off", "none", "dry", "unflooded"),
    "partly": ("partly", "partial", "partially"),
    "fully": ("fully", "full"),
}
_FILLER = ("is", "are", "token", "tokens", "x")
_PART = re.compile(r"[+-]? ?[0-9]+(?:\.[0-9]+)?|[^\W\d]+|[^\s;=:()\[\]\"'“”`.]")
_FLOODED = re.compile(r"\b(partly|partially|fully) flooded\b")
_BETWEEN = (",", "/", "&", "and")


def parse_counts(text: str) -> dict[str, Answer]:
    """By symbol; or by what was typed for one: its button's name, or nothing if it is alone."""
    if len(text) > MAX_COUNTS_TEXT:
        raise InputError(f"counts is too long. Use up to {MAX_COUNTS_TEXT} characters.")
    text = _names_first(join_names(tidy(text)))
    if (alone := _answer(text)) is not None:
        return {_UNNAMED: alone}
    found: dict[str, Answer] = {}
    names: list[str] = []
    joins_last = False  # A name that is no symbol's may have several words.
    for part in map(str.strip, _PART.findall(text)):
        if (answer := _answer(part)) is not None:
            if not names:
                raise InputError(f"{quote(part)} needs a symbol before it. Write {_EXAMPLE}.")
            for name in names:
                if found.setdefault(name, answer) != answer:
                    raise InputError(f"{quote(label(name))} has two counts. Give it one.")
            names, joins_last = [], False
        elif part in _BETWEEN:
            joins_last = False
        elif part in _FILLER:
            continue
        elif joins_last and part.isalpha():
            names[-1] += f" {part}"
        elif symbol := token_named(part):
            names.append(symbol)
        elif part.isalpha():
            names.append(part)
            joins_last = True
        else:
            raise InputError(f"Can't read {quote(part)} in counts. Write them as {_EXAMPLE}.")
    if names:
        raise InputError(f"{quote(label(' '.join(names)))} has no count. Write {_EXAMPLE}.")
    if not found:
        raise InputError(f"counts names no symbol. Write them as {_EXAMPLE}.")
    return found


def resolve_counts(typed: Mapping[str, Answer], worths: Mapping[str, Worth]) -> dict[str, int]:
    """Each symbol's count. Symbols that depend on the same thing as a typed one follow it."""
    dials = {symbol: worth.dial for symbol, worth in worths.items() if worth.dial}
    counts: dict[str, int] = {}
    for name, answer in typed.items():
        symbol = name if name in SYMBOLS else _symbol_of_button(name, dials)
        if symbol not in dials:
            raise InputError(
                f"The {label(symbol)} is worth {worths[symbol].at(0)} here, and depends on "
                f"nothing that you can count. {_what_counts(dials)}"
            )
        count = _count(symbol, dials[symbol], answer)
        if counts.setdefault(symbol, count) != count:
            raise InputError(f"The {label(symbol)} has two counts. Give it one.")
    by_thing = {dials[symbol].about: count for symbol, count in counts.items()}
    twins = {s: by_thing[dial.about] for s, dial in dials.items() if dial.about in by_thing}
    return twins | counts


def write_counts(answers: Mapping[str, Answer]) -> str:
    return ", ".join(f"{symbol}={answer}" for symbol, answer in answers.items())


def _names_first(text: str) -> str:
    """`2 ghouls, 1 clue` as `ghouls=2, clue=1`, and `fully flooded` as `fully`."""
    text = _FLOODED.sub(r"\1", text)
    entries = [entry.strip().partition(" ") for entry in text.split(",")]
    if all(_is_number(count) and name.replace(" ", "").isalpha() for count, _, name in entries):
        return ", ".join(f"{name}={count}" for count, _, name in entries)
    return text


def _is_number(word: str) -> bool:
    return word in NUMBER_WORDS or bool(re.fullmatch("[0-9]+", word))


def _answer(part: str) -> Answer | None:
    if re.fullmatch("[+-] ?[0-9]+", part):
        raise InputError(
            f"A count has no sign, so it can't be {quote(part)}. Say how many there are, as in "
            "`skull=2`. A modifier goes in `values`."
        )
    if re.fullmatch("[0-9]+", part):
        if int(part) > MAX_COUNT:
            raise InputError(f"A count can't be {quote(part)}. Use 0 to {MAX_COUNT}.")
        return int(part)
    if part in NUMBER_WORDS:
        return NUMBER_WORDS[part]
    return next((case for case, spellings in _CASES.items() if part in spellings), None)


def _symbol_of_button(name: str, dials: Mapping[str, Dial]) -> str:
    found = {
        dial.about: symbol
        for symbol, dial in dials.items()
        if name == _UNNAMED or fold(name).removesuffix("s") == fold(dial.button).removesuffix("s")
    }
    if len(found) == 1:
        return found.popitem()[1]
    if name == _UNNAMED:
        raise InputError(f"That count needs a symbol, as in {_EXAMPLE}. {_what_counts(dials)}")
    hint = did_you_mean(name, SYMBOLS)
    raise InputError(f"counts can't name {quote(label(name))}.{hint} {_what_counts(dials)}")


def _count(symbol: str, dial: Dial, answer: Answer) -> int:
    if isinstance(answer, str) and answer in dial.cases:
        return dial.cases.index(answer)
    if not dial.cases:
        if isinstance(answer, int):
            return dial.held(answer)
        raise InputError(f"The {label(symbol)} needs a number ({dial.about}): `{symbol}=2`.")
    # Under "3+ horror on you", a 1 could be one horror as well as a yes.
    is_clear = answer == 0 or not re.search("[0-9]", dial.about)
    if isinstance(answer, int) and answer < len(dial.cases) and is_clear:
        return answer
    choices = join((f"`{symbol}={case}`" for case in dial.cases), "or")
    raise InputError(f"The {label(symbol)} hangs on a condition ({dial.about}). Write {choices}.")


def _what_counts(dials: Mapping[str, Dial]) -> str:
    if not dials:
        return "No symbol here has a count."
    return f"You can set {join(f'{symbol} ({dial.about})' for symbol, dial in dials.items())}."
