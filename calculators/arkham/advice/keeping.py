"""Which of a helper's tokens to keep, as a rule that a player can follow.

Tokens that pass outright are always best. Failing that, a token that reveals another must be
kept, and the rule gives each such token a worth to compare it by. The worths are fitted to the
scores, and what the rule loses against best play is counted exactly and said.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, comb, floor, isfinite
from typing import NamedTuple

from calculators.arkham.first_reveal import FirstReveal
from calculators.arkham.kinds import PASSES, Kept, Removed, Trial
from calculators.arkham.tokens import any_of, signed
from calculators.text import join

_MOST_FITTED = 4
"""With more kinds of link than this, the first guess at their worths stands."""
_ABOVE_ANY_MODIFIER = 1000.0

Worths = Mapping[int, float]
"""For each kind of link. A worth ends in a half, so that it never ties with a modifier."""


class _Option(NamedTuple):
    links: tuple[int, ...]
    ends_worth: float
    loss: int
    """The ways to pass that it gives up against the best choice, in all groups like its own."""


def keep_advice(first: FirstReveal, skill: int | None) -> list[str]:
    trial = first.trial
    lines = []
    if trial.helper.rule and any(kind.singled for kind in trial.kinds):
        lines.append(trial.helper.rule)
    pair = trial.helper.keep > 1
    what, enough = "pair" if pair else "token", _enough(trial, skill)
    links = [i for i, kind in enumerate(trial.kinds) if kind.link]
    if not links:
        return [*lines, f"Keep the best {what}{enough}."]
    sure = f"Keep a {what} that passes outright{enough}."
    if skill is None:
        return [*lines, f"{sure} Failing that, keep {any_of(_names(trial, links))}."]
    rules = []
    for combo in dict.fromkeys(["", _combos(trial) if pair else ""]):
        cases = _cases(first, skill, combos_first=bool(combo))
        worths = _fitted(trial, links, cases)
        rules.append((_loss(cases, worths), combo, worths))
    loss, combo, worths = min(rules, key=lambda rule: rule[0])
    links.sort(key=worths.__getitem__, reverse=True)
    ranked = {any_of(trial.names[i]): floor(worths[i]) for i in links}
    otherwise = f"Failing that, keep {combo}{', or else '.join(ranked)}"
    if pair:
        beats = join(f"{name} beats {signed(worth)}" for name, worth in ranked.items())
        otherwise += f", and the best of the rest, where {beats}."
    else:
        otherwise += "."
    if loss:
        outcomes = comb(sum(trial.counts), trial.revealed) * first.rest.scale
        points = ceil(Fraction(10_000 * loss, outcomes)) / 100
        otherwise += f" This is within {points:.2f} points of best play."
    return [*lines, sure, otherwise]


def _names(trial: Trial, kinds: list[int]) -> list[str]:
    return [token for i in kinds for token in trial.names[i]]


def _enough(trial: Trial, skill: int | None) -> str:
    """The total that passes, where the bag has one that does not."""
    if skill is None or not isfinite(need := trial.need(0) - skill):
        return ""
    if need <= trial.helper.keep * min(kind.modifier for kind in trial.kinds):
        return ""
    return f": you need {signed(int(need))} or better"


def _combos(trial: Trial) -> str:
    combos = [card.combo for card in trial.cards if card.combo and card.combo.passes]
    held = [combo.tokens for combo in combos if all(map(trial.holds, combo.tokens))]
    return "".join(f"{join(tokens)} together, or else " for tokens in held)


def _passes_outright(trial: Trial, kept: Kept, skill: int) -> bool:
    finished = kept.pending - kept.stoppable == 0
    return finished and skill + kept.modifier >= trial.need(kept.seen)


def _cases(first: FirstReveal, skill: int, *, combos_first: bool) -> list[list[_Option]]:
    """For each group in which the worths matter, the choices that they decide among."""
    trial, cases = first.trial, []
    for draw, ways in first.draws():
        choices = first.choices(draw)
        if any(_passes_outright(trial, kept, skill) for kept in choices.values()):
            continue
        passing = {
            chosen: first.passing(draw, kept, skill)
            for chosen, kept in choices.items()
            if kept.pending and not trial.verdict(kept.seen).fails
        }
        combos = [c for c in passing if combos_first and _by_combo(trial, choices[c])]
        best = max(passing.values(), default=0)
        case = [_option(trial, c, ways * (best - passing[c])) for c in combos or passing]
        if any(option.loss for option in case):
            cases.append(case)
    return cases


def _by_combo(trial: Trial, kept: Kept) -> bool:
    return trial.verdict(kept.seen & ~PASSES).passes


def _option(trial: Trial, chosen: Removed, loss: int) -> _Option:
    ends = [trial.kinds[i] for i in chosen if not trial.kinds[i].link]
    worth = sum(_ABOVE_ANY_MODIFIER if end.marks & PASSES else end.modifier for end in ends)
    return _Option(tuple(i for i in chosen if trial.kinds[i].link), worth, loss)


def _loss(cases: list[list[_Option]], worths: Worths) -> int:
    """Where the rule sees a tie, the player is taken to choose the worse."""
    return sum(
        max((sum(map(worths.__getitem__, links), ends), loss) for links, ends, loss in case)[1]
        for case in cases
    )


def _fitted(trial: Trial, links: list[int], cases: list[list[_Option]]) -> Worths:
    # A link is worth about its own modifier and that of the token that it brings.
    total = sum(kind.modifier * n for kind, n in zip(trial.kinds, trial.counts, strict=True))
    usual = total // sum(trial.counts) - 0.5
    worths = {}
    for i in links:
        kind, verdict = trial.kinds[i], trial.verdict(trial.kinds[i].marks)
        worths[i] = kind.modifier + verdict.modifier + usual
        if verdict.passes:
            worths[i] += trial.difficulty
    least = _loss(cases, worths)
    for i in links * 2 if len(links) <= _MOST_FITTED else ():
        start = worths[i]
        for step in (1, -1, 2, -2, 3, -3, 5, -5):
            tried = {**worths, i: start + step}
            if least and (loss := _loss(cases, tried)) < least:
                worths, least = tried, loss
    return worths
