"""Finding the deck that a command's options name, and remembering it as `deck:last`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from bot.commands.decks.deck.saved_name import could_be_a_name, size_in
from bot.commands.decks.game_options import rules_option
from bot.core.context import Context
from bot.core.options import MAX_TEXT, File, Suggestion, Text, Upload
from calculators.decks.deck import Deck
from calculators.decks.games import MAX_FILE_BYTES, read_deck, read_file, split_swaps
from calculators.decks.want.meaning.groups import check_groups
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import fold, tidy

_LAST = "last (the deck you pasted last time)"
_MOST_SUGGESTIONS = 25


@dataclass(frozen=True, slots=True)
class DeckSource:
    """What a control carries to open the same deck again, whoever presses it."""

    text: str
    """A code, a list or a size."""
    rules: str | None = None
    groups: str | None = None


@dataclass(frozen=True, slots=True)
class Chosen:
    """The deck that a question is about, or the size that was given in its place."""

    deck: Deck | None = None
    size: int | None = None
    rules: str | None = None
    """Those asked for, or else the deck's own."""
    groups: str | None = None
    """Those asked for, or else those saved with the deck."""
    name: str = ""
    """A saved deck's name, or `last`."""
    before_swaps: "Chosen | None" = None

    @property
    def given(self) -> Deck | int | None:
        return self.size if self.deck is None else self.deck

    @property
    def source(self) -> DeckSource | None:
        text = self.deck.text if self.deck else str(self.size)
        return None if self.given is None else DeckSource(text, self.rules, self.groups)


class LastWant(NamedTuple):
    """What a player last asked of a deck, by which a later hand is judged."""

    want: str
    turn: int | None = None
    mulligans: int | None = None


async def choose_deck(
    context: Context,
    typed: str | None,
    file: Upload | None = None,
    rules: str | None = None,
    groups: str | None = None,
    base: Chosen | None = None,
) -> Chosen:
    """Reads a size, a code, a list, a file, a saved deck's name or `last`. It writes nothing.

    Swaps may follow. Alone, they change the file's deck, or `base`, or else the last deck.
    """
    given, swaps = split_swaps(typed or "")
    if typed and swaps and not await _is_saved(context, typed):
        if given or file or not base:
            base = await choose_deck(
                context, given or (None if file else "last"), file, rules, groups
            )
        return await _swapped(context, base, swaps)
    if file is not None:
        if typed is not None:
            raise InputError("Give either deck or file, but not both.")
        deck = await context.compute(read_file, file.name, await file.read(), rules, cached=False)
        return Chosen(deck, rules=deck.rules, groups=groups)
    if typed is None:
        return Chosen(rules=rules, groups=groups)
    if tidy(typed) in ("last", _LAST):
        if last := await last_deck(context, rules, groups):
            return last
        raise InputError("You have no last deck yet. Paste a deck once, and it is remembered.")
    if could_be_a_name(typed):
        return await saved_deck(context, typed, rules, groups)
    return await open_deck(context, DeckSource(typed, rules, groups))


async def _is_saved(context: Context, typed: str) -> bool:
    """Whether a saved deck has this very name, which `+1 Counters` may be."""
    if not could_be_a_name(typed):
        return False
    return bool(await context.try_read(lambda saved: saved.decks.find(context.user, fold(typed))))


async def _swapped(context: Context, before: Chosen, swaps: str) -> Chosen:
    if before.deck is None:
        raise InputError("A size has no cards to swap. Give a list or a saved deck's name.")
    source = DeckSource(f"{before.deck.text}\n, {swaps}", before.rules, before.groups)
    name = f"{before.name} after swaps" if before.name not in ("", "last") else ""
    return replace(await open_deck(context, source), name=name, before_swaps=before)


async def open_deck(context: Context, source: DeckSource) -> Chosen:
    """Reads the deck or the size that a control carries."""
    if (size := size_in(source.text)) is not None:
        return Chosen(size=size, rules=source.rules, groups=source.groups)
    deck = await context.compute(read_deck, source.text, source.rules)
    return Chosen(deck, rules=deck.rules, groups=source.groups)


async def last_deck(
    context: Context, rules: str | None = None, groups: str | None = None
) -> Chosen | None:
    async with context.read() as saved:
        last = await saved.decks.last(context.user)
    if last is None:
        return None
    source = DeckSource(last.text, rules or last.rules, groups or last.groups)
    return replace(await open_deck(context, source), name="last")


async def saved_deck(
    context: Context, name: str, rules: str | None = None, groups: str | None = None
) -> Chosen:
    async with context.read() as saved:
        found = await saved.decks.find(context.user, fold(name))
        if found is None:
            raise no_such_deck(name, await saved.decks.names(context.user))
    source = DeckSource(found.text, rules or found.rules, groups or found.groups)
    return replace(await open_deck(context, source), name=found.name)


def no_such_deck(name: str, names: Iterable[str]) -> InputError:
    fix = " `/deck list` shows yours, and `deck` takes a code or a list."
    return InputError(
        f"You have no saved deck called {quote(name)}.{did_you_mean(name, names) or fix}"
    )


async def remember_deck(context: Context, chosen: Chosen) -> bool:
    """Makes it the asker's last deck, without its swaps. Gives False if that could not be saved."""
    chosen = chosen.before_swaps or chosen
    deck = chosen.deck
    if deck is None or (chosen.name == "last" and chosen.groups is None):
        return True
    # Another mulligan for a known game was asked for one question, and not for good.
    rules = None if deck.game and deck.dealt_by.fits_any_deck else deck.rules
    groups = chosen.groups
    if groups is not None:
        try:
            await context.compute(check_groups, groups, deck)
        except InputError:  # The question reports it. Kept, it would spoil every later one.
            if chosen.name == "last":
                return True
            groups = None
    return await context.try_save(
        lambda saved: saved.decks.remember(context.user, deck.text, rules, groups),
        note="The deck could not be saved as deck:last.",
    )


async def remember_want(context: Context, deck: Deck, wanted: LastWant) -> None:
    await context.try_save(lambda db: db.decks.remember_want(context.user, deck.digest, *wanted))


async def last_want(context: Context, deck: Deck) -> LastWant | None:
    found = await context.try_read(lambda saved: saved.decks.want(context.user, deck.digest))
    return None if found is None else LastWant(*found)


async def suggest_deck(typed: str, given: Mapping[str, Any], context: Context) -> list[Suggestion]:
    """Autocomplete for `deck`: `last`, then the player's saved decks."""
    found = await suggest_saved(typed, given, context)
    async with context.read() as saved:
        if "last".startswith(tidy(typed)) and await saved.decks.last(context.user):
            found.insert(0, (_LAST, "last"))
    return found[:_MOST_SUGGESTIONS]


async def suggest_saved(typed: str, _: Mapping[str, Any], context: Context) -> list[Suggestion]:
    """Autocomplete: the saved decks with this text in their names, those that start so first."""
    key = fold(typed)
    if typed.strip() and not could_be_a_name(typed) and not "last".startswith(key):
        return []  # Enter would pick a suggestion in place of the size or the list.
    async with context.read() as saved:
        names = [name for name in await saved.decks.names(context.user) if key in fold(name)]
    names.sort(key=lambda name: not fold(name).startswith(key))
    return [(name, name) for name in names[:_MOST_SUGGESTIONS]]


DECK = Text(
    "A size, a deck code or list, a saved deck's name, or last",
    suggest_deck,
    f"Use up to {MAX_TEXT:,} characters, or save the list with `/deck save file:` first.",
)
FILE = File(
    "In place of deck: the list as a file (text, .dek, .ydk or JSON)",
    MAX_FILE_BYTES,
    "Attach only the list.",
)
RULES_OPTION = rules_option("The game, where the list does not show it")
GROUPS = Text("Your own names for sets of cards: starter = Bonfire or WANTED; brick = Driver")
