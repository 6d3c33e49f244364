"""The first line says what it assumes: the keeps, the game, the size, the goal and the Pots."""

from math import comb

import pytest

from bot.commands.decks.mulligan.assumed import GAME_MENU
from bot.commands.decks.mulligan.figures import Figures
from bot.core.actions import Use
from bot.core.ids import encode
from calculators.errors import InputError
from tests.support.doors import labels, menus

MAGIC = "deck:20 Forest 4 Island 4 Opt 4 Llanowar Elves 4 Shivan Dragon 24 Relentless Rats"
SPLASH = "rules:limited deck:3 Mountain, 14 Forest, 23 other want:Mountain turn:6"
PROSPERITY = "rules:yugioh deck:9 starter, 3 Pot of Prosperity, 28 other want:starter"


def near(percent):
    return pytest.approx(percent / 100, abs=6e-7)


@pytest.mark.parametrize(
    ("line", "play", "draw", "how"),
    [
        ("rules:magic want:3 of 24 lands turn:3", 88.9746, 93.6723, "keeping 2–5 lands"),
        ("rules:magic copies:4 turn:3", 48.7527, 52.7721, "with no mulligan"),
        (SPLASH, 68.5756, 71.9425, "keeping 2–5 lands"),
        (
            "rules:commander deck:1 Sol Ring, 37 lands, 61 other want:Sol Ring turn:1",
            *(7.0895, 7.0895, "keeping 3–5 lands (2–5 after a mulligan)"),
        ),
    ],
)
async def test_magic_leads_with_ordinary_keeps(solo, line, play, draw, how):
    reply = await solo.ask(f"mulligan {line}")
    ordinary = reply.data["ordinary"]
    assert [float(ordinary[going]["p"]) for going in ("first", "second")] == [
        near(play),
        near(draw),
    ]
    assert ordinary.keys() == reply.data.keys()
    assert reply.title.startswith(f"{play:.1f}%")
    assert how in reply.title


async def test_keeps_chooses_for_the_whole_answer(solo):
    usual, best, ordinary, typed = [
        await solo.json(f"mulligan {SPLASH} {more}")
        for more in ("", "keeps:best", "keeps:ordinary", "mulligans:2")
    ]
    assert usual["first"] == best["first"] == typed["first"]
    assert round(usual["first"]["p"], 3) == 0.899
    assert usual["ordinary"]["first"] == ordinary["first"] == ordinary["ordinary"]["first"]
    assert best["ordinary"] is typed["ordinary"] is None


async def test_the_other_keeps_are_a_line_and_a_button(solo):
    usual = await solo.ask(f"mulligan {SPLASH}")
    assert "(`keeps:best`): 89.9% on the play" in usual.lines[1]
    best = await solo.press(usual, "Mulligan for it")
    assert best.title.endswith("by turn 6, if you take up to 2 mulligans for it.")
    assert (await solo.press(best, "Ordinary keeps")).title == usual.title
    assert "keeps:best" in (await solo.press(usual, "A turn later")).lines[1]


async def test_no_json_is_counted_where_nobody_reads_it(solo, monkeypatch):
    monkeypatch.delattr(Figures, "json")
    assert (await solo.but(wants_json=False).ask(f"mulligan {SPLASH}")).title.startswith("68.6%")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("copies:2 keeps:best", "keeps is for Magic"),
        ("rules:magic copies:4 keeps:ordinary mulligans:1", "none are known"),
        ("rules:magic copies:4 keeps:ordinary hand:A,6x", "these are not known"),
    ],
)
async def test_keeps_that_can_not_apply_are_an_error(solo, line, cause):
    assert cause in await solo.error(f"mulligan {line}")


@pytest.mark.parametrize(
    ("hand", "starts", "ends"),
    [
        ("2 Island, Opt, 4 Rats", "Keep this 2-land hand: 100%", "for Opt by turn 3."),
        (
            "Island, Opt, 5 Rats",
            "Mulligan this 1-land hand: 47.1%",
            "for Opt by turn 3, against 100% if you keep it.",
        ),
        ("Island, Opt, 5x keeps:best", "Keep this 1-land hand", "ordinarily it goes back."),
        ("6 Forest, Island after 2 mulligans", "Keep this 7-land hand", "at most 2 mulligans."),
        ("Opt, 6x", "Keep: 100%", "if its lands will do."),
    ],
)
async def test_a_verdict_names_its_goal_and_minds_the_lands(solo, hand, starts, ends):
    title = (await solo.ask(f"mulligan {MAGIC} want:Opt turn:3 hand:{hand}")).title
    assert title.startswith(starts)
    assert title.endswith(ends)


async def test_a_hands_json_has_both_verdicts(solo):
    found = await solo.json(f"mulligan {MAGIC} want:Opt turn:3 hand:Island, Opt, 5 Rats")
    assert (len(found["keep"]), found["p"], found["ordinary"]["keep"]) == (7, 1, [])


async def test_another_game_says_that_it_mulligans_and_gives_the_figure_without(solo):
    reply = await solo.ask("mulligan copies:2")
    assert reply.title.endswith("if you mulligan for it (assuming Hearthstone, 30 cards).")
    assert reply.lines[0] == "With no mulligan: 25.3% going first, 31.0% going second."
    assert reply.data["ordinary"] is None


async def test_one_tap_changes_the_game_or_the_size_that_was_assumed(solo):
    assumed = await solo.ask("mulligan copies:4")
    for label, typed in (
        ("Magic, 60 cards", "rules:magic deck:60"),
        ("Hearthstone, 40 cards", "rules:hearthstone deck:40"),
    ):
        picked = await solo.pick(assumed, GAME_MENU, label)
        assert picked.title == (await solo.ask(f"mulligan copies:4 {typed}")).title
        assert "assuming" not in picked.title
        assert not menus(picked)
    with pytest.raises(InputError, match="doesn't have that"):
        await solo.use(Use(encode(menus(assumed)[GAME_MENU].state).id, ("gwent:25",)))


@pytest.mark.parametrize("options", ["going:first", "keep:1", "mulligans:0"])
async def test_no_game_in_the_menu_is_a_dead_end(solo, options):
    assumed = await solo.ask(f"mulligan copies:4 {options}")
    for item in menus(assumed)[GAME_MENU].items:
        assert "%" in (await solo.pick(assumed, GAME_MENU, item.label)).title


async def test_the_menu_asks_pokemon_for_its_basics(solo):
    assumed = await solo.ask("mulligan copies:4")
    picked = await solo.pick(assumed, GAME_MENU, "Pokémon, 60 cards, 12 other Basics")
    assert picked.data == (await solo.ask("mulligan copies:4 rules:pokemon basics:12")).data


async def test_a_made_up_list_says_which_game_its_size_suggested(solo):
    guessed = await solo.ask("mulligan deck:9 starter, 21 other want:starter")
    assert guessed.title.endswith("(assuming Hearthstone).")
    assert "assuming" in (await solo.press(guessed, "A turn later")).title
    picked = await solo.pick(guessed, GAME_MENU, "Lorcana")
    assert picked.title.endswith("for it (assuming a deck of only the 30 cards listed).")


async def test_going_second_in_yugioh_gives_the_five_cards_too(solo):
    five = "in the 5 cards that you hold on your opponent's turn, 33.8%"
    assert f"Going second, {five}." in (await solo.ask("mulligan rules:yugioh copies:3")).lines
    second = await solo.ask("mulligan rules:yugioh deck:40 want:1 of 3 going second")
    assert second.title == f"39.4% going second, by turn 1; {five}."


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("rules:magic want:2-3 of 20 lands turn:0", "59.3% in the opening hand as dealt"),
        ("rules:lorcana deck:60 want:3 of 14 turn:0 mulligans:0", "19.9% in either seat, in the"),
        ("rules:lorcana deck:60 copies:4 mulligans:0", "no mulligan; in the opening hand, 39.9%"),
        ("rules:yugioh want:5 of 5 going:first", "going first, by turn 1: 1 in 658,008"),
        ("rules:yugioh want:3 of 3 going:first", "That is 1 in 988 going first."),
        (f"{MAGIC} want:Opt", "Mulligans for lands lower it."),
    ],
)
async def test_a_figure_that_may_be_the_one_meant_is_given(solo, line, said):
    assert said in await solo.text(f"mulligan {line}")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("copies:17 want:3 lands by turn 3", "want:3 of 17 lands by turn 3"),
        ("copies:4 want:a Leyline in opening hand", "want:1 of 4 Leyline turn:0"),
        (
            "want:3 lands turn:3 goal:90 going:first",
            "want:3 of 17 lands turn:3 goal:90 going:first",
        ),
        ("copies:6 want:2 drop", "want:1 of 6 2 drop"),
        ("copies:3 want:at most 1 brick", "want:at most 1 of 3 brick"),
        ("want:ramp turn:2 goal:80 keeps:best", "want:1 of 3 ramp turn:2 goal:80 keeps:best"),
    ],
)
async def test_copies_or_goal_count_the_one_card_of_a_want(solo, typed, meant):
    found, same = [await solo.ask(f"mulligan rules:limited {line}") for line in (typed, meant)]
    assert (found.title, found.lines) == (same.title, same.lines)


async def test_it_leaves_out_what_tells_nothing(solo):
    assert "```" not in await solo.text("mulligan copies:20 turn:10")
    assert (await solo.ask("mulligan rules:yugioh copies:3")).lines[-1].count("\n") == 5
    assert "Tune" not in labels(await solo.ask(f"mulligan {MAGIC} want:Opt"))
    assert "Tune" in labels(await solo.ask(f"mulligan {MAGIC} want:Island"))


@pytest.mark.parametrize(
    ("cards", "want", "first", "second"),
    [
        ("3 Pot of Prosperity, 28 other", "starter", 83.5199, 88.9515),
        ("3 Upstart Goblin, 28 other", "starter", 77.4534, 83.7946),
        ("3 Pot of Desires, 28 other", "starter", 79.1179, 85.1758),
        (
            "6 extender, 1 Pot of Prosperity, 2 Pot of Desires, 3 Upstart Goblin, 19 other",
            *("starter and extender", 54.7597, 65.7222),
        ),
    ],
)
async def test_pots_lead_on_turn_one(solo, cards, want, first, second):
    reply = await solo.ask(f"mulligan rules:yugioh deck:9 starter, {cards} want:{want}")
    played = [float(reply.data[going]["p_played"]) for going in ("first", "second")]
    assert played == [near(first), near(second)]
    assert reply.title.startswith(f"{first:.1f}% going first")
    assert "playing" in reply.title
    assert cards.split(", ")[-2] in reply.lines[-1]


async def test_pots_that_are_not_played_leave_the_released_figure(solo):
    found = await solo.json(f"mulligan {PROSPERITY}")
    none = await solo.json("mulligan rules:yugioh copies:9")
    assert (found["first"]["p"], none["first"]["p_played"]) == (none["first"]["p"], None)
    later = await solo.ask(f"mulligan {PROSPERITY} turn:2")
    assert later.data["first"]["p_played"] is None
    assert "Not played here: 3 Pot of Prosperity. They count for a want on turn 1." in later.lines


async def test_a_hand_plays_its_pot_and_duality_comes_with_its_catch(solo):
    line = f"mulligan {PROSPERITY} hand:Prosperity, 4x".replace("Prosperity", "Duality")
    found = await solo.json(line)
    assert (found["p"], found["p_played"]) == (0, pytest.approx(1 - comb(26, 3) / comb(35, 3)))
    assert "forbids Special Summons" in await solo.text(line)
