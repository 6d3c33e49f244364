import pytest

from calculators.errors import InputError
from tests.support.doors import labels


async def log(person, *runs):
    for run in runs:
        await person.ask(f"arena log wins:{run}")


async def test_stats_equal_skill_on_the_same_scores(me):
    await log(me, "7", "12 losses:2", "3", "5 losses:0 format:arena")
    stats = await me.json("arena stats format:underground")
    skill = await me.json("arena skill runs:7-3, 12-2, 3-3")
    assert {key: stats[key] for key in skill} == skill
    assert (stats["runs"], stats["wins"], stats["losses"]) == (3, 22, 8)


async def test_every_game_counts_but_only_finished_runs_are_averaged(me):
    await log(me, "6", "2", "9 losses:1")
    await me.ask("arena start wins:1 losses:1")
    stats = await me.json("arena stats")
    assert (stats["runs"], stats["finished_runs"], stats["average_wins"]) == (4, 2, 4)
    assert stats["win_rate"]["mean"] == pytest.approx(19 / 28)
    assert "leaving out 2 unfinished" in await me.text("arena stats")


async def test_filters_classes_and_gold(me):
    await log(me, "1 class:Mage reward:50", "9 class:Rogue reward:350", "5 class:Mage")
    assert (await me.json("arena stats class:mage"))["wins"] == 6
    assert (await me.json("arena stats last:2"))["wins"] == 14
    stats = await me.json("arena stats fee:150")
    assert [(c["class"], c["wins"]) for c in stats["by_class"]] == [("Rogue", 9), ("Mage", 6)]
    assert stats["mean_profit"] == 50
    assert "too early to tell if playing pays" in await me.text("arena stats fee:150")


async def test_with_no_runs_every_key_is_there(me):
    empty = await me.json("arena stats")
    await log(me, "3")
    assert empty.keys() == (await me.json("arena stats")).keys()
    assert (empty["runs"], empty["win_rate"], empty["average_wins"]) == (0, None, None)


async def test_the_buttons_keep_the_question(me):
    await log(me, "1 class:Demon Hunter", "9 class:Rogue", "5 class:Demon Hunter")
    reply = await me.ask("arena stats class:dh last:50000 fee:0")
    views = [await me.press(reply, label) for label in labels(reply)]
    assert len({view.chart for view in views}) == 4
    assert all(view.data == reply.data for view in views)


async def test_stats_show_only_someone_on_this_servers_leaderboard(me):
    await log(me.friend, "7")
    assert "private" in await me.error("arena stats player:20")
    await me.friend.ask("arena leaderboard join:true")
    shown = await me.ask("arena stats player:20")
    assert shown.data["wins"] == 7
    for elsewhere in (me.but(guild=1001), me.but(guild=None)):
        assert "private" in await elsewhere.error("arena stats player:20")
    await me.friend.ask("arena leaderboard join:false")
    with pytest.raises(InputError, match="private"):
        await me.press(shown, "Trend")


async def test_the_leaderboard_ranks_by_the_low_end_of_the_interval(me):
    steady, lucky, new, shy = (me.but(user=n, user_name=f"Player {n}") for n in range(1, 5))
    await log(steady, *["7"] * 20)
    await log(lucky, "8", "8", "8")
    await log(new, "12 losses:0")
    await log(shy, *["11"] * 5)
    for player in (steady, lucky, new):
        await player.ask("arena leaderboard join:true")
    first, second = (await me.json("arena leaderboard"))["players"]
    assert (first["name"], second["name"]) == ("Player 1", "Player 2")
    assert first["win_rate"]["mean"] < second["win_rate"]["mean"]
    assert (await me.but(guild=1001).json("arena leaderboard"))["players"] == []


async def test_removing_a_player_needs_manage_server(me):
    await log(me.friend, "7", "7", "7")
    await me.friend.ask("arena leaderboard join:true")
    assert "Manage Server" in await me.error("arena leaderboard remove:20")
    assert len((await me.json("arena leaderboard"))["players"]) == 1
    assert (await me.but(manages_guild=True).json("arena leaderboard remove:20"))["players"] == []
    assert "belongs to a server" in await me.but(guild=None).error("arena leaderboard")
