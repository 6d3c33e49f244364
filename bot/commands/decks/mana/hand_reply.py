"""/mana for an opening hand: keep or mulligan, and its spells' chances from these lands."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from bot.commands.decks.mana import words
from bot.commands.decks.mana.charts import spell_bars
from bot.core.reply import Reply
from bot.numbers import percent
from calculators.decks.mana.base import Spell
from calculators.decks.mana.keeps import HAND, Play
from calculators.decks.mana.odds import Odds
from calculators.decks.mana.sources import deck_sources
from calculators.decks.mulligan.goal import ordinary_lands
from calculators.text import count, join, some_of


def hand_reply(
    odds: Odds, hand: Sequence[str], taken: int, asked: Spell | None, turn: int | None
) -> Reply:
    """`hand` has the names of seven cards. `asked` is a spell to lead with, held or not."""
    base, held = odds.base, Counter(hand)
    lands = sum(held[name] for name in base.lands)
    spells = [s for s in base.spells if s.is_commander or s.name in held]
    chances = {s: odds.from_hand(s, hand) for s in spells}
    shown = {s: chance for s, chance in chances.items() if s.cost.mana}

    verdict = _verdict(odds.play, lands, taken)
    if ramp := _ramp_for_a_short_hand(odds, [s for s in shown if s.name in held], lands, taken):
        verdict += f" With {some_of(ramp)}, it is a judgement call."
    title = f"{no_source_words(odds, [asked] if asked else spells, hand)} {verdict}".strip()
    lines = [_beside_usual(odds, s, chance.p) for s, chance in shown.items() if s != asked]
    if lines:
        lines.insert(0, f"On curve from this hand{words.seat(odds.play)}, with missed land drops:")
    data = words.JSON_KEYS | {
        "keep": odds.play.keeps(lands, taken),
        "sources": deck_sources(base),
        "spells": words.spells_json(
            {replace(s, copies=held[s.name] or 1): c for s, c in chances.items()}
        ),
    }
    if asked:
        turn = turn or asked.turn
        chance = odds.from_hand(asked, hand, turn)
        data |= words.chance_json(chance)
        when = f"{words.named(asked)} on turn {turn}{words.seat(odds.play)}"
        title = f"{title} {percent(chance.p)} to cast {when}."
        usually = f"From a usual hand: {percent(odds.chance(asked, turn).p)}"
        lines = [usually, words.lands_then_colours(asked, turn, chance), *lines]
    rule = f"{words.keep_rule(odds.play)} Chances are from lands alone, with no ramp or card draw."
    chart = spell_bars("On curve from this hand", shown) if shown else None
    figures = ", ".join(f"{spell.name} {percent(chance.p, 0)}" for spell, chance in shown.items())
    return Reply(
        title=title,
        lines=[*words.warnings_of(base), *lines],
        footer=words.footer(odds, rule, spells=[asked] if asked else shown, keeps=False),
        data=data,
        chart=chart,
        alt=f"On curve from this hand: {figures}." if chart else "",
    )


def no_source_words(odds: Odds, spells: Sequence[Spell], hand: Sequence[str]) -> str:
    """A sentence on any colours that these spells need and the hand's lands can't make."""
    castable = [spell for spell in spells if odds.can_ever_pay(spell)]
    lacking = odds.colours_lacking(castable, hand)
    if not lacking or not odds.base.lands.keys() & set(hand):
        return ""
    colours = join(dict.fromkeys(words.colour_name(c) for symbol in lacking for c in symbol), "or")
    names = list(dict.fromkeys(map(words.short_name, lacking.values())))
    return f"No land in this hand makes {colours}, for {some_of(names)}."


def _verdict(play: Play, lands: int, taken: int) -> str:
    if not play.keeps(lands, taken):
        free = " It is free." * (taken < play.rules.free_mulligans)
        return f"Mulligan, going by its {count(lands, 'land')}.{free}"
    why = f"going by its {count(lands, 'land')}"
    if lands not in ordinary_lands(play.rules, taken):
        why = f"with {count(lands, 'land')}, only because no mulligan is left"
    bottom = HAND - play.cards_kept(taken)
    return f"Keep, {why}" + f", and bottom {count(bottom, 'card')}" * bool(bottom) + "."


def _ramp_for_a_short_hand(odds: Odds, held: list[Spell], lands: int, taken: int) -> list[str]:
    """The names of the ramp that a hand could pay for, if it goes back for too few lands."""
    if odds.play.keeps(lands, taken) or lands >= ordinary_lands(odds.play.rules, taken)[0]:
        return []
    return [s.name for s in held if s.cost.mana <= lands and odds.base.facts[s.name].ramp]


def _beside_usual(odds: Odds, spell: Spell, p: Fraction) -> str:
    return f"{words.named(spell)}: {percent(p)}, usually {percent(odds.chance(spell).p)}"
