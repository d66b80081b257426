"""The pictures of lesson 8."""

from course.kit.scenes import add_bullet, add_tank, scene
from course.pictures import BAD, FOCUS, GOOD, MUTED, OTHER, Film, Run, Sketch, snapshot, strip
from game.actions import Action
from game.canvas import Canvas
from game.effects import EXPLOSION, Effect
from game.geometry import Box, Direction, Point
from game.kinds import ARMOUR, BASIC, FAST, FAST_BULLET_SPEED, Gun, TankKind
from game.tanks import count_down
from solutions.stage03_input.wiring import move
from solutions.stage05_shooting.flight import fly
from solutions.stage05_shooting.guns import fire_guns
from solutions.stage05_shooting.wiring import move_bullets
from solutions.stage08_kills.combat import remove_dead
from solutions.stage08_kills.crossfire import cancel_bullets, trail
from solutions.stage08_kills.explosions import draw_effect, update_effects

# Stage 8 without its wanderers, so that each enemy keeps the action that it is given.
STAGED = [
    count_down,
    move,
    fire_guns,
    move_bullets,
    update_effects,
    remove_dead,
]
STREET = """
    . . . . . . B B . . . . B B . . F F F F .
    . . . . . . B B . . . . B B . . F F F F .
    S S . . . . B B . . . . B B B B B B . W W
    S S . . . . B B . . . . B B B B B B . W W
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    > > . . . . . . . . . . . . . . . . . . .
    > > . . . . . . . . . . . . . . . . . . .
    W W W W . . B B B B . . . . S S . . F F F
"""


def goal() -> Film:
    world = scene(STREET)
    charge = Action(Direction.LEFT, fire=True)
    add_tank(world, 112, 48, Direction.LEFT, BASIC, action=charge, gun=Gun(reload_ticks=99))
    add_tank(world, 152, 48, Direction.LEFT, FAST, action=Action(Direction.LEFT), stun=24)
    add_tank(world, 72, 2, Direction.DOWN, ARMOUR)
    script = "fire, wait 20, fire, wait 24, fire, wait 14, right 47, up, fire 40, wait 18"
    return Run(8, world, tick=STAGED).film(script, speed=0.8).poster(0.25)


def three_hits() -> Film:
    def hit(title: str, kind: TankKind, shield: int = 0) -> Film:
        world = scene("......\n" * 4)
        target = add_tank(world, 26, 8, Direction.LEFT, kind, shield=shield)
        add_bullet(world, 0, 14, Direction.RIGHT)

        def shot(run: Run) -> Sketch:
            heard = [event.upper() for event in world.event_counts]
            return run.still().caption("\n".join([f"health {target.health}", *heard]))

        run = Run(8, world, tick=STAGED, before_drawing=[])
        return run.film("wait 22", shot, speed=0.4).title(title)

    return strip(hit("Shielded", BASIC, 90), hit("Armoured", ARMOUR), hit("Neither", BASIC)).poster(
        0.55
    )


def last_tick() -> Sketch:
    sketch = Sketch(Box(0, 0, 108, 34))
    steps = ((0, 18, "move"), (21, 24, "fly_bullets"), (48, 29, "update_effects"))
    for x, width, name in (*steps, (80, 28, "remove_dead")):
        sketch.node(name, Box(x + 0.3, 9, width - 0.6, 9), OTHER)
    sketch.arrow((30, 6), (78, 6), MUTED).label("one tick", (54, 5), MUTED, "above")
    for start, end, state, color in (
        (0, 33, "alive", GOOD),
        (33, 94, "a wreck, still in the list", BAD),
    ):
        bar = Box(start, 24, end - start, 8)
        sketch.shade(bar, color).label(state, bar.centre)
        sketch.line((end, 18.5), (end, 32), color=color, dashed=True)
    return sketch.label("gone", (101.5, 28), MUTED)


def news() -> Sketch:
    sketch = Sketch(Box(0, 0, 108, 38))
    for top, name in ((1, "spawn_enemy"), (14.5, "stop_at_walls"), (28, "hurt")):
        sketch.node(name, Box(0.5, top, 29, 9), OTHER)
        sketch.arrow((30.5, top + 4.5), (38, 19 + (top - 14.5) / 4), MUTED)
    sketch.node("world.events", Box(39, 13, 28, 12))
    for top, name, color in ((6, "update_effects", GOOD), (23, "sound, later", MUTED)):
        sketch.node(name, Box(76.5, top, 31, 9), color)
        sketch.arrow((68, 19 + (top - 14.5) / 4), (75.5, top + 4.5), MUTED)
    return sketch.caption("The left does not know that the right exists.")


def frames() -> Sketch:
    ticks = EXPLOSION.ticks_per_frame
    ages = range(0, EXPLOSION.duration, ticks)
    effects = [Effect(EXPLOSION, Point(16 + 28 * n, 14), age) for n, age in enumerate(ages)]

    def draw(canvas: Canvas) -> None:
        for effect in effects:
            draw_effect(canvas, effect)

    sketch = snapshot(draw, Box(0, 0, 144, 28)).pad(top=8, bottom=8)
    for n, effect in enumerate(effects):
        x = effect.centre.x
        sketch.label(f"frame {n}", (x, 0), FOCUS, "above")
        sketch.label(f"age {effect.age}–{effect.age + ticks - 1}", (x, 28), OTHER, "below")
    return sketch.caption("12, 15, 18, 21 and 24 pixels across: five frames, four steps.")


def crossing() -> Film:
    world = scene("...\n" * 3)
    first = add_bullet(world, 4, 8, Direction.RIGHT, speed=FAST_BULLET_SPEED)
    enemy = add_tank(world, 2, 40, Direction.UP, BASIC)
    second = add_bullet(world, 8, 14, Direction.UP, enemy, speed=FAST_BULLET_SPEED)

    def moment(title: str, caption: str) -> Sketch:
        sketch = Sketch(Box(1, 3, 18, 18)).grid(2).title(title).caption(caption)
        for bullet, name, color in ((first, "A", FOCUS), (second, "B", OTHER)):
            if bullet is first and bullet.box != bullet.previous:
                sketch.shade(trail(bullet), color, 0.2).box(trail(bullet), color, dashed=True)
            sketch.shade(bullet.box, color, 0.5).box(bullet.box, color)
            sketch.label(name, bullet.box.centre)
        return sketch

    before = moment("Before", "They are about to collide.")
    before.arrow((8.5, 10), (11.5, 10)).arrow((10, 13.6), (10, 11), OTHER)
    fly(world, first, [])
    between = moment("A flies", "B has not moved yet.")
    fly(world, second, [cancel_bullets])
    return strip(before, between, moment("B flies", "A has gone, but its trail has not."))
