"""Hearthstone Deck Tracker's XML."""

import io

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, iterparse

from calculators.arena.files.games import Game
from calculators.errors import InputError

_FIELDS = ("GameId", "DeckId", "PlayerHero", "StartTime", "Result", "Coin", "GameType")


def games_in_xml(text: str) -> list[Game]:
    """Every Arena game, wherever it is in the tree."""
    games, number = [], 0
    try:
        for _, element in iterparse(io.StringIO(text), forbid_dtd=True):
            if element.tag == "Game":
                number += 1
                said = {child.tag: (child.text or "").strip() for child in element}
                if said.get("GameMode", "").casefold() == "arena":
                    if not said.get("DeckId", "").strip("0-"):
                        said["DeckId"] = said.get("DeckName", "")
                    fields = (said.get(name, "") for name in (*_FIELDS, "ArenaWins", "ArenaLosses"))
                    games.append(Game(f"Game {number}", *fields))
                element.clear()
    except DefusedXmlException:
        raise InputError(
            "That XML declares a DTD or entities, which are not read. Send the tracker's own file."
        ) from None
    except ParseError as error:
        raise InputError(
            f"That XML is damaged or cut short at line {error.position[0]}. Copy the file again."
        ) from None
    if not games:
        raise InputError(
            "That XML has no Arena games. Send the tracker's DeckStats.xml or DefaultDeckStats.xml."
        )
    return games
