"""Why a text gives no deck."""

import re

from calculators.decks.rules import rules_named
from calculators.errors import InputError, quote

ANY_GAME = (None, "redraw", "none")
"""The values of `rules` that name no game, and so fit any deck."""
_LINK = re.compile(r"https?://|www\.|\.(?:com|net|gg|ink|io|org|build)/", re.IGNORECASE)


class WhichGameError(InputError):
    """The text is a list, but only `rules` can say of which game."""


def no_deck_in(text: str, where: str = "") -> InputError:
    if not text and not where:
        return InputError("That is empty. Give a deck code or a list.")
    if _LINK.search(text):
        return InputError(
            "That link doesn't hold the deck, and the bot calls no site but Discord. On that page "
            "choose Export or Copy, then paste the list or the code, or attach the file."
        )
    return InputError(
        f"Found no deck code or list in {where or quote(text)}. "
        "A Hearthstone code starts with AAE, and a list has lines such as `4 Name`."
    )


def check_rules(game: str, rules: str | None) -> None:
    if rules not in (game, *ANY_GAME):
        raise InputError(
            f"That deck is for {rules_named(game).title}, so rules:{rules} doesn't fit it. "
            "Leave out rules, or give deck as a size."
        )
