"""Checkers for `hold_frozen` and `run_shovel` in `upgrades.py`."""

import pytest

from course.kit import add_tank, draw_world, expect, fail, scene, side_by_side, task
from game.actions import IDLE, Action
from game.geometry import DIRECTIONS
from game.kinds import BASIC, ENEMY_KINDS
from game.tiles import TileKind

from .timers import ALL_AT_ONCE

CHARGE = Action(DIRECTIONS[1], fire=True)
ALL_IDLE = "While the timer runs, the `action` of every one of `world.enemies` is `IDLE`."


def expect_freeze(code, timer, kinds, advice, action=CHARGE):
    """`kinds` has the kind of each tank in turn, or None for a player's."""
    world = scene(".")
    for index, kind in enumerate(kinds):
        add_tank(world, 16 * index, 0, kind=kind, action=action)
    world.freeze_timer = timer
    situation = f"The freeze_timer is {timer}. `world.tanks` is {[t.kind for t in world.tanks]}."
    code.hold_frozen(world)
    expect(
        world.freeze_timer,
        max(0, timer - 1),
        f"{situation} What is the timer afterwards?",
        "It goes down by 1 in a tick, however many enemies there are, and it stops at 0.",
        mistakes=[(0, ALL_AT_ONCE)] if timer > len(kinds) else [],
    )
    expect(
        ["IDLE" if tank.action == IDLE else tank.action[:2] for tank in world.enemies],
        ["IDLE" if timer else action[:2]] * len(world.enemies),
        f"{situation} What are the enemies' actions?",
        advice,
    )
    for player in world.players:
        question = f"{situation} What is the action of {player.tank.kind}?"
        free = "The clock freezes only `world.enemies`. The players drive on."
        expect(player.tank.action, action, question, free)


@task("hold_frozen")
@pytest.mark.parametrize("enemies", [1, 3, 0])
def test_enemies_stand_still_while_the_timer_runs(code, enemies):
    expect_freeze(code, 300, [None] + [BASIC] * enemies, ALL_IDLE)


@task("hold_frozen")
def test_a_timer_of_one_freezes_for_one_tick(code):
    expect_freeze(
        code,
        1,
        [None, BASIC, BASIC],
        "This is the last frozen tick: a timer of 1 still freezes them.",
    )


@task("hold_frozen")
def test_without_the_clock_nothing_happens(code):
    expect_freeze(
        code,
        0,
        [None, BASIC, BASIC],
        "The timer is not running, so the enemies keep their actions.",
    )


@task("hold_frozen")
@pytest.mark.parametrize(
    "kinds", [[BASIC, BASIC, None], [None, None, BASIC], [BASIC], [None, *ENEMY_KINDS.values()]]
)
def test_any_kinds_in_any_order(code, kinds):
    advice = f"{ALL_IDLE} They may be of any kind, and anywhere in `world.tanks`."
    expect_freeze(code, 300, kinds, advice)


@task("hold_frozen")
def test_an_enemy_that_only_fires_is_frozen_too(code):
    expect_freeze(code, 300, [None, BASIC], ALL_IDLE, Action(fire=True))


@task("hold_frozen")
def test_any_timer_and_any_enemies(code, rng):
    for _ in range(10):
        action = Action(rng.choice(DIRECTIONS), fire=rng.random() < 0.5)
        kinds = rng.sample([None, None, *ENEMY_KINDS.values()], rng.randint(1, 6))
        expect_freeze(code, rng.randint(1, 300), kinds, ALL_IDLE, action)


def expect_wall(code, world, timer, after, advice, mistakes=()):
    """Expect the tiles of the scene `after`."""
    tanks, before = world.tanks, draw_world(world)
    old = [list(row) for row in world.terrain.tiles]
    world.shovel_timer = timer
    code.run_shovel(world)
    situation = f"The shovel_timer is {timer} when the tick begins."
    if tanks:
        situation += f" Tanks stand at {', '.join(str(tank.box[:2]) for tank in tanks)}."
    expect(
        world.shovel_timer,
        max(0, timer - 1),
        f"{situation} What is it afterwards?",
        "It goes down by 1 in a tick, and it stops at 0.",
        mistakes=[(0, ALL_AT_ONCE)],
    )
    if any(isinstance(tile, TileKind) for tiles in world.terrain.tiles for tile in tiles):
        fail(situation, "`STEEL` is a kind of tile, not a tile. Make one with `Tile(kind)`.")
    expected = scene(after)
    if world.terrain.tiles != expected.terrain.tiles:
        world.tanks = []
        yours = draw_world(world)
        advice = next((why for text, why in mistakes if draw_world(scene(text)) == yours), advice)
        maps = {"before": before, "expected": draw_world(expected), "yours": yours}
        fail(situation, advice, picture=side_by_side(maps))
    if any(
        tile != old[row][col] and (col, row) not in world.terrain.changed
        for row, tiles in enumerate(world.terrain.tiles)
        for col, tile in enumerate(tiles)
    ):
        fail(
            f"{situation} The tiles are right, but the screen would not show it.",
            "Change a tile with `world.terrain.put`, which notes that the cell must be redrawn.",
        )


RUINS = """
    . . . . . .
    . B ' . B .
    . [ E E . .
    . B E E ] .
"""
REBUILT = """
    . . . . . .
    . ? ? ? ? .
    . ? E E ? .
    . ? E E ? .
"""
STEEL_WALL, BRICK_WALL = REBUILT.replace("?", "S"), REBUILT.replace("?", "B")


@task("run_shovel")
def test_the_blinking_is_as_given(code):
    situation, advice = (
        "What are WARNING_TICKS and BLINK_TICKS?",
        "Please put the given values back.",
    )
    expect((code.WARNING_TICKS, code.BLINK_TICKS), (90, 8), situation, advice)


@task("run_shovel")
@pytest.mark.parametrize("timer", [591, 600, 97, 91])
def test_the_wall_is_steel_until_the_warning(code, timer):
    advice = "Put a whole `Tile(STEEL)` in every cell of `base_wall`, whatever is there now."
    mistakes = [
        (BRICK_WALL, "It is too soon to blink. From `WARNING_TICKS` up, the wall is steel.")
    ]
    expect_wall(code, scene(RUINS), timer, STEEL_WALL, advice, mistakes)


@task("run_shovel")
def test_it_builds_on_any_ground(code):
    before = """
        . . . . . .
        . W F I { .
        . W E E , .
        . F E E I .
    """
    advice = "Every cell of `base_wall` gets a whole tile, whatever is there now."
    expect_wall(code, scene(before), 600, STEEL_WALL, advice)


@task("run_shovel")
@pytest.mark.parametrize(
    "timer, steel", [(85, False), (75, True), (89, True), (88, False), (9, True), (8, False)]
)
def test_it_blinks_for_the_last_three_seconds(code, timer, steel):
    advice = (
        "The timer counts after losing 1. Below `WARNING_TICKS`, the wall is brick when `timer // "
        "BLINK_TICKS` is even, and steel when that is odd."
    )
    expect_wall(code, scene(RUINS), timer, STEEL_WALL if steel else BRICK_WALL, advice)


@task("run_shovel")
def test_it_ends_as_whole_brick(code):
    advice = "The tick in which the timer reaches 0 still rebuilds the wall, as brick."
    expect_wall(code, scene(STEEL_WALL), 1, BRICK_WALL, advice)


@task("run_shovel")
def test_without_the_shovel_nothing_is_rebuilt(code):
    expect_wall(code, scene(RUINS), 0, RUINS, "The timer is not running, so leave the wall alone.")


@task("run_shovel")
@pytest.mark.parametrize("tank", ["^", "d"])
def test_it_never_traps_a_tank(code, tank):
    before = """
        ? ? . . . .
        ? ? B . B .
        . B E E . .
        . B E E B .
    """
    after = """
        . . . . . .
        . . S S S .
        . S E E S .
        . S E E S .
    """
    advice = (
        "Skip a cell that any tank overlaps, player or enemy, and only that cell. The tank merely "
        "touches the cells next to it, so those are built."
    )
    expect_wall(code, scene(before.replace("?", tank)), 600, after, advice)


@task("run_shovel")
def test_a_tank_that_has_only_just_driven_in(code):
    before = """
        . . . .
        . . . .
        . . . .
        . E E .
        . E E .
    """
    after = """
        . . . .
        . . . .
        S . . S
        S E E S
        S E E S
    """
    world = scene(before)
    tank = add_tank(world, 8, 1)
    tank.shown = tank.previous = tank.box.shifted(0, -1)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_wall(code, world, 600, after, advice)


@task("run_shovel")
def test_a_crowd_at_the_base(code):
    before = """
        d d d d d d d d d d d d d d d d d d d d d d . .
        d d d d d d d d d d d d d d d d d d d d d d . .
        . . . . . . . . . . . . . . . . . . . . . B E E
        . . . . . . . . . . . . . . . . . . . . . B E E
    """
    after = """
        . . . . . . . . . . . . . . . . . . . . . . . .
        . . . . . . . . . . . . . . . . . . . . . . S S
        . . . . . . . . . . . . . . . . . . . . . S E E
        . . . . . . . . . . . . . . . . . . . . . S E E
    """
    advice = (
        "With many tanks about, `tanks_near` gives only the close ones. Do you give it the "
        "`cell_box`?"
    )
    expect_wall(code, scene(before), 600, after, advice)


@task("run_shovel")
def test_a_level_may_have_no_base(code):
    expect_wall(code, scene(". B ."), 600, ". B .", "With no base, `base_wall` has no cells.")


@task("run_shovel")
def test_any_base_at_any_moment(code, rng):
    for _ in range(20):
        left, top = rng.randint(0, 4), rng.randint(0, 3)
        timer = rng.choice([rng.randint(1, 100), rng.randint(1, 600)])
        letter = "B" if timer <= 88 and (timer - 1) % 16 < 8 else "S"
        corners = [(rng.randint(0, 64) / 2, rng.randint(0, 48) / 2) for _ in range(2)]
        corners = [(x, y) for x, y in corners if max(abs(x - 8 * left), abs(y - 8 * top)) >= 16]
        before, after = "", ""
        for row, col in [(row, col) for row in range(5) for col in range(6)]:
            base = col - left in (0, 1) and row - top in (0, 1)
            ring = not base and -1 <= col - left <= 2 and -1 <= row - top <= 2
            under = any(-8 < 8 * col - x < 16 and -8 < 8 * row - y < 16 for x, y in corners)
            old = "E" if base else rng.choice(".I" if under else "..B'S")
            before += old + "\n" * (col == 5)
            after += (letter if ring and not under else old) + "\n" * (col == 5)
        world = scene(before)
        for corner in corners:
            add_tank(world, *corner, kind=rng.choice([None, BASIC]))
        advice = (
            "Rebuild every cell of `base_wall` that no tank overlaps, and leave the rest alone."
        )
        expect_wall(code, world, timer, after, advice)
