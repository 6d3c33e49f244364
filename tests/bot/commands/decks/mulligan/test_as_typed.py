"""Questions as players type them before reading the manual, mostly with counts and no list."""

import re
from math import comb

import pytest

MAGIC = "deck:20 Forest 4 Island 4 Opt 4 Llanowar Elves 4 Shivan Dragon 24 Relentless Rats"
POKEMON = "rules:pokemon deck:11 Basics, 49 other"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            "rules:onepiece copies:12 want:two 2k counters",
            "rules:onepiece want:2 of 12 2k counters",
        ),
        ("rules:swu want:1 of 12 turn one plays", "rules:swu copies:12"),
        ("rules:yugioh want:all 5 of 5 Exodia pieces", "rules:yugioh copies:5 need:5"),
        ("rules:Modern copies:4 going:on the draw", "rules:magic copies:4 going:second"),
        ("rules:EDH copies:1", "rules:commander copies:1"),
        ("rules:master duel copies:3 going:1st", "rules:yugioh copies:3 going:first"),
        (
            "rules:limited copies:17 need:4 hand:2 lands 5 spells",
            "rules:limited want:4 of 17 lands by 4 hand:2 lands 5 spells",
        ),
        (
            "rules:pokemon basics:7 want:1 of 4 Rare Candy and 1 of 4 Charmander",
            "rules:pokemon basics:7 want:1 of 4 candy and 1 of 4 Basic lizards",
        ),
        (
            "deck:8 one drops, 8 2-drops, 14 other want:1 drop on 1 and two drop on 2",
            "deck:8 early, 8 late, 14 other want:early by 1 and late by 2",
        ),
        (
            "rules:commander deck:99 cards 36 lands 12 ramp want:a ramp spell",
            "rules:commander deck:36 lands, 12 stones, 51 other want:stones",
        ),
        (f"{MAGIC} want:a cantrip (Opt or Dragon) to pitch", f"{MAGIC} want:Opt or Dragon"),
        (f"{MAGIC} want:screw: stuck on 2 lands turn:4", f"{MAGIC} want:at most 2 lands turn:4"),
        (
            "rules:yugioh deck:20 monsters, 12 spells, 8 traps want:2 backrow",
            "rules:yugioh deck:40 copies:20 need:2",
        ),
        (
            "rules:lorcana deck:30 inkable, 30 other want:ink every turn through turn 5",
            "rules:lorcana deck:60 copies:30 need:5 turn:5",
        ),
        (
            "rules:pokemon basics:7 want:1 of 4 Ralts and 1 of 8 Ralts search",
            "rules:pokemon basics:7 want:1 of 4 Basic fairies and 1 of 8 balls",
        ),
        ("rules:swu copies:12 want:turn 1 play", "rules:swu copies:12"),
        ("rules:magic want:lands copies:24 need:3", "rules:magic want:3 of 24 lands"),
        (f"{MAGIC} want:lands need:3 turn:3", f"{MAGIC} want:3 lands turn:3"),
        ("rules:commander want:sol ring", "rules:commander copies:1"),
        (
            "rules:commander want:3 lands and 1 ramp turn:3 groups:lands=37, ramp=10",
            "rules:commander want:3 of 37 lands and 1 of 10 ramp turn:3",
        ),
        (
            "rules:limited copies:17 hand:2 lands 5 spells",
            "rules:limited want:3 of 17 lands by 3 hand:2 lands 5 spells",
        ),
    ],
)
async def test_other_options_count_the_cards_of_a_want(solo, typed, meant):
    found, same = [await solo.ask(f"mulligan {line}") for line in (typed, meant)]
    assert found.title == same.title


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rules:commander want:Forest", "names cards"),
        ("rules:commander want:ramp", "names cards"),
        ("rules:magic want:3 lands out of 7", "`4 of 25 lands`"),
        ("rules:onepiece want:1 of 12 triggers in life", "`/draw odds"),
        ("rules:pokemon copies:9 mulligans:0", "`/mulligan rules:pokemon basics:9`"),
        ("rules:standard copies:4", "Several games have a Standard"),
        pytest.param(f"deck:{'1 Opt ' * 1001}", "`/deck save file:`", id="a long list"),
        ("rules:yugioh want:starter groups:starter=30; brick=20", "counts 50 cards"),
        ("rules:pokemon want:a basic", "how many Basics"),
        ("rules:yugioh copies:9 hand:land, 4x", "as a hand"),
    ],
)
async def test_a_count_is_never_guessed(solo, line, cause):
    assert cause in await solo.error(f"mulligan {line}")


async def test_where_one_card_would_do_for_two_pieces_the_first_line_has_both_figures(solo):
    deck = (
        "rules:yugioh deck:3 Ash, 6 Veiler, 31 other groups:trap card = Ash or Veiler going:first"
    )
    hands = comb(40, 5)
    any_ash, only_one_ash = hands - comb(37, 5), 3 * comb(31, 4)
    for want in ("Ash and trap card", "trap card and Ash"):
        assert (await solo.ask(f"mulligan {deck} want:{want}")).title == (
            f"{any_ash / hands:.1%} going first, by turn 1, if one card may count twice; "
            f"if not, {(any_ash - only_one_ash) / hands:.1%} going first."
        )
    assert "twice" not in (await solo.ask(f"mulligan {deck} want:Ash and 2 trap card")).title


async def test_a_hand_that_goes_back_leads_with_both_chances(solo):
    reply = await solo.ask(
        "mulligan rules:magic want:2 of 18 lands by 2 hand:land, 6x going:second"
    )
    assert reply.title.startswith("Mulligan this 1-land hand: 94.5%")
    assert f"against {1 - comb(36, 2) / comb(53, 2):.1%} if you keep it" in reply.title


async def test_the_first_line_says_that_a_list_is_only_part_of_a_deck(solo):
    reply = await solo.ask("mulligan rules:commander deck:7 tutors, 28 lands want:tutor")
    assert reply.title.endswith("(assuming a deck of only the 35 cards listed).")
    assert "start with `99 cards:`" in reply.lines[0]


async def test_a_drop_is_called_by_its_digit(solo):
    assert "Keep one 1-drop." in await solo.text("mulligan want:1 of 8 one drops")


async def test_a_basic_that_is_named_counts_as_one(solo):
    lone = await solo.json("mulligan rules:pokemon want:lone Meowth copies:1 basics:13")
    assert lone["first"]["p"] == pytest.approx(0.028155, abs=6e-7)
    start = await solo.ask("mulligan rules:pokemon want:start with Budew copies:2 basics:12")
    p = (comb(60, 7) - comb(58, 7)) / (comb(60, 7) - comb(46, 7))
    assert start.title.startswith(f"{p:.1%} in the opening hand (assuming 14 Basics, 12 besides")


@pytest.mark.parametrize(
    ("line", "starts"),
    [
        ("deck:60 rules:pokemon want:basic in opening hand goal:85", "Play 14 Basics: 86.1%"),
        (f"{POKEMON} want:a basic goal:85", "Play 14 Basics: 86.1%"),
        ("rules:pokemon want:no basic goal:10", "Play 16 Basics: 90.1%"),
        ("rules:pokemon want:basic copies:10", "With 10 Basics: 74.1%"),
        ("rules:pokemon want:1 of 10 basics turn:0", "With 10 Basics: 74.1%"),
    ],
)
async def test_any_basic_is_about_the_first_hand(solo, line, starts):
    assert (await solo.ask(f"mulligan {line}")).title.startswith(starts)


async def test_a_kept_hand_still_has_its_basic_in_the_json(solo):
    reply = await solo.ask(f"mulligan {POKEMON} want:basic turn:0")
    assert reply.title.startswith("With 11 Basics: 77.8%")
    assert reply.data["first"]["p"] == reply.data["first"]["dealt"] == 1


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("rules:commander want:36 lands copies:36", "`3 of 36 lands`"),
        (f"{MAGIC} want:24 lands", "`3 lands`"),
    ],
)
async def test_a_decks_count_in_want_is_told_so(solo, line, offer):
    reply = await solo.ask(f"mulligan {line}")
    assert "you see only 8 cards" in reply.title
    assert offer in reply.lines[-1]
    assert reply.data["first"]["p"] == 0


@pytest.mark.parametrize(
    ("options", "starts"),
    [
        ("want:2-4 of 22 lands", "75.4% in the opening hand as dealt; keeping 2–5 lands, 93.3%"),
        ("want:7 of 24 lands turn:0", "<0.1%, or 1 in 1,116, in the opening hand as dealt;"),
        ("want:2-4 of 22 lands by 1", "93.3% on the play"),
        ("want:2-4 of 22 lands turn:0 mulligans:1", "95.1% in either seat"),
    ],
)
async def test_lands_with_no_turn_are_those_of_the_seven_dealt(solo, options, starts):
    assert (await solo.ask(f"mulligan rules:magic {options}")).title.startswith(starts)


async def test_the_table_of_such_lands_is_of_the_seven_dealt_too(solo):
    text = await solo.text("mulligan rules:magic want:none of 24 lands turn:0")
    assert re.search(rf"> 24 +{comb(36, 7) / comb(60, 7):.1%}", text)


@pytest.mark.parametrize(
    ("want", "is_offered"),
    [
        ("at most 2 of 24 lands by 4", False),
        ("exactly 1 of 24 lands by 0", False),
        ("7+ of 24 lands by 5", False),
        ("4 of 24 lands by 4", True),
        ("7+ of 24 lands and 1 of 4 by 5", True),
    ],
)
async def test_nobody_is_told_to_mulligan_for_screw_or_flood(solo, want, is_offered):
    assert ("keeps:best" in await solo.text(f"mulligan rules:magic want:{want}")) == is_offered


async def test_a_count_of_lands_is_also_given_with_no_mulligan(solo):
    reply = await solo.ask("mulligan rules:commander want:3 lands turn:3 goal:90")
    assert reply.title.endswith("33 lands; with no mulligan, 44.")


async def test_other_rules_move_on_from_the_last_deck(solo):
    await solo.ask(f"mulligan {MAGIC} want:Opt")
    for line in ("want:3 lands turn:3 goal:90", "want:Sol Ring"):
        assert "last deck" not in await solo.text(f"mulligan rules:commander {line}")
    assert "last deck" in await solo.text("mulligan rules:commander want:Opt")


@pytest.mark.parametrize(
    ("hand", "starts"),
    [
        ("Forest, Llanowar Elves, 5 Rats", "A judgement call: this 1-land hand is short of lands"),
        ("Llanowar Elves, 6 Rats", "By its lands alone, mulligan"),
    ],
)
async def test_ramp_that_a_short_hand_can_afford_leaves_it_to_the_player(solo, hand, starts):
    assert (await solo.ask(f"mulligan {MAGIC} hand:{hand}")).title.startswith(starts)
    by_mana = (await solo.ask(f"mana {MAGIC} hand:{hand}")).title
    assert ("judgement call" in by_mana) == ("judgement call" in starts)
