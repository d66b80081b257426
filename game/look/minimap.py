"""A level at a glance."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import plate
from game.geometry import TANK_SIZE, Box, Point
from game.kinds import ENEMY_KINDS, PLAYER_KINDS
from game.level import Level
from game.levels.places import along
from game.look.cards import CARD
from game.look.chart import paint_chart
from game.modes import MODES
from game.palette import Color
from game.world import World

CHART = Box(CARD.x + 3, 25, 60, 52)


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


def draw_live_chart(canvas: Canvas, world: World, marks: list[tuple[Box, Color]]) -> None:
    """Draw the map on the side panel, with a dot for each of `marks` and for each player."""
    field = world.level.field
    scale = min(CHART.w / field.w, CHART.h / field.h)
    width, height = max(1, int(field.w * scale)), max(1, int(field.h * scale))
    area = Box(CHART.x + (CHART.w - width) // 2, CHART.y + (CHART.h - height) // 2, width, height)
    canvas.picture((world.terrain, "chart"), area, partial(_paint_dimmed, world, area), True)
    players = [(each.tank.box, each.tank.kind.color) for each in world.players if each.tank]
    for box, color in marks + players:
        x, y = box.centre
        dot = Box(area.x + x * scale - 1.5, area.y + y * scale - 1.5, 3, 3)
        canvas.rect(dot.grown(1), palette.INK)
        canvas.rect(dot, color)


def _paint_dimmed(world: World, area: Box, canvas: Canvas) -> None:
    paint_chart(canvas, world.level.rows, area)
    canvas.shade(area, palette.INK, 0.25)  # So that the dots stand out.
