"""A bullet that meets steel turns right, so that you can shoot round corners."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Bullet
from game.geometry import Direction, towards
from game.tiles import STEEL, TileKind
from game.world import World

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import tiles_under
from ..stage05_shooting.flight import LONGEST_STEP

MOST_BOUNCES = 2


@dataclass
class Bounces:
    """What each bullet remembers."""

    count: int = 0


def to_the_right(direction: Direction) -> Direction:
    return towards(-direction.dy, direction.dx)


def walls_under(world: World, bullet: Bullet) -> set[TileKind]:
    kinds = {tile_at(world.terrain, col, row).kind for col, row in tiles_under(bullet.box)}
    return {kind for kind in kinds if kind.stops_bullets}


def ricochet(world: World, bullet: Bullet) -> None:
    bounces = bullet.state(Bounces)
    can_bounce = bounces.count < MOST_BOUNCES and bullet.power < STEEL.broken_by
    if can_bounce and walls_under(world, bullet) == {STEEL}:
        # One step ago it was in the open. Put it back there, and `stop_at_walls` sees no wall.
        bullet.box = bullet.box.moved(bullet.direction.opposite, LONGEST_STEP)
        bullet.direction = to_the_right(bullet.direction)
        bounces.count += 1


def draw_sparks(canvas: Canvas, world: World) -> None:
    for bullet in world.bullets:
        if bullet.state(Bounces).count > 0:
            for distance, radius in (4, 2), (8, 1.5), (11, 1):
                spark = bullet.shown.moved(bullet.direction.opposite, distance)
                canvas.circle(spark.centre, radius, palette.ORANGE)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_hit_handler(ricochet, before="stop_at_walls")
    return game.with_painter(draw_sparks, before="draw_bullets")
