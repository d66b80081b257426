"""Tanks leave tracks, which fade after four seconds."""

from dataclasses import dataclass, field

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.geometry import Box
from game.world import World

FADING_TICKS = 120


@dataclass
class Tracks:
    made_at: dict[Box, int] = field(default_factory=dict)


def leave_tracks(world: World) -> None:
    marks = world.state(Tracks).made_at
    for tank in world.tanks:
        if world.tick % 4 == 0 and tank.box != tank.previous:
            marks[Box.around(tank.box.centre, 3)] = world.tick
    for box in [box for box, tick in marks.items() if world.tick - tick >= FADING_TICKS]:
        del marks[box]


def draw_tracks(canvas: Canvas, world: World) -> None:
    for box, tick in world.state(Tracks).made_at.items():
        canvas.shade(box, palette.GREY, 1 - (world.tick - tick) / FADING_TICKS)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_step(leave_tracks, after="move_tanks")
    return game.with_painter(draw_tracks, before="draw_tank")
