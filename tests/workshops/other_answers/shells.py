"""Wraps `fire_guns`, and digs after the bullets have flown instead of in a handler."""

from game.events import Event
from game.tiles import EMPTY, Tile

from ..stage02_map.grid import cell_box, tile_at
from ..stage04_collisions.boxes import tiles_under


class Book:
    def __init__(self):
        self.fired, self.shells = {}, []


def dig(world):
    shells = world.state(Book).shells
    for shell in [shell for shell in shells if not shell.alive]:
        shells.remove(shell)
        for cell in tiles_under(shell.box.grown(12)):
            if tile_at(world.terrain, *cell).kind.letter == "B":
                world.terrain.put(*cell, Tile(EMPTY))
                world.announce(Event.TILE_DAMAGED, cell_box(*cell))


def paint(canvas, world):
    for shell in world.state(Book).shells:
        canvas.rect(shell.shown.grown(1), (255, 0, 0))


def extend(game):
    fire_guns = game.part("fire_guns")

    def fire(world):
        book, before = world.state(Book), len(world.bullets)
        fire_guns(world)
        for bullet in world.bullets[before:]:
            book.fired[bullet.owner] = book.fired.get(bullet.owner, 0) + 1
            if book.fired[bullet.owner] % 4 == 0 and not bullet.owner.is_enemy:
                book.shells.append(bullet)

    return game.swap("fire_guns", fire).with_step(dig).with_painter(paint)
