"""The chart of a question: its chance by turn, or that of each piece by its deadline."""

from collections.abc import Mapping

from bot.charts.specs import Bars, Chart, Lines, NamedBar, NamedBars, Panel, Series
from bot.commands.decks.mulligan.figures import Figures
from bot.commands.decks.question import Question
from bot.numbers import percent
from calculators.decks.mulligan.goal import COPY, Piece
from calculators.decks.mulligan.procedures.base import Procedure
from calculators.decks.mulligan.words.phrases import within
from calculators.decks.want.wanted import LETTERS


def chart_of(
    question: Question, figures: Mapping[str, Figures], *, played: bool, as_dealt: bool
) -> tuple[Chart, str]:
    """The chart that suits the question, and what it shows.

    `played` is for a reply that plays Pots, and `as_dealt` for one that leads with the first hand.
    """
    if played:
        return _pots_chart(question, figures), "The chance with and without Pots"
    goal, seats = question.want.goal, {going: one.solved for going, one in figures.items()}
    is_opening = not any(map(goal.due, goal.pieces))
    if is_opening and question.rules.takes_mulligans and question.seats.leading.mulligans:
        first = next(iter(seats.values()))
        return _mulligans_chart(question, first, as_dealt), "The chance by mulligans"
    # A line by turn would stop counting a piece at its own deadline.
    timed = any(piece.by is not None for piece in goal.pieces)
    if timed or any(len(one.by_turn) < 2 for one in figures.values()):
        return _pieces_chart(question, seats), "The chance of each piece by its turn"
    series = tuple(
        Series(
            _seat_name(question, going),
            tuple((turn, float(p)) for turn, p in figures[going].by_turn.items()),
            (goal.turn, float(solved.p)),
            percent(solved.p),
        )
        for going, solved in seats.items()
    )
    return Lines(f"Chance to hold {_what(question)}", "Turn", series), "The chance by turn"


def _pots_chart(question: Question, figures: Mapping[str, Figures]) -> NamedBars:
    rows = [
        NamedBar(f"{name}, {question.seats.words(going)}", float(p), percent(p), name == "Played")
        for going, one in figures.items()
        for name, p in (("Played", one.p_played), ("Not played", one.solved.p))
        if p is not None
    ]
    return NamedBars("What the Pots add", f"Chance to hold {_what(question)}", tuple(rows))


def _mulligans_chart(question: Question, solved: Procedure, as_dealt: bool) -> Bars:
    """A bar for each limit on the mulligans. Before any draw, the seats are alike."""
    chances = solved.by_mulligans()
    values = chances.values()
    panel = Panel(
        "In the hand that you keep", tuple(map(float, values)), tuple(map(percent, values))
    )
    title = f"Chance to hold {_what(question)}"
    marked = 0 if as_dealt else max(chances)
    return Bars(title, "Mulligans, at most", tuple(map(str, chances)), (panel,), (marked,))


def _seat_name(question: Question, going: str) -> str:
    if question.rules.seats_differ:
        return question.seats.words(going)
    return question.seats.keeping() or "in hand or drawn"


def _what(question: Question) -> str:
    """The goal in a few words, for a title."""
    goal = question.want.goal
    if len(goal.combos) > 1:
        return "one of the combos"
    if len(goal.pieces) > 1:
        return "both pieces" if len(goal.pieces) == 2 else f"all {len(goal.pieces)} pieces"
    (piece,) = goal.pieces
    if piece.noun == COPY or piece.noun.one == LETTERS[0]:
        return within((piece.least, piece.most), COPY)
    return _in_words(piece)


def _in_words(piece: Piece) -> str:
    return within((piece.least, piece.most), piece.noun)


def _pieces_chart(question: Question, seats: Mapping[str, Procedure]) -> NamedBars:
    goal, rows = question.want.goal, []
    names = [f"{_in_words(piece)} by {goal.due(piece)}" for piece in goal.pieces]
    whole = "All" if len(goal.combos) == 1 else "Any combo"
    for going, solved in seats.items():
        suffix = f", {question.seats.words(going).split()[-1]}" if len(seats) > 1 else ""
        for name, p in zip(names, solved.by_piece(), strict=True):
            rows.append(NamedBar(name + suffix, float(p), percent(p)))
        if len(seats) > 1:
            suffix = f", {question.seats.words(going)}"
        rows.append(NamedBar(whole + suffix, float(solved.p), percent(solved.p), highlight=True))
    return NamedBars(
        "Chance to be on time", "Each piece by its turn, and all together", tuple(rows)
    )
