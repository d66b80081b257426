"""Lining a tank up with the grid as it turns, so that gaps are easy to enter."""

from math import ceil, floor

from game.entities import Tank
from game.errors import NotWrittenYet
from game.geometry import TILE_SIZE, Box, Direction
from game.steps import Fits
from game.world import World


def nearest_line(position: float, forward: int) -> float:
    """Return the multiple of `TILE_SIZE` that is nearest to `position`.

    Exactly half way between two, go forward: to the larger if `forward` is 1, and to the smaller
    if it is -1.

    >>> nearest_line(10.5, forward=1), nearest_line(20, forward=1), nearest_line(20, forward=-1)
    (8, 24, 16)
    """
    raise NotWrittenYet("nearest_line")


def turn_and_snap(world: World, tank: Tank, direction: Direction, fits: Fits) -> None:
    """Turn a tank to face `direction`, snapping it to the grid if that is a quarter turn.

    Snap along the way it was facing *before* the turn: its box's x if that was left or right,
    its y if that was up or down. That coordinate goes to the `nearest_line`, where forward is
    the old facing's `dx` or `dy`. The other coordinate stays.

    If `fits(world, tank, box)` refuses the snapped box, the tank turns without moving. So does a
    tank that makes a half turn, or that faces `direction` already.
    """
    raise NotWrittenYet("turn_and_snap")
