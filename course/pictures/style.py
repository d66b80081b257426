"""The house style. Every picture is a dark card, so that it suits a light page and a dark one."""

from functools import cache
from importlib.resources import files

from PIL import ImageFont

from game import palette

CARD = palette.PANEL
TEXT = palette.WHITE
MUTED = palette.SILVER
FOCUS = palette.GOLD
OTHER = palette.SKY
GOOD = palette.LIME
BAD = (255, 112, 112)

WIDTH = 900
"""Every picture is this wide. On a phone it shrinks to 40%, where text is still 11 px high."""
NOTEBOOK_WIDTH = 600
TALLEST = 650
PADDING = 18
TEXT_SIZE = 27
LINE_HEIGHT = 36
STROKE = 4


@cache
def font(bold: bool = False) -> ImageFont.FreeTypeFont:
    """Return the font that comes with matplotlib, which is the same on every computer."""
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    path = files("matplotlib") / "mpl-data" / "fonts" / "ttf" / name
    return ImageFont.truetype(str(path), TEXT_SIZE, layout_engine=ImageFont.Layout.BASIC)
