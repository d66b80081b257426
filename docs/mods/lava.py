"""A new tile, which burns any tank on it once a second."""

from game import palette
from game.engine.cartridge import Cartridge
from game.geometry import Box, cell_at
from game.tiles import Patch, TileKind
from game.world import World

from ..stage02_map.grid import tile_at
from ..stage08_kills.combat import hurt

SPARKS = (Patch(Box(1, 2, 3, 1), palette.GOLD), Patch(Box(5, 6, 2, 1), palette.ORANGE))
LAVA = TileKind("lava", "L", palette.RED, SPARKS, about="Burns tanks")


def burn_tanks(world: World) -> None:
    for tank in world.tanks:
        col, row = cell_at(tank.box.centre)
        if world.tick % 30 == 0 and tank.alive and tile_at(world.terrain, col, row).kind is LAVA:
            hurt(world, tank, 1, None)


def extend(game: Cartridge) -> Cartridge:
    return game.with_tile(LAVA).with_step(burn_tanks, after="move_tanks")
