"""Build (E) drops a time bomb, 8 pixels square.

It goes off 90 ticks later. Its blast is a square that reaches 24 pixels past each of its sides,
and takes 1 health from every enemy that it overlaps. Any other bomb that it overlaps goes off
5 ticks after it, unless it was due sooner.
"""

from dataclasses import dataclass, field

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.events import Event
from game.geometry import Box
from game.world import World

from ..stage04_collisions.boxes import overlaps
from ..stage08_kills.combat import hurt

FUSE_TICKS = 90
CHAIN_TICKS = 5
REACH = 24


@dataclass
class Bomb:
    box: Box
    due: int
    """The tick at which it goes off."""


@dataclass
class Bombs:
    lying: list[Bomb] = field(default_factory=list)


def drop_bombs(world: World) -> None:
    for tank in world.tanks:
        if tank.action.build:
            bomb = Bomb(Box.around(tank.box.centre, 8), world.tick + FUSE_TICKS)
            world.state(Bombs).lying.append(bomb)


def explode(world: World, bomb: Bomb) -> None:
    world.announce(Event.ROCKET_HIT, bomb.box)
    blast = bomb.box.grown(REACH)
    for enemy in world.enemies:
        if enemy.alive and overlaps(blast, enemy.box):
            hurt(world, enemy, 1, None)
    for other in world.state(Bombs).lying:
        if overlaps(blast, other.box):
            other.due = min(other.due, world.tick + CHAIN_TICKS)


def set_off_bombs(world: World) -> None:
    bombs = world.state(Bombs).lying
    for bomb in bombs:
        if bomb.due == world.tick:
            bombs.remove(bomb)
            explode(world, bomb)


def draw_bombs(canvas: Canvas, world: World) -> None:
    for bomb in world.state(Bombs).lying:
        canvas.circle(bomb.box.centre, 4, palette.GREY)
        canvas.circle(bomb.box.centre, 2, palette.RED)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_step(drop_bombs, set_off_bombs, after="move_tanks")
    return game.with_painter(draw_bombs, before="draw_tank")
