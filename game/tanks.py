"""Small rules about tanks that the stages are given."""

from game.entities import Tank
from game.geometry import TILE_SIZE, Box, Direction
from game.world import World


def fits(world: World, tank: Tank, box: Box) -> bool:
    """Return whether a tank at `box` passes every test that was added with `with_fits`."""
    for test in world.rules.fit_tests:
        if not test(world, tank, box):
            return False
    return True


def turn(world: World, tank: Tank, direction: Direction) -> None:
    """Turn a tank in the way that was chosen last with `using(turn=...)`."""
    (world.rules.turn or turn_on_the_spot)(world, tank, direction)


def on_the_field(world: World, tank: Tank, box: Box) -> bool:
    """Say that a tank fits anywhere on the field, walls or no walls."""
    field = world.level.field
    return box.x >= 0 and box.y >= 0 and box.right <= field.w and box.bottom <= field.h


def turn_on_the_spot(world: World, tank: Tank, direction: Direction) -> None:
    """Face a tank another way without moving it."""
    tank.facing = direction


def count_down(world: World) -> None:
    """Take one tick off every tank's `reload`, `stun` and `shield`."""
    for tank in world.tanks:
        if tank.reload > 0:
            tank.reload -= 1
        if tank.stun > 0:
            tank.stun -= 1
        if tank.shield > 0:
            tank.shield -= 1


def between_lines(tank: Tank) -> bool:
    """Return whether a tank is on its way from one grid line to the next."""
    along = tank.box.x if tank.facing.dx else tank.box.y
    return along % TILE_SIZE >= tank.kind.speed and not tank.blocked
