"""Comparing two decks by their chance to hold one want."""

from dataclasses import replace
from fractions import Fraction
from statistics import mean

from bot.charts.specs import NamedBar, NamedBars
from bot.commands.decks.deck.compare.sides import Side
from bot.commands.decks.mulligan.assumed import with_assumptions
from bot.commands.decks.mulligan.pots import chance_with_pots, pot_lines
from bot.commands.decks.overview.summary import keeping
from bot.commands.decks.question import Question, read_question
from bot.commands.decks.states import Asked
from bot.core.reply import Reply
from bot.numbers import percent, points
from calculators.decks.deck import Deck
from calculators.decks.difference import with_cards_of
from calculators.decks.mulligan.best import chance
from calculators.text import clip, join


def by_want(here: Side, there: Side, asked: Asked) -> Reply:
    """Says which deck is likelier to hold the want."""
    means, lines, warnings, bars, footers = [], [], [], [], []
    as_dealt, without_pots, questions = [], [], []
    for side, other in ((here, there), (there, here)):
        chosen = replace(side.chosen, groups=side.chosen.groups or other.chosen.groups)
        if chosen.deck and other.chosen.deck:
            # A card that only the other list has is a card of which this one has 0 copies.
            chosen = replace(chosen, deck=with_cards_of(chosen.deck, other.chosen.deck))
        question = read_question(asked, chosen, strict=False)
        goal = question.want.goal
        chances = {going: chance(goal, seat) for going, seat in question.seats.by_name.items()}
        questions.append(question)
        without_pots.append(mean(chances.values()))
        played = _with_pots(question)
        chances = played or chances
        means.append(mean(chances.values()))
        seat = question.seats.leading
        if seat.ordinary and seat.mulligans and not any(map(goal.due, goal.pieces)):
            dealt = chance(goal, replace(seat, mulligans=0))
            as_dealt.append(f"{percent(dealt)} in {side.label}")
        by_seat = question.seats.percents(chances)
        lines.append(f"{side.heading}: {by_seat}.{_lacking(question)}")
        lines += pot_lines(question, counted=bool(played))
        warnings += [f"{side.heading}: {warning}" for warning in question.warnings]
        footers.append(f"{side.heading}: {clip(_own_footer(question, side.chosen.deck), 450)}")
        bars.append(NamedBar(side.heading, float(means[-1]), percent(means[-1])))
    p, p_other = means
    better = here if p > p_other else there
    judged_by = f"{question.when()}{keeping(question.seats)}"
    if means != without_pots:
        judged_by += ", playing the Pots"
    if len(question.seats.distinct) > 1:
        judged_by += ", as the mean of both seats"
    title = f"Exactly the same: {percent(p)} {judged_by}."
    if p != p_other:
        title = f"{better.heading} is better by {points(p - p_other)}: "
        title += f"{percent(max(means))} against {percent(min(means))} {judged_by}."
    if len(as_dealt) == len(means):  # Magic players who ask about a hand mean their first seven.
        title, lines = f"In the opening hand as dealt: {', '.join(as_dealt)}.", [title, *lines]
    bars = [replace(bar, highlight=one == max(means)) for bar, one in zip(bars, means, strict=True)]
    return Reply(
        title=with_assumptions(title, min(questions, key=lambda one: one.seats.leading.deck)),
        lines=[*(f"Warning. {warning}" for warning in warnings), *lines],
        footer=" ".join(footers),
        data={"p": without_pots[0], "p_other": without_pots[1], "warnings": warnings},
        chart=NamedBars("Chance to hold what you want", "Chance", tuple(bars)),
        alt=" ".join(lines),
    )


def _with_pots(question: Question) -> dict[str, Fraction]:
    """Each seat's chance if the deck's Pots are played. It is empty where they are not."""
    seats = question.seats.by_name
    found = {going: chance_with_pots(question, seat) for going, seat in seats.items()}
    played = {going: p for going, p in found.items() if p is not None}
    return played if len(played) == len(seats) else {}


def _lacking(question: Question) -> str:
    """A sentence on the pieces of which this deck has no copy."""
    goal = question.want.goal
    labels = [one.noun.one for one in goal.pieces if one.least and not goal.copies(one)]
    return f" It has no {join(labels, 'or')}." if labels else ""


def _own_footer(question: Question, deck: Deck | None) -> str:
    """The question's footer, without the cards that only the other deck has."""
    own = {
        card: kind for card, kind in question.want.kind_of.items() if deck and card in deck.cards
    }
    return replace(question, want=replace(question.want, kind_of=own)).footer()
