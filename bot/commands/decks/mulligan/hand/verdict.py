"""The reply to a hand that stays or goes whole: keep or mulligan, and what to bottom."""

from dataclasses import replace

from bot.commands.decks.mulligan.hand.choices import choices_reply, idle_lines, worth_showing
from bot.commands.decks.mulligan.hand.dealt import card_list, read_hand
from bot.commands.decks.mulligan.paying import hand_pays
from bot.commands.decks.question import Question, read_question
from bot.core.reply import Reply
from bot.numbers import percent
from calculators.decks.hand import OTHER, Hand
from calculators.decks.mulligan.best import solve
from calculators.decks.mulligan.copies import other_lands
from calculators.decks.mulligan.goal import Keep, Seat, ordinary_lands
from calculators.errors import InputError
from calculators.text import count


def verdict(question: Question, typed: str) -> Reply:
    """Judges a typed hand: by its lands under ordinary keeps, and otherwise by the goal."""
    hand, (going, *others) = read_hand(question, typed)
    seat, lands = question.seats.by_name[going], _lands_in(question, typed)
    if seat.ordinary and lands is None:
        raise InputError(
            "Ordinary keeps go by the lands in hand, and these are not known. "
            "Name them from a list, or give `keeps:best`."
        )
    solved = solve(question.want.goal, seat)
    choices = solved.choices(hand.cards, hand.taken)
    shown = worth_showing(choices, [choice for choice in choices if not choice.keep])
    names = [_in_words(shown[0], hand, lands), *(_in_words(one, hand) for one in shown[1:])]
    reply = choices_reply(question, going, hand, choices, dict(zip(shown, names, strict=True)))
    lines = [*reply.lines, *idle_lines(hand.cards if lands is None else ())]
    if seat.ordinary and choices[0].keep:
        lines += _for_the_goal_alone(question, going, hand)
    for other in others if question.rules.seats_differ else ():
        there = solve(question.want.goal, question.seats.by_name[other])
        if (choice := there.choices(hand.cards, hand.taken)[0]) != choices[0]:
            lines.append(f"{question.seats.words(other).capitalize()}, {_in_passing(choice, hand)}")
    if question.rules.takes_mulligans and hand.taken == 0 and seat.mulligans:
        words = _in_passing(solved.choices(hand.cards, 1)[0], replace(hand, taken=1))
        lines.append(f"If this is your second seven, {words}")
    if not choices[0].keep:
        kept = percent(max(choice.p for choice in choices if choice.keep))
        title = f"{reply.title.removesuffix('.')}, against {kept} if you keep it."
        return replace(reply, title=title, lines=[one for one in lines if one != f"Keep: {kept}."])
    title = f"{reply.title.removesuffix('.')}{_caveat(seat, hand, lands)}."
    warning, pays = hand_pays(question, seat, hand.cards, lands)
    if warning:  # It matters more than the verdict, which only holds the spell.
        title, lines = warning, [f"If you need only hold it: {_lowered(title)}", *lines]
    return replace(reply, title=title, lines=[*pays, *lines])


def _caveat(seat: Seat, hand: Hand, lands: int | None) -> str:
    """The end of a first line that keeps a Magic hand which ordinary keeps may not."""
    if not seat.rules.takes_mulligans or lands in ordinary_lands(seat.rules, hand.taken):
        return ""
    if hand.taken == seat.mulligans:
        return f", as you take at most {count(seat.mulligans, 'mulligan')}"
    return ", if its lands will do" if lands is None else ", though ordinarily it goes back"


def _lands_in(question: Question, typed: str) -> int | None:
    """The lands of a typed Magic hand, or None if it does not tell."""
    if not question.rules.takes_mulligans:
        return None
    try:
        ordinary = read_question(replace(question.asked, keeps="ordinary"), question.seats.chosen)
        hand, _ = read_hand(ordinary, typed)
    except InputError:
        return None
    goal = ordinary.want.goal
    dealt, unwanted = [card.kind for card in hand.cards], other_lands(goal)
    # An `x` is no land, once the hand shows that it would name an unwanted one.
    could_be_lands = OTHER in hand.cards and unwanted and not set(unwanted) & set(dealt)
    if could_be_lands or not any(kind.land for kind in goal.kinds):
        return None
    return sum(goal.kinds[kind].land for kind in dealt if kind is not None)


def _for_the_goal_alone(question: Question, going: str, hand: Hand) -> list[str]:
    """A line for an ordinary keep that a player who minded only the goal would throw back."""
    seat = replace(question.seats.by_name[going], ordinary=False)
    best = solve(question.want.goal, seat).choices(hand.cards, hand.taken)[0]
    return [] if best.keep else [f"For this goal alone (`keeps:best`), {_in_passing(best, hand)}"]


def _in_passing(choice: Keep, hand: Hand) -> str:
    """A choice and its chance, as the end of a sentence."""
    return f"{_lowered(_in_words(choice, hand))}: {percent(choice.p)}."


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _in_words(choice: Keep, hand: Hand, lands: int | None = None) -> str:
    this = "" if lands is None else f" this {lands or 'no'}-land hand"
    if not choice.keep:
        return f"Mulligan{this or (' again' if hand.taken else '')}"
    return f"Keep{this}, and bottom {card_list(choice.bottom)}" if choice.bottom else f"Keep{this}"
