"""Decks through the real process: from a message or a form to a saved deck."""

from tests.support.decks import BURN, listed
from tests.support.served import has_chart


async def test_a_deck_is_found_saved_and_replaced_with_taps_and_forms(discord, tmp_path):
    await discord.serve()
    (tmp_path / "burn.txt").write_text(listed(BURN), encoding="utf-16")
    posted = await discord.use("Deck odds", "thoughts?", files=[tmp_path / "burn.txt"])
    assert ("18 lands of 60" in posted.text, has_chart(posted)) == (True, True)

    saved = await discord.submit(await discord.click(posted, "Save", user=3), {"name": "Burn"})
    assert (saved.ephemeral, saved.text.splitlines()[0]) == (True, "Saved “Burn”: Magic, 60 cards.")

    form = await discord.slash("deck paste", user=3)
    asking = await discord.submit(form, {"deck": "20 Mountain\n40 Shock", "name": "burn"})
    assert "Replace it?" in asking.text
    replaced = await discord.click(asking, "Replace it")
    assert (replaced.text[:15], replaced.buttons) == ("Replaced “burn”", {})
    assert "20 lands of 60" in (await discord.slash("deck show name:Burn", user=3)).text
    assert "no saved decks" in (await discord.slash("deck list")).text
    assert discord.violations == []
