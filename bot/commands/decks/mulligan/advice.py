"""The reply to a dealt hand: which cards to keep, or whether to keep it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.charts.specs import NamedBar, NamedBars
from bot.commands.decks.question import Question
from bot.core.reply import Reply
from bot.numbers import percent
from calculators.decks.hand import OTHER, Hand, parse_hand
from calculators.decks.mulligan.best import Solved, solve
from calculators.decks.mulligan.goal import Dealt, Keep
from calculators.decks.rules import Rules
from calculators.decks.want.groups import vocabulary_of
from calculators.errors import InputError
from calculators.text import count, join

_SHOWN = 5
_LONGEST_TITLE = 36
_WHOLE_HAND = ("london", "whole")


def advice(question: Question, typed: str) -> Reply:
    rules = question.rules
    check_has_choice(rules)
    hand, fitting = read_hand(question, typed)
    seat, *others = fitting
    solved = solve(question.want.goal, question.setups[seat])
    choices = solved.choices(hand.cards, hand.taken)
    best = choices[0]
    seated = replace(question, seats=question.seats.only(seat))
    shown = _worth_showing(choices, rules.mulligan in _WHOLE_HAND)
    names = [_in_words(choice, hand, question) for choice in shown]
    lines = [
        f"{name}: {percent(choice.p)}{', exactly the same' if choice.p == best.p else ''}."
        for name, choice in zip(names[1:], shown[1:], strict=True)
    ]
    lines += _swap_lines(hand.cards, best)
    lines += _idle_lines(hand.cards, choices, question)
    for other in others if rules.seats_differ else ():
        there = solve(question.want.goal, question.setups[other]).choices(hand.cards, hand.taken)[0]
        where = question.seats.words(other).capitalize()
        lines.append(f"{where}, {_in_passing(there, hand, question)}")
    if rules.takes_mulligans:
        lines += _london_lines(solved, hand, question)
    bars = [
        NamedBar(name, float(c.p), percent(c.p), c is best)
        for name, c in zip(names, shown, strict=True)
    ]
    return Reply(
        title=f"{names[0]}: {seated.per_seat({seat: percent(best.p)})}.",
        lines=lines,
        footer=f"{dealt_words(hand)} {question.footer()}",
        data={
            **_json(best),
            "bottom": [card.name for card in best.bottom] or None,
            "choices": [_json(choice) for choice in choices],
        },
        chart=NamedBars(
            names[0] if len(names[0]) < _LONGEST_TITLE else "What to keep",
            "Chance to hold what you want in time",
            tuple(bars),
        ),
        alt=f"The chance for each choice. The best is: {names[0]}.",
    )


def check_has_choice(rules: Rules) -> None:
    if not rules.has_choice:
        raise InputError(
            f"With rules:{rules.name} there is no mulligan to advise on. Leave out hand or rules."
        )


def read_hand(question: Question, typed: str) -> tuple[Hand, list[str]]:
    """With the seats asked about that are dealt so many cards."""
    deck, rules = question.deck, question.rules
    vocabulary = None if deck is None else vocabulary_of(deck, question.seats.chosen.groups)
    hand = parse_hand(typed, question.want, vocabulary)
    sizes = {seat: setup.hand_size for seat, setup in question.setups.items()}
    fitting = [seat for seat, size in sizes.items() if size == len(hand.cards)]
    if not fitting:
        dealt = question.per_seat({seat: str(size) for seat, size in sizes.items()})
        fix = "List them all, between commas."
        if rules.takes_mulligans:
            fix = "List all 7, even after a mulligan, and then add `after 1 mulligan`."
        raise InputError(
            f"hand has {count(len(hand.cards), 'card')}, but you are dealt "
            f"{dealt if len(set(rules.hands)) > 1 else rules.hands[0]}. {fix}"
        )
    if hand.taken and not rules.takes_mulligans:
        raise InputError(f"{rules.title} has only one mulligan. List the first hand, alone.")
    if hand.taken > (most := question.seats.setup.mulligans):
        raise InputError(
            f"That hand is after {count(hand.taken, 'mulligan')}, but you would take at most "
            f"{most}. Raise mulligans."
        )
    return hand, fitting


def dealt_words(hand: Hand) -> str:
    after = f" after {count(hand.taken, 'mulligan')}" if hand.taken else ""
    return f"Dealt {_listed(hand.cards)}{after}."


def _json(choice: Keep) -> dict[str, object]:
    return {"keep": [card.name for card in choice.keep], "p": choice.p}


def _london_lines(solved: Solved, hand: Hand, question: Question) -> list[str]:
    lines, most = [], solved.setup.mulligans
    if hand.taken == 0 and most:
        again = solved.choices(hand.cards, 1)[0]
        words = _in_passing(again, replace(hand, taken=1), question)
        lines.append(f"If this is your second seven, {words}")
    limit = f"With at most {count(most, 'mulligan')}" if most else "With no mulligan allowed"
    return [*lines, f"{limit}. A mulligan costs a card, and this advice serves this goal alone."]


def _idle_lines(hand: Sequence[Dealt], choices: Sequence[Keep], question: Question) -> list[str]:
    idle = [card for card in hand if card.kind is None and card != OTHER and not card.fixed]
    names = list(dict.fromkeys(card.name for card in idle))
    if not names:
        return []
    best, listed, is_one = choices[0], join(names), len(names) == 1
    kept = set(idle) & set(best.keep)
    if question.rules.mulligan not in _WHOLE_HAND and kept:
        if any(choice.p == best.p and not set(idle) & set(choice.keep) for choice in choices):
            verb = "makes" if is_one else "make"
            return [f"{listed} {verb} no difference to this goal: keep or toss as you like."]
        if any(need.most is not None for need in question.want.goal.needs):
            listed = join(name for name in names if name in {card.name for card in kept})
            return [f"Keeping {listed} only stops you from drawing too many."]
    return [f"{listed} {'does' if is_one else 'do'} nothing for this goal."]


def _swap_lines(hand: Sequence[Dealt], best: Keep) -> list[str]:
    """For a wanted card that goes, when one that the goal can't tell from it stays."""
    for gone in Counter(hand) - Counter(best.keep):
        for kept in best.keep:
            if gone.kind is not None and gone.kind == kept.kind and gone != kept and not kept.fixed:
                return [f"It makes no difference whether you keep {kept.name} or {gone.name}."]
    return []


def _worth_showing(choices: Sequence[Keep], whole_hand: bool) -> list[Keep]:
    """The best choice for each set of wanted cards, and the plainest ones to compare with."""
    distinct: dict[object, Keep] = {}
    for choice in choices:
        kinds = tuple(sorted(card.kind for card in choice.keep if card.kind is not None))
        distinct.setdefault(kinds, choice)
    shown = [*list(distinct.values())[: _SHOWN - 1], max(choices, key=lambda c: len(c.keep))]
    if whole_hand:
        shown += [choice for choice in choices if not choice.keep]
    return [choice for choice in choices if choice in shown]


def _in_passing(choice: Keep, hand: Hand, question: Question) -> str:
    words = _in_words(choice, hand, question)
    return f"{words[0].lower()}{words[1:]}: {percent(choice.p)}."


def _in_words(choice: Keep, hand: Hand, question: Question) -> str:
    if question.rules.mulligan in _WHOLE_HAND:
        if not choice.keep:
            return "Mulligan again" if hand.taken else "Mulligan"
        return f"Keep, and bottom {_listed(choice.bottom)}" if choice.bottom else "Keep"
    if not choice.keep:
        return "Toss everything"
    tossed = list((Counter(hand.cards) - Counter(choice.keep)).elements())
    if not tossed:
        return "Keep everything"
    if question.rules.most_tossed:
        return f"Toss {_listed(tossed)}"
    if len(tossed) + 2 < len(choice.keep):
        return f"Toss only {_listed(tossed)}"
    return f"Keep {_listed(choice.keep)}"


def _listed(cards: Sequence[Dealt]) -> str:
    """Letters stand as they are, and a name once: `A, x and x`, `Island ×3 and Opt`."""
    if all(len(card.name) == 1 for card in cards):
        return join(card.name for card in cards)
    copies = Counter(card.name for card in cards)
    others = copies.pop(OTHER.name, 0)
    names = [name if n == 1 else f"{name} ×{n}" for name, n in copies.items()]
    return join([*names, count(others, "other card")] if others else names)
