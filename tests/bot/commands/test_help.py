from bot.commands.registry import COMMANDS, SLASHES
from tests.support.doors import menus


async def test_every_command_is_two_picks_away_at_most(solo):
    overview, reached = await solo.ask("help"), []
    for slash in SLASHES[:-1]:
        page = await solo.pick(overview, "Explain a command", f"/{slash.name}")
        pages = [page]
        if slash.is_group:
            names = [item.label for item in menus(page)["Explain a subcommand"].items]
            pages = [await solo.pick(page, "Explain a subcommand", name) for name in names]
        reached += [each.title.partition(" – ")[0] for each in pages]
    assert reached == [f"/{name}" for name in COMMANDS if name != "help"]


async def test_another_players_pick_leaves_the_askers_page_alone(solo):
    overview = await solo.ask("help")
    assert (await solo.pick(overview, "Explain a command", "/wan")).place == "same"
    assert (await solo.friend.pick(overview, "Explain a command", "/wan")).place == "private"


async def test_a_misspelt_command_gets_the_nearest(solo):
    assert "mulligan" in await solo.error("help command:muligan")


async def test_the_overview_lists_the_commands_under_one_heading_for_each_game(solo):
    headings = [line for line in (await solo.ask("help")).lines if line.isupper()]
    assert headings == ["ARKHAM HORROR", "ANY CARD GAME", "HEARTHSTONE ARENA"]
