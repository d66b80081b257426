"""Checkers for `hunter.py`."""

from itertools import product

import pytest

from course.kit import add_tank, expect, fail, scene, task
from game.actions import IDLE, Action
from game.events import Event
from game.geometry import DIRECTIONS, Box
from game.kinds import BOSS, Gun
from game.tiles import BRICK, EMPTY, STEEL, Tile

UP, RIGHT, DOWN, LEFT = DIRECTIONS
GIVEN = "Please put the given values back."


def duel(text, way, hunter=(0, 0), prey=(0, 0)):
    """Return a world, its enemy and its player, with the scene turned so that right is `way`.

    `hunter` and `prey` nudge each tank by so many pixels, as (right, down) in the drawing.
    """
    rows = ["".join(line.split())[:: way.dx + way.dy] for line in text.strip().splitlines()]
    world = scene("\n".join(map("".join, zip(*rows, strict=True)) if way.dy else rows))
    tanks = world.enemies[0], world.players[0].tank
    for tank, (along, across) in zip(tanks, (hunter, prey), strict=True):
        tank.box = tank.box.moved(way, along).moved(DOWN if way.dx else RIGHT, across)
    return world, *tanks


def apart(dx, dy, x=8, y=8):
    """Return open ground, a hunter, and a prey that is `dx` across and `dy` down from it."""
    x, y = x + max(0, -dx), y + max(0, -dy)
    cols, rows = int(max(x, x + dx) // 8) + 4, int(max(y, y + dy) // 8) + 4
    world = scene(("." * cols + "\n") * rows)
    return world, add_tank(world, x, y, DOWN, BOSS), add_tank(world, x + dx, y + dy)


def centres(tank, prey):
    here, there = (f"({x:g}, {y:g})" for x, y in (tank.box.centre, prey.box.centre))
    return f"The centre of the hunter (d) is at {here}, and that of the prey (^) at {there}."


def expect_line(code, world, tank, prey, expected, advice):
    yours = code.line_of_fire(world, tank, prey)
    swapped = (
        "That leads away from the prey. Take the hunter's centre from the prey's; y grows down."
    )
    expect(
        yours,
        expected,
        f"{centres(tank, prey)} In which direction has the hunter a shot?",
        advice,
        mistakes=[(expected.opposite, swapped)] if expected else [],
        picture=world,
    )


OPEN = """
    d d . . . . . ^ ^
    d d . . . . . ^ ^
"""


@task("line_of_fire")
def test_the_hunters_aim_is_as_given(code):
    expect((code.IN_LINE, code.FIRING_RANGE), (8, 80), "What are IN_LINE and FIRING_RANGE?", GIVEN)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_a_prey_straight_ahead_can_be_shot(code, way):
    advice = "The prey is in line, in range and in the open. The hunter need not be facing it."
    expect_line(code, *duel(OPEN, way), way, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("side", [1, -1])
def test_it_must_be_in_line(code, way, side):
    text = """
        . . . . . . .
        . . . . . . .
        d d . . . ^ ^
        d d . . . ^ ^
        . . . . . . .
        . . . . . . .
    """
    advice = "The prey is exactly `IN_LINE` to one side, and that is still in line."
    expect_line(code, *duel(text, way, prey=(0, 8 * side)), way, advice)
    advice = "The prey is more than `IN_LINE` to one side. Either side counts, so use `abs`."
    expect_line(code, *duel(text, way, prey=(0, 8.5 * side)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_it_must_be_in_range(code, way):
    text = """
        d d . . . . . . . . ^ ^ .
        d d . . . . . . . . ^ ^ .
        . . . . . . . . . . . . .
    """
    advice = (
        "The prey is exactly `FIRING_RANGE` along the direction of the shot, which is in range."
    )
    expect_line(code, *duel(text, way), way, advice)
    advice = "Measure the range along the direction of the shot only, and not diagonally."
    expect_line(code, *duel(text, way, prey=(0, 8)), way, advice)
    advice = "The prey is further than `FIRING_RANGE`. Either direction counts, so use `abs`."
    expect_line(code, *duel(text, way, prey=(0.5, 0)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("between", ["..S..", "S....", "....S", "..{.."])
def test_steel_in_the_lane_blocks_the_shot(code, way, between):
    text = f"""
        d d . . . . . ^ ^
        d d {between} ^ ^
    """
    advice = (
        "There is steel under the lane. Compare each tile's `kind` with `STEEL`. The lane starts "
        "at whichever centre is further up or left, because a box's size is never negative."
    )
    expect_line(code, *duel(text, way), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_other_walls_and_other_steel_do_not_count(code, way):
    text = """
        . . . S S S S . . .
        S d d B W F I ^ ^ S
        S d d B W F I ^ ^ S
        . . . S S S S . . .
    """
    advice = "Only steel blocks a shot, and only under the lane, which runs from centre to centre."
    expect_line(code, *duel(text, way), way, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
@pytest.mark.parametrize("side", [1, -1])
def test_the_lane_is_as_wide_as_a_bullet(code, way, side):
    text = """
        . . . S . . .
        d d . . . ^ ^
        d d . . . ^ ^
        . . . S . . .
    """
    advice = "The lane only touches the steel. It is `BULLET_SIZE` wide, half of that on each side."
    expect_line(code, *duel(text, way, hunter=(0, 6 * side)), way, advice)
    advice = "The edge of the lane is on steel. It is `BULLET_SIZE` wide, centred on the hunter."
    expect_line(code, *duel(text, way, hunter=(0, 6.5 * side)), None, advice)


@task("line_of_fire")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_the_lane_ends_level_with_the_preys_centre(code, way):
    text = """
        d d . . . S .
        d d . . ^ ^ .
        . . . . ^ ^ .
    """
    advice = "The steel begins where the lane ends, level with the prey's centre."
    expect_line(code, *duel(text, way), way, advice)
    advice = (
        "The lane runs until it is level with the prey's centre, and so just reaches the steel."
    )
    expect_line(code, *duel(text, way, prey=(0.5, 0)), None, advice)


@task("line_of_fire")
def test_random_standoffs(code, rng):
    for way in DIRECTIONS * 6:
        along, across = rng.randint(32, 180) / 2, rng.randint(-20, 20) / 2
        dx, dy = (along * way.dx, across) if way.dx else (across, along * way.dy)
        world, tank, prey = apart(dx, dy, rng.randint(0, 16) / 2, rng.randint(0, 16) / 2)
        clear, (x, y) = along <= 80 and abs(across) <= 8, tank.box.centre
        cells = list(product(range(world.terrain.cols), range(world.terrain.rows)))
        for col, row in rng.sample(cells, 6):
            cell = Box(8 * col, 8 * row, 8, 8).centre
            gaps = [max(abs(cell.x - a), abs(cell.y - b)) for a, b in ((x, y), prey.box.centre)]
            kind = rng.choice([STEEL, STEEL, BRICK]) if min(gaps) >= 12 else EMPTY
            world.terrain.put(col, row, Tile(kind))
            ahead = (cell.x - x) * way.dx + (cell.y - y) * way.dy
            aside = cell.y - y if way.dx else cell.x - x
            clear &= not (kind is STEEL and -4 < ahead < along + 4 and abs(aside) < 6)
        advice = (
            "There is a shot if the prey is in line and in range, with no steel under the lane."
        )
        expect_line(code, world, tank, prey, way if clear else None, advice)


STALE, CHASING, WANDERING = (Action(LEFT, site=(number, 0)) for number in range(3))


def expect_hunt(code, world, tank, prey, plan, advice, reload=0, damage=3, health=6):
    """`plan` is "ram", "chase", "wander", or the direction in which to fire."""
    tank.action, tank.reload, tank.gun = STALE, reload, Gun(damage=damage)
    prey.health, prey.max_health, calls = health, 6, []
    situation = f"{centres(tank, prey)} The hunter's reload is {reload}, and its damage {damage}."

    def fake(name, action, *wanted):
        def brain(*arguments):
            if arguments != wanted:
                fail(situation, "Call chase(world, tank, prey) and wander(world, tank) just so.")
            calls.append(name)
            tank.action = action

        return brain

    def check(yours, expected, question, advice):
        expect(yours, expected, f"{situation} {question}", advice, picture=world)

    chase, wander = (
        fake("chase", CHASING, world, tank, prey),
        fake("wander", WANDERING, world, tank),
    )
    code.hunt(world, tank, prey, chase, wander)
    called = [plan] if plan in ("chase", "wander") else []
    check(calls, called, "Which of chase and wander are called?", advice)
    if called and tank.action not in (CHASING, WANDERING):
        fail(situation, "`chase` and `wander` set the action themselves, and they return nothing.")
    if not called:
        action = IDLE if plan == "ram" else Action(plan, fire=True)
        if tank.action == STALE:
            fail(situation, f"The hunter still has last tick's action. {advice}", picture=world)
        yours = tank.action.direction, tank.action.fire
        check(yours, action[:2], "What are the direction and the fire of its action?", advice)

    blow = plan == "ram" and reload == 0
    left = max(0, health - damage * blow)
    ramming = (
        "Only a ram with a `reload` of 0 hurts the prey, and then by the hunter's `gun.damage`."
    )
    check(prey.health, left, f"The prey had {health} health. And now?", ramming)
    check(
        [announcement.event for announcement in world.events],
        [Event.TANK_HURT if left else Event.PLAYER_DESTROYED] * blow,
        "What is announced?",
        "Let `hurt` do the harm. It knows about shields, events and killers.",
    )
    if not left and prey.killer is not tank:
        fail(f"{situation} It destroys the prey.", "Give `hurt` the hunter as the attacker.")
    pause = "`reload` becomes `RAM_TICKS` when a ram does harm. Otherwise leave it alone."
    check(tank.reload, 30 if blow else reload, "What is its reload afterwards?", pause)


@task("hunt")
def test_the_hunters_habits_are_as_given(code):
    situation = "What are SIGHT_RADIUS, RAM_REACH and RAM_TICKS?"
    expect((code.SIGHT_RADIUS, code.RAM_REACH, code.RAM_TICKS), (112, 0.5, 30), situation, GIVEN)


@task("hunt")
@pytest.mark.parametrize("dx, dy, health", [(16, 0, 6), (4, -16, 2), (-16, 16, 6)])
def test_it_rams_a_prey_that_it_touches(code, dx, dy, health):
    advice = (
        "They touch, so it rams, with the action `IDLE`, and does nothing else. Tanks never "
        "overlap: that is why its box is grown first."
    )
    expect_hunt(code, *apart(dx, dy), "ram", advice, health=health)


@task("hunt")
@pytest.mark.parametrize("reload", [1, 29])
def test_it_stands_still_between_rams(code, reload):
    advice = "They touch, so the first rule wins even while it reloads, and its action is `IDLE`."
    expect_hunt(code, *apart(16, 0), "ram", advice, reload=reload)


@task("hunt")
@pytest.mark.parametrize("dx, dy, way", [(48, 0, RIGHT), (3, -40, UP), (-16.5, 0, LEFT)])
@pytest.mark.parametrize("reload", [0, 5])
def test_it_fires_when_it_has_a_shot(code, dx, dy, way, reload):
    advice = "It cannot ram, but has a `line_of_fire`. So it goes that way and fires, and no more."
    expect_hunt(code, *apart(dx, dy), way, advice, reload=reload)


@task("hunt")
def test_it_chases_a_prey_behind_steel(code):
    text = """
        d d . S . ^ ^
        d d . S . ^ ^
    """
    advice = "It has no `line_of_fire`, but the prey is within `SIGHT_RADIUS`, so it chases."
    expect_hunt(code, *duel(text, RIGHT), "chase", advice)


@task("hunt")
@pytest.mark.parametrize("dx, plan", [(112, "chase"), (112.5, "wander"), (-160, "wander")])
def test_it_sees_only_so_far(code, dx, plan):
    advice = "It chases a prey that is at most `SIGHT_RADIUS` away, and otherwise it wanders."
    expect_hunt(code, *apart(dx, 0), plan, advice)


@task("hunt")
@pytest.mark.parametrize("gap, plan", [(79, "chase"), (80, "wander")])
def test_its_sight_is_a_circle(code, gap, plan):
    advice = "Measure in a straight line from centre to centre, with `dist`: not across plus down."
    expect_hunt(code, *apart(gap, -gap), plan, advice)


@task("hunt")
def test_a_prey_anywhere(code, rng):
    for _ in range(20):
        along = rng.choice([16, rng.randint(33, 160) / 2, rng.randint(160, 260) / 2])
        across, way = rng.choice([rng.randint(-9, 9), rng.randint(-80, 80)]), rng.choice(DIRECTIONS)
        dx, dy = (along * way.dx, across) if way.dx else (across, along * way.dy)
        if max(along, abs(across)) <= 16:
            plan = "ram"
        elif along <= 80 and abs(across) <= 8:
            plan = way
        else:
            plan = "chase" if dx**2 + dy**2 <= 112**2 else "wander"
        advice = (
            "Try ram, fire, chase and wander in that order, and do only the first that applies."
        )
        fields = {"reload": rng.choice([0, 0, 7]), "damage": rng.randint(1, 5)}
        expect_hunt(code, *apart(dx, dy), plan, advice, health=rng.randint(1, 6), **fields)
