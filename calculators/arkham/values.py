"""What a scenario's symbols do, and reading that from text."""

import re
from dataclasses import dataclass

from calculators.arkham.spellings import join_names, token_named
from calculators.arkham.tokens import SCENARIO_SYMBOLS, label
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import join, tidy

SYMBOLS = (*SCENARIO_SYMBOLS, "elder_sign")
MAX_MODIFIER = 20
_EXAMPLE = "`skull=-2, cultist=-1 redraw, tablet=fail, elder_sign=+1`"
_EFFECTS = {
    "redraw": ("redraw", "reveal", "draw", "again", "another"),
    "fails": ("fail", "fails", "autofail", "failure"),
    "passes": ("pass", "passes", "success", "succeed", "autosuccess"),
}
_WORD = re.compile(r"[+-]? ?[0-9]+(?:\.[0-9]+)?|[^\W\d]+|[^\s,;=:&()\[\]\"'“”`.]")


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
    """Reads `skull=-2, cultist=-1 redraw, tablet=fail, elder_sign=pass`."""
    parts: dict[str, list[str]] = {}
    current = None
    for word in _WORD.findall(join_names(tidy(text))):
        if (symbol := token_named(word)) in SYMBOLS:
            if symbol in parts:
                raise InputError(f"{label(symbol)} has two values. Give it one.")
            current = parts[str(symbol)] = []
        elif word in ("and", "token"):
            continue
        elif current is not None and (_is_number(word) or _effect_named(word)):
            current.append(word)
        elif symbol and not _is_number(word):
            raise InputError(
                f"The rules fix what {label(symbol)} does. Give values only to {join(SYMBOLS)}."
            )
        else:
            hint = did_you_mean(word, [*SYMBOLS, "redraw", "fail", "pass"])
            raise InputError(f"Can't read {quote(word)} in values.{hint} Write them as {_EXAMPLE}.")
    if not parts:
        raise InputError(f"values names no symbol. Write them as {_EXAMPLE}.")
    return {symbol: _effect(symbol, said) for symbol, said in parts.items()}


def _is_number(word: str) -> bool:
    return bool(re.fullmatch(r"[+-]? ?[0-9]{1,4}", word))


def _effect_named(word: str) -> str | None:
    return next((effect for effect, names in _EFFECTS.items() if word in names), None)


def _effect(symbol: str, said: list[str]) -> Effect:
    numbers = [word.replace(" ", "") for word in said if _is_number(word)]
    effects = {_effect_named(word) for word in said}
    if not said or len(numbers) > 1 or ("fails" in effects and len(effects) > 1):
        raise InputError(
            f"{label(symbol)} needs one value: a number, a number and redraw, fail or pass. "
            f"Write them as {_EXAMPLE}."
        )
    modifier = int(numbers[0]) if numbers else 0
    if modifier and numbers[0][0] not in "+-" and symbol != "elder_sign":
        raise InputError(
            f"{symbol}={modifier} has no sign. Write {symbol}=-{modifier} or {symbol}=+{modifier}."
        )
    if abs(modifier) > MAX_MODIFIER:
        raise InputError(f"{symbol} can't be {modifier:+}. Use -{MAX_MODIFIER} to +{MAX_MODIFIER}.")
    return Effect(modifier, "redraw" in effects, "fails" in effects, "passes" in effects)
