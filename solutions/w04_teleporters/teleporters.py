"""Two pads, on the left and right edges of the field. Drive onto one, and you are on the other."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import TANK_SIZE, Box, cell_at
from game.tanks import fits
from game.world import World

from ..stage04_collisions.boxes import tiles_under

PAD_TOP = 96


@dataclass
class Traveller:
    """What each tank remembers."""

    has_just_landed: bool = False


def pads(world: World) -> tuple[Box, Box]:
    """Return the left pad and the right one."""
    left = Box(0, PAD_TOP, TANK_SIZE, TANK_SIZE)
    return left, left.shifted(world.level.field.w - TANK_SIZE, 0)


def is_on(tank: Tank, pad: Box) -> bool:
    return cell_at(tank.box.centre) in tiles_under(pad)


def way_out(world: World, tank: Tank) -> Box | None:
    """Return the other pad, if the tank is on one."""
    left, right = pads(world)
    if is_on(tank, left):
        return right
    return left if is_on(tank, right) else None


def teleport(world: World) -> None:
    for tank in world.tanks:
        traveller, goal = tank.state(Traveller), way_out(world, tank)
        if goal is None:
            traveller.has_just_landed = False
        elif tank.player and not traveller.has_just_landed and fits(world, tank, goal):
            # Without `previous`, it would be drawn sliding across the whole field.
            tank.box = tank.previous = goal
            traveller.has_just_landed = True


def draw_pads(canvas: Canvas, world: World) -> None:
    ripple = world.tick % 20 / 20
    for pad in pads(world):
        canvas.circle(pad.centre, 8, palette.VIOLET)
        canvas.circle(pad.centre, 7, palette.INK)
        canvas.circle(pad.centre, 6 * (1 - ripple), palette.PINK)


def extend(game: Cartridge) -> Cartridge:
    return game.with_step(teleport, after="move_tanks").with_painter(draw_pads, before="draw_tank")
