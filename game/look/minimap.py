"""A level at a glance."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import plate
from game.geometry import TANK_SIZE, Box, Point
from game.kinds import ENEMY_KINDS, PLAYER_KINDS
from game.level import Level
from game.levels.places import along
from game.look.chart import paint_chart
from game.modes import MODES
from game.palette import Color


def draw_minimap(canvas: Canvas, level: Level, box: Box) -> None:
    """Draw the whole of a level inside `box`, with a frame round it."""
    plate(canvas, box.grown(2), palette.INK, palette.SLATE)
    canvas.picture((level, box), box, partial(_paint, level, box), True)


def _paint(level: Level, box: Box, canvas: Canvas) -> None:
    field = level.field
    scale = min(box.w / field.w, box.h / field.h)
    left, top = box.centre.x - field.w * scale / 2, box.centre.y - field.h * scale / 2

    def fill(x: float, y: float, w: float, h: float, color: Color) -> None:
        canvas.rect(Box(left + x * scale, top + y * scale, w * scale, h * scale), color)

    def dot(centre: Point, color: Color) -> None:
        size = max(3 / scale, 10)
        fill(*Box.around(centre, size + 2 / scale), palette.INK)
        fill(*Box.around(centre, size), color)

    canvas.rect(box, palette.INK)
    paint_chart(canvas, level.rows, Box(left, top, field.w * scale, field.h * scale))
    for route in level.routes:
        for spot in along(route):
            fill(*Box.around(spot, 3), palette.ORANGE)
    spawn = palette.PINK if MODES[level.mode].has_sides else palette.RED
    marks = [(x, y, spawn) for x, y in level.spawns]
    colors = dict.fromkeys(ENEMY_KINDS, palette.RED) | {"exit": palette.LIME}
    marks += [(x, y, colors[kind]) for kind, x, y in level.objects if kind in colors]
    marks += [(x, y, kind.color) for (x, y), kind in zip(level.starts, PLAYER_KINDS, strict=False)]
    for x, y, color in marks:
        dot(Box(x, y, TANK_SIZE, TANK_SIZE).centre, color)
