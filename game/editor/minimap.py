"""The whole map in small, with a frame round the part that is in view."""

from functools import partial
from itertools import groupby
from math import ceil

from game import palette
from game.canvas import Canvas
from game.drawing import outline
from game.editor import brushes
from game.editor.changes import size_of
from game.geometry import TANK_SIZE, Box, Point
from game.level import Level
from game.tiles import EMPTY, TILE_TABLE

AREA = Box(211, 162, 75, 43)

MARKER_COLORS = {
    brushes.BASE: palette.WHITE,
    brushes.SPAWN: palette.VIOLET,
    brushes.PLAYER_ONE: palette.GOLD,
    brushes.PLAYER_TWO: palette.TEAL,
}


def point_on_map(level: Level, pointer: Point) -> Point:
    box, scale = _fitted(level)
    return Point((pointer.x - box.x) / scale, (pointer.y - box.y) / scale)


def draw_minimap(canvas: Canvas, level: Level, view: Box) -> None:
    box, scale = _fitted(level)
    key = "minimap", level.rows, level.starts, level.spawns
    canvas.picture(key, AREA, partial(_paint, level), opaque=True)
    if level.field.w > view.w or level.field.h > view.h:
        width = max(min(view.w, level.field.w) * scale, 3)
        height = max(min(view.h, level.field.h) * scale, 3)
        x, y = box.x + view.centre.x * scale, box.y + view.centre.y * scale
        outline(canvas, Box(x - width / 2, y - height / 2, width, height), palette.WHITE, 0.75)


def _fitted(level: Level) -> tuple[Box, float]:
    """Return where the small map goes, and how many of its pixels stand for one of the level."""
    scale = min(AREA.w / level.field.w, AREA.h / level.field.h)
    width, height = level.field.w * scale, level.field.h * scale
    return Box(AREA.centre.x - width / 2, AREA.centre.y - height / 2, width, height), scale


def _paint(level: Level, canvas: Canvas) -> None:
    box, scale = _fitted(level)
    canvas.rect(AREA, palette.PANEL)
    canvas.rect(box, palette.INK)
    # However large the map, look at no more than about one tile for each pixel.
    every = ceil(size_of(level)[0] / box.w)
    rows = [row[::every] for row in level.rows[::every]]
    width, height = box.w / len(rows[0]), box.h / len(rows)
    for row, letters in enumerate(rows):
        col = 0
        for letter, run in groupby(letters):
            length = len(list(run))
            if letter != EMPTY.letter:
                patch = Box(box.x + col * width, box.y + row * height, length * width, height)
                canvas.rect(patch, TILE_TABLE[letter].color)
            col += length
    side = max(TANK_SIZE * scale, 1)
    for brush, (x, y) in brushes.markers(level):
        canvas.rect(Box(box.x + x * scale, box.y + y * scale, side, side), MARKER_COLORS[brush])
