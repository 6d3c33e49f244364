"""A search for a want that gives no counts to start from: `starter and extender slots:20`."""

from dataclasses import replace
from fractions import Fraction

from bot.commands.decks.deck_option import Chosen
from bot.commands.decks.keeps import with_leading_keeps
from bot.commands.decks.mulligan.counted import with_count_in_want
from bot.commands.decks.question import read_question
from bot.commands.decks.states import Asked
from calculators.decks.tuning.decks import Variants
from calculators.decks.tuning.search import best_counts
from calculators.decks.want.counts import each_counted


def with_best_counts(
    asked: Asked, chosen: Chosen, slots: int | None, target: Fraction | None
) -> Asked:
    """Gives each piece its best count, so that one more and one fewer are counted from there."""
    want = str(asked.want)
    if each_counted(want) is None:
        return asked

    def counted(*copies: int) -> Asked:
        return with_count_in_want(replace(asked, want=each_counted(want, copies)), chosen)

    question = read_question(with_leading_keeps(counted(), chosen), chosen, strict=False)
    decks = Variants(question.want.goal, [question.seats.leading])
    best = best_counts(decks, slots, target).counts
    return counted(*(best[pool] for pool in decks.pool_of))
