"""Build drops a mine. Once it is armed, an enemy's touch sets it off, and the mines around it."""

from dataclasses import dataclass, field
from math import dist

from game import palette
from game.canvas import Canvas
from game.effects import EXPLOSION, Effect
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box
from game.timing import TICKS_PER_SECOND
from game.world import World

from ..stage04_collisions.boxes import overlaps
from ..stage08_kills.combat import hurt

MINE_SIZE = 8
MOST_MINES = 3
ARMING_TICKS = TICKS_PER_SECOND
BLAST_RADIUS = 28
BLAST_DAMAGE = 2


@dataclass
class Mine:
    box: Box
    owner: Tank
    armed_at: int


@dataclass
class Minefield:
    mines: list[Mine] = field(default_factory=list)


def lay_mines(world: World) -> None:
    if world.level.routes:
        return  # In Defence, Build is for turrets.
    mines = world.state(Minefield).mines
    for tank in world.tanks:
        own = [mine for mine in mines if mine.owner.player is tank.player]
        is_on_one = any(overlaps(tank.box, mine.box) for mine in mines)
        if tank.action.build and len(own) < MOST_MINES and not is_on_one:
            box = Box.around(tank.box.centre, MINE_SIZE)
            mines.append(Mine(box, tank, world.tick + ARMING_TICKS))


def is_in_blast(mine: Mine, box: Box) -> bool:
    return dist(mine.box.centre, box.centre) <= BLAST_RADIUS


def explode(world: World, mine: Mine) -> None:
    mines = world.state(Minefield).mines
    mines.remove(mine)  # First of all, or two neighbours would set each other off for ever.
    world.effects.append(Effect(EXPLOSION, mine.box.centre))
    for enemy in world.enemies:
        if enemy.alive and is_in_blast(mine, enemy.box):
            hurt(world, enemy, BLAST_DAMAGE, mine.owner)
    while near := [other for other in mines if is_in_blast(mine, other.box)]:
        explode(world, near.pop())


def set_off_mines(world: World) -> None:
    mines = world.state(Minefield).mines
    for mine in list(mines):
        is_touched = any(overlaps(mine.box, enemy.box) for enemy in world.enemies)
        if is_touched and world.tick >= mine.armed_at and mine in mines:
            explode(world, mine)


def draw_mines(canvas: Canvas, world: World) -> None:
    for mine in world.state(Minefield).mines:
        light = palette.RED if world.tick >= mine.armed_at else palette.SILVER
        canvas.circle(mine.box.centre, MINE_SIZE / 2, palette.SLATE)
        canvas.circle(mine.box.centre, 2, light)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_step(lay_mines, set_off_mines, after="move_tanks")
    return game.with_painter(draw_mines, before="draw_tank")
