"""Best play in a skill test, in words."""

from calculators.arkham.first_reveal import FirstReveal


def advise(first: FirstReveal, skill: int | None) -> list[str]:
    trial = first.trial
    lines = []
    if trial.helper.redraws:
        lines.append("Redraw a token that would fail you.")
    if trial.helper.rule:
        lines.append(trial.helper.rule)
    for card in trial.cards:
        if card.stops and trial.holds(card.stops):
            lines.append(f"Use {card.title} on the first {card.stops} that leaves you passing.")
        if card.combo and all(map(trial.holds, card.combo.tokens)):
            lines.append(card.advice)
    return lines
