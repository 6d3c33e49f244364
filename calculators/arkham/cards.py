"""The cards that change what tokens do. They work with a helper, and another is one more entry."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from calculators.arkham.helpers import TEST_HELPERS
from calculators.arkham.spellings import typed_text
from calculators.arkham.tokens import SCENARIO_SYMBOLS
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import join, words


@dataclass(frozen=True, slots=True)
class Combo:
    """What happens, once, in a test that resolves every one of `tokens`."""

    tokens: tuple[str, ...]
    modifier: int = 0
    passes: bool = False
    fails: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerCard:
    title: str
    does: str
    most: int = 1
    covenant: bool = False
    boosts: tuple[str, ...] = ()
    """The tokens that it makes 1 better."""
    combo: Combo | None = None
    stops: str | None = None
    """The token that, once in a test, it may keep from revealing another."""
    advice: str = ""
    """When to use its combo."""


CARDS = {
    "ritual-candles": PlayerCard(
        title="Ritual Candles",
        does="+1 for each skull, cultist, tablet or elder thing",
        most=2,
        boosts=SCENARIO_SYMBOLS,
    ),
    "ancient-covenant": PlayerCard(
        title="Ancient Covenant",
        does="One bless may reveal no further token",
        covenant=True,
        stops="bless",
    ),
    "blasphemous-covenant": PlayerCard(
        title="Blasphemous Covenant",
        does="One curse counts +1, and still reveals another",
        covenant=True,
        combo=Combo(("curse",), modifier=3),
        advice="Use Blasphemous Covenant on the first curse that you resolve.",
    ),
    "paradoxical-covenant": PlayerCard(
        title="Paradoxical Covenant",
        does="A bless and a curse together pass the test",
        covenant=True,
        combo=Combo(("bless", "curse"), passes=True),
        advice="Use Paradoxical Covenant if you resolve both a bless and a curse.",
    ),
}
_TITLES = [card.title for card in CARDS.values()]
_SEPARATOR = re.compile(r"[,;&+/\n]|\b(?:and|with)\b")
_COUNT = re.compile(r"([0-9]{1,3})x?|x([0-9]{1,3})|(one|two)")
_WORD = re.compile(r"x?[0-9]+x?|(?:(?!x[0-9])[^\W\d_])+|[^\s_.'’\"“”()\[\]-]")
_LEVEL = re.compile(r"(covenant) ?\(2\)")  # As deck lists give a card's level.


def parse_cards(text: str) -> tuple[str, ...]:
    """Reads `2x ritual candles, ancient covenant` as one id for each copy."""
    tidy = _LEVEL.sub(r"\1", typed_text(text, "list of cards"))
    if tidy == "none":
        return ()
    ids: list[str] = []
    for part in _SEPARATOR.split(tidy):
        ids = list(checked_cards([*ids, *_read(_WORD.findall(part))]))
    if not ids:
        raise InputError(f"cards names no card. Use {join(_TITLES, 'or')}.")
    return tuple(ids)


def checked_cards(ids: Iterable[str]) -> tuple[str, ...]:
    """The ids in the table's order, if one investigator can have them all in play."""
    copies = Counter(ids)
    for id_, number in copies.items():
        if id_ not in CARDS:
            raise _unknown(id_)
        if number > (card := CARDS[id_]).most:
            raise InputError(f"That is {number} copies of {card.title}. Use at most {card.most}.")
    covenants = [CARDS[id_].title for id_ in copies if CARDS[id_].covenant]
    if len(covenants) > 1:
        raise InputError(f"A deck holds only one covenant. Choose {join(covenants, 'or')}.")
    return tuple(id_ for id_ in CARDS for _ in range(copies[id_]))


def describe_cards(ids: Iterable[str]) -> str:
    """The cards by name, in a spelling that `parse_cards` reads back."""
    return ", ".join(
        f"{CARDS[id_].title} ×{n}" if n > 1 else CARDS[id_].title for id_, n in Counter(ids).items()
    )


def suggest_cards(typed: str) -> list[str]:
    """The sets of cards in which each typed word starts some word, shortest first."""
    sets: list[tuple[str, ...]] = [()]
    for id_, card in CARDS.items():
        sets += [(*ids, *[id_] * n) for ids in sets for n in range(1, card.most + 1)]
    legal = [ids for ids in sets[1:] if sum(CARDS[id_].covenant for id_ in ids) < 2]
    names = [describe_cards(ids) for ids in sorted(legal, key=len)]
    wanted = [word.strip("x") if _COUNT.fullmatch(word) else word for word in words(typed)]
    return [name for name in names if all(_starts_a_word(word, name) for word in wanted)]


def _starts_a_word(start: str, name: str) -> bool:
    return any(word.startswith(start) for word in words(name))


def _read(typed: list[str]) -> list[str]:
    """The cards between two separators. A count stands before its card, or last of all."""
    ids: list[str] = []
    while typed:
        copies = _copies(typed[0])
        if copies is not None:
            typed = typed[1:]
        id_, typed = _first_card(typed)
        if copies is None and typed and (len(typed) == 1 or typed[0].startswith("x")):
            copies = _copies(typed[0])
            if copies is not None:
                typed = typed[1:]
        ids += [id_] * (copies or 1)
        checked_cards(ids)
    return ids


def _copies(word: str) -> int | None:
    if not (match := _COUNT.fullmatch(word)):
        return None
    copies = {"one": 1, "two": 2}.get(word) or int(match[1] or match[2])
    if not copies:
        raise InputError("A card's count can't be 0. Leave the card out, or write `cards:none`.")
    return copies


def _first_card(typed: list[str]) -> tuple[str, list[str]]:
    """The card that the first words name, and the words that are left."""
    if not typed:
        raise InputError("cards has a count with no card. Write `2x ritual candles`.")
    fitting, used = list(CARDS), 0
    for word in typed[:2]:
        fewer = [id_ for id_ in fitting if len(word) > 2 and _starts_a_word(word, id_)]
        if not fewer or word in typed[:used]:
            break
        fitting, used = fewer, used + 1
    unfinished = used == 1 and len(typed) > 1 and not _COUNT.fullmatch(typed[1])
    if not used or (unfinished and not any(_starts_a_word(typed[1], id_) for id_ in CARDS)):
        raise _unknown(" ".join(typed))
    if len(fitting) > 1:
        titles = join((CARDS[id_].title for id_ in fitting), "or")
        raise InputError(f"{quote(' '.join(typed[:used]))} could be {titles}. Name one.")
    return fitting[0], typed[used:]


def _unknown(typed: str) -> InputError:
    for id_, helper in TEST_HELPERS.items():
        if words(typed)[:1] and words(typed)[0] in (words(id_)[0], words(helper.title)[0]):
            return InputError(f"{helper.title} is a helper. Give it as `helper:{id_}`.")
    hint = did_you_mean(typed, _TITLES) or f" Use {join(_TITLES, 'or')}."
    return InputError(f"Unknown card {quote(typed)}.{hint}")
