"""Every third basic enemy is a ghost. It comes for you through brick, but not while you look."""

from dataclasses import dataclass, field
from math import dist

from game import palette
from game.actions import IDLE, Action
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box, Direction, towards
from game.kinds import BASIC
from game.tiles import BRICK
from game.world import World

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import tiles_under
from ..stage04_collisions.obstacles import can_enter, clear_of_walls

ENEMIES_TO_A_GHOST = 3
NEARLY_LEVEL = 4


@dataclass
class Roll:
    """The basic enemies of this level, and those of them that are ghosts."""

    counted: set[Tank] = field(default_factory=set)
    ghosts: set[Tank] = field(default_factory=set)


def count_arrivals(world: World) -> None:
    roll = world.state(Roll)
    for tank in world.enemies:
        if tank.kind is BASIC and not tank.route and tank not in roll.counted:
            roll.counted.add(tank)
            if len(roll.counted) % ENEMIES_TO_A_GHOST == 0:
                roll.ghosts.add(tank)


def ghosts(world: World) -> list[Tank]:
    return [tank for tank in world.enemies if tank in world.state(Roll).ghosts]


def clear_for_ghosts(world: World, tank: Tank, box: Box) -> bool:
    if tank not in world.state(Roll).ghosts:
        return clear_of_walls(world, tank, box)
    tiles = [tile_at(world.terrain, col, row) for col, row in tiles_under(box)]
    return all(tile.kind is BRICK or can_enter(tank, tile) for tile in tiles)


def offset(tank: Tank, other: Tank) -> tuple[float, float]:
    return other.box.x - tank.box.x, other.box.y - tank.box.y


def way_to(ghost: Tank, prey: Tank) -> Direction:
    """Carry on until level with the prey. Choosing afresh in every tick would be all turning."""
    dx, dy = offset(ghost, prey)
    still_ahead = dx * ghost.facing.dx + dy * ghost.facing.dy
    return ghost.facing if still_ahead > NEARLY_LEVEL else towards(dx, dy)


def haunt(world: World) -> None:
    players = [tank for tank in world.tanks if tank.player]
    for ghost in ghosts(world):
        if any(tank.facing is towards(*offset(tank, ghost)) for tank in players):
            ghost.action = IDLE
        elif players:
            prey = min(players, key=lambda tank: dist(tank.box.centre, ghost.box.centre))
            ghost.action = Action(way_to(ghost, prey), fire=ghost.action.fire)


def draw_ghosts(canvas: Canvas, world: World) -> None:
    for ghost in ghosts(world):
        x, y = ghost.shown.centre
        canvas.shade(ghost.shown.grown(1), palette.FROST, 0.6)
        canvas.rect(Box(x - 4, y - 3, 2, 4), palette.INK)
        canvas.rect(Box(x + 2, y - 3, 2, 4), palette.INK)


def extend(game: Cartridge) -> Cartridge:
    return (
        game.with_step(count_arrivals, haunt, after="pull_trigger")
        .swap("clear_of_walls", clear_for_ghosts)
        .with_painter(draw_ghosts, after="draw_tank")
    )
