"""The table under an answer: its chance with a few copies more or fewer."""

from collections.abc import Mapping

from bot.commands.decks.mulligan.figures import NEARBY_COPIES, Figures
from bot.commands.decks.question import Question
from bot.numbers import percent, table
from calculators.decks.mulligan.copies import other_lands
from calculators.decks.mulligan.goal import COPY
from calculators.decks.want.wanted import LETTERS


def copies_table(
    question: Question, figures: Mapping[str, Figures], *, as_dealt: bool
) -> list[str]:
    """Its lines, or none if the rows would all be alike. `as_dealt` is for the first hand."""
    goal = question.want.goal
    piece = goal.pieces[0]
    today = goal.copies(piece)
    numbers = range(today - NEARBY_COPIES, _most_shown(question) + 1)
    columns = {
        question.seats.words(going).split()[-1].title(): {
            n: percent(dealt if as_dealt else p) for n, (dealt, p) in one.by_copies(numbers).items()
        }
        for going, one in figures.items()
    }
    first, *others = columns.values()
    if all(len(set(column.values())) < 2 for column in columns.values()):
        return []
    if others in ([], [first]):
        columns = {"As dealt" if as_dealt else "Chance": first}
    rows = [
        [f"> {n}" if n == today else str(n), *(column[n] for column in columns.values())]
        for n in first
    ]
    lines = [table([["Copies", *columns], *rows])]
    if other_lands(goal) and all(goal.kinds[kind].land for kind in piece.kinds):
        lines.insert(0, "In place of other lands:")
    return lines


def _most_shown(question: Question) -> int:
    """A few more copies than today's, as far as a deck may have them."""
    piece, usual = question.want.goal.pieces[0], question.rules.copy_limit
    today, limit = question.want.goal.copies(piece), piece.copy_limit
    if piece.noun.one in (COPY.one, LETTERS[0]) and usual and today <= usual:
        limit = usual  # So few copies with no name are most likely of one card.
    return min(today + NEARBY_COPIES, max(limit or today + NEARBY_COPIES, today))
