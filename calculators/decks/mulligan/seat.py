"""A goal in one seat, checked and put in the terms that the counting uses."""

from calculators.decks.mulligan.dealer import Dealer
from calculators.decks.mulligan.goal import MAX_PIECES, Counts, Goal, Need, Setup
from calculators.decks.rules import MAX_DECK_SIZE, MAX_EXTRA_DRAWS, MAX_MULLIGANS, MAX_TURN
from calculators.errors import InputError, check_range
from calculators.text import count

Start = tuple[Counts, Counts]
"""The hand that is kept, and the cards that went to the bottom of the deck."""


class Seat:
    def __init__(self, goal: Goal, setup: Setup, dealer: Dealer | None = None) -> None:
        self.goal, self.setup, self.dealer = goal, setup, dealer or Dealer()
        self.slots = setup.hand_size - setup.keep
        """The cards of a hand that are left to chance. Hands are counted without the others."""
        self.copies = tuple([0 if k.weakness else k.copies - k.held for k in goal.kinds])
        """What a hand can be dealt."""
        self.nothing = (0,) * len(goal.kinds)
        self._check_setup()
        self._check_goal()

        self.limits = [self._limit(need) for need in goal.needs]
        """Each need's `most`, where the deck has the cards to pass it."""
        self.more_is_better = self.limits.count(None) == len(self.limits)
        counted = [kind for index in goal.combos[0] for kind in goal.needs[index].kinds]
        self.plain = len(goal.combos) == 1 and len(set(counted)) == len(counted)
        """One combo, whose pieces share no card."""
        self.enough = self._enough()
        """The count of each kind that settles every need for it, so that more changes nothing."""
        self.last_turn = max([goal.due(need) for need in goal.needs])
        if self.reaches_bottom(self.last_turn):
            raise InputError(
                f"By turn {self.last_turn} a deck of {setup.deck} is drawn down to the cards that "
                "a mulligan put on the bottom. Ask about an earlier turn or a larger deck."
            )

    def capped(self, hand: Counts) -> Counts:
        return tuple(map(min, hand, self.enough))

    def start(self, hand: Counts, bottom: Counts) -> Start:
        """The same value for all starts that differ only in cards that no longer matter."""
        buried = [b if n < e else 0 for n, b, e in zip(hand, bottom, self.enough, strict=True)]
        return self.capped(hand), tuple(buried)

    def draws(self, turn: int, pile: int) -> int:
        """A turn past the end of the deck draws all of it."""
        return min(self.setup.draws(turn), pile - self.setup.rules.prizes)

    def reaches_bottom(self, turn: int) -> bool:
        """Whether the draws can outlast the shuffled cards, and come to some that are not."""
        setup, rules = self.setup, self.setup.rules
        if rules.tossed == "bottom":
            tossed = min(self.slots, rules.most_tossed or self.slots)
            return tossed > 0 and setup.draws(turn) > setup.deck - setup.hand_size - tossed
        if rules.takes_mulligans and setup.mulligans > rules.free_mulligans:
            return setup.draws(turn) > setup.deck - setup.hand_size
        return False

    def _limit(self, need: Need) -> int | None:
        return None if need.most is None or need.most >= self.goal.copies(need) else need.most

    def _enough(self) -> Counts:
        goal, enough = self.goal, list(self.nothing)
        for combo in goal.combos:
            used = list(self.nothing)
            for index in combo:
                need, limit = goal.needs[index], self.limits[index]
                for kind in need.kinds:
                    before = used[kind]
                    used[kind] = before + need.least if need.another else max(before, need.least)
                    enough[kind] = max(enough[kind], used[kind], 0 if limit is None else limit + 1)
        return tuple(
            [max(0, min(n, k.copies) - k.held) for n, k in zip(enough, goal.kinds, strict=True)]
        )

    def _check_setup(self) -> None:
        setup, rules, size = self.setup, self.setup.rules, self.setup.hand_size
        check_range("extra_draws", setup.extra_draws, 0, MAX_EXTRA_DRAWS)
        check_range("mulligans", setup.mulligans, 0, MAX_MULLIGANS)
        if setup.keep:
            if not rules.takes_keep:
                raise InputError(f"In {rules.title} a hand stays or goes whole. Leave out keep.")
            check_range("keep", setup.keep, 0, size, why=f"you are dealt {size} cards")
        if setup.weaknesses:
            most = MAX_DECK_SIZE - 2 * size if rules.takes_weaknesses else 0
            check_range("weaknesses", setup.weaknesses, 0, most)
        least, why = size + setup.weaknesses, "it must deal a hand"
        if rules.mulligan == "replace" and rules.tossed != "mixed" and self.slots:
            least += min(self.slots, rules.most_tossed or size)
            why = "it must deal a hand and replace it"
        elif rules.prizes:
            least += rules.prizes
            why = "it must deal a hand and the prizes"
        check_range("deck", setup.deck, least, MAX_DECK_SIZE, why=why if setup.deck < least else "")

    def _check_goal(self) -> None:
        goal, setup = self.goal, self.setup
        check_range("turn", goal.turn, 0, MAX_TURN)
        check_range("The number of pieces", len(goal.needs), 1, MAX_PIECES)
        for need in goal.needs:
            if need.by is not None:
                check_range("by", need.by, 0, MAX_TURN)
        for kind in goal.kinds:
            if kind.held:
                check_range("held", kind.held, 0, min(kind.copies, setup.keep))
        if (copies := sum(self.copies)) > setup.room:
            raise InputError(
                f"That is {count(copies, 'copy', 'copies')}, but the deck has only "
                f"{count(setup.room, 'card')} that could be them. "
                "Use fewer copies or a larger deck."
            )
        if (wanted := sum([k.copies for k in goal.kinds if k.weakness])) > setup.weaknesses:
            raise InputError(
                f"You want from {count(wanted, 'weakness', 'weaknesses')}, but the deck is set to "
                f"have {setup.weaknesses}. Leave out weaknesses, or raise it."
            )
