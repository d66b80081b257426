"""The pictures of lesson 4."""

from functools import partial

from course.kit.scenes import add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from game.geometry import Box, Direction
from game.tanks import fits, turn_on_the_spot
from solutions.stage03_input.driving import move_tanks
from solutions.stage04_collisions.boxes import overlaps, tiles_under

YARD = """
    . . . . . . B B . . . . . . . . . . . .
    . . . . . . B B . . . . . . . . . . . .
    S S . . . . B B . . . . F F F F . . W W
    S S . . . . B B . . . . F F F F . . W W
    B B B . . B B B B B . . B B B B . . W W
    B B B . . B B B B B . . B B B B . . W W
    > > . . . . . . . . . . . . . . W W W W
    > > . . . . . . . . . . . . . . W W W W
"""
CORNER = """
    . . . . . . .
    B B B . . B B
    B B B . . B B
    > > . . . . .
    > > . . . . .
"""


def goal() -> Film:
    def shot(run: Run) -> Sketch:
        sketch = run.still()
        return sketch.box(run.tank.box, BAD) if run.tank.blocked else sketch

    script = "right 86, left 23, up 23, right 52, up 22, left 56, down 24"
    return Run(4, YARD).film(script, shot)


def columns() -> Film:
    def at(x: float) -> Sketch:
        world = scene("\n".join(["....."] * 3))
        box = add_tank(world, x, 0, Direction.RIGHT).box
        cells = tiles_under(box)
        sketch = Run(4, world).still().cells(cells, OTHER).grid(numbers=True).box(box)
        for edge in range(8, 40, 8):
            sketch.label(str(edge), (edge, 24), OTHER, "below")
        sketch.pad(bottom=4).title(f"x from {box.x:g} to {box.right:g}")
        return sketch.caption(f"{len(cells)} cells")

    return strip(at(8), at(8.5))


def shadows() -> Film:
    def pair(b: Box, caption: str) -> Sketch:
        a = Box(6, 2, 16, 16)
        sketch = Sketch(Box(-2, 0, 46, 42)).caption(caption)
        for box, name, color, lane in ((a, "a", FOCUS, 0), (b, "b", OTHER, 2)):
            sketch.shade(box, color).box(box, color).label(name, box.centre)
            sketch.shade(Box(box.x, 38.5 + lane, box.w, 1.4), color, 1)
            sketch.shade(Box(lane - 1, box.y, 1.4, box.h), color, 1)
        return sketch.title("Overlap" if overlaps(a, b) else "Miss")

    return strip(
        pair(Box(17, 12, 16, 16), "Both pairs meet."),
        pair(Box(17, 20.5, 16, 16), "Only one pair meets."),
    )


def look_ahead() -> Film:
    def trying(distance: float) -> Sketch:
        world = scene("...B\n...B")
        tank = add_tank(world, 7, 0, Direction.RIGHT)
        ahead = tank.box.moved(tank.facing, distance)
        sketch = Run(4, world).still().grid()
        if fits(world, tank, ahead):
            sketch.cells(tiles_under(ahead), GOOD, 0.2).right(f"Try {distance:g} px")
            sketch.caption("Four empty cells. The tank moves here.")
        else:
            sketch.cells([(3, 0), (3, 1)], BAD, 0.5).wrong(f"Try {distance:g} px")
            sketch.caption("Six cells, and two of them are brick.")
        return sketch.box(ahead, TEXT, dashed=True)

    return strip(trying(1.5), trying(1))


def own_box() -> Sketch:
    world = scene("........\n........")
    me = add_tank(world, 6, 0, Direction.RIGHT)
    other = add_tank(world, 44, 0, Direction.LEFT)
    ahead = me.box.moved(me.facing, 1.5)
    sketch = Run(4, world).still().pad(top=4, bottom=4)
    sketch.box(me.box).label("tank.box", (me.box.centre.x, 0), FOCUS, "above")
    sketch.box(ahead, BAD, dashed=True).label("box", (ahead.centre.x, 16), BAD, "below")
    sketch.box(other.box, OTHER).label("other.box", (other.box.centre.x, 0), OTHER, "above")
    return sketch.caption("The road is clear, yet the dashed box does overlap a tank.")


def snap() -> Film:
    script = "wait 8, right 14, wait 6, up 22"
    unsnapped = Run(4, CORNER, tick=[partial(move_tanks, fits=fits, turn=turn_on_the_spot)])

    def shot(run: Run) -> Sketch:
        return run.still().grid().caption(f"x = {run.tank.box.x:g}")

    return strip(
        unsnapped.film(script, shot, speed=0.6).wrong("Turn on the spot"),
        Run(4, CORNER).film(script, shot, speed=0.6).right("Turn and snap"),
    ).poster(0.85)


def ties() -> Sketch:
    sketch = Sketch(Box(6, -3.2, 20, 7.4)).line((6.5, 0), (25.5, 0), color=MUTED)
    for line in (8, 16, 24):
        sketch.line((line, -0.5), (line, 0.5), color=MUTED).label(
            str(line), (line, 0.5), side="below"
        )
    sketch.dot((10.5, 0), OTHER).label("10.5", (10.5, 0.5), OTHER, "below")
    sketch.arrow((10.5, -1.1), (8, -1.1), OTHER).label("nearest", (9.3, -1.4), OTHER, "above")
    sketch.dot((20, 0)).label("20: a tie", (20, 0.5), FOCUS, "below")
    sketch.arrow((20, -1.1), (24, -1.1)).label("forward = 1", (22, -1.4), FOCUS, "above")
    return sketch.arrow((20, 2.5), (16, 2.5)).label("forward = −1", (18, 2.8), FOCUS, "below")
