"""The pictures of lesson 7."""

from course.kit.scenes import add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, Film, Run, Sketch, strip
from game.actions import Action
from game.entities import Tank
from game.geometry import DIRECTIONS, Box, Direction, Point
from game.kinds import BASIC
from game.palette import Color
from game.steps import Brain, each_enemy
from game.tanks import fits
from game.world import World
from solutions.stage01_loop.motion import interpolate
from solutions.stage03_input.wiring import move
from solutions.stage07_enemy_ai.wandering import open_directions
from solutions.stage07_enemy_ai.wiring import roam

TOWN = """
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . .
    . . B B B B . . B B . . . . B B . . B B B B . .
    . . B B B B . . B B . . . . B B . . B B B B . .
    . . . . . . . . . . . S S . . . . . . . . . . .
    . . . . . . . . . . . S S . . . . . . . . . . .
    F F . . B B B B . . . . . . . . B B B B . . W W
    F F . . B B B B . . . . . . . . B B B B . . W W
    F F F . . . . . . . . ^ ^ . . . . . . . . W W W
    F F F . . . . . . . . ^ ^ . . . . . . . . W W W
"""
SPAWNS = (Point(0, 0), Point(88, 0), Point(176, 0))


def goal() -> Film:
    run = Run(7, scene(TOWN, seed=3, spawns=SPAWNS))
    return run.film(
        "wait 30, left 16, up+fire 22, wait 30, left+fire 30, fire 10, right+fire 45"
    ).poster(0.7)


def spawn_points() -> Sketch:
    world = scene(("." * 16 + "\n") * 4, spawns=(Point(0, 0), Point(56, 0), Point(112, 0)))
    add_tank(world, 64, 8, Direction.LEFT)
    sketch = Run(7, world).play("wait 1").still().pad(top=7)
    taken = [Point(enemy.box.x, enemy.box.y) for enemy in world.enemies]
    for corner in world.level.spawns:
        box = Box(*corner, 16, 16)
        text, color = ("free", GOOD) if corner in taken else ("occupied", BAD)
        sketch.box(box, color, dashed=True).label(text, (box.centre.x, 0), color, "above")
    return sketch.caption("Three are wanted and two arrive. The third can wait.")


def _lone_wanderer(brain: Brain, seed: int) -> Run:
    world = scene(("." * 17 + "\n") * 12, seed=seed)
    add_tank(world, 64, 40, Direction.DOWN, BASIC)
    return Run(7, world, tick=[each_enemy(brain), move], before_drawing=[interpolate])


def _traced(run: Run, trail: list[Point], color: Color) -> Sketch:
    trail.append(run.tank.box.centre)
    return run.still().line(trail[0], *trail, color=color)


def dithering() -> Film:
    def film(brain: Brain, color: Color) -> Film:
        trail: list[Point] = []
        run = _lone_wanderer(brain, seed=5)
        return run.film("wait 300", lambda run: _traced(run, trail, color), every=3, speed=1.5)

    def dither(world: World, tank: Tank) -> None:
        tank.action = Action(world.rng.choice(DIRECTIONS))

    return strip(
        film(dither, BAD).wrong("Roll every tick"), film(roam, GOOD).right("Roll and hold")
    )


def ways_out() -> Film:
    def at(text: str, caption: str) -> Sketch:
        run = Run(7, text, before_drawing=[])
        tank, sketch = run.world.enemies[0], run.still()
        for way in open_directions(run.world, tank, fits):
            sketch.arrow(tank.box.moved(way, 8).centre, tank.box.moved(way, 15).centre, GOOD)
        return sketch.caption(caption)

    return strip(
        at("....\n.dd.\n.dd.\nBBBB", "A wall: three"),
        at("B..B\nBddB\nBddB\nBBBB", "A dead end: one"),
        at("BWWB\nBddB\nBddB\nBBBB", "Shut in: none"),
    )


def seeds() -> Film:
    def game(seed: int, color: Color) -> Sketch:
        run = _lone_wanderer(roam, seed)
        trail = [run.tank.box.centre for _ in run.ticks("wait 600")]
        return _traced(run, trail, color).dot(trail[0], color).title(f"Seed {seed}")

    return strip(game(1, FOCUS), game(2, OTHER), game(1, FOCUS).title("Seed 1 again"))


def timers() -> Sketch:
    world = scene(("." * 60 + "\n") * 60, seed=2, spawns=())
    tank = add_tank(world, 232, 232, Direction.DOWN, BASIC)
    ticks = Run(7, world).ticks("wait 240")
    turn, fire = zip(*[(tank.turn_timer, tank.fire_timer) for _ in ticks], strict=True)
    sketch = Sketch(Box(-4, -84, 248, 106))
    for name, values, floor, color in (("turn", turn, -42, FOCUS), ("fire", fire, 10, OTHER)):
        sketch.line((0, floor), (240, floor), color=MUTED, width=2)
        sketch.line(*[(x, floor - value / 2) for x, value in enumerate(values)], color=color)
        sketch.label(f"{name}_timer", (0, floor + 6), color, "right")
    return sketch.caption("Eight seconds. Each jump is a decision, and a new roll.")
