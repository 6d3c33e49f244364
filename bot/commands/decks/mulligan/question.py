"""From the options of /mulligan to a question that makes sense, or an error."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.commands.decks.mulligan.options import Options
from calculators.decks.deck import Deck
from calculators.decks.mulligan.solver import Piece, Setup, copies_for_goal
from calculators.decks.want.parse import Wanted, parse_want
from calculators.errors import InputError, check_range
from calculators.rates import parse_rate
from calculators.text import count, join

_RULES = {
    "hearthstone": "Hearthstone's mulligan",
    "redraw": "A tossed card can come straight back",
    "arkham": "Arkham's mulligan",
    "none": "No mulligan",
}


@dataclass(frozen=True, slots=True)
class Question:
    wanted: list[Wanted]
    """Empty for a deck's overview."""
    games: dict[str, Setup]
    """By seat. Arkham has `first` only."""
    turn: int
    goal: Fraction | None
    deck: Deck | None

    @property
    def pieces(self) -> list[Piece]:
        return [wanted.piece for wanted in self.wanted]

    @property
    def game(self) -> Setup:
        return next(iter(self.games.values()))

    @property
    def size(self) -> int:
        return self.game.deck

    def per_seat(self, texts: dict[str, str]) -> str:
        if self.game.rules == "arkham":
            return texts["first"]
        return ", ".join(f"{text} going {seat}" for seat, text in texts.items())

    def footer(self) -> str:
        game, parts = self.game, []
        for wanted in self.wanted:
            piece, names = wanted.piece, [card.name for card in wanted.cards]
            listing = f" ({join(names)})" if names and names != [wanted.label] else ""
            parts.append(
                f"{wanted.label}: " * (wanted.label != COPY)
                + f"{piece.need} of {count(piece.copies, 'copy', 'copies')} "
                + f"by turn {piece.by or self.turn}{listing}"
            )
        kept = game.keep - len(self.deck.starts_in_hand if self.deck else ())
        weaknesses = count(game.weaknesses, "weakness", "weaknesses")
        assumed = [
            f"Deck of {game.deck}" + f" with {weaknesses}" * bool(game.weaknesses),
            _RULES[game.rules],
            f"{count(kept, 'other card')} kept" * bool(kept),
            count(game.extra_draws, "extra draw") * bool(game.extra_draws),
            "Aya always goes second" * bool(self.deck and self.deck.always_second),
        ]
        return ". ".join(filter(None, assumed + parts)) + "."


COPY = "copy"


def read_question(options: Options, given: Deck | int | None) -> Question:
    deck = given if isinstance(given, Deck) else None
    _check_combination(options, deck)
    games = _games(options, given)
    goal = None if options.goal is None else parse_rate(options.goal, "goal")
    turn = options.turn or 1
    if options.want is not None:
        wanted = parse_want(options.want, deck)
    elif options.copies is not None:
        wanted = [Wanted(COPY, Piece(options.copies, options.need or 1))]
    elif goal is not None:  # With no copies given, answer for the number that reaches the goal.
        piece, game = Piece(options.need or 1, options.need or 1), next(iter(games.values()))
        copies = copies_for_goal(piece, goal, game, turn) or max(piece.need, game.room)
        wanted = [Wanted(COPY, replace(piece, copies=copies))]
    else:
        wanted = []
    if goal is not None and len(wanted) > 1:
        raise InputError("goal finds the copies of one piece. Leave it out, or want one piece.")
    if deadlines := [one.piece.by for one in wanted if one.piece.by]:
        if len(deadlines) == len(wanted) and options.turn not in (None, max(deadlines)):
            raise InputError(
                "Every piece has its own `by`, so turn would do nothing. Leave it out."
            )
        turn = options.turn or max(deadlines)
        if len(wanted) == 1:  # Its deadline is simply the question's turn.
            wanted = [replace(wanted[0], piece=replace(wanted[0].piece, by=None))]
    return Question(wanted, games, turn, goal, deck)


def _check_combination(options: Options, deck: Deck | None) -> None:
    asked = (options.copies, options.want, options.goal) != (None, None, None)
    arkham, hand = options.rules == "arkham", options.hand is not None
    conflicts = {
        "Give either want, or copies and need, but not both. In want, write `2 of 6`.": (
            options.want is not None and (options.copies or options.need)
        ),
        "Say what you are looking for: `copies:2` or `want:1 of 2 and 1 of 4`. "
        "A deck code alone gets an overview.": (
            not asked and (not deck or hand or options.need or options.turn)
        ),
        "Give either hand or keep: with hand, the reply chooses what to keep.": (
            hand and options.keep is not None
        ),
        "Give either hand or goal: a dealt hand can't change the deck.": (
            hand and options.goal is not None
        ),
        "With rules:none there is no mulligan to advise on. Leave out hand or rules.": (
            hand and options.rules == "none"
        ),
        "weaknesses applies only with `rules:arkham`. Add that, or leave it out.": (
            options.weaknesses is not None and not arkham
        ),
        "Arkham has no first or second player's hand. Leave out going.": arkham and options.going,
        "A deck code is Hearthstone's. With rules:arkham, give deck as a size.": arkham and deck,
        "With Aya this deck always goes second. Leave out going.": (
            deck and deck.always_second and options.going == "first"
        ),
    }
    for message, applies in conflicts.items():
        if applies:
            raise InputError(message)


def _games(options: Options, deck: Deck | int | None) -> dict[str, Setup]:
    arkham = options.rules == "arkham"
    seats = ["first", "second"] if options.going in (None, "both") else [str(options.going)]
    size, in_hand = 33 if arkham else 30, 0
    if isinstance(deck, Deck):
        size, in_hand = deck.size, len(deck.starts_in_hand)
        seats = ["second"] if deck.always_second else seats
    elif deck is not None:
        size = deck
    weaknesses = 2 * arkham if options.weaknesses is None else options.weaknesses
    keep = options.keep or 0
    games = {
        seat: Setup(
            size, seat == "second", options.rules, options.extra_draws, keep + in_hand, weaknesses
        )
        for seat in (["first"] if arkham else seats)
    }
    dealt = min(game.hand_size for game in games.values())
    if in_hand > dealt:
        raise InputError(f"That deck has {in_hand} Quests, more than a hand holds. Take some out.")
    quests = f", and {count(in_hand, 'Quest')} must be among them" * bool(in_hand)
    check_range("keep", keep, 0, dealt - in_hand, why=f"you can be dealt as few as {dealt}{quests}")
    return games
