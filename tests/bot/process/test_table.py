"""An Arkham evening through the real process."""

import asyncio

MENU = "Helpers and cards"


async def test_three_players_play_two_scenarios_by_taps(discord):
    await discord.serve()
    started = await discord.slash("bag scenario name:the gathering")

    async def sit_down(user, name):
        seated = await discord.slash(f"bag investigator name:{name}", user=user)
        card = await discord.click(seated, "My odds")
        assert (card.text.startswith(f"{name}: "), card.ephemeral) == (True, False)
        return await discord.click(card, "Skill +1")

    names = {1: "Roland Banks", 2: "Jim Culver", 3: "Wendy Adams"}
    roland, jim, wendy = await asyncio.gather(*(sit_down(*seat) for seat in names.items()))
    assert roland.text.startswith("62.5%")

    await asyncio.gather(*(discord.click(each, "Ghouls +1") for each in (started, jim)))
    pressed = await discord.click(roland, "Clues here +1")
    assert (pressed.message, pressed.text[:5]) == (roland.message, "50.0%")
    theirs = await discord.click(roland, "My odds", user=2)
    assert (theirs.message is roland.message, theirs.text[:5]) == (False, "62.5%")
    helped = await discord.click(wendy, MENU, values=[wendy.selects[MENU]["Wendy Adams"]])
    assert helped.text.startswith("Use Wendy: 75.0%")

    await asyncio.gather(
        *(discord.click(each, "Curse +1") for each in (roland, jim, wendy)),
        *(discord.click(roland, "Bless +1", user=user) for user in names),
    )
    assert "22 tokens, with 3 bless, 3 curse" in (await discord.click(jim, "My odds")).text

    await discord.slash("bag scenario name:midnight masks", user=3)
    roland = await discord.click(roland, "My odds")
    assert "The Midnight Masks, standard. This channel's saved bag: 16 tokens." in roland.text
    await asyncio.gather(*(discord.click(roland, "Doom +1", user=user) for user in names))
    roland, jim = await asyncio.gather(*(discord.click(each, "My odds") for each in (roland, jim)))
    assert "(most doom on one Cultist: 3)" in roland.text
    assert (roland.text[:5], jim.text[:5]) == ("43.8%", "56.2%")
