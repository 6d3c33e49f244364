"""How each game deals, as data. Nothing elsewhere asks which game it is."""

from dataclasses import dataclass, replace
from typing import Literal

from calculators.errors import InputError, quote
from calculators.text import join

MAX_DECK_SIZE = 250
MAX_TURN = 30
MAX_EXTRA_DRAWS = 30
MAX_MULLIGANS = 4
USUAL_MULLIGANS = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """How one game, or one of its formats, deals an opening hand and draws each turn."""

    name: str
    """The value of the `rules` option."""
    game: str
    """Whose cards it is played with: `magic` for `commander` too."""
    title: str
    mulligan_words: str
    """How a footer names the mulligan."""
    mulligan: Literal["replace", "whole", "london", "redeal", "none"]
    """Replace some cards; redraw the whole hand once; London; redeal without a Basic; none."""
    hands: tuple[int, int]
    """Cards dealt, going first and second."""
    usual_size: int
    """Of the deck that is drawn from, so without a commander, a leader and the like."""
    other_sizes: tuple[int, ...] | None = ()
    """Those that are no surprise either. None in a game whose decks have no usual size."""
    least_size: int = 1
    most_size: int = MAX_DECK_SIZE
    copy_limit: int | None
    """Of one named card. A card table may know better: a legendary, a basic land."""
    drawless_turns: tuple[int, int] = (0, 0)
    """Opening turns with no draw, going first and second."""
    draws_a_turn: int = 1
    seats: tuple[str, ...] = ("first", "second")
    """The values of `going`, and the keys of a reply's JSON."""
    seat_words: tuple[str, str] = ("going first", "going second")
    tossed: Literal["aside", "mixed", "bottom"] = "aside"
    """Replaced cards are shuffled in after the new ones are dealt, or before, or never."""
    most_tossed: int | None = None
    free_mulligans: int = 0
    prizes: int = 0
    has_curve: bool = True
    """Cards have a cost, which is paid from a supply that grows each turn."""
    usual_weaknesses: int = 0
    """Cards that are never in an opening hand. A game with 0 has no such thing."""
    second_gets: str = ""
    """A card from outside the deck that the second player is given: `The Coin`."""
    fits_any_deck: bool = False
    """True for a mulligan that can be tried on a deck of any game."""

    @property
    def has_seats(self) -> bool:
        return len(self.seats) > 1

    @property
    def seats_differ(self) -> bool:
        """Whether going second changes any chance."""
        return len(set(self.hands)) > 1 or len(set(self.drawless_turns)) > 1

    @property
    def has_choice(self) -> bool:
        """Whether a dealt hand leaves the player anything to decide."""
        return self.mulligan in ("replace", "whole", "london")

    @property
    def takes_mulligans(self) -> bool:
        return self.mulligan == "london"

    @property
    def takes_basics(self) -> bool:
        return self.mulligan == "redeal"

    @property
    def takes_keep(self) -> bool:
        """Whether some cards can stay in hand whatever becomes of the others."""
        return self.mulligan in ("replace", "none")

    @property
    def takes_weaknesses(self) -> bool:
        return self.usual_weaknesses > 0

    @property
    def usual_sizes(self) -> tuple[int, ...]:
        return () if self.other_sizes is None else (self.usual_size, *self.other_sizes)

    def allows_size(self, size: int) -> bool:
        return self.least_size <= size <= self.most_size

    def is_part_of_a_deck(self, size: int) -> bool:
        """Whether so few cards are more likely some of a deck's than a deck that is a few short."""
        return size < 0.9 * self.least_size

    @property
    def size_words(self) -> str:
        """The legal sizes: `60`, `at least 60` or `40 to 60`."""
        if self.least_size == self.most_size:
            return str(self.least_size)
        if self.most_size == MAX_DECK_SIZE:
            return f"at least {self.least_size}"
        return f"{self.least_size} to {self.most_size}"


_HEARTHSTONE = Rules(
    name="hearthstone",
    game="hearthstone",
    title="Hearthstone",
    mulligan_words="Hearthstone's mulligan",
    mulligan="replace",
    hands=(3, 4),
    usual_size=30,
    copy_limit=2,
    second_gets="The Coin",
)
_MAGIC = Rules(
    name="magic",
    game="magic",
    title="Magic",
    mulligan_words="London mulligan",
    mulligan="london",
    hands=(7, 7),
    usual_size=60,
    other_sizes=(80,),  # With Yorion.
    least_size=60,
    copy_limit=4,
    drawless_turns=(1, 0),
    seat_words=("on the play", "on the draw"),
)
_GAMES = (
    _HEARTHSTONE,
    replace(
        _HEARTHSTONE,
        name="redraw",
        mulligan_words="A tossed card can come straight back",
        tossed="mixed",
        fits_any_deck=True,
    ),
    Rules(
        name="arkham",
        game="arkham",
        title="Arkham Horror",
        mulligan_words="Arkham's mulligan",
        mulligan="replace",
        hands=(5, 5),
        usual_size=33,
        other_sizes=None,
        copy_limit=2,
        drawless_turns=(1, 1),
        seats=("first",),
        has_curve=False,
        usual_weaknesses=2,
    ),
    replace(
        _HEARTHSTONE, name="none", mulligan_words="No mulligan", mulligan="none", fits_any_deck=True
    ),
    _MAGIC,
    replace(
        _MAGIC,
        name="limited",
        title="Limited",
        usual_size=40,
        other_sizes=(),
        least_size=40,
        copy_limit=None,
    ),
    replace(
        _MAGIC,
        name="commander",
        title="Commander",
        mulligan_words="London mulligan, the first one free",
        usual_size=99,
        other_sizes=(98,),  # With two commanders.
        least_size=98,
        most_size=99,
        copy_limit=1,
        drawless_turns=(0, 0),
        free_mulligans=1,
    ),
    Rules(
        name="lorcana",
        game="lorcana",
        title="Lorcana",
        mulligan_words="Lorcana's mulligan",
        mulligan="replace",
        hands=(7, 7),
        usual_size=60,
        least_size=60,
        copy_limit=4,
        drawless_turns=(1, 0),
    ),
    Rules(
        name="pokemon",
        game="pokemon",
        title="Pokémon",
        mulligan_words="A hand with no Basic is dealt again",
        mulligan="redeal",
        hands=(7, 7),
        usual_size=60,
        least_size=60,
        most_size=60,
        copy_limit=4,
        prizes=6,
        has_curve=False,
    ),
    Rules(
        name="yugioh",
        game="yugioh",
        title="Yu-Gi-Oh",
        mulligan_words="Yu-Gi-Oh has no mulligan",
        mulligan="none",
        hands=(5, 5),
        usual_size=40,
        least_size=40,
        most_size=60,
        copy_limit=3,
        drawless_turns=(1, 0),
        has_curve=False,
    ),
    Rules(
        name="onepiece",
        game="onepiece",
        title="One Piece",
        mulligan_words="One Piece's mulligan: the whole hand, once",
        mulligan="whole",
        hands=(5, 5),
        usual_size=50,
        least_size=50,
        most_size=50,
        copy_limit=4,
        drawless_turns=(1, 0),
    ),
    Rules(
        name="swu",
        game="swu",
        title="Star Wars Unlimited",
        mulligan_words="Star Wars Unlimited's mulligan: the whole hand, once",
        mulligan="whole",
        hands=(6, 6),
        usual_size=50,
        least_size=50,
        copy_limit=3,
        drawless_turns=(1, 1),
        draws_a_turn=2,
    ),
    Rules(
        name="riftbound",
        game="riftbound",
        title="Riftbound",
        mulligan_words="Riftbound's mulligan: up to 2 cards, to the bottom",
        mulligan="replace",
        hands=(4, 4),
        usual_size=39,
        least_size=39,
        copy_limit=3,
        tossed="bottom",
        most_tossed=2,
    ),
)
RULES = {rules.name: rules for rules in _GAMES}


def rules_named(name: str | None) -> Rules:
    """The rules for a value of the `rules` option. With none, they are Hearthstone's."""
    if name is None:
        return _HEARTHSTONE
    if name not in RULES:
        raise InputError(f"rules can't be {quote(name)}. Use {join(RULES, 'or')}.")
    return RULES[name]
