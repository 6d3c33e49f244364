"""A card and a deck, of any game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b

from calculators.text import fold, join


@dataclass(frozen=True, slots=True)
class Card:
    names: tuple[str, ...]
    """The name to show, then whatever else it goes by: other languages, a front face, a number."""
    cost: int | None = None
    """None where it has none, as a land, or where it is unknown."""
    groups: tuple[str, ...] = ()
    """The names of its game's groups that it is in, its types among them."""
    known: bool = True
    """False if its game has a card table that lacks it. Its cost and groups may then be missing."""
    starts_in_hand: bool = False
    any_number: bool = False
    """The game's copy limit does not hold for it: a basic land, or a made-up name."""
    full_name: str = ""
    """Where a list may show only part of it, such as the front face."""
    split: bool = False
    """It has two costs, so `cost` is None."""
    copy_limit: int | None = None
    """Where it differs from its game's."""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def identity(self) -> str:
        """Equal for one card in any two lists."""
        return (self.full_name or self.name).casefold()


@dataclass(frozen=True, slots=True)
class Group:
    """A set of cards that a game knows by a word."""

    name: str
    plural: str
    also: tuple[str, ...] = ()
    """Other spellings."""
    within: tuple[str, ...] = ()
    """The groups that hold all of it."""

    @classmethod
    def adjective(cls, name: str) -> "Group":
        return cls(name, f"{name} cards", (f"{name} card", cls.regular(name).plural))

    @classmethod
    def regular(cls, name: str, *also: str) -> "Group":
        if name.endswith("y") and not name.endswith(("ay", "ey", "oy")):
            return cls(name, f"{name[:-1]}ies", also)
        return cls(name, name + ("es" if name.endswith(("s", "x", "ch", "sh")) else "s"), also)


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards that are shuffled, which are not always all that a list names."""

    text: str
    """With `rules`, it reads as this deck again."""
    rules: str
    """The `rules` asked for, or else those of the game that was recognised."""
    cards: Mapping[Card, int]
    """Each card and its copies, by cost. No two have the same name."""
    groups: tuple[Group, ...] = ()
    """Every group of its game, even one with no card here. A made-up list has none."""
    drop: str | None = None
    """The group that `2-drop` means, or None for any card of that cost."""
    left_out: Mapping[str, int] = field(default_factory=dict)
    """What is listed and not shuffled: `{"the sideboard": 15, "the base (Echo Base)": 0}`."""
    warnings: tuple[str, ...] = ()
    """For every answer about this deck."""
    always_second: bool = False
    game: str | None = None
    """Whose cards these are: `magic` under `rules:commander` too. None for a made-up list."""

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    @property
    def starts_in_hand(self) -> list[Card]:
        return [card for card, n in self.cards.items() if card.starts_in_hand for _ in range(n)]

    @property
    def unknown(self) -> list[Card]:
        return [card for card in self.cards if not card.known]

    @property
    def digest(self) -> str:
        """The same for the same cards, however they were listed."""
        listing = sorted((card.identity, copies) for card, copies in self.cards.items())
        return blake2b(ascii(listing).encode(), digest_size=12).hexdigest()

    def group(self, typed: str) -> Group | None:
        """The game's group of this name, singular or plural."""
        key = fold(typed)
        for group in self.groups:
            if key in map(fold, (group.name, group.plural, *group.also)):
                return group
        return None

    def copies_in(self, group: str) -> int:
        return sum(copies for card, copies in self.cards.items() if group in card.groups)

    @property
    def left_out_note(self) -> str:
        """A sentence for the footer, or nothing."""
        parts = [f"{what} ({n})" if n else what for what, n in self.left_out.items()]
        return f"Left out: {', '.join(parts)}." if parts else ""

    @property
    def unknown_warning(self) -> str:
        """For an answer that a cost or a group went into. A code has it among `warnings`."""
        if not self.unknown or self.game == "hearthstone":
            return ""
        verb, them = ("is", "it") if len(self.unknown) == 1 else ("are", "them")
        missing = f"{some_of(self.unknown)} {verb} not in the card data"
        if self.game == "pokemon":
            return f"{missing}, and so not counted as Basic. To count one, add (Basic) to its line."
        return f"{missing}, so no cost or group has {them}."

    @property
    def split_warning(self) -> str:
        """For an answer that a cost went into. Nothing if no card has two."""
        split = [card for card in self.cards if card.split]
        return f"No cost counts {some_of(split)}: a split card has two." if split else ""


def some_of(cards: Sequence[Card]) -> str:
    names = [card.name for card in cards]
    if len(names) > 3:
        names[2:] = [f"{len(names) - 2} more"]
    return join(names)


def by_cost(cards: Mapping[Card, int]) -> dict[Card, int]:
    order = sorted(cards, key=lambda card: (card.cost is None, card.cost, card.name))
    return {card: cards[card] for card in order}
