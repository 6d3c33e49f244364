"""The names that players, apps and bots give to each token."""

import re

from calculators.arkham.tokens import ALL, label
from calculators.errors import InputError
from calculators.text import tidy

MAX_BAG_TEXT = 6000

_NICKNAMES = {
    "skull": "sk 💀 ☠",
    "cultist": "cu cult hood",
    "tablet": "ta brokentablet",
    "elder_thing": "et squid squiddy elderone",
    "auto_fail": "af red tentacle fail autofailure automaticfailure 🐙",
    "elder_sign": "es blue star ⭐",
    "bless": "blessing blessed",
    "curse": "cursed",
    "frost": "❄",
    "blood": "🩸",
    "0": "zero p0",
    "+1": "p1 plus1 plusone",
}
_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
NUMBER_WORDS = {word: n for n, word in enumerate(_WORDS, 1)}
_NICKNAMES |= {f"-{n}": f"m{n} minus{n} minus{word}" for n, word in enumerate(_WORDS[:8], 1)}
_NAMES = {t.replace("_", ""): t for t in ALL} | {
    nickname: token for token, nicknames in _NICKNAMES.items() for nickname in nicknames.split()
}
SUGGESTIONS = tuple(label(token) for token in ALL if token[0].isalpha())

_EMOJI = re.compile(r"<a?:(\w{1,32}):[0-9]{1,25}>|(?<![^\W\d]):(?![0-9]{1,32}:)(\w{1,32}):")
_TWO_WORDS = re.compile(
    r"\b(?:(elder)[\s_-]*(sign|thing|one)|(auto|automatic)[\s_-]*(fail)|(broken)[\s_-]*(tablet))"
)


def typed_text(text: str, what: str) -> str:
    """Tidy text, of a length that is quick to read."""
    if len(text) > MAX_BAG_TEXT:
        raise InputError(f"That {what} is too long. Use up to {MAX_BAG_TEXT:,} characters.")
    return tidy(text)


def token_named(word: str) -> str | None:
    """The token for one word of text that `join_names` has been through."""
    word = word.replace("_", "")
    forms = [word]
    if len(word) > 3:
        forms += [word.removesuffix("s"), word.removesuffix("es")]
    return next((_NAMES[form] for form in forms if form in _NAMES), None)


def is_plural(word: str) -> bool:
    return word.replace("_", "") not in _NAMES and token_named(word) is not None


def join_names(text: str) -> str:
    """Tidy text with each emoji and each two-word name turned into one word."""
    text = _EMOJI.sub(lambda match: f" {_emoji_name(match[1] or match[2])} ", text)
    return _TWO_WORDS.sub(lambda match: "".join(filter(None, match.groups())), text)


def _emoji_name(name: str) -> str:
    bare = re.sub(r"^(chaos|token|ah)_?|_?token$", "", name)
    # A digit at the end of a name only tells it from another server's emoji.
    return token_named(bare) or token_named(bare.rstrip("0123456789")) or name
