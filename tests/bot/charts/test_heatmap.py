"""A heat map's cells stand at their row and column, and are lighter the larger they are."""

from dataclasses import replace

from bot.charts.specs import Heatmap, Mark
from bot.charts.theme import BACKGROUND, ORANGE, TEXT
from tests.support.picture import Picture

VALUES = ((1, 5, 2), (4, 3, None))
TEXTS = tuple(tuple(map(str, row)) for row in VALUES)
CHART = Heatmap("Title", "Across", "Down", ("a", "b", "c"), ("y", "z"), VALUES, TEXTS)


def middle(picture, cell):
    return picture.word(cell[0]).x, picture.word(cell[1]).y


def shade(picture, cell):
    x, y = middle(picture, cell)
    return picture.colour_at(x + 40, y)


def edge(picture, one, other):
    """The colours along the middle of the edge between two cells."""
    (x1, y1), (x2, y2) = middle(picture, one), middle(picture, other)
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    along = [(x + step, y) if x1 == x2 else (x, y + step) for step in range(-20, 20)]
    return {picture.colour_at(*point) for point in along}


def test_cells_have_their_figures_and_shades_and_a_blank_has_neither():
    picture = Picture(CHART)
    rising = ["ay", "cy", "bz", "az", "by"]
    figures = [picture.word(text) for text in "12345"]
    assert [(word.x, word.y) for word in figures] == [middle(picture, cell) for cell in rising]
    lightness = [sum(bytes.fromhex(shade(picture, cell)[1:])) for cell in rising]
    assert lightness == sorted(set(lightness))
    assert (figures[0].colour, figures[-1].colour) == (TEXT, BACKGROUND)
    assert shade(picture, "cz") == BACKGROUND
    assert "None" not in picture.texts
    assert picture.word("Down").y < picture.word("y").y < picture.word("z").y
    assert picture.word("a").x < picture.word("b").x < picture.word("c").x


def test_the_boundary_parts_inside_from_outside():
    inside = ((False, True, True), (False, False, True))
    picture = Picture(replace(CHART, inside=inside, boundary_name="break-even"))
    edges = [("ay", "by"), ("by", "bz"), ("bz", "cz"), ("by", "cy"), ("ay", "az"), ("az", "bz")]
    assert [pair for pair in edges if ORANGE in edge(picture, *pair)] == edges[:3]
    assert "break-even" in picture.texts


def test_the_best_cell_has_a_solid_frame_and_todays_a_dashed_one():
    marks = (Mark(1, 0, "today"), Mark(0, 2, "best", highlight=True))
    picture = Picture(replace(CHART, marks=marks))
    assert edge(picture, "by", "cy") == edge(picture, "cy", "cz") == {ORANGE}
    shared = Picture(replace(CHART, marks=(Mark(0, 2, "today"), marks[1])))
    assert {ORANGE, TEXT} <= edge(shared, "by", "cy")
    assert {TEXT, BACKGROUND} <= edge(picture, "az", "bz") & edge(picture, "ay", "az")
    assert not {TEXT, ORANGE} & edge(picture, "ay", "by")
    best = picture.word("best")
    assert picture.colour_at(best.x - best.width / 2 - 14, best.y) == ORANGE


def test_long_names_keep_clear_of_each_other():
    marks = (
        Mark(0, 0, "today: 12 and 14, for 75.0%"),
        Mark(0, 0, "the best: 12 and 14, 75.0%", True),
    )
    name = "Copies of Fiery War Axe or of any other weapon"
    picture = Picture(replace(CHART, y_name=name, rows=(name, "z"), marks=marks))
    assert picture.collisions() == []
    assert min(word.x - word.width / 2 for word in picture.words) > 20


def test_cells_too_small_for_figures_get_a_key():
    values = (tuple(range(100, 140)),)
    texts = (tuple(f"{value}%" for value in values[0]),)
    columns = tuple(map(str, range(40)))
    picture = Picture(replace(CHART, columns=columns, rows=("y",), values=values, texts=texts))
    assert [text for text in picture.texts if "%" in text] == ["100%", "139%"]
    low, high = picture.word("100%"), picture.word("139%")
    assert picture.colour_at(low.x, low.y - 25) < picture.colour_at(high.x, high.y + 26)
