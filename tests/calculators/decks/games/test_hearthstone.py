import random
import textwrap
from urllib.parse import quote

import pytest

from calculators.decks.buffs import parse_buffs
from calculators.decks.deck import Card, Deck
from calculators.decks.games.hearthstone.deck import parse_deck
from calculators.decks.hand import parse_hand
from calculators.decks.mulligan.solver import Piece
from calculators.decks.want.parse import parse_want
from calculators.errors import InputError
from tests.support.decks import EXPORT, WARRIOR, code, swapped

CODE = code()
DECK = parse_deck(CODE)
QUEST = parse_deck(swapped("Fire Plume's Heart"))


def listing(deck):
    return {card.name: copies for card, copies in deck.cards.items()}


@pytest.mark.parametrize(
    "pasted",
    [
        CODE,
        EXPORT,
        EXPORT.replace(" #", "\r\n#").replace(f"# {CODE}", f"#\n{CODE}"),
        f"### 战士 # 职业 # {CODE} # 想要使用",
        f"https://example.com/builder?deckcode={quote(CODE, safe='')}&lang=en",
        f"https://example.com/deck/{quote(quote(CODE, safe=''))}",
        CODE.rstrip("="),
        CODE.replace("+", " "),
        CODE.replace("+", "-").replace("/", "_"),
        "\n".join(textwrap.wrap(CODE, 20)),
        f"try `{CODE}` please",
        CODE.rstrip("=") + " what do you think",
    ],
)
def test_ways_of_pasting(pasted):
    assert "+" in CODE
    assert listing(parse_deck(pasted)) == WARRIOR


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (CODE[:40], "cut short"),
        (CODE[:20] + CODE[21:], "damaged"),
        ("https://example.com/decks/abc/", "link doesn't hold"),
        (code({"Whizbang the Wonderful": 1}), "game picks the deck"),
        (f"{CODE} {QUEST.text}", "more than one"),
        (f"{CODE} turn:3", "option of its own"),
        (code({"Wisp": 100, "Upgrade!": 1}), "up to 100"),
    ],
)
def test_bad_codes(pasted, cause):
    with pytest.raises(InputError, match=cause):
        parse_deck(pasted)


def test_a_band_is_not_in_the_deck():
    etc = "E.T.C., Band Manager"
    deck = parse_deck(swapped(etc, [("Volcano", 2, etc), ("Backstab", 1, etc)]))
    assert (deck.size, deck.warnings) == (30, ())
    assert "Volcano" not in listing(deck)


def test_zilliax_costs_what_his_modules_do():
    name = "Zilliax Deluxe 3000"
    deck = parse_deck(swapped(name, [("Virus Module", 1, name), ("Perfect Module", 1, name)]))
    assert parse_want("zilliax", deck)[0].cards[0].cost == 9
    assert name not in [card.name for card in parse_want("cost 0", deck)[0].cards]
    assert "modules" in parse_deck(swapped(name)).warnings[0]


def test_beatrix_brings_ten_copies():
    deck = parse_deck(swapped("Commander Beatrix", [("Loot Hoarder", 1, "Commander Beatrix")]))
    assert (deck.size, listing(deck)["Loot Hoarder"]) == (40, 12)


def test_azalina_brings_twenty_unknown_cards():
    deck = parse_deck(code({"Azalina Soulsever": 1, "Wisp": 19}))
    assert deck.size == 40
    assert "unknown" in deck.warnings[0]


def test_renathal_lists_forty_and_a_draft_has_no_copy_limit():
    deck = parse_deck(swapped("Prince Renathal", more={"Volcano": 10}))
    assert (deck.size, deck.warnings) == (40, ())
    assert parse_want("Volcano", deck)[0].piece.copies == 10


@pytest.mark.parametrize(
    ("pasted", "warning"),
    [
        (swapped(999999), "id 999999"),
        (swapped("Prince Malchezaar"), "adds 5"),
        (swapped("Broxigar"), "leaves your deck"),
        (code({"Wisp": 25}), "25 cards, not 30"),
    ],
)
def test_warnings(pasted, warning):
    assert warning in parse_deck(pasted).warnings[0]


def test_reprints_are_one_card():
    assert listing(parse_deck(code({401: 15, 69534: 15}))) == {"Fiery War Axe": 30}


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("1 of 2 and 3 by 4", [Piece(2), Piece(3, by=4)]),
        ("fiery war axe AND upgrade", [Piece(2), Piece(2)]),
        ("Squire or Gnome by turn 2", [Piece(4, by=2)]),
        ("lock and load and yogg-saron, hope’s end", [Piece(1), Piece(1)]),
        ("2 of Lock and Load or Wisp by 3", [Piece(2, 2, 3)]),
        ("ecuyere d'argent & 烈火の戦斧", [Piece(2), Piece(2)]),
        ("1-drop by 1 and 2 drops by 2", [Piece(6, by=1), Piece(6, by=2)]),
        ("2 of cost 1–2", [Piece(16, 2)]),
        ("cost 2 weapon and 1-cost spells", [Piece(2), Piece(2)]),
        ("weapon or axe", [Piece(4)]),
        ("cost 6+", [Piece(4)]),
    ],
)
def test_wants(text, pieces):
    assert [wanted.piece for wanted in parse_want(text, DECK)] == pieces


def test_a_name_may_contain_or():
    cards = {Card(("Sink or Swim",), 1): 2, Card(("Kitchen Sink",), 2): 28}
    assert parse_want("sink or swim", Deck("", "none", cards))[0].piece == Piece(2)


def test_costs_skip_a_quest_but_its_name_finds_it():
    assert parse_want("cost 1", QUEST)[0].piece == Piece(8)
    assert parse_want("fire plume", QUEST)[0].piece == Piece(1, held=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Firey Axe", "Nearest: Fiery War Axe"),
        ("ar", "matches .*Argent Squire"),
        ("weapon and cost 2", "Fiery War Axe is in two pieces"),
        ("3 of axe", "only 2 copies"),
        ("location", "No card"),
        ("axe and 2", "mixes"),
        ("axe, wisp", "comma"),
        ("axe and", "empty"),
        ("axe by 1 or wisp", "share one count"),
        ("axe by 31", "1 to 30"),
        ("1 and 1 and 1 and 1 and 1", "up to 4"),
    ],
)
def test_bad_wants(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_want(text, DECK)


def test_a_hand_of_names():
    hand = parse_hand("Yogg-Saron, Hope's End, 2x axe", parse_want("weapon", DECK), DECK)
    assert [(card.name[:4], card.piece) for card in hand] == [("Yogg", None), *[("Fier", 0)] * 2]


@pytest.mark.parametrize(
    ("text", "deck", "cause"),
    [
        ("wisp, wisp, axe", DECK, "deck has 1 copy"),
        ("wisp, axe, Volcano", DECK, "No card"),
        ("wisp, axe, yeti", QUEST, "always dealt"),
        ("wisp, axe, yeti, ogre, coin", DECK, "Coin"),
    ],
)
def test_bad_hands(text, deck, cause):
    with pytest.raises(InputError, match=cause):
        parse_hand(text, parse_want("axe", deck), deck)


def mutate(rng, text):
    noise = [*"AEQz09+/= ,-%#:x\n\0²İ战", " and ", " or ", " by ", " of ", "9" * 30]
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(["", *noise]) + text[at + rng.choice([0, 1, 1, 9]) :]
    return text


@pytest.mark.parametrize(
    ("parse", "sample"),
    [
        (parse_deck, CODE),
        (parse_deck, EXPORT),
        (lambda text: parse_want(text, DECK), "2 of cost 1-2 spell or Lock and Load by 3 and yeti"),
        (lambda text: parse_want(text, None), "1 of 7 by 1 and 2 of 6"),
        (lambda text: parse_hand(text, parse_want("axe", DECK), DECK), "2x axe, yogg, wisp"),
        (parse_buffs, "6x +2, +1/+1 x2"),
    ],
)
def test_fuzzed_text_gives_a_result_or_a_user_error(parse, sample):
    rng, results, messages = random.Random(3), [], []
    for _ in range(700):
        try:
            results.append(parse(mutate(rng, sample)))
        except InputError as error:
            messages.append(str(error))
    assert results
    assert max(map(len, messages)) < 400
