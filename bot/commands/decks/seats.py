"""From the options of a deck's commands to how each seat is dealt, or an error."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.commands.decks.deck_option import Chosen, DeckSource
from bot.commands.decks.states import Asked
from calculators.decks.deck import Deck
from calculators.decks.mulligan.goal import Setup
from calculators.decks.rules import RULES, USUAL_MULLIGANS, Rules, rules_named
from calculators.decks.want.pools import BASIC, WEAKNESS, copies_in_role
from calculators.errors import InputError, check_range
from calculators.text import count, join


@dataclass(frozen=True, slots=True)
class Seats:
    setups: dict[str, Setup]
    """By the seat's name. Arkham has `first` only."""
    chosen: Chosen
    basics: int | None = None
    """The list's Basic Pokémon, or else the option's, which are those outside the pieces."""

    @property
    def setup(self) -> Setup:
        return next(iter(self.setups.values()))

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def distinct(self) -> dict[str, Setup]:
        """One seat stands for both where the game deals them alike."""
        return self.setups if self.rules.seats_differ else dict([*self.setups.items()][:1])

    @property
    def source(self) -> DeckSource:
        return self.chosen.source or DeckSource(str(self.setup.deck), self.chosen.rules)

    def only(self, seat: str) -> "Seats":
        return replace(self, setups={seat: self.setups[seat]})

    def words(self, seat: str) -> str:
        """`going first`, or `on the play`."""
        return self.rules.seat_words[seat == "second"]

    def per_seat(self, texts: Mapping[str, str]) -> str:
        first, *others = texts.values()
        if not self.rules.seats_differ:
            return first
        if others == [first]:
            return f"{first} in either seat"
        return ", ".join(f"{text} {self.words(seat)}" for seat, text in texts.items())

    def assumed(self) -> str:
        """The footer's sentences on the deck and the rules."""
        setup, deck = self.setup, self.chosen.deck
        size = f"Deck of {setup.deck}"
        if setup.weaknesses:
            size += f" with {count(setup.weaknesses, 'weakness', 'weaknesses')}"
        if self.basics is not None:
            other = "" if _listed(deck, BASIC) is not None else "other "
            size += f" with {count(self.basics, other + 'Basic')}"
        parts = [size, self.rules.mulligan_words]
        if kept := setup.keep - len(deck.starts_in_hand if deck else ()):
            parts.append(f"{count(kept, 'other card')} kept")
        if setup.extra_draws:
            parts.append(count(setup.extra_draws, "extra draw"))
        if deck and deck.always_second:
            parts.append("Aya always goes second")
        return f"{'. '.join(parts)}. {deck.left_out_note if deck else ''}".strip()

    def warnings(self) -> list[str]:
        deck, rules, size = self.chosen.deck, self.rules, self.setup.deck
        if deck is not None:
            return list(deck.warnings)
        if rules.allows_size(size):
            return []
        return [f"A {rules.title} deck has {rules.size_words} cards; these odds use {size}."]


def read_seats(asked: Asked, chosen: Chosen) -> Seats:
    rules, deck = rules_named(chosen.rules or "hearthstone"), chosen.deck
    _check_options(asked, rules, deck)
    names = list(rules.seats) if asked.going in (None, "both") else [str(asked.going)]
    size, in_hand = rules.usual_size if chosen.size is None else chosen.size, 0
    if deck is not None:
        size, in_hand = deck.size, len(deck.starts_in_hand)
        names = ["second"] if deck.always_second else names
    weaknesses = _from_list(asked.weaknesses, "weaknesses", deck, WEAKNESS, rules.takes_weaknesses)
    basics = _from_list(asked.basics, "basics", deck, BASIC, rules.takes_basics)
    keep = asked.keep or 0
    setup = Setup(
        rules,
        size,
        extra_draws=asked.extra_draws,
        keep=keep + in_hand,
        weaknesses=rules.usual_weaknesses if weaknesses is None else weaknesses,
        mulligans=USUAL_MULLIGANS if asked.mulligans is None else asked.mulligans,
    )
    setups = {name: replace(setup, second=name == "second") for name in names}
    dealt = min(one.hand_size for one in setups.values())
    if in_hand > dealt:
        raise InputError(f"That deck has {in_hand} Quests, more than a hand holds. Take some out.")
    why = f"you can be dealt as few as {dealt}"
    if in_hand:
        why += f", and {count(in_hand, 'Quest')} must be among them"
    check_range("keep", keep, 0, dealt - in_hand, why=why)
    return Seats(setups, chosen, basics)


def lists_basics(deck: Deck | None) -> bool:
    return _listed(deck, BASIC) is not None


def _listed(deck: Deck | None, role: str) -> int | None:
    """How many such cards the list has, if it can tell."""
    if deck is None:
        return None
    copies = copies_in_role(deck, role)
    return copies if copies or deck.group(role) else None


def _from_list(
    given: int | None, option: str, deck: Deck | None, role: str, applies: bool
) -> int | None:
    listed = _listed(deck, role) if applies else None
    if listed is not None and given is not None:
        raise InputError(f"The list already gives its {option}: {listed}. Leave {option} out.")
    return given if listed is None else listed


def _check_options(asked: Asked, rules: Rules, deck: Deck | None) -> None:
    limited = (
        ("mulligans", asked.mulligans, [r.name for r in RULES.values() if r.takes_mulligans]),
        ("basics", asked.basics, [r.name for r in RULES.values() if r.takes_basics]),
        ("weaknesses", asked.weaknesses, [r.name for r in RULES.values() if r.takes_weaknesses]),
        ("keep", asked.keep, [r.name for r in RULES.values() if r.takes_keep]),
    )
    for option, given, games in limited:
        if given is not None and rules.name not in games:
            names = join((f"`rules:{name}`" for name in games), "or")
            raise InputError(f"{option} applies only with {names}. Add that, or leave it out.")
    if asked.going and not rules.has_seats:
        raise InputError(f"{rules.title} has no first or second player's hand. Leave out going.")
    if deck and deck.always_second and asked.going == "first":
        raise InputError("With Aya this deck always goes second. Leave out going.")
