"""The reply to a question about a deck: the chance, what to compare it with, and the keep rule."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from bot.commands.decks.mulligan.apart import chances_apart
from bot.commands.decks.mulligan.charts import chart_of
from bot.commands.decks.mulligan.copies_table import copies_table
from bot.commands.decks.mulligan.figures import Figures
from bot.commands.decks.mulligan.paying import pay_lines
from bot.commands.decks.mulligan.pots import playing, pot_lines
from bot.commands.decks.question import Question, by_turn
from bot.core.reply import Reply
from bot.numbers import one_in, percent, points
from calculators.decks.mulligan.best import chance, checked
from calculators.decks.mulligan.copies import copies_for_goal
from calculators.decks.mulligan.goal import COPY, Piece, ordinary_lands
from calculators.decks.mulligan.words import keep_rule
from calculators.decks.rules import USUAL_MULLIGANS
from calculators.decks.want import timing
from calculators.decks.want.kinds import LAND
from calculators.errors import InputError
from calculators.text import count, join

_RARE = Fraction(1, 100)


class Odds:
    """Counts a question in each of its seats, and words the reply."""

    def __init__(self, question: Question) -> None:
        self._question, self._goal, self._seats = question, question.want.goal, question.seats
        seats = question.seats.distinct
        for seat in seats.values():  # Refuse before any counting.
            checked(self._goal, seat)
        self._figures = {going: Figures(question, seat) for going, seat in seats.items()}
        self._first = next(iter(self._figures.values()))
        self._played = all(one.p_played is not None for one in self._figures.values())
        self._leads_as_dealt = self._is_about_the_lands_dealt()

    def reply(self, *, wants_json: bool, offers_best: bool) -> Reply:
        """With `offers_best`, ordinary keeps are set beside mulliganing for the goal."""
        if slip := self._more_than_is_drawn():
            return replace(slip, data=self._json() if wants_json else {})
        question, lines = self._question, []
        title = lead = self._lead()
        if question.target is not None:
            title, *lines = self._goal_lines(question.target)
            lines.append(f"With {self._so_many(self._goal.copies(self._goal.pieces[0]))}: {lead}")
        is_rare = all(0 < one.solved.p < _RARE for one in self._figures.values())
        if is_rare and not self._played and not self._leads_as_dealt:
            odds = {going: one_in(one.solved.p) for going, one in self._figures.items()}
            if title.startswith("<"):  # The percentage says too little.
                said = self._seats.per_seat(odds) if len(odds) > 1 else "".join(odds.values())
                title = f"{title.removesuffix('.')}: {said}."
            else:
                lines.append(f"That is {self._seats.per_seat(odds)}.")
        lines += self._mulligan_lines() if question.rules.has_choice else self._no_choice_lines()
        if offers_best and not all(map(self._is_screw_or_flood, self._goal.pieces)):
            lines += self._best_keeps_lines()
        lines += self._on_curve_lines() + pay_lines(question)
        if not self._played:
            lines += copies_table(question, self._figures, as_dealt=self._leads_as_dealt)
        chart, shows = chart_of(
            question, self._figures, played=self._played, as_dealt=self._leads_as_dealt
        )
        return Reply(
            title=title,
            lines=lines,
            footer=question.footer(),
            data=self._json() if wants_json else {},
            chart=chart,
            alt=f"{shows}. {lead}",
        )

    def _more_than_is_drawn(self) -> Reply | None:
        """The reply to a want such as `36 lands`, whose number is surely the deck's count."""
        question, goal = self._question, self._goal
        if self._played or any(one.solved.p for one in self._figures.values()):
            return None
        for piece in goal.pieces:
            turn, noun = goal.due(piece), piece.noun
            seen = max(seat.hand_size + seat.draws(turn) for seat in self._seats.by_name.values())
            if piece.least > seen:
                some = count(3 if noun.one == LAND else 1, noun.one, noun.many)
                if not question.want.names_cards:
                    some = some.replace(" ", f" of {piece.least} ", 1)
                return Reply(
                    title=f"0%: that asks to draw {self._so_many(piece.least, piece)} "
                    f"{by_turn(turn)}, and you see only {seen} cards.",
                    lines=[f"In want, say how many you hope to draw, as in `{some}`."],
                    footer=question.footer(),
                )
        return None

    def _percents(self, figure: Callable[[Figures], Fraction | None]) -> str:
        """One of the figures, for each seat."""
        found = {going: figure(one) for going, one in self._figures.items()}
        return self._seats.percents({going: p for going, p in found.items() if p is not None})

    def _lead(self) -> str:
        question = self._question
        if self._leads_as_dealt:
            return self._lead_as_dealt()
        chances = self._percents(lambda one: one.p_played if self._played else one.solved.p)
        comma = "," if question.rules.seats_differ else ""
        how = playing(question) if self._played else self._seats.keeping()
        lead = f"{chances}{comma} {question.when()}{how and ', '}{how}"
        dealt = self._percents(lambda one: one.solved.dealt)
        if not self._played and (apart := chances_apart(question)):
            return f"{lead}, if one card may count twice; if not, {self._seats.percents(apart)}."
        if self._is_about_the_deal():
            return f"{lead}; as dealt, {dealt}."
        if self._may_mean_the_deal() and dealt != chances:
            return f"{lead}; in the opening hand, {dealt}."
        if [*self._figures] == ["second"] and (five := self._on_their_turn()):
            return f"{lead}; {five}."
        return f"{lead}."

    def _lead_as_dealt(self) -> str:
        """The chance in the first seven cards, which are alike in both seats, and then as kept."""
        dealt, question = self._first.solved.dealt, self._question
        rarity = f", or {one_in(dealt)}," if 0 < dealt < _RARE else ""
        kept = f"{self._percents(lambda one: one.solved.p)} {question.when()}"
        if self._is_about_the_deal():
            kept = percent(self._first.solved.p)
        keeping = self._seats.keeping()
        return f"{percent(dealt)}{rarity} in the opening hand as dealt; {keeping}, {kept}."

    def _is_screw_or_flood(self, piece: Piece) -> bool:
        """Whether it asks for too few lands or too many, which nobody would mulligan for."""
        kept, turn = ordinary_lands(self._question.rules, 0), self._goal.due(piece)
        too_few = piece.most is not None and piece.most < max(turn, kept[0])
        return piece.noun.one == LAND and (too_few or piece.least > max(turn, kept[-1]))

    def _may_mean_the_deal(self) -> bool:
        """Whether it rules out mulligans and gives no turn, as one would to ask of a first hand."""
        return self._question.asked.mulligans == 0 and self._question.gives_no_turn

    def _is_about_the_lands_dealt(self) -> bool:
        """Whether it asks only of lands, by no later turn. Keeping by lands would beg that."""
        question, seat = self._question, self._seats.leading
        if question.target is not None or (seat.mulligans and not seat.ordinary):
            return False
        if not seat.rules.takes_mulligans or any(p.noun.one != LAND for p in self._goal.pieces):
            return False
        return self._is_about_the_deal() or question.gives_no_turn

    def _is_about_the_deal(self) -> bool:
        """Whether it asks of the opening hand, which may well mean before any mulligan."""
        can_mulligan = self._question.rules.has_choice and self._seats.leading.mulligans > 0
        return can_mulligan and not any(map(self._goal.due, self._goal.pieces))

    def _on_their_turn(self) -> str:
        """The chance before the first draw, for the second player in a game with no mulligan."""
        rules, second = self._question.rules, self._figures.get("second")
        never_mulligans = not rules.has_choice and self._seats.leading.mulligans > 0
        if second is None or not never_mulligans or second.solved.dealt == second.solved.p:
            return ""
        held = f"the {rules.hands[1]} cards that you hold on your opponent's turn"
        draws_first = rules.drawless_turns[0] > rules.drawless_turns[1]
        return f"in {held}, {percent(second.solved.dealt)}" if draws_first else ""

    def _json(self) -> dict[str, object]:
        figures = {going: one.json() for going, one in self._figures.items()}
        first = next(iter(figures.values()))
        seats = {going: figures.get(going, first) for going in self._seats.by_name}
        return {**seats, "p_redeal": first["p_redeal"], "p_all_prized": first["p_all_prized"]}

    def _so_many(self, copies: int, piece: Piece | None = None) -> str:
        noun = (piece or self._goal.pieces[0]).noun
        noun = COPY if noun.proper else noun
        return count(copies, noun.one, noun.many)

    def _goal_lines(self, target: Fraction) -> list[str]:
        """The copies that reach the option `goal`, and the best to be had if none do."""
        reaches = {going: one.reach for going, one in self._figures.items() if one.reach}
        how = "without Pots" if self._played else self._seats.keeping()
        aim = f"{float(target * 100):g}% {self._question.when()}{how and ', '}{how}"
        needed = {
            going: self._so_many(reach.copies) if reach.reached else "out of reach"
            for going, reach in reaches.items()
        }
        best = {
            going: f"{percent(reach.p)} with {self._so_many(reach.copies)}"
            for going, reach in reaches.items()
            if not reach.reached
        }
        title = f"To reach {aim}: {self._seats.per_seat(needed)}."
        if not best:
            return [title.removesuffix(".") + f"{self._lands_without_mulligans(target)}."]
        line, piece = f"The best to be had is {self._seats.per_seat(best)}.", self._goal.pieces[0]
        if piece.copy_limit:
            line += f" A deck may have only {piece.copy_limit} of {piece.noun.one}."
        return [f"Out of reach: {aim}." if len(best) == len(reaches) else title, line]

    def _lands_without_mulligans(self, target: Fraction) -> str:
        """What a count of lands would have to be, were it not for the mulligans that it causes."""
        if self._goal.pieces[0].noun.one != LAND or not self._seats.leading.mulligans:
            return ""
        seats = self._seats.but(mulligans=0).distinct
        reaches = {g: copies_for_goal(self._goal, seat, target) for g, seat in seats.items()}
        needed = {g: str(r.copies) if r.reached else "out of reach" for g, r in reaches.items()}
        return f"; with no mulligan, {self._seats.per_seat(needed)}"

    def _mulligan_lines(self) -> list[str]:
        """The chance with no mulligan, since a want may be a fear; and then the keep rule."""
        seat = self._seats.leading
        if seat.rules.takes_mulligans and not seat.mulligans:
            return []
        lines = []
        if not self._is_about_the_deal():
            kept = {going: one.solved.without_mulligan() for going, one in self._figures.items()}
            lines.append(f"With no mulligan: {self._seats.percents(kept)}.")
            if all(p > self._figures[going].solved.p for going, p in kept.items()):
                lines[0] += " Mulligans for lands lower it."
        if seat.ordinary:
            return lines
        for most in range(1, seat.most_new_hands):
            chances = {g: one.solved.by_mulligans()[most] for g, one in self._figures.items()}
            lines.append(f"With up to {most}: {self._seats.percents(chances)}.")
        return lines + self._keep_lines()

    def _keep_lines(self) -> list[str]:
        rules = {going: keep_rule(one.solved) for going, one in self._figures.items()}
        lines = [f"{self._seats.words(g).capitalize()}: {rule.words}" for g, rule in rules.items()]
        if len({rule.words for rule in rules.values()}) == 1:
            lines = [next(iter(rules.values())).words]
        if loss := max(self._figures[going].solved.p - rule.p for going, rule in rules.items()):
            lines[-1] += f" A few hands are exceptions, worth {points(loss)}: ask with `hand`."
        return lines

    def _best_keeps_lines(self) -> list[str]:
        seats = self._seats.but(ordinary=False, mulligans=USUAL_MULLIGANS)
        try:
            chances = {going: chance(self._goal, seat) for going, seat in seats.distinct.items()}
        except InputError:  # Too much to count, which is no reason to refuse what was asked.
            return []
        return [f"{seats.keeping().capitalize()} (`keeps:best`): {seats.percents(chances)}."]

    def _no_choice_lines(self) -> list[str]:
        """The chance with no Pot played and in the opening hand, and Pokémon's own figures."""
        solved, lines = self._first.solved, []
        if self._played:
            lines.append(f"With none played: {self._percents(lambda one: one.solved.p)}.")
        if five := self._on_their_turn():
            lines += [f"Going second, {five}."] if len(self._figures) > 1 else []
        elif not self._may_mean_the_deal() and any(
            one.solved.dealt != one.solved.p for one in self._figures.values()
        ):
            lines.append(f"In the opening hand: {self._percents(lambda one: one.solved.dealt)}.")
        if solved.p_redeal is not None:
            lines.append(f"A mulligan, for a hand with no Basic: {percent(solved.p_redeal)}.")
        if prized := solved.p_all_prized:
            rare = f", or {one_in(prized)}" if prized < _RARE else ""
            lines.append(f"Every copy is prized: {percent(prized)}{rare}.")
        return lines + pot_lines(self._question, counted=self._played)

    def _on_curve_lines(self) -> list[str]:
        later = timing.on_curve(self._question.want, self._question.rules)
        if later is None or all(one.p_on_curve is None for one in self._figures.values()):
            return []
        goal = later.goal
        turns = [f"{one.noun.one} {by_turn(goal.due(one))}" for one in goal.pieces if one.least]
        when = f"with {join(turns)}"
        if len(set(map(goal.due, goal.pieces))) == 1:
            when = by_turn(goal.due(goal.pieces[0]))
        return [f"On curve, {when}: {self._percents(lambda one: one.p_on_curve)}."]
