"""The pictures of lesson 9."""

from dataclasses import replace

from course.kit.scenes import add_bullet, add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, Film, Run, Sketch, snapshot
from game.canvas import Canvas
from game.drawing import banner
from game.geometry import Box, Direction, Point, box_at
from game.kinds import BASIC
from game.levels import training_level
from game.screen import FIELD_AREA
from game.tanks import count_down
from game.world import Outcome
from solutions.stage03_input.wiring import move
from solutions.stage08_kills.explosions import update_effects
from solutions.stage09_waves.arrivals import line_up_enemies, send_next_enemy
from solutions.stage09_waves.wiring import CARTRIDGE


def goal() -> Film:
    level = replace(training_level(), enemies=("basic", "fast", "power", "basic", "fast"))

    def ticks_to_win(seed: int) -> int:
        worlds = Run(9, level, seed=seed).ticks("bot 1200")
        return next((world.tick for world in worlds if world.outcome is Outcome.WON), 1200)

    def shot(run: Run) -> Sketch:
        def draw(canvas: Canvas) -> None:
            run.match.draw(canvas)
            if run.world.outcome is Outcome.WON:
                banner(canvas, FIELD_AREA, "YOU WIN")

        return snapshot(draw)

    seed = min(range(30), key=ticks_to_win)
    return (
        Run(9, level, seed=seed)
        .film(f"bot {ticks_to_win(seed) + 3}", shot, every=3, speed=2)
        .poster(0.7)
    )


def queue() -> Sketch:
    world = scene(("." * 18 + "\n") * 2, enemies=("basic", "fast", "power", "basic", "armour"))
    line_up_enemies(world)
    tanks = [
        add_tank(world, 26 + 24 * index, 0, Direction.LEFT, kind, carries_pick_up=carries)
        for index, (kind, carries) in enumerate(world.queue)
    ]
    sketch = Run(9, world, before_drawing=[]).still().pad(top=8, bottom=14)
    sketch.label("index", (10, 16), OTHER, "below").label("place", (10, 23), FOCUS, "below")
    for index, tank in enumerate(tanks):
        x = tank.box.centre.x
        sketch.label(tank.kind.name, (x, 0), MUTED, "above")
        sketch.label(str(index), (x, 16), OTHER, "below")
        sketch.label(str(index + 1), (x, 23), FOCUS, "below")
    return sketch.caption("The fourth enemy carries a prize. Its index is 3.")


def turns() -> Film:
    spawns = (Point(0, 0), Point(64, 0), Point(128, 0))
    names = ("basic", "fast", "power")
    world = scene(("." * 18 + "\n") * 4, spawns=spawns, enemies=names, number=35)
    line_up_enemies(world)
    add_tank(world, 120, 0, Direction.DOWN)
    world.spawn_timer = 15

    def shot(run: Run) -> Sketch:
        sketch = run.still().pad(top=8)
        for index, corner in enumerate(spawns):
            sketch.box(box_at(corner), MUTED, dashed=True)
            sketch.label(str(index), (corner.x + 8, 0), OTHER, "above")
        figures = f"queue {len(world.queue)} · sent {world.enemies_sent}"
        if world.queue and world.spawn_timer == 0:
            sketch.box(box_at(spawns[2]), BAD)
        return sketch.caption(f"{figures} · timer {world.spawn_timer:02}")

    run = Run(9, world, tick=[count_down, send_next_enemy, move, update_effects])
    return run.film("wait 75, down 11, wait 42", shot, every=2, speed=0.7).poster(0.55)


def chain() -> Sketch:
    sketch = Sketch(Box(0, 0, 108, 32))
    for x, name, color in ((0.5, "a wreck", BAD), (42, "a tank", OTHER), (83.5, "a player", GOOD)):
        sketch.node(name, Box(x, 4, 24, 10), color)
    for x, link, why in ((25.5, ".killer", "None: a grenade"), (67, ".player", "None: an enemy")):
        sketch.arrow((x, 9), (x + 15.5, 9)).label(link, (x + 7.5, 8), FOCUS, "above")
        sketch.arrow((x + 7.5, 11), (x + 7.5, 24), MUTED)
        sketch.label(why, (x + 7.5, 24), MUTED, "below")
    return sketch


def life() -> Sketch:
    sketch = Sketch(Box(0, 0, 108, 48)).title("What player.tank can be")
    sketch.node("alive", Box(2, 4, 28, 10), GOOD).node("None", Box(40, 36, 28, 10), MUTED)
    sketch.node("a wreck", Box(78, 4, 28, 10), BAD)
    sketch.arrow((31, 9), (77, 9), OTHER).label("hurt", (54, 8), OTHER, "above")
    sketch.arrow((86, 15), (63, 35), OTHER).label("remove_dead", (77, 27), OTHER, "right")
    sketch.arrow((45, 35), (22, 15)).label("respawn_players", (33, 28), FOCUS, "left")
    return sketch.caption("A wreck is seen in one tick only. None lasts for many.")


def last_shot() -> Film:
    world = scene("\n".join(["." * 18 + "EE"] * 2 + ["." * 20] * 3))
    enemy = add_tank(world, 8, 0, Direction.RIGHT, BASIC)
    add_tank(world, 8, 24, Direction.UP)
    add_bullet(world, 22, 6, Direction.RIGHT, enemy)

    def shot(run: Run) -> Sketch:
        outcome = world.outcome.name if world.outcome else None
        figures = f"enemies {len(world.enemies)} · quiet_ticks {world.quiet_ticks:02}"
        return run.still().caption(f"{figures} · outcome {outcome}")

    after_thinking = CARTRIDGE.tick[CARTRIDGE.tick.index(move) :]
    return Run(9, world, tick=after_thinking).film("fire, wait 47", shot, speed=0.5).poster(0.7)
