"""The rules of damage, which give the expected values of the generated cases."""

from game.geometry import DIRECTIONS
from game.tiles import EMPTY, Part, Power, Tile

UP, RIGHT, DOWN, LEFT = DIRECTIONS
FAR_HALF = {UP: Part.TOP, RIGHT: Part.RIGHT, DOWN: Part.BOTTOM, LEFT: Part.LEFT}
POWERS = [Power.NORMAL, Power.FULL, Power.CUTTING]


def front_edge(box, direction):
    """The rule, by brute force: the cells under the foremost line of half pixels."""
    xs = range(int(2 * box.x), int(2 * box.right))
    ys = range(int(2 * box.y), int(2 * box.bottom))
    xs = {LEFT: xs[:1], RIGHT: xs[-1:]}.get(direction, xs)
    ys = {UP: ys[:1], DOWN: ys[-1:]}.get(direction, ys)
    return {(x // 16, y // 16) for x in xs for y in ys}


def hit(tile, direction, power):
    """The rule, as a table: how many hits this bullet needs, and so what the first one leaves."""
    hits = 1 + (tile.kind.stops_bullets and tile.part is Part.WHOLE)
    remains = {1: Tile(EMPTY), 2: Tile(tile.kind, FAR_HALF[direction])}[hits]
    return remains if power >= tile.kind.broken_by else tile
