"""What a typed bag, or a list of tokens to move, means. Where it could mean two things, it asks."""

from collections import Counter
from dataclasses import dataclass, field

from calculators.arkham.doubts import check_icons, check_signed_counts, check_values_in_list
from calculators.arkham.mentions import BagVerb, Mention, Reader
from calculators.arkham.presets import split_preset
from calculators.arkham.spellings import typed_text
from calculators.arkham.tokens import (
    ALL,
    CAPS,
    MAX_TOKENS,
    NUMBERS,
    Tokens,
    check_limits,
    describe,
    label,
    ordered,
    take,
)
from calculators.arkham.values import Effect
from calculators.errors import InputError, quote
from calculators.text import join

_REMOVING = ("dash", "minus", "without", "no")


@dataclass(frozen=True, slots=True)
class Bag:
    tokens: dict[str, int]
    preset: str | None = None
    """The official bag that the text started with."""
    values: dict[str, Effect] = field(default_factory=dict, repr=False)
    """Those written beside their symbols, as in `skull (-1)`."""


@dataclass(frozen=True, slots=True)
class Move:
    """Tokens to add, remove, seal or release."""

    verb: str
    tokens: dict[str, int]
    every: tuple[str, ...]
    """The tokens of which all copies move, however many there are."""
    values: dict[str, Effect]

    def among(self, held: Tokens) -> dict[str, int]:
        """The tokens that move, where `held` are those that they are taken from."""
        tokens = ordered({**self.tokens, **{name: held.get(name, 0) for name in self.every}})
        if not tokens:
            names = "token" if self.every == ALL else join(map(label, self.every), "or")
            raise InputError(f"There is no {names} to {self.verb}.")
        return tokens


def parse_bag(text: str) -> Bag:
    """A list of tokens, a preset such as `dunwich hard`, or a preset and then changes to it."""
    preset, tokens, rest = split_preset(typed_text(text, "list of tokens"))
    reader = Reader(rest, changes=preset is not None, presets=preset is None)
    mentions = reader.mentions
    check_icons(reader)
    check_values_in_list(mentions, changes=preset is not None)
    if preset:
        check_signed_counts(mentions, tokens)
    valued: set[str] = set()
    verb: BagVerb = ""
    for mention in mentions:
        verb = _verb(mention, verb, tokens)
        if verb in _REMOVING:
            tokens = _removed(tokens, mention, verb, from_preset=preset is not None)
        elif preset and mention.count == 0:
            del tokens[mention.token]
        else:
            tokens[mention.token] += _added(mention, tokens, valued, to_preset=preset is not None)
        if mention.effect:
            valued.add(mention.token)
    _check_size(tokens)
    if not tokens.total():
        raise InputError("The bag is empty. List its tokens, or name a preset: `dunwich hard`.")
    check_limits(tokens)
    return Bag(ordered(tokens), preset, _values(mentions))


def check_whole_bag(bag: Bag) -> None:
    """Refuses a bag that is surely meant as tokens to add to another."""
    if all(token in CAPS for token in bag.tokens):
        tokens = describe(bag.tokens)
        raise InputError(
            f"That bag holds only {tokens}, and no token that ends a test. To put them in this "
            f"channel's bag, use `/bag add tokens:{tokens}`. Or give a whole bag: "
            f"`bag:dunwich, {tokens}`."
        )


def parse_move(text: str, verb: str) -> Move:
    """A list of tokens to `add`, `remove`, `seal` or `release`."""
    tidy = typed_text(text, "list of tokens")
    if verb == "release" and tidy in ("all", "everything", "all tokens"):
        return Move(verb, {}, ALL, {})
    reader = Reader(tidy, changes=True)
    check_icons(reader)
    check_values_in_list(reader.mentions, changes=False)
    check_signed_counts(reader.mentions, {})
    tokens: Counter[str] = Counter()
    every: list[str] = []
    after_all = False
    for mention in reader.mentions:
        _check_direction(mention, verb, bullets=tidy.startswith("- "))
        if after_all and mention.bare and mention.gap != "and":
            name = label(mention.token)
            raise InputError(f"Is that one {name} or all? Write `1x {name}` or `all {name}`.")
        after_all = mention.every or (after_all and mention.bare)
        if after_all and verb != "add":
            every.append(mention.token)
        else:
            tokens[mention.token] += _added(mention, {}, set(), to_preset=False)
    _check_size(tokens)
    if not (tokens.total() or every):
        raise InputError(f"{quote(text)} names no token. List some, such as `skull, 2x bless`.")
    values = _values(reader.mentions)
    if values and verb != "add":
        raise InputError(f"A token to {verb} takes no value. `/bag values` sets those.")
    return Move(verb, ordered(tokens), tuple(dict.fromkeys(every)), values)


def _check_size(tokens: Counter[str]) -> None:
    if tokens.total() > MAX_TOKENS:
        raise InputError(f"That is too many tokens. A bag holds up to {MAX_TOKENS}.")


def _check_direction(mention: Mention, verb: str, *, bullets: bool) -> None:
    if mention.verb == "dash" and bullets:
        return
    if mention.verb in _REMOVING and (verb != "remove" or mention.verb in ("without", "no")):
        raise InputError(
            f"Can't tell whether to {verb} {label(mention.token)}. List only the tokens to "
            f"{verb}, with commas between them."
        )


def _verb(mention: Mention, last: BagVerb, bag: Tokens) -> BagVerb:
    """Whether a token goes in or comes out, where it may follow one that came out."""
    if mention.verb or last not in _REMOVING or mention.effect or mention.tally:
        return mention.verb
    if mention.token in CAPS and not bag.get(mention.token) and mention.gap != "or":
        return "add"
    has_sign = mention.token == "+1" or (mention.token in NUMBERS and last == "dash")
    if mention.gap == "," or (mention.gap == " " and has_sign):
        name = label(mention.token)
        raise InputError(f"Does {name} go in or come out? Write `plus {name}` or `minus {name}`.")
    return last


def _removed(
    bag: Counter[str], mention: Mention, verb: BagVerb, *, from_preset: bool
) -> Counter[str]:
    name, held = label(mention.token), bag[mention.token]
    if not from_preset and (verb != "no" or held):
        raise InputError(
            f"Can't tell whether {name} is in the bag. List only its tokens, with commas between "
            "them, or take some out of a preset: `dunwich - skull`."
        )
    if mention.every or (mention.count is None and verb == "no"):
        copies = held
    elif mention.count is not None:
        copies = mention.count
    elif verb == "without" and mention.plural:
        copies = max(held, 1)
    elif held > 1 and (verb == "without" or mention.plural):
        raise InputError(
            f"The bag has {name} ×{held}. Write `minus 1x {name}` for one, or `no {name}` for all."
        )
    else:
        copies = 1
    return Counter(take(bag, {mention.token: copies}, verb="take out"))


def _added(mention: Mention, bag: Tokens, valued: set[str], *, to_preset: bool) -> int:
    name, held = label(mention.token), bag.get(mention.token, 0)
    if mention.every:
        raise InputError(f"Say how many {name} tokens go in, such as `3x {name}`.")
    if mention.gap == "or":
        raise InputError(f"“or {name}” leaves a choice open. List the tokens that are there.")
    if mention.tally and held:
        raise InputError(
            f"The bag already has {name} ×{held}. Give its count once, or add some: `+ 1x {name}`."
        )
    if mention.effect and mention.count is None and not mention.verb:
        value = f"{mention.token}={mention.effect}"
        if to_preset and mention.effect_mark != "(":
            return 0
        if to_preset or (mention.effect_mark != "(" and held and mention.token not in valued):
            raise InputError(
                f"Is that another {name}, or only its value? Write `+ {name} ({mention.effect})` "
                f"for another, or give `values:{value}`."
            )
    return 1 if mention.count is None else mention.count


def _values(mentions: list[Mention]) -> dict[str, Effect]:
    values: dict[str, Effect] = {}
    for mention in mentions:
        if mention.effect and values.setdefault(mention.token, mention.effect) != mention.effect:
            raise InputError(f"{label(mention.token)} has two values. Give it one.")
    return values
