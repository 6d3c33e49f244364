"""Lists of tokens that can be read, but probably not as their writer meant."""

from itertools import pairwise

from calculators.arkham.mentions import OWN_VALUES, Mention, Reader, value_or_token
from calculators.arkham.tokens import CAPS, NUMBERS, Tokens, label
from calculators.arkham.values import SYMBOLS
from calculators.errors import InputError, quote

MANY_EMPTY_PLACES = 3


def check_icons(reader: Reader) -> None:
    named = any(m.token not in NUMBERS and m.typed.isascii() for m in reader.mentions)
    if reader.empty_places >= MANY_EMPTY_PLACES and not named:
        raise InputError(
            f"That list has {reader.empty_places} empty places and names no symbol, so its icons "
            "were probably lost in copying. Type them: `skull, skull, auto-fail, elder sign`."
        )


def check_values_in_list(mentions: list[Mention], *, changes: bool) -> None:
    """Between commas, `skull -1` is as likely a value as two tokens. So is `skull: 0` a count."""
    groups: list[list[Mention]] = [[]]
    for mention in mentions:
        if mention.gap != " " or mention.verb:
            groups.append([])
        groups[-1].append(mention)
    for group in groups if changes or len(groups) > 1 else ():
        for symbol, number in pairwise(group):
            as_value = symbol.token in SYMBOLS and not symbol.effect and number.token in NUMBERS
            if as_value and number.bare and (changes or len(group) == 2):
                raise value_or_token(symbol.token, number.token)
    has_values = any(mention.effect_mark in (":", "=") for mention in mentions)
    has_counts = any(mention.tally and mention.count for mention in mentions)
    for mention in mentions:
        unclear = has_values or (mention.tally == "=" and not has_counts)
        if mention.count == 0 and mention.token in SYMBOLS and unclear:
            name = label(mention.token)
            raise InputError(
                f"Is 0 the value of {name}, or its count? Write `{name}=+0` or `no {name}`."
            )


def check_signed_counts(mentions: list[Mention], bag: Tokens) -> None:
    """In a list of changes, `+1 bless` or `curse -1` is as likely a count as two tokens."""
    for first, second in pairwise(mentions):
        if second.gap != " " or second.verb or not (first.bare and second.bare):
            continue
        number, named = (first, second) if first.token in NUMBERS else (second, first)
        if number.typed[0] not in "+-" or number.token == "0" or named.token in NUMBERS:
            continue
        size, name = abs(int(number.token)), label(named.token)
        held = bag.get(named.token, 0)
        held += sum(m.count or 1 for m in mentions if m.token == named.token and m is not named)
        fits = bool(bag) and (number.token == "+1" or held >= size)
        if named.token in CAPS:  # Without a bag, any number of them may be there to take out.
            is_unclear = fits or not bag or named.plural or number.token == OWN_VALUES[named.token]
        else:
            is_unclear = number is first and (named.plural or fits)
        if is_unclear:
            sign = f"{number.token[0]} " if bag else ""
            raise InputError(
                f"Is {number.token} a count of {name}, or a token? Write `{sign}{size}x {name}` "
                f"for a count, or `{number.token}, {name}` for two tokens."
            )
    for mention in mentions:
        if bag and mention.typed.startswith("minus ") and not mention.verb:
            token = mention.token
            raise InputError(
                f"Does {quote(mention.typed)} add a token or take one out? "
                f"Write `plus {token}` or `without {token}`."
            )
