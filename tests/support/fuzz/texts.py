"""Making bad text from good: small slips, and long repeats."""

import re
from random import Random

ODDITIES = [
    *" \t\n,;:=+-*/\\.#%$&|~^_'\"`()[]{}<>@?!x0",
    *("\r\n", "\x00", "\ufeff", "\u200b", "\u202e", "\u00a0", "\u0301\u0316", "İ", "ß", "ﷺ"),
    *("²", "½", "①", "٣", "\uff17", "–", "×", "“", "火", "🔥", "```", "<@1>", "%zz", "&amp;"),
    *("-0", "00", "-1", "31", "101", "1001", "1,000", "1.5", "1e9", "nan", "9" * 20, "9" * 4400),
    *(" and ", " or ", " not ", " of ", " by ", "all", "no ", "abc ", "1 ", "a:", "2x", "1-"),
]
_TOKEN = re.compile(r"[^\W\d]+|\d+|\W")


def slipped(rng: Random, seeds: list[str]) -> str:
    """A seed with one to three slips in it."""
    tokens, others = _TOKEN.findall(rng.choice(seeds)), _TOKEN.findall(rng.choice(seeds))
    for _ in range(rng.choice((1, 1, 2, 3))):
        at, start = rng.randint(0, len(tokens)), rng.randrange(len(others))
        numbers = [i for i, token in enumerate(tokens) if token.isdecimal()]
        match rng.randrange(8):
            case 0:
                del tokens[at : at + rng.randint(1, 3)]
            case 1:
                tokens = rng.choice((tokens[:at], tokens[at:]))
            case 2:
                tokens[at:at] = others[start : start + rng.randint(1, 8)]
            case 3:
                tokens[at:at] = tokens[at : at + rng.randint(1, 8)] * rng.choice((1, 2, 5, 40))
            case 4 if numbers:
                tokens[rng.choice(numbers)] = rng.choice(_NUMBERS)
            case 5:
                tokens[at : at + 1] = [rng.choice(ODDITIES)]
            case _:
                tokens.insert(at, rng.choice(ODDITIES))
    return "".join(tokens)


_NUMBERS = ["0", "1", "2", "5", "12", "1²", *(text for text in ODDITIES if text[-1].isnumeric())]


def stretched(rng: Random, seeds: list[str]) -> tuple[str, str, str]:
    """(start, unit, end), where repeating the unit makes a text of any length."""
    tokens = _TOKEN.findall(rng.choice(seeds))
    at = rng.choice((0, len(tokens), rng.randint(0, len(tokens)), rng.randint(0, len(tokens))))
    own = "".join(tokens[max(0, at - rng.randint(1, 6)) : at]) or " "
    odd = "".join(rng.choices(ODDITIES, k=rng.randint(1, 2)))[:20]
    end = rng.choice(("", "!", "".join(tokens[at:]), "".join(tokens[at:])))
    return "".join(tokens[:at]), rng.choice((own, odd)), end


def of_length(stretch: tuple[str, str, str], length: int) -> str:
    start, unit, end = stretch
    return start + unit * ((length - len(start) - len(end)) // len(unit)) + end
