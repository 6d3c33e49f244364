"""The reply of /deck tune. Its first line is the change to make."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import ClassVar

from bot.charts.specs import Chart
from bot.commands.decks.deck.tune.charts import Boundary, counts_map, gains_chart
from bot.commands.decks.deck.tune.words import (
    against,
    counts_in_words,
    ended,
    gain,
    short,
    shortened,
    what_to_do,
)
from bot.commands.decks.deck_option import DeckSource
from bot.commands.decks.mulligan.pots import has_pots
from bot.commands.decks.question import Question
from bot.commands.decks.states import Ask, Asked
from bot.core.controls import Button, Row
from bot.core.reply import Reply
from bot.core.state import State
from bot.numbers import percent
from calculators.decks.mulligan.copies import other_lands
from calculators.decks.mulligan.goal import Counts
from calculators.decks.tuning.changes import changes, neighbours
from calculators.decks.tuning.decks import Variants
from calculators.decks.tuning.search import Best, best_counts
from calculators.decks.want.wanted import LETTERS
from calculators.errors import InputError
from calculators.text import clip, count, join, some_of

_MOST_SHARED = 5
_NEGLIGIBLE = Fraction(1, 10_000)
_LONGEST_BAR = 55


@dataclass(frozen=True, slots=True)
class TuneSlots(State):
    action: ClassVar[str] = "deck-slots"
    source: DeckSource
    asked: Asked
    slots: int


class Tuning:
    """Tries the changes to a deck, and the search that was asked for, and words them.

    With `how_many` the player has no deck yet, and asks how many copies to play. The answer is
    then for the first seat that is named, and nothing is compared with today.
    """

    def __init__(
        self, question: Question, slots: int | None, target: Fraction | None, how_many: bool
    ) -> None:
        if how_many:
            seats = question.seats
            question = replace(question, seats=seats.only(next(iter(seats.by_name))))
        self._how_many = how_many
        self._question, self._slots, self._target = question, slots, target
        self._decks = decks = Variants(question.want.goal, list(question.seats.distinct.values()))
        self._letters = [LETTERS[decks.pool_of.index(pool)] for pool in range(len(decks.today))]
        self._nouns = [*map(shortened, (piece.noun for piece in decks.pieces), self._letters)]
        self._best: Best | None = None
        neighbours(decks)  # Whatever is refused, is refused before the long work starts.
        if slots is not None or target is not None:
            if decks.shared_kinds:
                raise InputError(
                    f"{'goal' if slots is None else 'slots'} needs pieces that share no card, but "
                    f"{self._shared()}. Want separate pieces, or leave it out for single changes."
                )
            self._best = best_counts(decks, slots, target)
        self._changes = changes(decks)
        self._now = decks.chance(decks.today) or Fraction(0)

    def reply(self) -> Reply:
        question, best = self._question, self._best
        title, *lines = self._search_lines(best) if best else self._change_lines()
        title = ", ".join(filter(None, [title.removesuffix("."), *self._judged_by()])) + "."
        lines += self._worth_lines()
        lines += self._limit_lines()
        chart = self._chart()
        return Reply(
            title=title,
            lines=[*question.notes, *lines],
            footer=self._footer(),
            data={
                "p": self._now,
                "changes": [
                    {"add": self._letter(one.add), "cut": self._letter(one.cut), "p": one.p}
                    for one in self._changes
                ],
                "best": best and {"copies": self._by_piece(best.counts), "p": best.p},
                "reached": best.reached if best and self._target is not None else None,
                "warnings": question.warnings,
            },
            chart=chart,
            controls=self._controls(),
            alt=f"{chart.title}. {title}" if chart else "",
        )

    def _change_lines(self) -> list[str]:
        """The best change of one card, and any that are as good."""
        if not self._changes:
            return [f"No card of these pieces can come or go: {percent(self._now)} as it is."]
        first = self._changes[0]
        if first.p <= self._now:
            return [f"No single change helps: {percent(self._now)} as it is."]
        if first.p - self._now < _NEGLIGIBLE:
            return [f"No single change adds even 0.01 points: {percent(self._now)} as it is."]
        lines = [f"{self._doing(first.counts)}: {against(first.p, self._now)}."]
        if ties := [short(one, self._nouns) for one in self._changes[1:] if one.p == first.p]:
            lines.append(f"Exactly as good: {' · '.join(ties[:3])}")
        return lines

    def _search_lines(self, best: Best) -> list[str]:
        """What to change to have the counts that the search found, and what those are."""
        within = "" if self._slots is None else f" in {count(self._slots, 'slot')}"
        if best.p == 0:
            return [f"No counts can meet this want{within}: each gives 0%."]
        counts = counts_in_words(best.counts, self._nouns)
        if self._how_many:
            return [self._what_to_play(best, counts, within)]
        title = f"{self._doing(best.counts)}: {against(best.p, self._now)}."
        if best.counts == self._decks.today:
            title = f"Change nothing: {percent(best.p)}."
        if len(best.counts) > 1:
            counts += f", {count(sum(best.counts), 'card')} in all"
        if self._target is None:
            return [title, ended(f"The best{within}: {counts}")]
        if best.reached:
            return [title, ended(f"The fewest that reach {self._aim()}: {counts}")]
        return [
            f"{self._aim()} is out of reach{within}. At best, {title[0].lower()}{title[1:]}",
            ended(f"The best to be had: {counts}"),
        ]

    def _what_to_play(self, best: Best, counts: str, within: str) -> str:
        """The search's first line for a player with no deck yet, and so nothing to change."""
        if self._target is None:
            return f"Play {counts}: {percent(best.p)}, the best{within}."
        if best.reached:
            return f"Play {counts} to reach {self._aim()}: {percent(best.p)}."
        return f"{self._aim()} is out of reach{within}. At best, {counts}: {percent(best.p)}."

    def _worth_lines(self) -> list[str]:
        """A row of gains for one more, one for one fewer, and the best swap."""
        more = [(one.add, one.p) for one in self._changes if one.cut is None]
        fewer = [(one.cut, one.p) for one in self._changes if one.add is None]
        than = " than today" if self._best and not self._how_many else ""
        lines = []
        for name, row in (("One more", more), ("One fewer", fewer)):
            figures = [f"{self._nouns[i].one} {self._figure(p)}" for i, p in row if i is not None]
            if row and len(self._nouns) == 1:
                lines.append(f"{name}{than}: {self._figure(row[0][1])}")
            elif row:
                lines.append(f"{name}{than}: {' · '.join(figures)}")
        swaps = [one for one in self._changes if None not in (one.add, one.cut)]
        if swaps and swaps[0].p > self._now:
            swap = short(swaps[0], self._nouns).removeprefix("swap ")
            lines.append(f"The best single swap, {swap}: {self._figure(swaps[0].p)}")
        elif swaps:
            lines.append("No single swap between the pieces helps.")
        return lines

    def _limit_lines(self) -> list[str]:
        """Says which pieces can have no more copies, and how shared cards are counted."""
        decks, lines = self._decks, []
        counts = self._best.counts if self._best else decks.today
        full = [
            noun.one
            for noun, piece, n, now in zip(
                self._nouns, decks.pieces, counts, decks.today, strict=True
            )
            if piece.least and piece.copy_limit and max(n, now) >= piece.copy_limit and n >= now
        ]
        if full:
            lines.append(ended(f"At the copy limit: {join(full)}"))
        if decks.shared_kinds:
            lines.append("A card that comes or goes is taken to count for as few pieces as it can.")
        return lines

    def _chart(self) -> Chart | None:
        """A map of the counts for two pieces, and otherwise a bar for each change."""
        decks, best, found = self._decks, self._best, self._changes
        if not found:
            return None
        if len(decks.today) == 2 and not decks.shared_kinds:
            counts = found[0].counts if found[0].p > self._now else decks.today
            marked = (best.counts, "best") if best else (counts, "best change")
            if chart := counts_map(decks, *marked, self._nouns, self._edge()):
                return chart
        if best is None or best.counts == decks.today:
            return gains_chart(found, self._now, self._nouns, None)
        name = counts_in_words(best.counts, self._nouns)
        name = name if len(name) <= _LONGEST_BAR else "the best counts"
        return gains_chart(found, self._now, self._nouns, (name, best.p))

    def _controls(self) -> list[Row]:
        decks, asked, source = self._decks, self._question.asked, self._question.seats.source
        buttons = [Button("Odds and keep rule", Ask(source, asked))]
        if self._best is None and len(decks.today) > 1 and not decks.shared_kinds:
            slots = sum(decks.today)
            buttons.append(Button(f"Best split of {slots}", TuneSlots(source, asked, slots)))
        return [buttons]

    def _edge(self) -> Boundary | None:
        """The decks that the map outlines: those that reach the goal, or fit the slots."""
        slots, target = self._slots, self._target
        if target is not None and self._best and self._best.reached:
            return f"reaches {self._aim()}", lambda _, p: p >= target
        if slots is not None:
            return f"fits {count(slots, 'slot')}", lambda counts, _: sum(counts) <= slots
        return None

    def _judged_by(self) -> list[str]:
        """The seats and the keeps that the figures are for."""
        seats = self._question.seats
        seat = seats.words(next(iter(seats.by_name))) if seats.rules.seats_differ else ""
        keeping = "without Pots" if has_pots(self._question) else seats.keeping()
        return ["as the mean of both seats" if len(seats.distinct) > 1 else seat, keeping]

    def _footer(self) -> str:
        """Says which cards make way for a change, and restates the question."""
        question, parts = self._question, []
        other = "non-Basic cards" if question.rules.takes_basics else "cards"
        parts.append(f"The deck keeps its size: {other} outside the pieces make way or fill in.")
        if other_lands(question.want.goal) and any(
            map(self._decks.changes_the_deal, range(len(self._nouns)))
        ):
            parts.append("A wanted land takes the place of another land.")
        parts += [
            f"{letter} is {clip(piece.noun.one, 60)}."
            for letter, noun, piece in zip(
                self._letters, self._nouns, self._decks.pieces, strict=True
            )
            if noun != piece.noun
        ]
        return " ".join([*parts, question.footer()])

    def _shared(self) -> str:
        """Says which pieces share which cards."""
        want = self._question.want
        names = [c.name for c, kind in want.kind_of.items() if kind in self._decks.shared_kinds]
        owners = [
            noun.one
            for noun, piece in zip(self._nouns, self._decks.pieces, strict=True)
            if set(piece.kinds) & set(self._decks.shared_kinds)
        ]
        return f"{join(owners)} share {some_of(names, _MOST_SHARED) or 'some'}"

    def _aim(self) -> str:
        """The chance that `goal` asks for: `90%`."""
        return f"{float((self._target or 0) * 100):g}%"

    def _doing(self, counts: Counts) -> str:
        """The change from today's counts to these, as an order: `Add 2 lands`."""
        return what_to_do(self._decks.today, counts, self._nouns)

    def _figure(self, p: Fraction) -> str:
        return f"{percent(p)} ({gain(p, self._now)})"

    def _letter(self, pool: int | None) -> str:
        return "x" if pool is None else self._letters[pool]

    def _by_piece(self, counts: Counts) -> list[int]:
        return [counts[pool] for pool in self._decks.pool_of]
