"""A player's tank carries only a few shells.

It starts with 5. Each bullet that it fires uses one, and with none it cannot fire.
On every 90th tick it gets one back, up to 5.
"""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box
from game.world import World

from ..stage05_shooting import guns

FULL = 5
REFILL_TICKS = 90


@dataclass
class Rack:
    shells: int = FULL


def players_tanks(world: World) -> list[Tank]:
    return [tank for tank in world.tanks if not tank.is_enemy]


def refill(world: World) -> None:
    if world.tick % REFILL_TICKS == 0:
        for tank in players_tanks(world):
            rack = tank.state(Rack)
            rack.shells = min(FULL, rack.shells + 1)


def spend_shells(world: World) -> None:
    for tank in players_tanks(world):
        rack = tank.state(Rack)
        if rack.shells == 0:
            tank.action = tank.action._replace(fire=False)
        elif tank.action.fire and tank.reload == 0:
            rack.shells -= 1


def draw_shells(canvas: Canvas, world: World) -> None:
    for tank in players_tanks(world):
        for index in range(tank.state(Rack).shells):
            canvas.rect(Box(tank.shown.x + 1 + 3 * index, tank.shown.y - 4, 2, 3), palette.YELLOW)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_step(refill, spend_shells, before=guns.fire_guns)
    return game.with_painter(draw_shells, after="draw_tank")
