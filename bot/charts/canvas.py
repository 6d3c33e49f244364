"""The surface that every chart draws on, in place of pyplot, which is ten times slower.

Most of pyplot's time goes to building axes, laying out text and compressing true-colour pixels.
So a canvas keeps its Figure and background, takes shapes in pixels straight to the Agg renderer,
remembers the outline of each word, and saves a palette PNG.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Literal, cast

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, fontManager
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Affine2D

from bot.charts import theme
from bot.charts.palette import to_png
from bot.charts.specs import Point

Align = Literal["left", "center", "right"]
_SPACE, _CAP_HEIGHT = 0.33, 0.73  # Of DejaVu Sans, in ems.


class Canvas:
    """Draws shapes and text. Coordinates are pixels from the top left."""

    def __init__(self, height: int) -> None:
        self.height = height
        self.plot_bottom = height - 96  # Under it go the scale's figures and its name.
        figure = Figure((theme.WIDTH / 72, height / 72), dpi=72, facecolor=theme.BACKGROUND)
        self._agg = cast(Any, FigureCanvasAgg(figure))  # Its methods have no annotations.
        self._agg.draw()
        self._pixels = np.asarray(self._agg.buffer_rgba()).view(np.uint32)
        self._background = self._pixels[0, 0, 0]
        self._renderer = self._agg.get_renderer()
        self._downward = Affine2D().scale(1, -1).translate(0, height)
        self._fill = self._pen(theme.TEXT, 0)

    def clear(self) -> None:
        self._pixels.fill(self._background)

    def box(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        left, top, right, bottom = map(round, (left, top, right, bottom))
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], colour)

    def shape(self, points: Sequence[Point], colour: str) -> None:
        self._renderer.draw_path(self._fill, Path(points), self._downward, to_rgba(colour))

    def line(
        self, points: Sequence[Point], colour: str, width: float, dashed: bool = False
    ) -> None:
        pen = self._pen(colour, width)
        if dashed:
            pen.set_dashes(0, [3 * width, 3 * width])
        self._renderer.draw_path(pen, Path(points), self._downward)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        """Draws a dot, ringed with the background so that it stands clear of what is under it."""
        place = Affine2D().scale(radius + 1.5).translate(x, self.height - y)
        ring = self._pen(theme.BACKGROUND, 3)
        self._renderer.draw_path(ring, Path.unit_circle(), place, to_rgba(colour))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        colour: str,
        align: Align = "left",
        *,
        bold: bool = False,
        backed: bool = False,
    ) -> None:
        """Draws text as typed, centred on `y`. `backed` hides the lines behind it."""
        width = text_width(text, size, bold)
        x -= width * {"left": 0, "center": 0.5, "right": 1}[align]
        x = max(8, min(x, theme.WIDTH - 8 - width))
        if backed:
            self.box(x - 3, y - size / 2, x + width + 3, y + size / 2, theme.BACKGROUND)
        baseline, fill = self.height - round(y + size * _CAP_HEIGHT / 2), to_rgba(colour)
        for word in text.split():
            outline, advance = _word(word, bold)
            place = Affine2D(np.array([[size, 0, x], [0, size, baseline], [0, 0, 1.0]]))
            self._renderer.draw_path(self._fill, outline, place, fill)
            x += (advance + _SPACE) * size

    def png(self) -> bytes:
        return to_png(self._agg.buffer_rgba(), theme.WIDTH, self.height)

    def _pen(self, colour: str, width: float) -> GraphicsContextBase:
        pen: GraphicsContextBase = self._renderer.new_gc()
        pen.set_foreground(colour)
        pen.set_linewidth(width)
        pen.set_joinstyle("round")
        pen.set_snap(False)
        return pen


def blank_canvas(height: int = theme.HEIGHT) -> Canvas:
    """A cleared canvas, valid until the next call. One thread draws in each process."""
    canvas = _canvas(height)
    canvas.clear()
    return canvas


def text_width(text: str, size: float, bold: bool = False) -> float:
    return max(0.0, sum(_word(word, bold)[1] + _SPACE for word in text.split()) - _SPACE) * size


@lru_cache(maxsize=3)
def _canvas(height: int) -> Canvas:
    return Canvas(height)


@lru_cache(maxsize=2048)
def _word(word: str, bold: bool) -> tuple[Path, float]:
    """A word's outline and its width, in ems. Dollar signs are never read as mathematics."""
    vertices, codes = text_to_path.get_text_path(_font(bold), word, ismath=False)
    outline = np.asarray(vertices, dtype=float).reshape(-1, 2) / text_to_path.FONT_SCALE
    # The right side bearing is taken to be as wide as a digit's.
    return Path(outline, codes or None), float(outline[:, 0].max(initial=0)) + 0.05


@lru_cache(maxsize=2)
def _font(bold: bool) -> FontProperties:
    installed = fontManager.get_font_names()
    family = ["DejaVu Sans", *(name for name in theme.FALLBACK_FONTS if name in installed)]
    return FontProperties(family=family, weight="bold" if bold else "normal")
