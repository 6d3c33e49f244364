"""Reading a chart as a person would: its shapes from the PNG, and its words with their places."""

import io
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np
from PIL import Image, ImageColor

from bot.charts import draw
from bot.charts.canvas import Canvas, text_width


@dataclass
class Word:
    text: str
    x: float
    y: float
    width: float
    size: float
    colour: str

    def touches(self, other):
        across = abs(self.x - other.x) < (self.width + other.width) / 2
        return across and abs(self.y - other.y) < (self.size + other.size) * 0.4


class Picture:
    def __init__(self, chart):
        self.words, write = [], Canvas.text

        def noted(canvas, x, y, text, size, colour, align="left", **style):
            width = text_width(text, size, style.get("bold", False))
            middle = x + width * {"left": 0.5, "center": 0, "right": -0.5}[align]
            if text:
                self.words.append(Word(text, middle, y, width, size, colour))
            write(canvas, x, y, text, size, colour, align, **style)

        with patch.object(Canvas, "text", noted):
            self.pixels = np.asarray(Image.open(io.BytesIO(draw(chart))).convert("RGB"))

    @property
    def texts(self):
        return [word.text for word in self.words]

    def word(self, text):
        (found,) = (word for word in self.words if word.text == text)
        return found

    def colour_at(self, x, y):
        return "#" + bytes(self.pixels[round(y), round(x)]).hex()

    def down(self, x, colour):
        """The longest stretch of a colour on a vertical line, as (start, end), or None."""
        return _longest(self.pixels[:, round(x)], colour)

    def across(self, y, colour):
        return _longest(self.pixels[round(y)], colour)

    def collisions(self):
        """The pairs of texts that overlap."""
        words = self.words
        return [(a.text, b.text) for i, a in enumerate(words) for b in words[:i] if a.touches(b)]


def _longest(line, colour):
    matching = (line == ImageColor.getrgb(colour)).all(axis=1)
    edges = np.flatnonzero(np.diff(matching, prepend=False, append=False))
    stretches = [(int(a), int(b)) for a, b in edges.reshape(-1, 2)]
    return max(stretches, key=lambda stretch: stretch[1] - stretch[0], default=None)
