"""Magic's words in `want`: sources, colours, subtypes, kinds of land and ramp."""

from collections.abc import Callable, Iterator, Mapping

from calculators.cards.magic import Land, MagicCard, find
from calculators.decks.deck import Card, Deck, Group
from calculators.decks.mana.cost import COLOURS
from calculators.decks.mana.lands import BASICS
from calculators.decks.mana.sources import source_cards
from calculators.decks.want.meaning.word import GameWords, Word
from calculators.text import plural

_PERMANENTS = {"land", "creature", "artifact", "enchantment", "planeswalker", "battle"}
_UNTAPPED_ON_TURN_1 = ("untapped", "shock", "fast", "early", "fast1")
_PLURALS = {"Elf": "Elves", "Dwarf": "Dwarves", "Wolf": "Wolves", "Werewolf": "Werewolves"}
_PLURALS |= {"Hero": "Heroes", "Mouse": "Mice", "Fungus": "Fungi", "Ox": "Oxen"}
_PLURALS |= {same: same for same in ("Merfolk", "Treefolk", "Eldrazi", "Equipment", "Kithkin")}


def _nouns(name: str, *also: str) -> Group:
    return Group.regular(name, *also, *map(plural, also))


def _land(test: Callable[[Land], object]) -> Callable[[MagicCard], object]:
    return lambda card: card.land and test(card.land)


def _ramp(kind: str) -> Callable[[MagicCard], object]:
    return lambda card: card.ramp and card.ramp.kind == kind


def _is_untapped(land: Land) -> bool:
    finds_a_tapped_land = not land.makes and land.fetch_enters != "untapped"
    return land.enters in _UNTAPPED_ON_TURN_1 and not finds_a_tapped_land


def _is_tapped(land: Land) -> bool:
    return land.enters == "tapped" or (not land.makes and land.fetch_enters == "tapped")


_KINDS: Mapping[Group, Callable[[MagicCard], object]] = {
    Group("ramp card", "ramp cards", ("ramp", "ramps", "ramp spell", "ramp spells", "ramp piece",
                                      "ramp pieces", "acceleration")): lambda card: card.ramp,
    _nouns("mana rock", "rock"): _ramp("rock"),
    _nouns("mana dork", "dork"): _ramp("creature"),
    _nouns("basic land", "basic"): _land(lambda land: land.basic),
    _nouns("nonbasic land", "nonbasic"): _land(lambda land: not land.basic),
    _nouns("fetch land", "fetch"): _land(lambda land: land.fetches and not land.fetch_pay),
    _nouns("shock land", "shock"): _land(lambda land: land.enters == "shock" and land.land_types),
    _nouns("tapped land", "tapland", "tapped"): _land(_is_tapped),
    _nouns("untapped land", "untapped"): _land(_is_untapped),
    _nouns("modal land", "mdfc"): _land(lambda land: land.face == "back"),
    _nouns("mana source"): lambda card: card.land or (card.ramp and card.ramp.repeats),
    _nouns("permanent"): lambda card: _PERMANENTS.intersection(card.types),
    _nouns("legendary card", "legendary", "legend"): lambda card: "Legendary" in card.supertypes,
    _nouns("snow card", "snow"): lambda card: "Snow" in card.supertypes,
    _nouns("multicoloured card", "multicoloured", "multicolored"): lambda card: card.colours[1:],
}  # fmt: skip
_NOTES = {
    "ramp card": "Ramp is cheap rocks, mana creatures, land searches and rituals, as the card "
    "table has them. To choose your own, use `groups`.",
    "tapped land": "A tapped land is one that always enters tapped.",
    "untapped land": "An untapped land is one that can enter untapped on turn 1.",
}


def _words(deck: Deck) -> Iterator[Word]:
    """Each colour's sources and cards, the kinds in `_KINDS`, and the deck's subtypes."""
    found = ((card, find(card.full_name or card.name)) for card in deck.cards if card.known)
    facts = {card: fact for card, fact in found if fact}
    sources = source_cards(deck)
    for letter, colour in COLOURS.items():
        spellings = (colour, colour.replace("colour", "color"))
        also = [f"{name} {noun}" for name in spellings for noun in ("source", "land", "mana")]
        yield Word(_nouns(f"{colour} source", *also, f"{letter} source"), sources.get(letter, ()))
        cards = [
            card
            for card, fact in facts.items()
            if (letter in fact.colours if letter in BASICS else not (fact.colours or fact.land))
        ]
        for name in spellings:
            yield Word(Group(name, f"{name} cards"), cards, stands_alone=False)
        yield Word(_nouns(f"{colour} card", f"{spellings[1]} card"), cards)
    for group, test in _KINDS.items():
        cards = [card for card, fact in facts.items() if test(fact)]
        yield Word(group, cards, _NOTES.get(group.name, ""))
    yield from _subtypes(facts)


def _subtypes(facts: Mapping[Card, MagicCard]) -> Iterator[Word]:
    """A planeswalker's is left out, since `Liliana` means a card by its name."""
    cards_of: dict[str, list[Card]] = {name: [] for name in BASICS.values()}
    for card, fact in facts.items():
        for name in () if "planeswalker" in fact.types else fact.subtypes:
            cards_of.setdefault(name, []).append(card)
    for name, cards in cards_of.items():
        typed = (f"{name} type", f"{name} typed", f"{name} card", f"{name} cards", plural(name))
        if name == "Urza's":
            yield Word(_nouns("Urza's land", "tron land", "tron piece", "urza land"), cards)
        elif name in BASICS.values():
            yield Word(Group(f"{name} type", f"{name} types", (name, *typed)), cards)
        else:
            yield Word(Group(name, _PLURALS.get(name) or plural(name), typed), cards)


_NUMBER = "[0-9]{1,2}(?:st|nd|rd|th)?|two|three|four|five|six|seven|second|third|fourth|fifth|sixth"
_COLOUR = "white|blue|black|red|green"

WORDS = GameWords(
    known_by=(
        *("land", "creature", "instant", "sorcery", "artifact", "enchantment", "planeswalker"),
        *("source", "mana rock", "dork", "fetch", "commander", "spell"),
    ),
    words=_words,
    nicknames={
        "bolt": "Lightning Bolt",
        "bob": "Dark Confidant",
        "path": "Path to Exile",
        "force": "Force of Will",
        "wrath": "Wrath of God",
        "swords": "Swords to Plowshares",
        "snappy": "Snapcaster Mage",
        "steve": "Sakura-Tribe Elder",
        "thoracle": "Thassa's Oracle",
        "fish": "Mystic Remora",
        "mom": "Mother of Runes",
        "gary": "Gray Merchant of Asphodel",
    },
    shorthand={
        rf"(?:mak(?:e|ing) )?(?:my |the )?(?:first )?({_NUMBER}) land drops?"
        r"(?= (?:by|on turn|on [0-9]))": "{0} lands",
        rf"(?:mak(?:e|ing) )?(?:all )?(?:my |the )?(?:first )?({_NUMBER}) land drops?"
        r"(?: on time| on curve| in a row)?": "{0} lands by {0}",
        r"(?:my |the |an? )?([0-9](?:nd|rd|th)|second|third|fourth|fifth|sixth) land": "{0} lands",
        rf"({_NUMBER}) mana(?= (?:by|on) (?:turn |t)?[0-9])": "{0} lands",
        r"(?:an? )?(?:one|1)[ -](?:lander|land hand)": "exactly 1 land by 0",
        rf"(?:an? )?(zero|{_NUMBER})[ -](?:lander|land hand)": "exactly {0} lands by 0",
        rf"stuck on (one|{_NUMBER}) lands?(?: or (?:less|fewer))?": "at most {0} lands",
        r"(?:a )?no[ -](?:lander|land hand)": "no lands by 0",
        rf"({_COLOUR}) (and|or) (?:a )?({_COLOUR}) (?:sources?|mana)": "{0} source {1} {2} source",
        rf"land(s?) that (?:makes?|taps? for|produces?) ({_COLOUR})(?: mana)?": "{1} source{0}",
        r"land(s?) that (?:enters?|comes? in) ((?:un)?tapped)": "{1} land{0}",
        rf"double ({_COLOUR})(?! source)": "2 {0} sources",
        r"(?:natural )?tron(?= by| on|$)": "urza's mine and urza's power plant and urza's tower",
    },
    hints={
        f"^(?:{_COLOUR})$": "Write `black source` for a land that makes a colour, or `black card` "
        "for a card of it.",
        r"screw(ed)?|miss(ing)? .{0,30}land drops?": "Say how few by when: `at most 2 lands by 4`.",
        r"flood(ed|ing)?": "Say how many by when: `7+ lands by 6`.",
        r"land drops?": "Say how many: `4 land drops` is `4 lands by 4`.",
        r"colou?rs|dual( land)?s?": "Name each colour, as in `blue source and black source`. For "
        "the chance to pay for your spells, ask `/mana`.",
        r"[0-9]{0,2}[wubrg]{2,16}|[0-9]{1,2}[wubrg]|\{.{1,40}\}": "A cost must be the whole want, "
        "in `/mulligan`: `1BB by 3`. Or ask `/mana`.",
    },
)
