"""The one look that all charts share.

A chart brings its own dark background, so it reads the same in Discord's dark and light themes.
Blue and orange are from Okabe and Ito's palette for colour-blind readers. A phone shows a chart at
about 400 of its 960 pixels, where the smallest text here is 10 pixels high.
"""

WIDTH, HEIGHT = 960, 540
TALL_HEIGHT, TALLEST_HEIGHT = 780, 960
MARGIN = 32
INNER_WIDTH = WIDTH - 2 * MARGIN

BACKGROUND = "#1b1e26"
GRID = "#353a48"
MUTED = "#aeb6c6"
TEXT = "#f4f6fa"
BLUE = "#56b4e9"
DIM_BLUE = "#3d7fab"
ORANGE = "#f0a818"
DIM_ORANGE = "#6e5422"
HEAT = ("#232c45", "#2a5583", "#3f8fc4", "#9ad4f2", "#eef8fd")

FALLBACK_FONTS = ("Noto Sans CJK JP", "Microsoft YaHei", "Arial Unicode MS")
"""For Chinese, Japanese and Korean, which are boxes unless one of these is installed."""

TITLE_SIZE, LABEL_SIZE, SMALL_SIZE = 38, 27, 24
TITLE_Y, LEGEND_Y = 46, 100
