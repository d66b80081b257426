"""A turret reloads twice as fast while a player is beside it, until it overheats."""

from dataclasses import dataclass
from math import dist

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.geometry import Box
from game.siege import Turret
from game.timing import TICKS_PER_SECOND
from game.world import World

REACH = 32
HOTTEST = 6 * TICKS_PER_SECOND
JAMMED_COOLING = 2


@dataclass
class Barrel:
    """The state of one turret."""

    heat: int = 0
    is_jammed: bool = False


def has_crew(world: World, turret: Turret) -> bool:
    tanks = [player.tank for player in world.players if player.tank]
    return any(dist(tank.box.centre, turret.box.centre) <= REACH for tank in tanks)


def overdrive(world: World) -> None:
    for turret in world.turrets:
        barrel = turret.state(Barrel)
        if barrel.is_jammed:
            barrel.heat -= JAMMED_COOLING
            barrel.is_jammed = barrel.heat > 0
            turret.cooldown = 2  # The turret takes 1 off this before it looks.
        elif has_crew(world, turret):
            turret.cooldown = max(0, turret.cooldown - 1)
            barrel.heat += 1
            barrel.is_jammed = barrel.heat >= HOTTEST
        elif barrel.heat:
            barrel.heat -= 1


def draw_heat(canvas: Canvas, world: World) -> None:
    for turret in world.turrets:
        barrel = turret.state(Barrel)
        if barrel.heat > 0:
            bar = Box(turret.box.x, turret.box.bottom + 2, turret.box.w, 2)
            color = palette.RED if barrel.is_jammed else palette.ORANGE
            canvas.rect(bar.grown(0.5), palette.INK)
            canvas.rect(bar._replace(w=bar.w * barrel.heat / HOTTEST), color)


def extend(game: Cartridge) -> Cartridge:
    return game.with_step(overdrive, before="move_tanks").with_painter(draw_heat)
