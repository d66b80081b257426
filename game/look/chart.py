"""A level's ground in small, for the menus, the editor and the Expedition panel."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from game import palette
from game.canvas import Canvas
from game.geometry import Box
from game.tiles import BASE, TILE_TABLE


def paint_chart(canvas: Canvas, rows: Sequence[str], area: Box) -> None:
    """Fill `area` with the tiles of a level's `rows`."""
    # A large map has more tiles than the picture has pixels, so only some are looked at.
    across, down = min(len(rows[0]), ceil(area.w)), min(len(rows), ceil(area.h))
    width, height = area.w / across, area.h / down
    for row in range(down):
        letters, col = rows[row * len(rows) // down], 0
        for letter, run in groupby(letters[x * len(letters) // across] for x in range(across)):
            length = len(list(run))
            box = Box(area.x + col * width, area.y + row * height, length * width, height)
            canvas.rect(box, palette.WHITE if letter == BASE.letter else TILE_TABLE[letter].color)
            col += length
