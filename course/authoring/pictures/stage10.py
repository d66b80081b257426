"""The pictures of lesson 10."""

from functools import partial

from course.kit.scenes import add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from game.actions import IDLE, Action
from game.entities import Mood, PickUp, Tank
from game.geometry import BULLET_SIZE, TANK_SIZE, Box, Cell, Direction, Point, towards
from game.kinds import BOSS, FAST
from game.moods import Pursuit
from game.steps import each_enemy
from game.tiles import EMPTY
from game.timing import TICKS_PER_SECOND
from game.world import World
from solutions.stage02_map.grid import cell_box, tile_at
from solutions.stage03_input.wiring import move
from solutions.stage10_power_ups.hunter import FIRING_RANGE, SIGHT_RADIUS, hunt, line_of_fire
from solutions.stage10_power_ups.search import spread
from solutions.stage10_power_ups.upgrades import run_shovel
from solutions.stage10_power_ups.wiring import navigator

LAIR = """
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . B B B B . . . . . S S . . S S S S F F
    . . B B B B . . . . . S S . . . . . . F F
    W W W W F F . . . . . S S . . . . . . F F
    W W W W F F . . . . . S S S S S S S S B B
    . . . . . . . . . . . . . . . . . . . B B
    > > . . I I I I I I . . . . . . . . . . .
    > > . . I I I I I I . . . . . . . . . . .
"""
TRAP = """
    . . . . . . . . . .
    . . . . . . . . . .
    . . . S S S . . . .
    . . . . . S . . < <
    . . . . . S . . < <
    . . . S S S . . . .
"""
POND = """
    . . . . . . . .
    . S S S . S . .
    . . . S . S . .
    . S S S . . . .
"""


def goal() -> Film:
    world = scene(LAIR)
    add_tank(world, 128, 24, Direction.LEFT, BOSS, mood=Mood.HUNT, health=8, max_health=8)
    for kind, x in (("star", 20), ("star", 40), ("helmet", 62)):
        world.pick_ups.append(PickUp(kind, Box(x, 56, 16, 16)))
    return (
        Run(10, world).film("wait 6, right 29, wait 30, up, wait 30, fire 54, wait 20").poster(0.7)
    )


def ice() -> Film:
    def lane(ground: str, title: str) -> Film:
        def shot(run: Run) -> Sketch:
            key = "→ held" if run.world.players[0].action.direction else "no key"
            return run.still().caption(f"{key} · slide = {run.tank.slide:g}")

        world = scene((".." + ground * 8 + "\n") * 2)
        add_tank(world, 0, 0, Direction.RIGHT)
        return Run(10, world).film("wait 4, right 18, wait 24", shot, speed=0.5).title(title)

    return strip(lane(".", "Ground"), lane("I", "Ice")).poster(0.85)


def trap() -> Film:
    def straight_at(world: World, tank: Tank, prey: Tank) -> None:
        tank.action = Action(towards(prey.box.x - tank.box.x, prey.box.y - tank.box.y))

    def pursuit(chase: Pursuit) -> Film:
        world = scene(TRAP)
        prey = world.tanks[0]
        add_tank(world, 0, 24, Direction.RIGHT, FAST)
        think = each_enemy(lambda world, tank: chase(world, tank, prey))
        return Run(10, world, tick=[think, move]).film("wait 48", speed=0.6)

    return strip(
        pursuit(straight_at).wrong("Head for the player"),
        pursuit(navigator.chase).right("Follow the signposts"),
    ).poster(0.7)


def signposts() -> Film:
    world, target = scene(POND), (6, 2)
    posts = spread(target, lambda cell: tile_at(world.terrain, *cell).kind is EMPTY, 100)
    steps: dict[Cell, int] = {}
    run = Run(10, world, before_drawing=[])
    numbers, arrows = run.still().grid(), run.still().grid()
    for cell, nearer in posts.items():
        steps[cell] = steps.get(nearer, -1) + 1
        here = cell_box(*cell).centre
        numbers.cells([cell], OTHER, 0.6 - steps[cell] / 25).label(str(steps[cell]), here)
        if cell != target:
            dx, dy = 2.6 * (nearer[0] - cell[0]), 2.6 * (nearer[1] - cell[1])
            arrows.arrow((here.x - dx, here.y - dy), (here.x + dx, here.y + dy), OTHER)
    arrows.dot(cell_box(*target).centre)
    for sketch in (numbers, arrows):
        sketch.box(cell_box(*target))
    return strip(numbers.title("The ripple spreads out"), arrows.title("The signposts lead back"))


def shovel() -> Film:
    world = scene("............\n....B.......\n....BEE.....\n.....EE.....")
    add_tank(world, 56, 16, Direction.RIGHT)
    world.shovel_timer = 5 * TICKS_PER_SECOND

    def shot(run: Run) -> Sketch:
        return run.still().caption(f"shovel_timer = {world.shovel_timer:03}")

    return (
        Run(10, world, tick=[run_shovel, move])
        .film("wait 30, right 14, wait 106", shot, 2)
        .poster(0.1)
    )


def lane() -> Sketch:
    world = scene("\n".join(row.ljust(12, ".") for row in (".", ".", "....B", "....B", ".....SS")))
    tank = add_tank(world, 0, 12, Direction.RIGHT, BOSS)
    prey = add_tank(world, 64, 19, Direction.UP)
    assert line_of_fire(world, tank, prey) is Direction.RIGHT
    (x, y), (far, low) = tank.box.centre, prey.box.centre
    strip_of_ground = Box(x, y - BULLET_SIZE / 2, far - x, BULLET_SIZE)
    sketch = Run(10, world).still(Box(0, 4, 96, 36))
    sketch.shade(strip_of_ground, GOOD).box(strip_of_ground, GOOD)
    sketch.label("the lane", (52, y + 2), GOOD, "below").dot((x, y), TEXT).dot((far, low), TEXT)
    sketch.arrow((x, 10), (far, 10), both=True).label("dx = 64", (40, 10), FOCUS, "above")
    for level in (y, low):
        sketch.line((far, level), (84, level), color=MUTED, dashed=True, width=2)
    sketch.arrow((83, y), (83, low), OTHER).label("dy = 7", (83.5, y + 3.5), OTHER, "right")
    return sketch.caption("In range, in line, and only brick in the lane: Direction.RIGHT.")


def zones() -> Sketch:
    rows = ["." * 52] * 32
    rows[15] = rows[16] = "." * 31 + "S" + "." * 20
    world = scene("\n".join(rows))
    tank = add_tank(world, 200, 120, Direction.DOWN, BOSS, reload=1)
    sketch = Run(10, world, before_drawing=[]).still()
    prey = add_tank(world, 0, 0)

    def choose(action: Action, world: World, tank: Tank, *_: Tank) -> None:
        tank.action = action

    chasing, wandering = Action(Direction.UP), Action(Direction.DOWN)
    for top in range(0, 256, 2):
        for left in range(80, 336, 2):
            prey.box = Box.around(Point(left + 1, top + 1), TANK_SIZE)
            hunt(world, tank, prey, partial(choose, chasing), partial(choose, wandering))
            if tank.action != wandering:
                color = BAD if tank.action == IDLE else FOCUS if tank.action.fire else OTHER
                sketch.shade(Box(left, top, 2, 2), color, 0.2 if color == OTHER else 0.6)
    x, y = tank.box.centre
    sketch.label("1 ram", (x - 16, y - 16), BAD, "left", plate=True)
    sketch.label("2 fire", (x + 10, y - FIRING_RANGE + 10), FOCUS, "right", plate=True)
    sketch.label("3 chase", (x + 52, y + 52), OTHER, plate=True)
    sketch.label("4 wander", (x + SIGHT_RADIUS + 40, y - 70), MUTED)
    return sketch.caption("What the hunter does when your centre is at each spot.")
