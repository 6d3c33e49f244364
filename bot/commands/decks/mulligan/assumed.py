"""The game and the size of deck that a question left unsaid, and the menu that changes them."""

from bot.commands.decks.question import Question
from bot.commands.decks.states import ChangeGame
from bot.core.controls import MAX_MENU_ITEMS, Menu, MenuItem
from calculators.decks.rules import RULES, Rules
from calculators.decks.want.kinds import BASIC, copies_in_role

GAME_MENU = "Another game or deck size…"
_MORE_CARDS = (1, 2, 3, 5, 10, 20)
_USUAL_BASICS = (8, 12, 16)


def with_assumptions(title: str, question: Question) -> str:
    """A first line, ending with what was assumed: `(assuming Hearthstone, 30 cards)`."""
    game = question.rules.title if _game_is_assumed(question) else ""
    size = f"{question.seats.leading.deck} cards" if _size_is_assumed(question) else ""
    if question.deck and question.rules.is_part_of_a_deck(question.deck.size):
        size = f"a deck of only the {question.deck.size} cards listed"
    assumed = ", ".join(filter(None, (game, size, _basics_in_all(question))))
    return f"{title.removesuffix('.')} (assuming {assumed})." if assumed else title


def game_menus(question: Question) -> list[Menu]:
    """A menu of the other games and sizes, if either was assumed."""
    rules, size_is_assumed = question.rules, _size_is_assumed(question)
    games = [
        game
        for game in RULES.values()
        if game.name != rules.name
        and not game.fits_any_deck
        and (_game_is_assumed(question) or (size_is_assumed and game.game == rules.game))
    ]
    if not size_is_assumed:
        items = [item for game in games for item in _items(question, game, None)]
    else:
        sizes = (rules.usual_size + more for more in _MORE_CARDS)
        decks = [(game, game.usual_size) for game in games]
        decks += [(rules, size) for size in sizes if rules.allows_size(size)]
        items = [item for game, size in decks for item in _items(question, game, size)]
    state = ChangeGame(question.seats.source, question.asked)
    return [Menu(GAME_MENU, state, items[:MAX_MENU_ITEMS])] if items else []


def _items(question: Question, game: Rules, size: int | None) -> list[MenuItem]:
    """A game's item, `game:size`, or one for each count of the Basics that it must be told."""
    label = f"{game.title}, {size} cards" if size else game.title
    value, deck = f"{game.name}:{size or ''}", question.deck
    if not game.takes_basics or (deck and copies_in_role(deck, BASIC)):
        return [MenuItem(label, value)]
    return [MenuItem(f"{label}, {n} other Basics", f"{value}:{n}") for n in _USUAL_BASICS]


def _basics_in_all(question: Question) -> str:
    """The deck's Basics, where the want adds its own to those of the option `basics`."""
    others, kinds = question.asked.basics, question.want.goal.kinds
    every = sum(kind.copies for kind in kinds if kind.basic)
    return f"{every} Basics, {others} besides those wanted" if others and every > others else ""


def _game_is_assumed(question: Question) -> bool:
    return question.seats.chosen.rules is None or question.asked.game_is_guessed


def _size_is_assumed(question: Question) -> bool:
    """A game that fixes the size, but for a second commander, leaves nothing to assume."""
    rules = question.rules
    return question.seats.chosen.given is None and rules.most_size - rules.least_size > 1
