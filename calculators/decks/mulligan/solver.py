"""The chance to hold some cards in time, with the best mulligan for every dealt hand."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from math import comb, perm
from operator import add, sub

from calculators.decks.mulligan.deadlines import Draws
from calculators.errors import InputError, check_range, quote
from calculators.text import count, join

RULES = ("hearthstone", "redraw", "arkham", "none")
MAX_MULLIGAN_DECK = 100
MAX_PIECES = 4
MAX_TURN = 30
MAX_EXTRA_DRAWS = 30

Counts = tuple[int, ...]
"""How many cards of each piece."""


@dataclass(frozen=True, slots=True)
class Piece:
    """At least `need` of `copies` cards, by turn `by` or else by the question's turn."""

    copies: int
    need: int = 1
    by: int | None = None
    held: int = 0
    """The copies that always start in hand. They are among the game's `keep`."""


@dataclass(frozen=True, slots=True)
class Setup:
    deck: int = 30
    second: bool = False
    rules: str = "hearthstone"
    extra_draws: int = 0
    keep: int = 0
    """Cards that are always dealt and kept."""
    weaknesses: int = 0

    @property
    def hand_size(self) -> int:
        return 5 if self.rules == "arkham" else 4 if self.second else 3

    @property
    def room(self) -> int:
        """The cards that could be copies of something wanted."""
        return self.deck - self.keep - self.weaknesses

    def draws(self, turn: int) -> int:
        return turn - (self.rules == "arkham") + self.extra_draws


@dataclass(frozen=True, slots=True)
class Dealt:
    name: str
    piece: int | None
    fixed: bool = False
    """It always starts in hand, and is kept."""


@dataclass(frozen=True, slots=True)
class Keep:
    keep: tuple[Dealt, ...]
    p: Fraction


class Mulligan:
    """One question in one seat. Chances are integers over a shared denominator until the end."""

    def __init__(self, pieces: Sequence[Piece], game: Setup, turn: int) -> None:
        _check(pieces, game, turn)
        self.pieces, self.game, self.turn = tuple(pieces), game, turn
        self._copies = tuple(piece.copies - piece.held for piece in pieces)
        self.needs = tuple(max(0, piece.need - piece.held) for piece in pieces)
        self._slots = game.hand_size - game.keep
        self._draw_lists: dict[tuple[Counts, int, int], list[tuple[Counts, int]]] = {}
        self._after = self._later_draws(turn)
        self._finish: dict[Counts, int] = {}
        # Every number of replacements has a denominator that divides this one.
        pool = game.room - self._slots * (game.rules != "redraw")
        self._swaps = 1 if game.rules == "none" else perm(pool, self._slots)
        self.deals = dict(self._draw(self._copies, game.room, self._slots))
        """Each dealt hand, and its ways."""

        self.policy: dict[Counts, Counts] = {}
        """What to keep of each dealt hand."""
        total = 0
        for dealt, ways in self.deals.items():
            # Tossing a card that is of no use never hurts, so only useful ones are searched.
            keeps = product(*(range(n + 1) for n in map(min, dealt, self.needs)))
            value, _, self.policy[dealt] = max((self._value(dealt, k), sum(k), k) for k in keeps)
            total += ways * value
        self.p = self._chance(total)

    @property
    def dealt(self) -> Fraction:
        """The chance that the hand as dealt already holds everything."""
        ways = [n for dealt, n in self.deals.items() if min(map(sub, dealt, self.needs)) >= 0]
        return Fraction(sum(ways), sum(self.deals.values()))

    def with_policy(self, policy: dict[Counts, Counts]) -> Fraction:
        return self._chance(sum(n * self._value(d, policy[d]) for d, n in self.deals.items()))

    def without_mulligan(self) -> Fraction:
        return self._chance(sum(n * self._value(d, d, self._slots) for d, n in self.deals.items()))

    def by_turn(self, last: int) -> dict[int, Fraction]:
        """The chance on each turn, under the keep rule chosen for `turn`."""
        hands, after = self._opening_hands(), self._later_draws(last)
        chances = {}
        for turn in range(1, last + 1):
            due = [
                turn if piece.by is None else piece.by if turn >= self.turn else min(turn, piece.by)
                for piece in self.pieces
            ]
            ways = sum(n * self._complete(after, hand, due) for hand, n in hands.items())
            chances[turn] = Fraction(ways, sum(hands.values()) * after.orders)
        return chances

    def by_piece(self) -> list[Fraction]:
        """The chance of each piece alone, under the keep rule chosen for all of them."""
        hands = self._opening_hands()
        chances = []
        for i, piece in enumerate(self.pieces):
            draws = self.game.draws(piece.by or self.turn)
            ways = sum(
                n
                * self._after.ways([(draws, (self._copies[i] - hand[i], self.needs[i] - hand[i]))])
                for hand, n in hands.items()
            )
            chances.append(Fraction(ways, sum(hands.values()) * self._after.orders))
        return chances

    def choices(self, hand: Sequence[Dealt]) -> list[Keep]:
        """Every way to mulligan this hand, best first. At a tie, keeping more comes first."""
        free = [card for card in hand if not card.fixed]
        dealt = self._count(free)
        if len(free) != self._slots or dealt not in self.deals:
            raise InputError(
                "This deck can't deal that hand: it has more of some cards than the deck does. "
                "Check hand against the copies."
            )
        copies = Counter(free)
        found = []
        for numbers in product(*(range(n, -1, -1) for n in copies.values())):
            kept = [card for card, n in zip(copies, numbers, strict=True) for _ in range(n)]
            value = self._value(dealt, self._count(kept), len(kept))
            fixed = [card for card in hand if card.fixed]
            found.append(Keep((*fixed, *kept), Fraction(value, self._swaps * self._after.orders)))
        return sorted(found, key=lambda choice: (-choice.p, -len(choice.keep)))

    def _count(self, cards: Sequence[Dealt]) -> Counts:
        return tuple(sum(card.piece == i for card in cards) for i in range(len(self.pieces)))

    def _chance(self, ways: int) -> Fraction:
        return Fraction(ways, comb(self.game.room, self._slots) * self._swaps * self._after.orders)

    def _later_draws(self, turn: int) -> Draws:
        latest = max(turn, *(piece.by or 0 for piece in self.pieces))
        return Draws(self.game.deck - self.game.hand_size, self.game.draws(latest))

    def _complete(self, after: Draws, hand: Counts, due: Sequence[int]) -> int:
        """The orders of the deck that complete this opening hand in time."""
        left = zip(map(sub, self._copies, hand), map(sub, self.needs, hand), strict=True)
        return after.ways(list(zip(map(self.game.draws, due), left, strict=True)))

    def _value(self, dealt: Counts, keep: Counts, kept: int | None = None) -> int:
        start, replacements, scale = self._replace(dealt, keep, kept)
        total = 0
        for new, ways in replacements:
            hand = tuple(map(add, start, new))
            if (finish := self._finish.get(hand)) is None:
                due = [piece.by or self.turn for piece in self.pieces]
                finish = self._finish[hand] = self._complete(self._after, hand, due)
            total += ways * finish
        return total * scale

    def _opening_hands(self) -> dict[Counts, int]:
        hands: dict[Counts, int] = defaultdict(int)
        for dealt, ways in self.deals.items():
            start, replacements, scale = self._replace(dealt, self.policy[dealt], None)
            for new, n in replacements:
                hands[tuple(map(add, start, new))] += ways * n * scale
        return hands

    def _replace(
        self, dealt: Counts, keep: Counts, kept: int | None
    ) -> tuple[Counts, list[tuple[Counts, int]], int]:
        """What stays, each set of replacements with its ways, and the factor to `_swaps`.

        `kept` counts all the cards that stay, where some are of no piece.
        """
        kept = sum(keep) if kept is None else kept
        if self.game.rules == "none":
            keep, kept = dealt, self._slots
        out, gone = (keep, kept) if self.game.rules == "redraw" else (dealt, self._slots)
        pool, new = self.game.room - gone, self._slots - kept
        draws = self._draw(tuple(map(sub, self._copies, out)), pool, new)
        return keep, draws, self._swaps // comb(pool, new)

    def _draw(self, copies: Counts, pool: int, cards: int) -> list[tuple[Counts, int]]:
        """The multivariate hypergeometric counts."""
        if not copies:
            return [((), ways)] if (ways := comb(pool, cards)) else []
        key = copies, pool, cards
        if key not in self._draw_lists:
            self._draw_lists[key] = [
                ((n, *rest), comb(copies[0], n) * ways)
                for n in range(min(copies[0], cards) + 1)
                for rest, ways in self._draw(copies[1:], pool - copies[0], cards - n)
            ]
        return self._draw_lists[key]


def mulligan_odds(
    *,
    pieces: Sequence[Piece],
    deck: int = 30,
    turn: int = 1,
    second: bool = False,
    rules: str = "hearthstone",
    extra_draws: int = 0,
    keep: int = 0,
    weaknesses: int = 0,
) -> Fraction:
    """P = sum over dealt hands of P(hand) * max over keeps of P(every piece in time)."""
    return Mulligan(pieces, Setup(deck, second, rules, extra_draws, keep, weaknesses), turn).p


def with_copies(piece: Piece, copies: int, game: Setup, turn: int) -> tuple[Fraction, Fraction]:
    """The chance as dealt and the chance in time, had the deck this many copies."""
    if copies < max(piece.need, piece.held):
        return Fraction(0), Fraction(0)
    solved = Mulligan([replace(piece, copies=copies)], game, turn)
    return solved.dealt, solved.p


def copies_for_goal(piece: Piece, goal: Fraction, game: Setup, turn: int) -> int | None:
    enough = range(piece.need, game.room + piece.held + 1)
    return next((n for n in enough if with_copies(piece, n, game, turn)[1] >= goal), None)


def _check(pieces: Sequence[Piece], game: Setup, turn: int) -> None:
    if game.rules not in RULES:
        raise InputError(f"rules can't be {quote(game.rules)}. Use {join(RULES, 'or')}.")
    check_range("The number of pieces", len(pieces), 1, MAX_PIECES)
    check_range("turn", turn, 1, MAX_TURN)
    check_range("extra_draws", game.extra_draws, 0, MAX_EXTRA_DRAWS)
    size = game.hand_size
    check_range("keep", game.keep, 0, size, why=f"you are dealt {size} cards")
    check_range(
        "weaknesses", game.weaknesses, 0, MAX_MULLIGAN_DECK - 10 if game.rules == "arkham" else 0
    )
    replaced = size - game.keep if game.rules in ("hearthstone", "arkham") else 0
    least = size + replaced + game.weaknesses
    why = "it must deal a hand" + (" and replace it" if replaced else "")
    check_range("deck", game.deck, least, MAX_MULLIGAN_DECK, why=why if game.deck < least else "")
    copies = sum(piece.copies - piece.held for piece in pieces)
    if copies > game.room:
        raise InputError(
            f"That is {count(copies, 'copy', 'copies')}, but the deck has only "
            f"{count(game.room, 'card')} that could be them. Use fewer copies or a larger deck."
        )
    for piece in pieces:
        check_range("copies", piece.copies, 1, MAX_MULLIGAN_DECK)
        check_range("need", piece.need, 1, piece.copies, why="you can't need more than there are")
        check_range("held", piece.held, 0, min(piece.copies, game.keep))
        check_range("by", turn if piece.by is None else piece.by, 1, MAX_TURN)
