import pytest

from bot.charts.specs import Heatmap, NamedBars
from tests.support.decks import code
from tests.support.doors import labels

CURVE = "/deck tune want:1 of 7 by 1 and 1 of 6 by 2"
GOLGARI = "deck:9 Forest, 8 Swamp, 10 Grizzly Bears, 8 Murder, 5 Craw Wurm"
COLOURS = "deck:6 red, 3 purple, 5 blue, 26 other rules:yugioh"
GROUPS = "groups:warm = red or purple; cool = purple or blue"


def shown(p):
    return f"{float(p) * 100:.4f}"


async def test_single_changes(solo):
    reply = await solo.ask(CURVE)
    assumed = "as the mean of both seats, if you mulligan for it (assuming Hearthstone, 30 cards)"
    assert reply.title == f"Add one B: 79.4%, up from 75.8%, {assumed}."
    assert reply.lines == [
        "One more: B 79.4% (+3.6) · A 78.8% (+3.0)",
        "One fewer: A 71.6% (−4.1) · B 70.7% (−5.1)",
        "No single swap between the pieces helps.",
    ]
    changes = [(one["add"], one["cut"], shown(one["p"])) for one in reply.data["changes"]]
    assert changes[:3] == [("B", "x", "79.3831"), ("A", "x", "78.8168"), ("B", "A", "75.0365")]
    assert len(changes) == 6
    assert (shown(reply.data["p"]), reply.data["best"]) == ("75.7673", None)


@pytest.mark.parametrize(
    ("line", "copies", "p", "title"),
    [
        (f"{CURVE} slots:15", [8, 7], "82.6043", "Add one A and one B: 82.6%, up from 75.8%."),
        (f"{CURVE} goal:90", [10, 9], "91.5016", "Add 3× A and 3× B: 91.5%, up from 75.8%."),
        (f"{CURVE} slots:13", [7, 6], "75.7673", "Change nothing: 75.8%."),
        (
            f"{CURVE} slots:15 goal:90",
            [8, 7],
            "82.6043",
            "90% is out of reach in 15 slots. At best, add one A and one B: 82.6%, up from 75.8%.",
        ),
        (
            "/deck tune rules:magic want:2-4 of 20 lands turn:0 mulligans:0 slots:40",
            [25],
            "77.8370",
            "Add 5 lands: 77.8%, up from 71.7%.",
        ),
    ],
)
async def test_searches(solo, line, copies, p, title):
    reply = await solo.ask(line)
    assert (reply.data["best"]["copies"], shown(reply.data["best"]["p"])) == (copies, p)
    assert reply.title.startswith(title.removesuffix("."))


async def test_two_pieces_get_a_map_with_today_and_the_best_marked(solo):
    chart = (await solo.ask(f"{CURVE} goal:90")).chart
    assert isinstance(chart, Heatmap)
    marks = {mark.label: (chart.columns[mark.column], chart.rows[mark.row]) for mark in chart.marks}
    assert marks == {"today: 75.8%": ("7", "6"), "best: 91.5%": ("10", "9")}
    for texts, inside in zip(chart.texts, chart.inside, strict=True):
        assert tuple(int(text.removesuffix("%")) >= 90 for text in texts) == inside


async def test_a_named_card_stays_within_the_copy_limit(solo):
    reply = await solo.ask(f"/deck tune deck:{code()} want:Wisp and Ragnaros goal:50")
    assert (reply.data["best"]["copies"], reply.data["reached"]) == ([2, 1], False)
    assert reply.title.startswith("50% is out of reach. At best, add one Wisp: ")
    assert "At the copy limit: Wisp and Ragnaros the Firelord." in reply.lines
    assert "B" not in [change["add"] for change in reply.data["changes"]]

    again = await solo.ask("/deck tune want:Ragnaros")
    assert again.title.startswith("No single change helps")
    assert again.footer.startswith("This is your last deck.")


async def test_a_card_that_is_not_wanted_is_swapped_out(solo):
    deck = "deck:9 starter, 2 brick, 3 searcher, 26 other rules:yugioh going:first"
    reply = await solo.ask(f"/deck tune {deck} want:starter and searcher and no brick")
    assert reply.title.startswith("Swap one brick for one searcher: ")
    assert isinstance(reply.chart, NamedBars)
    assert (reply.chart.rows[0].label, reply.chart.rows[0].highlight) == (
        "swap brick for searcher",
        True,
    )
    assert reply.title.endswith(", going first.")


async def test_pieces_that_share_a_card(solo):
    line = f"/deck tune {COLOURS} {GROUPS} want:warm and cool"
    assert "share purple" in await solo.error(f"{line} slots:20")
    assert "goal needs pieces that share no card" in await solo.error(f"{line} goal:80")
    reply = await solo.ask(line)
    more_blue = await solo.json(line.replace("5 blue, 26", "6 blue, 25"))
    assert reply.data["changes"][0]["add"] == "B"
    assert shown(reply.data["changes"][0]["p"]) == shown(more_blue["p"])


async def test_a_want_that_no_counts_can_meet(solo):
    reply = await solo.ask("/deck tune rules:yugioh want:6 of 9 going:first slots:20")
    assert reply.title.startswith("No counts can meet this want in 20 slots: each gives 0%")


async def test_a_search_past_the_budget_is_refused(solo):
    want = " and ".join(f"1 of 6 by {turn}" for turn in range(1, 7))
    assert "too many decks" in await solo.error(f"/deck tune rules:magic want:{want} slots:50")


async def test_anyone_can_press_tune_under_an_answer(solo):
    answer = await solo.ask("/mulligan want:1 of 10 by 1 and 1 of 3 by 2")
    tuned = await solo.friend.press(answer, "Tune")
    assert (tuned.place, labels(tuned)) == ("private", ["Odds and keep rule", "Best split of 13"])
    split = await solo.friend.press(tuned, "Best split of 13")
    assert split.title.startswith("Swap 3× A for 3× B: 75.8%, up from ")
    assert (await solo.friend.press(split, "Odds and keep rule")).lines == answer.lines


async def test_a_chosen_champion_counts_as_a_copy(solo):
    deck = "Legend:\n1 Old Captain\nChampion:\n1 Young Captain\nMainDeck:\n2 Young Captain\n"
    deck += "1 Deckhand\n" + "\n".join(f"3 Crew {letter}" for letter in "CDEFGHIJKLMN")
    line = f"deck tune rules:riftbound deck:{deck} want:Young Captain and Deckhand"
    assert {change["add"] for change in (await solo.json(line))["changes"]} == {"B", "x"}


async def test_magic_leads_with_ordinary_keeps_and_keeps_the_released_json(solo):
    line = "/deck tune rules:magic want:3 of 24 lands and 1 of 4 Fable turn:3 going:first"
    reply, best = await solo.ask(line), await solo.ask(f"{line} keeps:best")
    assert reply.title.startswith(
        "Add one Fable: 47.7%, up from 40.5%, on the play, keeping 2–5 lands"
    )
    assert shown(reply.data["ordinary"]["p"]) == "40.4857"
    assert "if you take up to 2 mulligans for it" in best.title
    assert dict(reply.data) | {"ordinary": None} == best.data


async def test_with_no_want_a_magic_list_gets_its_best_basics(solo):
    assert "Say what to tune for" in await solo.error("/deck tune")
    assert "Say what to tune for" in await solo.error(f"/deck tune {COLOURS}")
    assert "slots goes with a want" in await solo.error(f"/deck tune {GOLGARI} slots:9")
    data = (await solo.ask(f"/deck tune {GOLGARI}")).data
    assert data["basics"] == {"Forest": 8, "Swamp": 9}
    assert data["p"] == (await solo.ask("/mana")).data["p"] < data["p_best"]
    assert (await solo.ask("/deck tune")).data == data


async def test_comparing_16_lands_with_17_shows_flood_and_mana(solo):
    reply = await solo.ask(f"/deck compare {GOLGARI} other:-1 Forest, +1 Murder")
    assert "keeping 2–5 lands" in reply.title
    assert "3 lands by turn 3: 93.8% · 91.8%" in reply.lines
    assert any(line.endswith("21.9% · 16.4%") and "7+ lands" in line for line in reply.lines)
    assert reply.data["mana"]["p"] == (await solo.ask(f"/mana {GOLGARI}")).data["p"]
    assert reply.data["only_there"] == {"Murder": 1}


async def test_decks_that_differ_in_colours_alone_are_compared_by_their_mana(solo):
    reply = await solo.ask(f"/deck compare {GOLGARI} other:-1 Forest, +1 Swamp")
    assert reply.title.startswith("Casting a held spell on curve on the play: 70.6% in the first")


async def test_two_sizes_of_deck_are_compared_by_a_want(solo):
    line = "/deck compare deck:40 other:42 rules:yugioh going:first"
    reply = await solo.ask(f"{line} want:1 of 12")
    assert reply.title.startswith("40 cards is better by 1.8 points: 85.1% against 83.2%")
    assert "Give a want" in await solo.error(line)


async def test_a_goal_with_no_count_asks_how_many_to_play(solo):
    reply = await solo.ask("/deck tune deck:40 rules:yugioh want:1 starter goal:90")
    assert reply.title == "Play 14 starters to reach 90%: 90.0%, going first."


async def test_tuning_for_any_basic_is_about_the_first_hand(solo):
    for deck in ("60", "8 basics, 52 other"):
        reply = await solo.ask(f"/deck tune deck:{deck} rules:pokemon want:basic turn:0 goal:85")
        assert reply.title.startswith("Play 14 Basics: 86.1%")


async def test_magic_opening_hands_are_compared_as_dealt(solo):
    reply = await solo.ask(f"/deck compare {GOLGARI} other:-1 Forest, +1 Opt want:2-4 lands turn:0")
    assert reply.title == (
        "In the opening hand as dealt: 79.5% in the first deck, 79.0% in the other deck."
    )


async def test_slots_need_no_counts_to_start_from(solo):
    asking = "deck tune rules:yugioh deck:40 slots:28 going:second want:"
    counted = await solo.json(f"{asking}1 of 9 starters and 2 of 9 handtraps")
    reply = await solo.ask(f"{asking}starter and 2 handtraps")
    assert reply.data["best"]["copies"] == counted["best"]["copies"]
    assert reply.data["p"] == pytest.approx(counted["best"]["p"])
    assert "how many copies" in await solo.error(f"{asking}starter and no brick")


async def test_compare_plays_the_pots_and_tune_says_that_it_does_not(solo):
    deck = "rules:yugioh going:first want:starter deck:9 starter, 3 Upstart Goblin, 28 other"
    reply = await solo.ask(f"deck compare {deck} other:-3 Upstart, +3 other")
    assert "77.5% against 74.2% by turn 1, playing the Pots" in reply.title
    assert reply.data["p"] == reply.data["p_other"]
    no_starter = await solo.ask(f"deck compare {deck} other:-9 starter, +9 other")
    assert no_starter.lines.count("Played in the best order, or not at all: 3 Upstart Goblin.") == 2
    assert "without Pots" in (await solo.ask(f"deck tune {deck}")).title
