"""From the text of a want to its tree. Lark is loaded when the first one is read."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from calculators.decks.want.meaning.hints import UnknownWordsError
from calculators.decks.want.meaning.vocabulary import Vocabulary
from calculators.decks.want.syntax.builder import RULES
from calculators.decks.want.syntax.lexer import NUMBER, Lexeme, Lexer
from calculators.decks.want.syntax.tree import MAX_WANT_TEXT, Node
from calculators.errors import InputError, quote
from calculators.text import NUMBER_WORDS, tidy

if TYPE_CHECKING:
    from lark import Lark

EXAMPLE = "`1 of 2 and 1 of 4 by 3`"
MAX_NESTING = 3
_LONGEST_WITH_NO_JOINER = 100
_NUMBER = rf"\b([0-9]{{1,3}}|{'|'.join(NUMBER_WORDS)})"
_REWORDED = {
    "; ": ", ",
    ", by ": " by ",
    rf"\ball {_NUMBER} of (?=[0-9])": r"\1 of ",
    rf"\bof (?:an?|my) {_NUMBER}-of\b": r"of \1",
    rf"(?:\b(?:an?|my) )?{_NUMBER}-of\b": r"1 of \1",
    rf"\ban? {_NUMBER}( or (?:less|more))": r"\1\2",
    rf"{_NUMBER} or {_NUMBER} (cost[ :]+[0-9])": r"\1 or \2 of \3",
    rf"{_NUMBER}(?: of|x) {_NUMBER} or (more|less|fewer) (in |at |before |turn|t[0-9])": (
        r"\1 or \3 of \2 \4"
    ),
}
"""Wording that the grammar would misread, such as `a 4-of`, and a plainer one."""


def parse_want(typed: str, vocabulary: Vocabulary | None = None, option: str = "want") -> Node:
    """The vocabulary keeps names whole that hold words of the grammar, such as Lock and Load."""
    from lark import UnexpectedToken

    if len(typed) > MAX_WANT_TEXT:
        raise InputError(f"{option} is too long. Use up to {MAX_WANT_TEXT:,} characters.")
    text = " ".join(tidy(typed).split()).rstrip(".?! ")
    for pattern, plainer in _REWORDED.items():
        text = re.sub(pattern, plainer, text)
    lexer = Lexer(text, _terminals(), _after_a_piece(), vocabulary)
    parser: Any = _grammar().parse_interactive("")
    place = depth = 0
    read: list[Lexeme] = []
    while place < len(lexer.atoms):
        taken = next((one for one in lexer.readings(place) if _feed(parser, one)), None)
        if taken is None and len(text) < _LONGEST_WITH_NO_JOINER and _lacks_a_joiner(read):
            cut = read[-1].atoms[0].start
            return parse_want(f"{text[:cut]}and {text[cut:]}", vocabulary, option)
        if taken is None:
            raise _unreadable(text, text[lexer.atoms[place].start :], depth, option)
        depth += {"(": 1, ")": -1}.get(taken.phrase or "", 0)
        if depth > MAX_NESTING:
            raise InputError(f"{option} has too many brackets. Nest them up to {MAX_NESTING} deep.")
        place += len(taken.atoms)
        read.append(taken)
    try:
        tree: Node = parser.feed_eof()
    except UnexpectedToken:
        ends_in_a_number = len(read) > 1 and read[-1].phrase == NUMBER and not depth
        rest = text[read[-2].atoms[0].start :] if ends_in_a_number else ""
        raise _unreadable(text, rest, depth, option) from None
    return tree


def _lacks_a_joiner(read: list[Lexeme]) -> bool:
    """Whether a piece with an amount has run on into a number, as in `3 lands 4 spells`."""
    phrases = [lexeme.phrase for lexeme in read]
    return phrases[-2:] == [None, NUMBER] and NUMBER in phrases[:-2]


def _feed(parser: Any, lexeme: Lexeme) -> bool:
    """Hands it to the parser. False if the grammar can't take it next."""
    from lark import Token, UnexpectedToken

    if lexeme.phrase is None and lexeme.text.strip() in ("(", ")", ","):
        return False
    for terminal in _terminals()[lexeme.phrase] if lexeme.phrase else ["WORD"]:
        token = Token(terminal, lexeme.text)
        token.value = lexeme
        with suppress(UnexpectedToken):
            parser.feed_token(token)
            return True
    return False


def _unreadable(text: str, rest: str, open_brackets: int, option: str) -> InputError:
    """The refusal of a want that the grammar could not follow from `rest` on."""
    if not rest and open_brackets:
        return InputError(f"{option} has a `(` that is never closed. Add a `)`.")
    if rest.startswith(")") and not open_brackets:
        return InputError(f"{option} has a `)` with no `(` before it. Add one, or take it out.")
    if not rest or rest[0] in ",)":
        problem = f"A piece of {option} is empty or cut short."
        return UnknownWordsError(text, problem, f"Write it like {EXAMPLE}.")
    problem = f"Can't read {option} from {quote(rest)} on."
    return UnknownWordsError(text, problem, f"Join pieces with `and` or `or`, like {EXAMPLE}.")


@cache
def _grammar() -> "Lark":
    """The parser, which calls the builder's rules as it reads."""
    from lark import Lark

    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    builder = SimpleNamespace(**{name: partial(_build, rule) for name, rule in RULES.items()})
    return Lark(grammar, start="want", parser="lalr", lexer="basic", transformer=builder)


def _build(rule: Callable[..., object], matched: list[Any]) -> object:
    """Calls a rule with lexemes in place of Lark's tokens."""
    return rule(*(getattr(part, "value", part) for part in matched))


@cache
def _terminals() -> dict[str, list[str]]:
    """Each phrase of the grammar, and the terminals that have it."""
    patterns = {each.name: re.compile(each.pattern.to_regexp()) for each in _grammar().terminals}
    return {
        phrase: [name for name, pattern in patterns.items() if pattern.fullmatch(phrase)]
        for phrase in re.findall('"([^"]+)"', _grammar().source_grammar)
    }


@cache
def _after_a_piece() -> set[str]:
    """The phrases that can follow a piece's cards, and so show where a name may end."""
    parser: Any = _grammar().parse_interactive("")
    for phrase in ("(", None, ")"):
        _feed(parser, Lexeme(phrase, "", ()))
    return {phrase for phrase, names in _terminals().items() if parser.choices().keys() & names}
