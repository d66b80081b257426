"""A level at a glance."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from game import palette
from game.canvas import Canvas
from game.drawing import plate
from game.entities import Tank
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

MOST_LIVE_DOTS = 12
CROWD_TICKS = 15
"""How often the dots of more enemies than that are moved."""

Mark = tuple[Box, Color]


@dataclass
class Crowd:
    """Where a crowd of enemies was last seen, and when to look again."""

    marks: Sequence[Mark] = ()
    next_look: int = 0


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


def draw_live_chart(canvas: Canvas, world: World, places: list[Mark], tanks: list[Tank]) -> None:
    """Draw the map on the side panel, with dots for `places`, enemy `tanks` and the players."""
    area, scale = _chart_of(world.level.field)
    canvas.picture((world.terrain, "chart"), area, partial(_paint_dimmed, world, area), True)
    # Places seldom change, so their dots are remembered.
    canvas.picture((area, scale, *places), area.grown(4), partial(_draw_dots, area, scale, places))
    if len(tanks) > MOST_LIVE_DOTS:
        _draw_crowd(canvas, world, tanks)
    else:
        _draw_dots(area, scale, [(tank.box, palette.RED) for tank in tanks], canvas)
    players = [(each.tank.box, each.tank.kind.color) for each in world.players if each.tank]
    _draw_dots(area, scale, players, canvas)


def _draw_crowd(canvas: Canvas, world: World, tanks: list[Tank]) -> None:
    crowd, (area, scale) = world.state(Crowd), _chart_of(world.level.field)
    if world.tick >= crowd.next_look:
        crowd.marks = [(tank.box, palette.RED) for tank in tanks]
        crowd.next_look = world.tick + CROWD_TICKS
    paint = partial(_draw_dots, area, scale, crowd.marks)
    canvas.picture((world.terrain, "crowd", crowd.next_look), area.grown(4), paint)


@lru_cache(maxsize=1)
def _chart_of(field: Box) -> tuple[Box, float]:
    """Return where a field's chart is, and its scale."""
    scale = min(CHART.w / field.w, CHART.h / field.h)
    width, height = max(1, int(field.w * scale)), max(1, int(field.h * scale))
    left, top = CHART.x + (CHART.w - width) // 2, CHART.y + (CHART.h - height) // 2
    return Box(left, top, width, height), scale


def _draw_dots(area: Box, scale: float, marks: Sequence[Mark], canvas: Canvas) -> None:
    for box, color in marks:
        x, y = box.centre
        dot = Box(area.x + x * scale - 1.5, area.y + y * scale - 1.5, 3, 3)
        canvas.rect(dot.grown(1), palette.INK)
        canvas.rect(dot, color)


def _paint_dimmed(world: World, area: Box, canvas: Canvas) -> None:
    paint_chart(canvas, world.level.rows, area)
    canvas.shade(area, palette.INK, 0.25)  # So that the dots stand out.
