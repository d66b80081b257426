"""The whole map in small, with a frame round the part that is in view."""

from game import palette
from game.canvas import Canvas
from game.drawing import outline
from game.geometry import Box, Point
from game.level import Level
from game.look.minimap import draw_minimap

AREA = Box(213, 163, 71, 41)


def point_on_map(level: Level, pointer: Point) -> Point:
    """Return the point of the level that a point of the small map stands for."""
    (x, y), scale = level.field.centre, _scale(level)
    return Point(x + (pointer.x - AREA.centre.x) / scale, y + (pointer.y - AREA.centre.y) / scale)


def draw_overview(canvas: Canvas, level: Level, view: Box) -> None:
    draw_minimap(canvas, level, AREA)
    field, scale = level.field, _scale(level)
    if field.w > view.w or field.h > view.h:
        width = max(min(view.w, field.w) * scale, 3)
        height = max(min(view.h, field.h) * scale, 3)
        x = AREA.centre.x + (view.centre.x - field.centre.x) * scale
        y = AREA.centre.y + (view.centre.y - field.centre.y) * scale
        outline(canvas, Box(x - width / 2, y - height / 2, width, height), palette.WHITE, 0.75)


def _scale(level: Level) -> float:
    return min(AREA.w / level.field.w, AREA.h / level.field.h)
