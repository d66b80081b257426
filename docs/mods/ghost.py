"""A new enemy, which drives through walls."""

from game import palette
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box
from game.kinds import TankKind
from game.tanks import on_the_field
from game.world import World

from ..stage04_collisions.obstacles import clear_of_walls

GHOST = TankKind("ghost", palette.FROST, speed=0.5, points=500, about="Ignores walls", reward=9)


def clear_or_ghost(world: World, tank: Tank, box: Box) -> bool:
    if tank.kind is GHOST:
        return on_the_field(world, tank, box)
    return clear_of_walls(world, tank, box)


def extend(game: Cartridge) -> Cartridge:
    return game.with_enemy(GHOST).swap("clear_of_walls", clear_or_ghost)
