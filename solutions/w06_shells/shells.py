"""Every fourth shot of a player's tank is a heavy shell, which blows a crater in brick."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Bullet
from game.events import Event
from game.tiles import BRICK, EMPTY, Tile
from game.world import World

from ..stage02_map.grid import cell_box, tile_at
from ..stage04_collisions.boxes import tiles_under

SHOTS_TO_A_SHELL = 4
BLAST_REACH = 12


@dataclass
class Magazine:
    """What each tank remembers."""

    shots: int = 0


@dataclass
class Load:
    """What each bullet carries."""

    is_heavy: bool = False


def load_shells(world: World) -> None:
    """Count the shots. This runs after the guns have fired, while the new bullets are `fresh`."""
    for bullet in world.bullets:
        if bullet.fresh and bullet.owner.player:
            magazine = bullet.owner.state(Magazine)
            magazine.shots += 1
            bullet.state(Load).is_heavy = magazine.shots % SHOTS_TO_A_SHELL == 0


def blow_crater(world: World, bullet: Bullet) -> None:
    if bullet.alive or not bullet.state(Load).is_heavy:
        return
    for col, row in tiles_under(bullet.box.grown(BLAST_REACH)):
        if tile_at(world.terrain, col, row).kind is BRICK:
            world.terrain.put(col, row, Tile(EMPTY))
            world.announce(Event.TILE_DAMAGED, cell_box(col, row))


def draw_shells(canvas: Canvas, world: World) -> None:
    for bullet in world.bullets:
        if bullet.state(Load).is_heavy:
            canvas.circle(bullet.shown.centre, 4.5, palette.RED)
            canvas.circle(bullet.shown.centre, 2.5, palette.YELLOW)


def extend(game: Cartridge) -> Cartridge:
    return (
        game.with_step(load_shells, after="fire_guns")
        .with_hit_handler(blow_crater, after="damage_tiles")
        .with_painter(draw_shells, after="draw_bullets")
    )
