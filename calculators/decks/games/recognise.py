"""The games whose decks we read, and telling which one a text is for."""

from dataclasses import replace

from calculators.decks.deck import Deck
from calculators.decks.games import onepiece, riftbound, split_swaps, swu
from calculators.decks.games.arkham import lists as arkham
from calculators.decks.games.game import Game
from calculators.decks.games.hearthstone import deck as hearthstone
from calculators.decks.games.hearthstone.code import has_code
from calculators.decks.games.lists.build import MADE_UP, build_deck, checked
from calculators.decks.games.lists.lines import read_lines
from calculators.decks.games.lists.listing import Knows, Listing, total
from calculators.decks.games.lists.sized import filled_to_its_size
from calculators.decks.games.lists.structured import as_plain_list
from calculators.decks.games.lists.text import Lines, lines_of, unwrapped
from calculators.decks.games.lorcana import lists as lorcana
from calculators.decks.games.magic import lists as magic
from calculators.decks.games.pokemon import lists as pokemon
from calculators.decks.games.refusals import WhichGameError, check_rules, names_a_game, no_deck_in
from calculators.decks.games.swaps import swapped
from calculators.decks.games.yugioh import lists as yugioh
from calculators.decks.rules import rules_named
from calculators.text import count, fold, join, singulars

GAMES: tuple[Game, ...] = tuple(
    module.GAME for module in (magic, lorcana, pokemon, arkham, yugioh, onepiece, swu, riftbound)
)
_ENOUGH_FIT = 1 / 2
_ENOUGH_TO_OBJECT = 6
"""Lines of another game that it takes to refuse the `rules` that were given."""


def deck_of(text: str, rules: str | None) -> Deck:
    """Reads a code or a list as a deck of its game, and makes any swaps that follow it."""
    text, swaps = split_swaps(unwrapped(text))
    plain = as_plain_list(text)
    if plain is None and has_code(text):
        deck = hearthstone.parse_deck(text, rules)
        return checked(swapped(deck, swaps, hearthstone.GAME), hearthstone.GAME) if swaps else deck
    asked = next((game for game in GAMES if game.name == rules_named(rules).game), None)
    lines, listing = _read(plain or text, asked.knows if asked else any_table_knows, rules)
    game = _game_of(listing, asked, rules)
    deck = build_deck(lines, listing, game, rules)
    return checked(swapped(deck, swaps, game) if swaps else deck, game)


def bare_list(text: str) -> str:
    """The text of a list without its titles and comments, whatever its game."""
    text, swaps = split_swaps(unwrapped(text))
    lines, listing = _read(as_plain_list(text) or text, any_table_knows, None)
    prose = [entry for entry in listing.strays if not entry.text.istitle()]
    bare = lines.without([*listing.comments, *(entry.line for entry in (*listing.remarks, *prose))])
    return f"{bare}\n, {swaps}" if swaps else bare


def any_table_knows(text: str) -> bool:
    return any(game.knows(text) for game in GAMES)


def _read(text: str, knows: Knows, rules: str | None) -> tuple[Lines, Listing]:
    """The lines of a list and its cards, or an error if it has none."""
    usual_size = rules_named(rules).usual_size if rules else 0
    lines = lines_of(filled_to_its_size(text, knows, usual_size), knows)
    listing = read_lines(lines.lines, knows)
    if not listing.entries:
        raise no_deck_in(text)
    return lines, replace(listing, flat=lines.flat)


def _game_of(listing: Listing, asked: Game | None, rules: str | None) -> Game:
    """The game that fits half of the lines, and twice as many as any other, or its own words."""
    if asked and asked.fit(listing) >= _ENOUGH_FIT:
        return asked
    fits = {game: fit for game in GAMES if (fit := game.fit(listing)) >= _ENOUGH_FIT}
    fitting = [game for game, fit in fits.items() if 2 * fit > max(fits.values())]
    if len(fitting) > 1:  # Names are surer than a layout.
        fitting = [game for game in fitting if game.share_known(listing) >= _ENOUGH_FIT] or fitting
    if names_a_game(rules):
        if len(fitting) == 1 and len(listing.entries) >= _ENOUGH_TO_OBJECT:
            check_rules(fitting[0].name, rules)
        return asked or MADE_UP
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        titles = join((rules_named(game.name).title for game in fitting), "or")
        options = join((f"`rules:{game.name}`" for game in fitting), "or")
        raise WhichGameError(f"That list could be for {titles}. Add {options}.")
    size = total(listing.main)
    if rules is None and size != rules_named(None).usual_size:
        said = {word for entry in listing.entries for word in singulars(fold(entry.text))}
        if len(hinted := [game for game in GAMES if said.intersection(game.own_words)]) == 1:
            return hinted[0]
        raise WhichGameError(
            f"Can't tell the game from that list of {count(size, 'card')}. "
            "Add `rules`, such as `rules:magic` or `rules:yugioh`."
        )
    return MADE_UP
