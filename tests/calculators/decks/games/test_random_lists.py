"""Random decks, written with random decoration, headings and languages, read back the same."""

import random

import pytest

from calculators.decks.games import read_deck
from calculators.decks.games.lorcana.cards import TABLE as LORCANA
from calculators.decks.games.magic.cards import TABLE as MAGIC
from calculators.decks.games.yugioh.cards import TABLE as YUGIOH

SECRET = "call me at home"
COUNTS = [
    *("{n} {card}", "{n}x {card}", "{n} x {card}", "x{n} {card}", "- {n} {card}", "{n}\t{card}"),
    *("{card} x{n}", "{n}\n{card}", "({n}) {card}"),
]
DECORATIONS = [
    *("{}", "{} (M21) 12", "{} [M21] 12", "[M21] {}", "{} (m21) 7 *F* [Draw]", "{}|M21", "Lob|{}"),
    *("[[{}]]", "[{}](https://example.org/a-card)", "{}\tCore Set 2021", "**{}**", "{} <foil>"),
    *("{} #draw", "{} (Promo)", "{} 1.20 tix", "[url=https://example.org/a]{}[/url]", "{}<br>"),
]
WHOLE_LINES = [
    *("{card} ({n})", "{card} - {n}", "{card} {n}x", "{card} x{n} (M21)", "**{n}** {card}"),
    *("{card}\t{n}", '{n},"{card}"', "{n};{card};M21", "| {card} | {n} |", "M21,{n},{card}"),
    *("•{n} {card}", "12. {card} x{n}", "[*][b]{n}[/b] {card}", "<li>{n} {card}</li>"),
]
HEADINGS = ["{}", "{}:", "{} ({n})", "// {}", "## {} - {n}", "{} : {n}", "**{}**", "[{}]"]
LANGUAGES = [  # Deck, sideboard, companion, Forest.
    ("Deck", "Sideboard", "Companion", "Forest"),
    ("Deck", "Sideboard", "Gefährte", "Wald"),
    ("Deck", "Réserve", "Compagnon", "Forêt"),
    ("Mazzo", "Sideboard", "Compagno", "Foresta"),
    ("Mazo", "Banquillo", "Compañero", "Bosque"),
    ("Deck", "Reserva", "Companheiro", "Floresta"),
    ("デッキ", "サイドボード", "相棒", "森"),
    ("덱", "사이드보드", "단짝", "숲"),
    ("Колода", "Сайдборд", "Спутник", "Лес"),
]


@pytest.fixture(scope="module")
def names():
    tables = {"magic": MAGIC, "yugioh": YUGIOH, "lorcana": LORCANA}
    odd = ("_", " // ", '"', "Forest")
    return {
        game: sorted(name for name in table.names() if not any(mark in name for mark in odd))
        for game, table in tables.items()
    }


def some_cards(rng, names, size, most):
    cards = {}
    while sum(cards.values()) < size:
        cards.setdefault(rng.choice(names), min(rng.randint(2, most), size - sum(cards.values())))
    return cards


def written(rng, sections):
    """Each section is a heading and its cards."""
    line = rng.choice(COUNTS).replace("{card}", rng.choice(DECORATIONS).replace("{}", "{card}"))
    line, heading = rng.choice([line, line, line, rng.choice(WHOLE_LINES)]), rng.choice(HEADINGS)
    line += rng.choice(["", "", f" # {SECRET}"])
    blocks = [rng.choice(["", f"# {SECRET}", f"Deck by me, {SECRET}"])]
    for title, cards in sections:
        lines = [line.format(n=copies, card=name) for name, copies in cards.items()]
        blocks.append("\n".join([heading.format(title, n=sum(cards.values())), *lines]))
    blocks.append(rng.choice(["", f"What do you think? Or {SECRET}"]))
    return "\n\n".join(blocks)


@pytest.mark.parametrize("seed", range(40))
def test_a_random_list_reads_back_and_is_stored_without_its_comments(names, seed):
    rng = random.Random(seed)
    game = rng.choice(["magic", "magic", "yugioh", "lorcana"])
    deck, side, companion, forest = rng.choice(LANGUAGES)
    cards = some_cards(rng, names[game], 60 if game == "lorcana" else 40, 3)
    sections = [(deck, cards), (side, some_cards(rng, names[game], 7, 3))]
    if game == "magic":
        cards[forest] = 20
        sections.insert(rng.choice([0, 2]), (companion, {"Umori, the Collector": 1}))
    text = written(rng, sections)
    read = read_deck(text)
    assert {card.name: copies for card, copies in read.cards.items()} == cards, text
    assert (read.rules, read.warnings, read.notes, read.unknown) == (game, (), (), []), text
    assert SECRET not in read.text
    assert read_deck(read.text, game).cards == read.cards


@pytest.mark.parametrize("between", ["\n", " "], ids=["lines", "run together"])
@pytest.mark.parametrize(
    "line",
    [
        *("{n}X {card}", "x{n} {card}", "{n}x{card}", "{card} x {n}", "{card} ×{n}"),
        *("{n}\t{card}\tCore Set 2021", "{n}|Lob|{card}", "**{n}x {card}**", "[[{card}]] x{n}"),
        *("[{n} {card}](https://example.org/a)", "<li>{n} {card}</li>", "{n} [CARD]{card}[/CARD]"),
    ],
)
def test_a_decorated_list_reads_the_same_once_discord_has_run_its_lines_together(line, between):
    cards = {"Opt": 3, "Sleight of Hand": 4, "Ragavan, Nimble Pilferer": 2, "Island": 51}
    read = read_deck(between.join(line.format(n=n, card=card) for card, n in cards.items()))
    assert {card.name: copies for card, copies in read.cards.items()} == cards
