"""Build (E) drops a mine. It arms after a second, and blows up the first enemy to touch it."""

from dataclasses import dataclass, field

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.geometry import Box
from game.world import World

from ..stage04_collisions.boxes import overlaps
from ..stage08_kills.combat import hurt


@dataclass
class Mines:
    armed_at: dict[Box, int] = field(default_factory=dict)


def lay_mines(world: World) -> None:
    mines = world.state(Mines).armed_at
    for tank in world.tanks:
        if tank.action.build and len(mines) < 3:
            mines[Box.around(tank.box.centre, 6)] = world.tick + 30


def set_off_mines(world: World) -> None:
    mines = world.state(Mines).armed_at
    for enemy in world.enemies:
        for box, armed_at in list(mines.items()):
            if world.tick >= armed_at and enemy.alive and overlaps(box, enemy.box):
                hurt(world, enemy, 2, world.players[0].last_tank)
                del mines[box]


def draw_mines(canvas: Canvas, world: World) -> None:
    for box, armed_at in world.state(Mines).armed_at.items():
        canvas.circle(box.centre, 3, palette.RED if world.tick >= armed_at else palette.GREY)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_step(lay_mines, set_off_mines, after="move_tanks")
    return game.with_painter(draw_mines, before="draw_tank")
