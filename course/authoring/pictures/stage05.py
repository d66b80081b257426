"""The pictures of lesson 5."""

from course.kit.scenes import add_bullet, add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from game.actions import Action
from game.entities import Bullet
from game.events import Event
from game.geometry import Box, Direction
from game.world import World
from solutions.stage05_shooting.flight import fly, stop_at_walls
from solutions.stage05_shooting.guns import muzzle_box

RANGE = """
    . . . . B B B B . . . . S S . . . . . .
    . . . . . . . . . . . . S S . . . . . .
    B B . . . . . . F F F . . . . . . . B B
    B B . . . . . . F F F . . . . . . . B B
    . . . . . . . . W W W W . . . . . . . .
    . . . . . . . . W W W W W . . . . . . .
    > > . . . . . . W W W W W . . . . S S .
    > > . . . . . . . W W W W . . . . S S .
"""


def goal() -> Film:
    hits: list[tuple[int, Box]] = []

    def shot(run: Run) -> Sketch:
        world, sketch = run.world, run.still()
        hits.extend((world.tick, box) for event, box in world.events if event is Event.WALL_HIT)
        for tick, box in hits:
            if (age := world.tick - tick) < 5:
                sketch.circle(box.centre, 2 + age)
        return sketch

    script = (
        "right+fire 27, wait 6, up+fire 22, right, fire, wait 27, left, fire 20, up+fire 5, fire 20"
    )
    return Run(5, RANGE).film(script, shot).poster(0.55)


def muzzle() -> Film:
    def facing(direction: Direction) -> Sketch:
        world = scene("......\n" * 7)
        tank = add_tank(world, 16, 32, direction)
        box = muzzle_box(tank)
        sketch = Run(5, world).still(Box(8, 26, 32, 26)).box(tank.box, MUTED)
        sketch.shade(box, BAD, 0.8).box(box, BAD).dot((box.x, box.y), TEXT)
        sketch.arrow(tank.box.centre, box.centre, OTHER).dot(tank.box.centre, OTHER)
        sketch.title(f"Facing {direction.name.lower()}")
        return sketch.caption(f"Box({box.x:g}, {box.y:g}, 4, 4)")

    return strip(facing(Direction.UP), facing(Direction.RIGHT))


def one_at_a_time() -> Film:
    rows = [">>...............S"] * 2 + [".................."] + [">>....S..........."] * 2
    run = Run(5, "\n".join(rows))
    run.world.tanks[1].action = Action(fire=True)
    fired: set[Bullet] = set()

    def shot(run: Run) -> Sketch:
        fired.update(run.world.bullets)
        sketch = run.still().pad(right=28)
        for tank in run.world.tanks:
            count = sum(bullet.owner is tank for bullet in fired)
            sketch.label(f"Shots: {count}", (145, tank.box.centre.y), side="right")
        return sketch

    return run.film("fire 90", shot)


def tunnelling() -> Sketch:
    world = scene(".....S.....\n" * 4)
    leaper = add_bullet(world, 3, 8, Direction.RIGHT, speed=16)
    stepper = add_bullet(world, 3, 25, Direction.RIGHT, speed=16)
    world.bullets.clear()
    sketch = Run(5, world, before_drawing=[]).still()

    def mark(world: World, bullet: Bullet) -> None:
        sketch.dot(bullet.box.centre)

    for _ in range(5):
        fly(world, stepper, [mark, stop_at_walls])
        box, leaper.box = leaper.box, leaper.box.moved(leaper.direction, leaper.speed)
        sketch.box(box).dot(box.centre).arrow((box.right + 1, 10), (leaper.box.x - 1, 10), BAD)
    sketch.box(stepper.box, GOOD).label("✓ Steps of 2 px", (2, 21), GOOD, "right")
    sketch.label("✗ Leaps of 16 px", (2, 4), BAD, "right")
    return sketch.caption("Two bullets of one speed. Each dot is a test.")


def skipped() -> Sketch:
    sketch = Sketch(Box(0, 0, 100, 39))
    for place, names in enumerate(["ABC", "BC"]):
        y = 6 + 18 * place
        for index, name in enumerate(names):
            color = FOCUS if index == place else BAD if index < place else MUTED
            sketch.node(name, Box(2 + 13 * index, y, 11, 11), color)
        sketch.label(f"place {place}", (7.5 + 13 * place, y), FOCUS, "above")
    sketch.label("A hits a wall, and is removed.", (44, 11.5), side="right")
    sketch.label("The rest slide left. Next is C.", (44, 27), side="right")
    return sketch.label("B never gets its turn.", (44, 32), BAD, "right")
