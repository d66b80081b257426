"""Turning and driving. Players' tanks and enemies' move by these same rules."""

from game.entities import Tank
from game.errors import NotWrittenYet
from game.geometry import Box, Direction
from game.steps import Fits, Turn
from game.world import World

SMALLEST_MOVE = 0.5


def drive(world: World, tank: Tank, fits: Fits) -> None:
    """Move a tank forward by one tick, as far as there is room.

    It tries to go `tank.kind.speed` pixels the way it is `facing`. Before giving it a new `box`,
    ask `fits(world, tank, box)`. If the answer is no, try `SMALLEST_MOVE` less, and so on, so
    that it ends up flush against the obstacle. If no move forward fits, it stays where it is.

    Set `tank.blocked` to True if it could not go the whole way, and to False if it could.
    """
    raise NotWrittenYet("drive")


def move_tanks(world: World, fits: Fits, turn: Turn) -> None:
    """Let every tank in `world.tanks` obey its `action.direction` for one tick.

    - If that is None, or the tank's `stun` is above 0, the tank does nothing.
    - If the tank is already `facing` that way, let it `drive`, using `fits`.
    - Otherwise call `turn(world, tank, direction)`. Turning takes the whole tick.
    """
    raise NotWrittenYet("move_tanks")
