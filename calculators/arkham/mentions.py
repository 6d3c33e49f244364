"""Reading a list of tokens as written: each token, with the words and figures that go with it."""

from dataclasses import dataclass
from typing import Literal

from calculators.arkham.pieces import (
    Lexeme,
    cut,
    is_added_count,
    is_name,
    read_count,
    read_name,
    read_number,
    stray_count,
)
from calculators.arkham.spellings import is_plural, token_named
from calculators.arkham.tokens import CAPS, MAX_TOKENS, NUMBERS, SCENARIO_SYMBOLS, label
from calculators.arkham.values import PASSES, REDRAWS, SYMBOLS, Effect, parse_effect
from calculators.errors import InputError, quote

BagVerb = Literal["", "add", "dash", "minus", "without", "no"]
_VERBS: dict[str, BagVerb] = {
    **dict.fromkeys(("+", "plus", "with", "add"), "add"),
    **dict.fromkeys(("minus", "less", "remove"), "minus"),
    **dict.fromkeys(("without", "except"), "without"),
    "-": "dash",
    "no": "no",
}
_STOPS = frozenset(",;\n|/.")
_BRACKETS = {"(": ")", "[": "]", "{": "}"}
_FILLER = frozenset({"token", "tokens", "the", "of", "but", "extra", "more"})
_COUNTS = ("before", "count", "after")
OWN_VALUES = {"bless": "+2", "curse": "-2", "frost": "-1", "blood": "-1", "auto_fail": "fail"}
_END = Lexeme("mark", "\n", 0, 0)


@dataclass(slots=True)
class Mention:
    token: str = ""
    typed: str = ""
    gap: str = " "
    """What parts it from the one before: a space, `,`, `and` or `or`."""
    verb: BagVerb = ""
    count: int | None = None
    every: bool = False
    tally: str = ""
    """The `:` or `=` before its count, as in `skull: 3`."""
    effect: Effect | None = None
    effect_mark: str = ""

    @property
    def plural(self) -> bool:
        return self.typed.endswith("s") if self.token in NUMBERS else is_plural(self.typed)

    @property
    def bare(self) -> bool:
        return self.count is None and not self.every and self.effect is None


class Reader:
    """Reads one list. In a list of changes, `+2 bless` is a count and a dash takes a token out."""

    def __init__(self, tidy: str, *, changes: bool, presets: bool = False) -> None:
        self._text, self._pieces = cut(tidy)
        self._changes, self._presets = changes, presets
        self._at = 0
        self._bullets = not changes and self._text.startswith("- ")
        self.mentions: list[Mention] = []
        self.empty_places = 0
        while self._read_one():
            if len(self.mentions) > 2 * MAX_TOKENS:
                raise InputError(f"That is too many tokens. A bag holds up to {MAX_TOKENS}.")

    def _peek(self, ahead: int = 0) -> Lexeme:
        at = self._at + ahead
        return self._pieces[at] if 0 <= at < len(self._pieces) else _END

    def _take(self) -> Lexeme:
        self._at += 1
        return self._peek(-1)

    def _read_one(self) -> bool:
        mention = Mention()
        counted_by: Lexeme | None = None
        while not mention.token:
            at_end, piece = self._at >= len(self._pieces), self._take()
            if piece.text in _STOPS or piece.text == "&":
                self._stop(mention, piece, counted_by)
                if at_end:
                    return False
            elif self._is_count(piece):
                if counted_by or mention.every:
                    raise stray_count(counted_by or piece)
                counted_by, mention.count = piece, read_count(piece)
            elif not self._lead_word(mention, piece):
                self._token(mention, piece, counted_by)
        self._trail(mention)
        self.mentions.append(mention)
        return True

    def _stop(self, mention: Mention, piece: Lexeme, counted_by: Lexeme | None) -> None:
        if counted_by:
            raise stray_count(counted_by)
        if mention.every or mention.verb not in ("", "add"):
            raise InputError(f"{quote(self._peek(-2).text)} needs a token after it. Name one.")
        if piece.text in ",;." and self._peek(-2).text in (",", ";", "and"):
            self.empty_places += 1
        mention.gap = "and" if piece.text == "&" else ","

    def _is_count(self, piece: Lexeme) -> bool:
        if self._changes and is_added_count(piece) and is_name(self._peek()):
            return True
        return piece.kind in _COUNTS

    def _lead_word(self, mention: Mention, piece: Lexeme) -> bool:
        """Takes in a word or mark that may stand before a token, and says if it was one."""
        text = piece.text
        if text in ("and", "or"):
            mention.gap = text
        elif text in ("all", "every", "both"):
            mention.every = True
        elif text in ("a", "an"):
            mention.count = mention.count or 1
        elif text in _VERBS:
            return self._verb(mention, piece)
        elif text in _BRACKETS:
            self.empty_places += self._peek().text == _BRACKETS[text]
        elif text == ":":
            return not self.mentions or mention.gap != " " or self._peek(-2).text in _FILLER
        else:
            return text in _FILLER or text in _BRACKETS.values()
        return True

    def _verb(self, mention: Mention, piece: Lexeme) -> bool:
        following = self._peek()
        if following.kind == "count" and not (self._changes and is_name(self._peek(1))):
            if piece.text in ("minus", "plus"):
                return False  # It is a number token, in words.
            if piece.text == "-":
                typed = quote(f"- {following.text}")
                raise InputError(f"{typed} is ambiguous. Write a minus with no space after it: -1.")
        if piece.text == "-" and self._bullets:
            mention.gap = ","
        elif mention.verb in ("", "add") or mention.verb == _VERBS[piece.text]:
            mention.verb = _VERBS[piece.text]
        else:
            return False
        return True

    def _token(self, mention: Mention, piece: Lexeme, counted_by: Lexeme | None) -> None:
        if piece.text in ("minus", "plus") and self._peek().kind == "count":
            number = f"{'-' if piece.text == 'minus' else '+'}{self._take().digits}"
            mention.typed, mention.token = f"{piece.text} {number[1:]}", read_number(number)
        elif piece.kind in ("number", "decimal"):
            mention.typed, mention.token = piece.text, read_number(piece.text)
        else:
            mention.typed, mention.token = piece.text, read_name(piece.text, self._presets)
        if counted_by and is_added_count(counted_by):
            mention.verb = mention.verb or "add"
        elif counted_by and counted_by.kind == "count":
            self._check_bare_count(mention, counted_by)

    def _check_bare_count(self, mention: Mention, count: Lexeme) -> None:
        if mention.token in NUMBERS:
            if count.text.isdigit() and not mention.plural:
                raise stray_count(count)  # In "1 0 0 -1" the 1 is more likely +1 than a count.
        elif self.mentions and mention.gap == " " and not mention.verb:
            last = self.mentions[-1]
            claimed = mention.plural or mention.token in CAPS
            if last.bare and last.token in SCENARIO_SYMBOLS and not claimed:
                raise InputError(
                    f"Is {count.digits} the count of {label(last.token)} or of "
                    f"{label(mention.token)}? Write `{label(last.token)} x{count.digits}` or "
                    f"`{count.digits}x {label(mention.token)}`."
                )

    def _trail(self, mention: Mention) -> None:
        """Takes in the count and the value that follow a token."""
        own_bracket = self._peek(-2).text if self._peek().text in _BRACKETS.values() else ""
        while True:
            piece = self._peek()
            if piece.text in _BRACKETS.values() or piece.text in ("token", "tokens"):
                self._take()
            elif mention.count is None and self._counts_back(piece):
                mention.count = read_count(self._take())
            elif piece.text in (":", "=") and (mention.count is None or mention.effect is None):
                self._after_colon(mention, self._take().text)
            elif not (piece.text in _BRACKETS and self._bracket(mention, own_bracket)):
                break
        joined = piece.start == self._peek(-1).end and is_name(self._peek(-1))
        if joined and piece.kind == "number" and mention.token in SYMBOLS:
            raise value_or_token(mention.token, piece.text)

    def _counts_back(self, piece: Lexeme) -> bool:
        last = self._peek(1).text in _STOPS or self._peek(1).text in _BRACKETS.values()
        added = self._changes and is_added_count(piece) and self._peek(-1).text in CAPS
        return piece.kind == "after" or (last and (piece.kind == "before" or added))

    def _after_colon(self, mention: Mention, mark: str) -> None:
        first = self._take()
        if mention.count is None and (first.kind in _COUNTS or first.text == "0"):
            mention.count, mention.tally = 0 if first.text == "0" else read_count(first), mark
            return
        if first.text == "-" or first.text in ("auto", "automatic"):
            self._take()
        while self._peek().text in REDRAWS or self._peek().text in PASSES:
            self._take()
        self._value(mention, self._text[first.start : self._peek(-1).end], mark)

    def _bracket(self, mention: Mention, own_bracket: str) -> bool:
        """Takes in a bracket that holds this token's count or value, and says if it was one."""
        opening, first = self._peek(), self._peek(1)
        closing = _BRACKETS[opening.text]
        alone = self._peek(2).text == closing
        if alone and first.kind in _COUNTS and mention.count is None:
            if first.kind == "count" and mention.token in SYMBOLS:
                name = label(mention.token)
                raise InputError(
                    f"Is `{name} ({read_count(first)})` a count or a value? "
                    f"Write `{name} x{first.digits}`, or the value with its sign."
                )
            mention.count = read_count(first)
            self._at += 3
            return True
        if opening.text == own_bracket or mention.effect or first.text == closing:
            return False
        if mention.token in NUMBERS:
            if alone and opening.text == "(" and (symbol := token_named(first.text)) in SYMBOLS:
                raise value_or_token(str(symbol), mention.token)
            return False
        is_figure = first.kind in ("number", "decimal") or first.text in ("-", "+")
        if not is_figure and (opening.text != "(" or mention.token not in SYMBOLS):
            return False
        while self._take().text != closing:
            if self._at >= len(self._pieces):
                raise InputError(f"The bracket after {label(mention.token)} is never closed.")
        self._value(mention, self._text[opening.end : self._peek(-1).start], "(")
        return True

    def _value(self, mention: Mention, text: str, mark: str) -> None:
        if mention.token in SYMBOLS and mention.effect is None:
            mention.effect, mention.effect_mark = parse_effect(text, mention.token), mark
        elif text.strip() != OWN_VALUES.get(mention.token):
            name = label(mention.token)
            raise InputError(
                f"{name} can't be given the value {quote(text)}. For a count, write `{name} x2`."
            )


def value_or_token(symbol: str, number: str) -> InputError:
    name = label(symbol)
    return InputError(
        f"Is {number} the value of {name}, or another token? "
        f"Write `{name} ({number})` for a value, or `{name}, {number}` for two tokens."
    )
