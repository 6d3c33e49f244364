"""Lists as people post them, and swaps after a deck."""

import json
from pathlib import Path

import pytest

from bot.errors import UnavailableError
from bot.store.decks import Decks
from calculators.decks.games import read_deck
from tests.support.decks import BURN, code, listed
from tests.support.doors import buttons

CASES = Path(__file__).parents[3] / "calculators/decks/games/cases"
ANSWERS = [json.loads(line) for line in (CASES / "answers.jsonl").read_text().splitlines()]
SIDEBOARDED = f"{listed(BURN)}\nSideboard\n3 Smash to Smithereens"


def counts(data):
    return {card["name"]: card["copies"] for card in data["cards"]}


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer["file"])
async def test_a_list_from_a_bug_report(solo, answer):
    data = await solo.json(f"/mulligan file:{CASES / answer['file']} {answer['options']}")
    assert data["deck_size"] == answer["deck_size"]
    assert answer.get("counts", {}).items() <= counts(data).items()
    if "first" in answer:
        assert data["first"]["p"] == pytest.approx(answer["first"]["p"])


async def test_swaps_change_one_answer_and_its_buttons_and_save_nothing(solo):
    await solo.ask(f"/deck save name:Burn deck:{SIDEBOARDED}")
    after = BURN | {"Rift Bolt": 1, "Smash to Smithereens": 2, "Opt": 1}
    for typed in ("Burn, -3 Rift Bolt, +2 smithereens, +Opt", "burn -3 rift +2 Smash to +1 opt"):
        reply = await solo.ask(f"/mulligan deck:{typed}")
        assert counts(reply.data) == after
    assert reply.lines[0] == "After swaps: -3 Rift Bolt, +2 Smash to Smithereens, +1 Opt."
    assert counts((await solo.friend.press(reply, "On curve")).data) == after
    for name in ("last", "Burn"):
        assert counts(await solo.json(f"/mulligan deck:{name}")) == BURN
    assert counts(await solo.json("/mulligan deck:-4 Lava Spike, +4 Mountain"))["Mountain"] == 22


async def test_swaps_follow_a_list_or_a_code_and_a_name_may_look_like_one(solo):
    data = await solo.json("/mulligan rules:magic deck:24 lands, 36 other, -1 land, +1 other")
    assert counts(data) == {"lands": 23, "other": 37}
    data = await solo.json(f"/mulligan deck:{code()}, -1 Wisp, +1 Fireball")
    assert (counts(data)["Fireball"], "Wisp" in counts(data)) == (1, False)
    await solo.ask(f"/deck save name:Green +1 Counters deck:{listed(BURN)}")
    assert counts(await solo.json("/mulligan deck:Green +1 Counters")) == BURN


async def test_swaps_alone_change_the_deck_that_they_are_compared_with(solo):
    await solo.ask(f"/deck save name:Burn deck:{SIDEBOARDED}")
    await solo.ask("/mulligan deck:60 Island")
    data = await solo.json("/deck compare deck:Burn other:-2 Rift Bolt, +2 Smash to")
    assert (data["only_here"], data["only_there"]) == (
        {"Rift Bolt": 2},
        {"Smash to Smithereens": 2},
    )


@pytest.mark.parametrize("between", [", ", ",", " ", "\n", "\n , "])
@pytest.mark.parametrize("end", ["", "\nTotal: 60", "\nSB: 2 Duress"])
async def test_swaps_follow_a_pasted_list_however_it_ends(solo, end, between):
    data = await solo.json(f"/mulligan deck:{listed(BURN)}{end}{between}-3 Rift Bolt +3 Opt")
    assert counts(data) == BURN | {"Rift Bolt": 1, "Opt": 3}


@pytest.mark.parametrize(
    "swaps",
    [
        " out 2 rift 1 lava spike, in 3 opt",
        ", side in 3 Opt side out 2 Rift Bolt, 1 Lava Spike",
        "\nIn: 3 Opt\nOut: 2 Rift Bolt\n1 Lava Spike",
    ],
)
def test_swaps_may_be_written_as_a_sideboard_guide(swaps):
    deck = read_deck(listed(BURN) + swaps)
    after = BURN | {"Rift Bolt": 2, "Lava Spike": 3, "Opt": 3}
    assert {card.name: copies for card, copies in deck.cards.items()} == after


@pytest.mark.parametrize(
    "typed", ["4 Snuff Out 2 Dig In 54 Swamp", "2 snuff out 2 snuff out 56 swamp"]
)
def test_a_name_that_ends_in_out_is_no_swap(typed):
    assert read_deck(typed, "magic").size == 60


async def test_a_new_card_that_is_short_for_a_listed_one_is_asked_about(solo):
    asking = "/mulligan rules:pokemon deck:3 Lillie's Determination, 9 basics, 48 other, -1 other"
    assert "also short for your Lillie's Determination" in await solo.error(f"{asking} +1 lillie")
    assert counts(await solo.json(f"{asking} +1 lillie's det"))["Lillie's Determination"] == 4
    reply = await solo.ask(f'{asking} +1 "Lillie"')
    assert counts(reply.data)["Lillie"] == 1
    asked = await solo.ask(f'{asking} +1 "Lillie" want:supporter')
    assert counts((await solo.press(asked, "A turn later")).data) == counts(reply.data)


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("40 cards 17 lands", 40),
        ("40 cards, 17 lands", 40),
        ("40 card deck with 17 lands", 40),
        ("40 cards 3 bombs 17 lands", 40),
        ("17 lands, the rest is other stuff", 40),
        ("17 lands in 40", 40),
        ("17 lands out of 52 cards", 52),
        ("23 cards, 17 lands", 40),
    ],
)
async def test_a_size_beside_a_few_counts_is_the_whole_deck(solo, typed, size):
    data = await solo.json(f"/mulligan rules:limited deck:{typed} want:3 lands")
    assert (data["deck_size"], counts(data)["lands"]) == (size, 17)


async def test_bad_swaps_name_the_card(solo):
    await solo.ask(f"/deck save name:Burn deck:{SIDEBOARDED}")
    causes = {
        "Burn, -5 Rift Bolt": "Can't take out 5 Rift Bolt: the deck has 4 copies",
        "Burn, -1 Smash": "No card in this deck matches “Smash”",
        "Burn, -1 Lightning": "matches Lightning Bolt and Lightning Helix",
        "Burn, +1 Thoughtsieze": "Did you mean Thoughtseize?",
        "60, -1 Opt": "A size has no cards to swap",
        "Burn" + ", +1 Opt" * 41: "too many swaps",
    }
    for typed, cause in causes.items():
        assert cause in await solo.error(f"/mulligan deck:{typed}")


async def test_show_sorts_a_list_by_type(solo):
    await solo.ask(f"/deck save name:Burn deck:{SIDEBOARDED}")
    lines = (await solo.ask("/deck show name:Burn")).lines[-5:]
    assert [line.partition(":")[0] for line in lines] == [
        *("Lands (18)", "Creatures (14)", "Instants (16)", "Sorceries (12)", "Sideboard (3)")
    ]
    assert lines[-1].endswith(": 3 Smash to Smithereens")


async def test_no_control_holds_a_comment(solo):
    for cards in (listed(BURN), "9 red\n31 other"):
        text = f"My secret list\n# secret\n{cards} # secret\n\nA secret remark"
        reply = await solo.submit("/deck paste", deck=text)
        assert reply.controls
        assert "secret" not in repr(reply.controls)
    assert not buttons(reply)  # It asks for the game.


async def test_a_pasted_list_gets_its_overview_when_nothing_can_be_saved(solo, monkeypatch):
    async def full(*_):
        raise UnavailableError("The disk is full.")

    monkeypatch.setattr(Decks, "save", full)
    reply = await solo.submit("/deck paste", deck=listed(BURN), name="Burn")
    assert (reply.lines[0], counts(reply.data)) == ("Not saved. The disk is full.", BURN)


async def test_a_deck_is_saved_though_remembering_it_took_too_long(solo, monkeypatch):
    monkeypatch.setattr("bot.core.context.OPTIONAL_SECONDS", 0)
    reply = await solo.ask("deck save name:Burn deck:4 Lightning Bolt, 56 Mountain")
    assert reply.title.startswith("Saved “Burn”")
