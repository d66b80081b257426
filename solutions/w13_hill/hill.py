"""King of the hill: a mode in which you win by holding the middle of the field."""

from dataclasses import dataclass
from math import ceil

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, outline
from game.engine.cartridge import Cartridge
from game.geometry import Box
from game.modes import GameMode
from game.tiles import BASE, EMPTY, Tile
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import overlaps, tiles_under
from ..stage09_waves.arrivals import line_up_enemies

HILL = GameMode("hill", "Hold the middle of the field for twenty seconds. Mind your base.")
HILL_SIZE = 48
TICKS_TO_WIN = 20 * TICKS_PER_SECOND


@dataclass
class Reign:
    ticks_left: int = TICKS_TO_WIN


def hill(world: World) -> Box:
    return Box.around(world.level.field.centre, HILL_SIZE)


def is_held(world: World) -> bool:
    on_it = [tank for tank in world.tanks if overlaps(tank.box, hill(world))]
    return bool(on_it) and not any(tank.is_enemy for tank in on_it)


def clear_hill(world: World) -> None:
    for col, row in tiles_under(hill(world)):
        if tile_at(world.terrain, col, row).kind is not BASE:
            world.terrain.put(col, row, Tile(EMPTY))


def call_reserves(world: World) -> None:
    """With a queue that is never empty, `judge_level` can only ever say that the level is lost."""
    if not world.queue:
        line_up_enemies(world)


def judge_hill(world: World) -> None:
    reign = world.state(Reign)
    if world.outcome is None and is_held(world):
        reign.ticks_left -= 1
        if not reign.ticks_left:
            world.outcome = Outcome.WON


def draw_hill(canvas: Canvas, world: World) -> None:
    box, color = hill(world), palette.GOLD if is_held(world) else palette.GREY
    seconds = ceil(world.state(Reign).ticks_left / TICKS_PER_SECOND)
    canvas.shade(box, color, 0.2)
    outline(canvas, box, color)
    centred_text(canvas, str(seconds), box.centre.x, box.y + 3, color)


def king_of_the_hill(classic: Cartridge) -> Cartridge:
    """Return the mode, as changes to the Classic one."""
    return (
        classic.with_setup(clear_hill, after="load_map")
        .with_step(call_reserves, after="send_next_enemy")
        .with_step(judge_hill, after="judge_level")
        .with_painter(draw_hill, before="draw_tank")
    )


def extend(game: Cartridge) -> Cartridge:
    return game.with_mode(HILL, king_of_the_hill)
