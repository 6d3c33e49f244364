"""Best play in a skill test, in words. Each sentence is read off the scores that gave the odds."""

from calculators.arkham.advice.keeping import keep_advice
from calculators.arkham.advice.later import redraw_advice, stop_advice
from calculators.arkham.first_reveal import FirstReveal


def advise(first: FirstReveal, skill: int | None) -> list[str]:
    """What to do at one skill, or with None, what holds at every skill."""
    trial = first.trial
    lines = []
    if trial.helper.reveal:
        lines += keep_advice(first, skill)
    if trial.helper.redraws:
        lines += redraw_advice(first, skill)
    for card in trial.cards:
        if card.stops and trial.holds(card.stops):
            lines.append(stop_advice(first, skill, card.title, card.stops))
    for card in trial.cards:
        if card.combo and all(map(trial.holds, card.combo.tokens)):
            lines.append(card.advice)
    return lines
