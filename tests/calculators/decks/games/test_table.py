import pytest

from calculators.decks.games.arkham.cards import TABLE as ARKHAM
from calculators.decks.games.hearthstone.cards import TABLE as HEARTHSTONE
from calculators.decks.games.lorcana.cards import TABLE as LORCANA
from calculators.decks.games.magic.cards import TABLE as MAGIC
from calculators.decks.games.pokemon.cards import TABLE as POKEMON
from calculators.decks.games.table import CardTable


def test_a_table_finds_every_row_of_a_key_and_no_other(tmp_path):
    table = CardTable(tmp_path / "cards.tsv")
    table.write("credit", "columns", [("b", 2), ("ab", 3), ("a", 1), ("b", 1), ("é", 4)])
    found = {
        key: [row[1] for row in table.rows(key)] for key in ("a", "ab", "b", "é", "", "c", "战")
    }
    assert found == {
        "a": ["1"],
        "ab": ["3"],
        "b": ["1", "2"],
        "é": ["4"],
        "": [],
        "c": [],
        "战": [],
    }


@pytest.mark.parametrize("table", [ARKHAM, HEARTHSTONE, LORCANA, MAGIC, POKEMON])
def test_each_table_is_sorted_for_bisection(table):
    lines = table.path.read_bytes().splitlines()
    assert lines[2:] == sorted(lines[2:])
    assert max(lines[:2]) < lines[2]
