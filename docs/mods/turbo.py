"""A new pick-up: for five seconds, the tank that takes it drives twice in every tick."""

from dataclasses import dataclass

from game import palette
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.pick_ups import PickUpKind
from game.tanks import fits
from game.world import World

from ..stage03_input.driving import drive


@dataclass
class Turbo:
    until: int = 0


def give_turbo(world: World, tank: Tank) -> None:
    tank.state(Turbo).until = world.tick + 150


def drive_again(world: World) -> None:
    for tank in world.tanks:
        driving = tank.action.direction is tank.facing and tank.stun == 0
        if driving and world.tick <= tank.state(Turbo).until:
            drive(world, tank, fits)


TURBO = PickUpKind("turbo", "Double speed", "T", palette.TEAL, give_turbo, weight=4)


def extend(game: Cartridge) -> Cartridge:
    return game.with_pick_up(TURBO).with_step(drive_again, after="move_tanks")
