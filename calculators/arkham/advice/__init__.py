"""Best play in a skill test, in words. Each sentence is read off the scores that gave the odds."""

from calculators.arkham.advice.keeping import keep_advice
from calculators.arkham.advice.later import redraw_advice, stop_advice
from calculators.arkham.first_reveal import FirstReveal
from calculators.arkham.watch import describe_watch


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
    has_choice = bool(lines)
    for card in trial.cards:
        if card.combo and all(map(trial.holds, card.combo.tokens)):
            lines.append(card.advice)
    if has_choice and any(map(trial.holds, trial.watch)):
        lines.append(f"Where it costs no chance, avoid {describe_watch(trial.watch)}.")
    return lines
