"""What a refusal offers in place of words that `want` does not know."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

from calculators.decks.rules import RULES, Rules
from calculators.decks.want.meaning.games import GAME_WORDS, words_of
from calculators.errors import InputError, quote
from calculators.text import fold, join, singulars, tidy, words

ROLES = (
    *("starter", "extender", "brick", "garnet", "engine", "nonengine", "searcher", "tutor", "out"),
    *("removal", "interaction", "wipe", "boardwipe", "boardclear", "sweeper", "wrath", "aoe"),
    *("counter", "counterspell", "cantrip", "draw", "carddraw", "drawcard", "drawspell"),
    *("drawsupporter", "threat", "payoff", "enabler", "finisher", "bomb", "fatty", "wincon"),
    *("combo", "combopiece", "answer", "boardbreaker", "floodgate", "protection", "burn"),
    *("discard", "gust", "attacker", "ramp"),
)
"""What a card is for, which no card table records."""
_HINTS = {
    "on the (play|draw)|going (first|second|1st|2nd)|(with|on) (the )?coin": (
        "The seat is an option of its own: `going:first` or `going:second`."
    ),
    r"(top|next|first|in|within|after) \w+ (cards?|draws?)|(top|next) ?(\d+|card|draw|deck\w*)": (
        "For the next cards of a deck, ask `/draw from want:… draws:6`."
    ),
    "in (my )?life|life cards?": (
        "Life is dealt at random, so ask it as five draws: `/draw odds copies:12 draws:5 deck:50`."
    ),
    "[0-9]{1,2} (?!out |cop)[a-z]{3,20} (out )?of [0-9]{1,3}": (
        "Write how many you need, then how many the deck has: `4 of 25 lands`."
    ),
    "in a row": "Want that many of as many draws: `/draw from want:3 lands draws:3`.",
    "mull(igan)?(s|ing)?": "The mulligan is counted for you. For a verdict, give `hand`.",
    "cheap|early|big|expensive": "Give a cost, as in `cost 2 or less` or `creature cost 5+`.",
    "before": "For one card before another, ask `/draw before`. For a turn, write `before turn 3`.",
    "brick(ing|ed)": "Say what such a hand lacks, as in `no starter`.",
    r"\w+ (each|every|a|per) turn": "Give each turn its piece: `1-drop by 1 and 2-drop by 2`.",
    "playable|keepable|good hand|dead hand": "Say what makes it so, as in `starter and no brick`.",
    r"with|without|but|\S{1,40}[/+&]\S{1,40}": (
        "Between two pieces write `and`, `and no` or `or`, with spaces around it."
    ),
}


class UnknownWordsError(InputError):
    """Words that can't be read. A hint for them, where there is one, replaces the usual fix."""

    def __init__(self, typed: str, problem: str, fix: str = "") -> None:
        super().__init__(f"{problem} {fix}".strip())
        self.typed, self.problem = typed, problem

    def __reduce__(self) -> tuple[type[InputError], tuple[str]]:
        """It comes back from a worker as a plain refusal."""
        return InputError, (str(self),)


@contextmanager
def hints_of(rules: Rules) -> Iterator[None]:
    """Gives this game's hint to any refusal of unknown words."""
    try:
        yield
    except UnknownWordsError as error:
        hint = hint_for(error.typed, rules)
        raise InputError(f"{error.problem} {hint}" if hint else str(error)) from None


def is_a_role(text: str) -> bool:
    return not singulars(fold(text)).isdisjoint(ROLES)


def hint_for(text: str, rules: Rules) -> str:
    """A sentence on what would work in place of the text, or nothing."""
    for pattern, hint in {**words_of(rules.game).hints, **_HINTS}.items():
        if re.search(whole_words(pattern), tidy(text)):
            return hint
    if is_a_role(text) or any(map(is_a_role, words(text)[-1:])):
        name = " ".join(words(text))
        return (
            f"No card table says which cards are {quote(name)}. Name them once, with "
            f"`groups:{name} = A or B`, or want only counts: `1 of 8 {name}`."
        )
    return of_another_game(text, rules)


def of_another_game(text: str, rules: Rules) -> str:
    """A sentence on a word in the text that only other games have, or nothing."""
    typed = words(text)
    for word in (*map(" ".join, pairwise(typed)), *typed):
        games = [game for game, own in GAME_WORDS.items() if singulars(word) & {*own.known_by}]
        if games and rules.game not in games:
            titles = join((RULES[game].title for game in games), "and")
            return (
                f"{quote(word)} is a word of {titles}, and this question is about {rules.title}. "
                f"For {RULES[games[0]].title}, give one of its lists, or `rules:{games[0]}`."
            )
    return ""


def whole_words(pattern: str) -> str:
    return rf"(?<![\w'-])(?:{pattern})(?![\w'-])"
