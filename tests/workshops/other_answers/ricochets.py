"""Takes the place of `stop_at_walls`, and backs out a pixel at a time."""

from game.geometry import DIRECTIONS
from game.tiles import Power

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import tiles_under
from ..stage05_shooting.flight import stop_at_walls


class Spin:
    def __init__(self):
        self.left = 2


def letters(world, bullet):
    tiles = [tile_at(world.terrain, *cell) for cell in tiles_under(bullet.box)]
    return [tile.kind.letter for tile in tiles if tile.kind.stops_bullets]


def meet_wall(world, bullet):
    spin = bullet.state(Spin)
    if set(letters(world, bullet)) != {"S"} or not spin.left or bullet.power != Power.NORMAL:
        stop_at_walls(world, bullet)
        return
    while letters(world, bullet):
        bullet.box = bullet.box.moved(bullet.direction, -1)
    bullet.direction = DIRECTIONS[(DIRECTIONS.index(bullet.direction) + 1) % 4]
    spin.left -= 1


def glow(canvas, world):
    for bullet in world.bullets:
        if bullet.state(Spin).left < 2:
            canvas.rect(bullet.box, (255, 0, 255))


def extend(game):
    return game.swap("stop_at_walls", meet_wall).with_painter(glow)
