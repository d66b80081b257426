"""Large levels, made up on the spot."""

from random import Random

from game.geometry import TILE_SIZE, Point
from game.level import Level

BLOCK = 2 * TILE_SIZE
STREET_EVERY = 3


def town(tiles: int) -> Level:
    """Return a square Classic map: blocks of every kind of tile, between open streets."""
    dice, blocks = Random(tiles), range(tiles // 2)
    rows: list[str] = []
    for down in blocks:
        letters = [
            dice.choice("..BBBBSWFI") if down % STREET_EVERY and across % STREET_EVERY else "."
            for across in blocks
        ]
        rows += ["".join(letter * 2 for letter in letters)] * 2
    corners = crossings(tiles)
    middle = corners[len(corners) // 2].y
    starts = (Point(middle, middle), Point(middle + 2 * BLOCK, middle))
    return Level("Town", tuple(rows), starts, tuple(corners[:3]), ("basic",) * 20)


def crossings(tiles: int) -> list[Point]:
    """Return the places where the streets of a town cross."""
    streets = range(0, tiles // 2 * BLOCK, STREET_EVERY * BLOCK)
    return [Point(x, y) for y in streets for x in streets]
