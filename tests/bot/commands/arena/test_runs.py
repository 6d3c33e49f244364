import asyncio

import pytest

from bot.errors import AlreadyDoneError
from calculators.errors import InputError
from tests.support.doors import labels


async def scores(person):
    runs = (await person.but(interaction=None).json("arena history"))["runs"]
    return [(run["wins"], run["losses"], run["status"]) for run in runs]


async def test_a_run_played_by_its_buttons(me):
    card = await me.ask("arena start class:mage format:arena")
    for label in ("First", "Win", "Win", "Second", "Loss", "Win", "Undo"):
        card = await me.press(card, label)
    assert card.title.startswith("2-1 with Mage")
    card = await me.press(card, "Loss")
    assert labels(card) == ["Undo"]
    assert await scores(me) == [(2, 2, "finished")]
    by_going = (await me.json("arena stats"))["by_going"]
    assert [(g["going"], g["wins"], g["losses"]) for g in by_going] == [
        ("first", 1, 0),
        ("second", 0, 1),
    ]


async def test_the_last_loss_closes_the_run_and_undo_reopens_it(me):
    await me.ask("arena start wins:7 losses:2")
    await me.ask("arena loss")
    assert await scores(me) == [(7, 3, "finished")]
    await me.ask("arena undo")
    assert await scores(me) == [(7, 2, "open")]
    await me.ask("arena retire")
    assert await scores(me) == [(7, 2, "retired")]
    await me.ask("arena undo")
    assert await scores(me) == [(7, 2, "open")]


async def test_log_edit_and_delete(me):
    assert (await me.json("arena log wins:7 class:dk date:2025-07-01 reward:160"))["run"] == {
        "number": 1,
        "format": "underground",
        "class": "Death Knight",
        "wins": 7,
        "losses": 3,
        "status": "finished",
        "date": "2025-07-01",
        "reward": 160,
    }
    await me.ask("arena log wins:12")
    await me.ask("arena log wins:4 losses:1")
    assert await scores(me) == [(4, 1, "retired"), (12, None, "finished"), (7, 3, "finished")]
    assert (await me.json("arena edit run:1 wins:8 reward:0"))["run"]["reward"] == 0
    await me.ask("arena edit run:3 status:open")
    await me.ask("arena win")
    await me.ask("arena delete run:2")
    assert await scores(me) == [(5, 1, "open"), (8, 3, "finished")]
    assert (await me.json("arena log wins:0"))["run"]["number"] == 4


async def test_the_format_defaults_to_the_latest_runs(me):
    await me.ask("arena log wins:2 format:5/2")
    assert (await me.json("arena start"))["run"]["format"] == "arena"


async def test_bad_input_changes_nothing(me):
    await me.ask("arena log wins:7")
    assert "no open run" in await me.error("arena win")
    await me.ask("arena start")
    before = await me.json("arena history")
    for line, words in {
        "log wins:13": "12",
        "log wins:12 losses:3": "12-3",
        "log wins:2 losses:4": "3",
        "log wins:2 class:Warlok of doom": "class",
        "log wins:2 date:2999-01-01": "future",
        "start": "still open",
        "undo": "undo",
        "edit run:1": "Say what to change",
        "edit run:1 format:arena": "5",
        "edit run:1 losses:1 status:open": "still open",
        "delete run:9": "no run 9",
        "forget confirm:false": "Nothing was deleted",
    }.items():
        assert words in await me.error(f"arena {line}"), line
        assert await me.json("arena history") == before


async def test_someone_elses_run_is_out_of_reach(me):
    card = await me.ask("arena start")
    with pytest.raises(InputError, match="someone else's"):
        await me.friend.press(card, "Win")
    assert "no run 1" in await me.friend.error("arena delete run:1")
    assert await scores(me) == [(0, 0, "open")]


async def test_an_old_runs_buttons_never_change_the_current_one(me):
    old = await me.ask("arena start")
    await me.ask("arena retire")
    await me.ask("arena start wins:3")
    for label in labels(old):
        with pytest.raises(InputError):
            await me.press(old, label)
    assert await scores(me) == [(3, 0, "open"), (0, 0, "retired")]


async def test_a_forgotten_runs_buttons_do_not_reach_its_namesake(me):
    old = await me.ask("arena start")
    await me.ask("arena forget confirm:true")
    assert (await me.json("arena start"))["run"]["number"] == 1
    with pytest.raises(InputError, match="deleted"):
        await me.press(old, "Win")


@pytest.mark.parametrize("presses", [["Win"] * 50, ["Win", "Win", "Win", "Win", "Loss"] * 10])
async def test_fifty_presses_at_once_count_exactly_the_confirmed_games(me, presses):
    card = await me.ask("arena start")
    results = await asyncio.gather(*(me.press(card, p) for p in presses), return_exceptions=True)
    confirmed = [p for p, r in zip(presses, results, strict=True) if not isinstance(r, InputError)]
    wins, losses = confirmed.count("Win"), confirmed.count("Loss")
    assert (wins == 12 and losses < 3) or (wins < 12 and losses == 3)
    assert await scores(me) == [(wins, losses, "finished")]


async def test_starts_at_once_open_one_run(me):
    await asyncio.gather(*(me.ask("arena start") for _ in range(10)), return_exceptions=True)
    assert await scores(me) == [(0, 0, "open")]


async def test_an_interaction_delivered_twice_counts_once(me):
    await me.ask("arena start")
    twice = me.but(interaction=1_400_000_000_900_000_000)
    results = await asyncio.gather(*(twice.ask("arena win") for _ in "12"), return_exceptions=True)
    assert sum(isinstance(result, AlreadyDoneError) for result in results) == 1
    assert await scores(me) == [(1, 0, "open")]


async def test_history_pages(me):
    for wins in range(11):
        await me.ask(f"arena log wins:{wins}")
    first = await me.ask("arena history")
    assert (first.lines[0][:12], labels(first)) == ("Run 11: 10-3", ["Older"])
    second = await me.press(first, "Older")
    assert (len(second.lines), labels(second)) == (1, ["Newer"])
    with pytest.raises(InputError, match="someone else's"):
        await me.friend.press(first, "Older")


def test_a_terminals_history_has_every_run(cli):
    for _ in range(11):
        cli.text("arena log wins:1")
    assert len(cli.json("arena history")["runs"]) == 11
