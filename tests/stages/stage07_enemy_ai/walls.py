"""An enemy with walls on some of its sides."""

from course.kit import expect, fail, scene, steady
from game.geometry import DIRECTIONS, Box

UP, RIGHT, DOWN, LEFT = DIRECTIONS
GIVEN = "Please put the given value back."


def walled_in(ways, **fields):
    """Return a world, an enemy in it that can go only `ways`, and a `fits` that says so."""
    up, right, down, left = ("." if way in ways else "S" for way in DIRECTIONS)
    world = scene(f"""
        S      {up}   {up}   S
        {left} d      d      {right}
        {left} d      d      {right}
        S      {down} {down} S
    """)
    (tank,) = world.tanks
    for name, value in fields.items():
        setattr(tank, name, value)
    room = {tank.box.moved(way, pixels / 2) for way in ways for pixels in range(17)} | {tank.box}

    wanted = world, tank

    @steady
    def fits(world=None, tank=None, box=None):
        if (world, tank) != wanted or not isinstance(box, Box):
            fail(
                "`fits` was called with the wrong things.",
                "Call it as fits(world, tank, box), with those three in that order.",
            )
        return box in room

    return world, tank, fits


def expect_unmoved(tank, box, facing, advice):
    question = "What are the tank's box and facing afterwards?"
    expect((tank.box, tank.facing), (box, facing), question, advice)
