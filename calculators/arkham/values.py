"""What a scenario's symbols do, and reading that from text."""

import re
from dataclasses import dataclass

from calculators.arkham.spellings import NUMBER_WORDS, join_names, token_named, typed_text
from calculators.arkham.tokens import CAPS, NUMBERS, SCENARIO_SYMBOLS, label
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import join

SYMBOLS = (*SCENARIO_SYMBOLS, "elder_sign")
MAX_MODIFIER = 20
_EXAMPLE = "Write them as `skull=-2, cultist=-1 redraw, tablet=fail, elder_sign=+1`."

_WORD = re.compile(
    r"""(?:[+-][ ]?)?[0-9]*\.[0-9]+ | [+-][ ]?(?:[0-9]+|x\b) | [0-9]+ | -> | =>
      | [^\W\d]+ | [^\s()\[\]{}"'“”‘’`*•]""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"[+-]? ?[0-9]{1,4}")
_SPELLED = re.compile(rf"\b(minus|plus|m|p)[ _]?([0-9]|{'|'.join(NUMBER_WORDS)})\b")
_AUTOMATIC = re.compile(r"\b(?:you )?auto(?:matic(?:ally)?)?[ _-]?(?=succe|pass|win|fail)")
_AND = frozenset({",", ";", ".", "&", "and", "token", "tokens", "chaos"})
_BETWEEN = _AND | {"/", "|", "or"}
_IS = frozenset({"=", ":", "-", "->", "=>", "→", "is", "are", "worth", "gives", "counts", "as"})
_ALL_FOUR = ("symbols", "all")
REDRAWS = frozenset({"redraw", "reveal", "reveals", "draw", "draws", "again", "another"})
PASSES = frozenset({"pass", "passes", "success", "succeed", "succeeds", "win"})
_FAILS = frozenset({"fails", "failure"})
_FILLER = frozenset({"a", "an", "additional", "then"})


@dataclass(frozen=True, slots=True, order=True)
class Effect:
    modifier: int = 0
    redraw: bool = False
    fails: bool = False
    passes: bool = False
    acts_as: str = ""
    """A token that reveals another, whose whole effect this one has besides its own modifier."""
    fails_with: str = ""
    """A token that fails the test if it is resolved together with this one."""

    def __str__(self) -> str:
        if self.fails:
            return "fail"
        parts = []
        if self.modifier:
            parts.append(f"{self.modifier:+}")
        elif not (self.passes or self.acts_as):
            parts.append("0")
        if self.acts_as:
            parts.append(f"plus {self.acts_as}" if self.modifier else self.acts_as)
        if self.passes:
            parts.append("pass")
        if self.redraw:
            parts.append("redraw")
        if self.fails_with:
            parts.append(f"fail with {self.fails_with}")
        return " ".join(parts)


def describe_values(values: dict[str, Effect]) -> str:
    """The values in a spelling that `parse_values` reads back."""
    return ", ".join(f"{symbol}={values[symbol]}" for symbol in SYMBOLS if symbol in values)


def parse_values(text: str) -> dict[str, Effect]:
    """Reads `skull=-2, cultist/tablet=-1 redraw, elder_sign=pass`."""
    entries: list[tuple[list[str], list[str]]] = []  # Symbols, and the words that follow them.
    for word in _words(text):
        token = token_named(word)
        if token in SYMBOLS or word in _ALL_FOUR:
            if not entries or entries[-1][1]:
                entries.append(([], []))
            entries[-1][0].extend([str(token)] if token else SCENARIO_SYMBOLS)
        elif entries and (entries[-1][1] or word not in _BETWEEN):
            entries[-1][1].append(word)
        elif word not in _BETWEEN:
            raise _unreadable(word)
    if not entries:
        raise InputError(f"values names no symbol. {_EXAMPLE}")
    values: dict[str, Effect] = {}
    for symbols, said in entries:
        for symbol in dict.fromkeys(symbols):
            if symbol in values:
                raise InputError(f"{label(symbol)} has two values. Give it one.")
            values[symbol] = _effect(symbol, said)
    return values


def parse_effect(text: str, symbol: str = "skull") -> Effect:
    """Reads one symbol's value, such as `-1 redraw`."""
    return _effect(symbol, ["=", *_words(text)])


def _words(text: str) -> list[str]:
    tidy = _AUTOMATIC.sub(" ", join_names(typed_text(text, "list of values")))
    return _WORD.findall(_SPELLED.sub(_in_figures, tidy))


def _in_figures(spelled: re.Match[str]) -> str:
    return f"{'-' if spelled[1][0] == 'm' else '+'}{NUMBER_WORDS.get(spelled[2], spelled[2])}"


def _effect(symbol: str, said: list[str]) -> Effect:
    start = next((i for i, word in enumerate(said) if word not in _IS), len(said))
    end = max((i + 1 for i, word in enumerate(said) if word not in _BETWEEN), default=0)
    words = [word for word in said[start:end] if word not in _AND and word not in _FILLER]
    words, fails_with = _split_fails_with(words)
    numbers, acts_as, flags = [], [], set()
    for before, word in zip([said[start - 1] if start else "", *words], words, strict=False):
        token = token_named(word)
        if _NUMBER.fullmatch(word) or token in NUMBERS:
            numbers.append(_modifier(symbol, token or word, before))
        elif word in REDRAWS:
            flags.add("redraw")
        elif word in PASSES:
            flags.add("pass")
        elif word in _FAILS or token == "auto_fail":
            flags.add("fail")
        elif token in CAPS and (before in _IS or before in ("plus", "+")):
            acts_as.append(token)
        elif token in CAPS and numbers and word == said[end - 1] and said[end - 2] not in _AND:
            raise _ambiguous_token(symbol, numbers[0], str(token))
        elif word not in ("plus", "+") or word == words[-1]:
            raise _unreadable(word, symbol)
    if acts_as and numbers and token_named(words[0]) in CAPS:
        raise _ambiguous_token(symbol, numbers[0], str(acts_as[0]))
    parts = len(numbers) + len(acts_as) + len(flags)
    if not parts or len(numbers) > 1 or len(acts_as) > 1 or ("fail" in flags and parts > 1):
        raise InputError(
            f"{label(symbol)} needs one value: a number, a number and redraw, fail or pass. "
            + _EXAMPLE
        )
    return Effect(
        modifier=sum(numbers),
        redraw="redraw" in flags and not acts_as,
        fails="fail" in flags,
        passes="pass" in flags,
        acts_as=str(acts_as[0]) if acts_as else "",
        fails_with=fails_with,
    )


def _split_fails_with(words: list[str]) -> tuple[list[str], str]:
    """Takes a closing `fail with curse` off a value."""
    if len(words) > 3 and words[-3] in ("fail", "fails") and words[-2] == "with":
        token = token_named(words[-1])
        if token in CAPS:
            return words[:-3], str(token)
    return words, ""


def _modifier(symbol: str, typed: str, before: str) -> int:
    modifier = int(typed.replace(" ", ""))
    unsigned = typed[0] not in "+-"
    if unsigned and before in REDRAWS and modifier:  # "Draw 1" is no modifier.
        raise _unreadable(f"{before} {typed}")
    dash_for_is = symbol == "elder_sign" and typed.startswith("- ") and not before
    if modifier and (dash_for_is or (unsigned and symbol != "elder_sign")):
        size = abs(modifier)
        raise InputError(
            f"{symbol}={size} has no sign. Write {symbol}=-{size} or {symbol}=+{size}."
        )
    if abs(modifier) > MAX_MODIFIER:
        raise InputError(f"{symbol} can't be {modifier:+}. Use -{MAX_MODIFIER} to +{MAX_MODIFIER}.")
    return modifier


def _ambiguous_token(symbol: str, modifier: int, token: str) -> InputError:
    return InputError(
        f"Is {modifier:+} the {token}'s own, or more? Write `{symbol}={token}` for a plain "
        f"{token}, or `{symbol}={modifier:+} plus {token}` for both."
    )


def _unreadable(word: str, symbol: str | None = None) -> InputError:
    if symbol and word.lstrip("+- ") in ("x", "?"):
        sign = "+" if word[0] == "+" or symbol == "elder_sign" else "-"
        unknown = "it" if word == "?" else "X"
        return InputError(
            f"Can't read {quote(word.upper())} for {label(symbol)}: what is {unknown} now? "
            f"Put that number in, such as `{symbol}={sign}2`."
        )
    token = token_named(word)
    if token in (*SYMBOLS, *NUMBERS):
        return InputError(f"Can't read {quote(word)} there: a value follows its symbol. {_EXAMPLE}")
    if token:
        return InputError(
            f"The rules fix what {label(token)} does. Give values only to {join(SYMBOLS)}."
        )
    if word == "elder":
        return InputError("“elder” is ambiguous. Write elder sign or elder thing.")
    hint = did_you_mean(word, [*SYMBOLS, "redraw", "fail", "pass"])
    return InputError(f"Can't read {quote(word)} in values.{hint} {_EXAMPLE}")
