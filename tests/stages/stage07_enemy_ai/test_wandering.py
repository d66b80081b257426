"""Checkers for `wandering.py`."""

import pytest

from course.kit import expect, fail, scene, task
from game.actions import Action
from game.geometry import DIRECTIONS, Box

from .chance import expect_even_odds, expect_replayable, expect_whole_range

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

    def fits(asked_world, asked_tank, box):
        if asked_world is not world or asked_tank is not tank or not isinstance(box, Box):
            fail(
                "`fits` was called with the wrong things.",
                "Call it as fits(world, tank, box), with those three in that order.",
            )
        return box in room

    return world, tank, fits


def expect_unmoved(tank, box, facing, advice):
    question = "What are the tank's box and facing afterwards?"
    expect((tank.box, tank.facing), (box, facing), question, advice)


def expect_open(code, world, tank, fits, expected, advice, note=""):
    box, facing = tank.box, tank.facing
    yours = code.open_directions(world, tank, fits)
    expect_unmoved(tank, box, facing, "This only asks. Leave `tank.box` and `tank.facing` alone.")
    if isinstance(yours, list | tuple) and sorted(map(str, yours)) == sorted(map(str, expected)):
        advice = "Those are the right directions. Return them in the order of `DIRECTIONS`."
    situation = f"{note}Which ways are open to the tank at ({box.x}, {box.y})?"
    expect(yours, expected, situation, advice, picture=world)


@task("open_directions")
@pytest.mark.parametrize("ways", [[UP, RIGHT, DOWN, LEFT], [RIGHT, LEFT], [UP], []])
def test_walls_close_some_ways(code, ways):
    advice = "Ask `fits` about the tank's box moved a little each way, and collect every yes."
    expect_open(code, *walled_in(ways), ways, advice)


@task("open_directions")
def test_half_a_pixel_of_room_is_enough(code):
    world, tank, _ = walled_in([LEFT])
    gap = tank.box.shifted(-0.5, 0)
    note = "`fits` allows half a pixel to the left, and no more. "
    advice = "Any room at all makes a way open. Look just `SMALLEST_MOVE` ahead."
    expect_open(code, world, tank, lambda world, tank, box: box == gap, [LEFT], advice, note)


@task("open_directions")
def test_any_ways_and_any_facing(code, rng):
    for _ in range(20):
        ways = [way for way in DIRECTIONS if rng.random() < 0.5]
        fields = {"facing": rng.choice(DIRECTIONS), "blocked": rng.random() < 0.5}
        advice = "Only `fits` decides, whichever way the tank faces, blocked or not."
        expect_open(code, *walled_in(ways, **fields), ways, advice)


def expect_picks(code, ways, blocked, candidates, advice):
    world, tank, fits = walled_in(ways, blocked=blocked)

    def pick():
        tank.blocked = blocked
        return code.pick_direction(world, tank, fits)

    situation = f"This tank is {'blocked' if blocked else 'not blocked'}."
    expect_even_odds(pick, candidates, situation, advice, picture=world)


@task("pick_direction")
def test_a_free_tank_picks_any_of_the_four(code):
    advice = "A tank that is not `blocked` picks among all four, even those with a wall in the way."
    expect_picks(code, [UP, DOWN], False, DIRECTIONS, advice)


@task("pick_direction")
@pytest.mark.parametrize("ways", [[UP, RIGHT], [RIGHT, DOWN, LEFT]])
def test_a_blocked_tank_picks_a_way_out(code, ways):
    advice = "A `blocked` tank picks among its `open_directions`: any of them, and no other."
    expect_picks(code, ways, True, ways, advice)


@task("pick_direction")
def test_a_trapped_tank_picks_any_of_the_four(code):
    advice = "No way is open, so the candidates are all four `DIRECTIONS`."
    try:
        expect_picks(code, [], True, DIRECTIONS, advice)
    except (IndexError, ValueError):
        fail(
            "This tank is blocked and no way is open. Your code stopped with an error.",
            "You cannot choose from an empty list. Fall back on all four `DIRECTIONS`.",
            picture=walled_in([])[0],
        )


@task("pick_direction")
@pytest.mark.parametrize(
    "ways, blocked", [(DIRECTIONS, False), ([UP, RIGHT, LEFT], True), ([], True)]
)
def test_the_pick_comes_from_the_worlds_generator(code, rng, ways, blocked):
    world, tank, fits = walled_in(ways)

    def pick():
        tank.blocked = blocked
        return code.pick_direction(world, tank, fits)

    expect_replayable(world, rng, pick, "A tank picks a direction again and again.")


@task("pick_direction")
def test_the_only_way_out_is_always_taken(code, rng):
    for way in rng.choices(DIRECTIONS, k=12):
        world, tank, fits = walled_in([way], blocked=True, facing=rng.choice(DIRECTIONS))
        situation = "This tank is blocked. Which direction does it pick?"
        advice = "Only one way is open, so that is the only candidate."
        expect(code.pick_direction(world, tank, fits), way, situation, advice, picture=world)


def wander_once(code, world, tank, fits, timer, blocked):
    """Let a tank wander for one tick, and return the direction of its action."""
    box, facing = tank.box, tank.facing
    stale = Action(facing.opposite, fire=True)
    tank.turn_timer, tank.blocked, tank.action = timer, blocked, stale
    code.wander(world, tank, fits)
    action = tank.action
    if tank.box != box or tank.facing is not facing:
        expect_unmoved(tank, box, facing, "Only the action steers. Do not turn or move the tank.")
    if not isinstance(action, Action) or action.fire:
        fail(
            f"The tank's turn_timer was {timer}, and its last action was {stale}. "
            f"Now its action is {action!r}.",
            "Give it a new `Action(direction)` in every tick, or it keeps last tick's orders.",
        )
    return action.direction


def expect_carrying_on(code, timer, facing):
    world, tank, fits = walled_in(DIRECTIONS, facing=facing)
    direction = wander_once(code, world, tank, fits, timer, blocked=False)
    situation = f"A tank faces {facing.name}, is not blocked, and has a turn_timer of {timer}."
    advice = "Take 1 off the timer. It has not reached 0, so it is not set afresh."
    expect(tank.turn_timer, timer - 1, f"{situation} What is the timer afterwards?", advice)
    advice = "It is not time to pick, so the tank carries on the way it is `facing`."
    expect(direction, facing, f"{situation} Which way does its action go?", advice)
    expect(tank.blocked, False, f"{situation} Is it blocked afterwards?", "Nothing blocked it.")


@task("wander")
def test_the_turn_ticks_are_as_given(code):
    expect(code.TURN_TICKS, (40, 79), "What is TURN_TICKS?", GIVEN)


@task("wander")
@pytest.mark.parametrize("timer", [10, 2])
def test_it_carries_on_while_the_timer_runs(code, timer):
    expect_carrying_on(code, timer, RIGHT)


@task("wander")
@pytest.mark.parametrize("timer", [1, 0, -3])
def test_the_timer_starts_again_when_it_runs_out(code, timer):
    world, tank, fits = walled_in(DIRECTIONS)
    wander_once(code, world, tank, fits, timer, blocked=False)
    if tank.turn_timer <= 0:
        fail(
            f"The turn_timer was {timer}. Now it is {tank.turn_timer}, and not from 40 to 79.",
            "Take 1 off first, and then test for 0 or less. A new tank's timer starts at 0, so it "
            "goes straight to -1.",
        )


@task("wander")
def test_it_picks_a_direction_when_the_timer_runs_out(code):
    world, tank, fits = walled_in([UP, DOWN])
    expect_even_odds(
        lambda: wander_once(code, world, tank, fits, 1, blocked=False),
        DIRECTIONS,
        "The turn_timer of a tank that is not blocked runs out.",
        "Put the direction that `pick_direction` returns into the action.",
    )


@task("wander")
@pytest.mark.parametrize("way", [UP, RIGHT, LEFT])
def test_a_blocked_tank_takes_the_way_out_at_once(code, way):
    world, tank, fits = walled_in([way])
    situation = "This tank is blocked, and its turn_timer is 30."
    for timer in [30] * 8:
        direction = wander_once(code, world, tank, fits, timer, blocked=True)
        advice = (
            "A blocked tank does not wait for its timer: it picks and starts the timer again."
            if tank.turn_timer == timer - 1
            else "`pick_direction` looks at `blocked`, so clear that only after you have picked."
        )
        expect(direction, way, f"{situation} Which way does its action go?", advice, picture=world)
        advice = "Set `blocked` to False after picking, or it picks again before it has driven."
        expect(tank.blocked, False, f"{situation} Is it blocked afterwards?", advice)


@task("wander")
@pytest.mark.parametrize("timer, blocked", [(1, False), (30, True)])
def test_the_new_turn_timer_is_random(code, rng, timer, blocked):
    world, tank, fits = walled_in([UP, LEFT])

    def turn():
        return wander_once(code, world, tank, fits, timer, blocked), tank.turn_timer

    situation = f"A {'blocked ' * blocked}tank picks a direction, and its turn_timer is set afresh."
    expect_whole_range(lambda: turn()[1], 40, 79, situation)
    expect_replayable(world, rng, turn, situation)


@task("wander")
def test_any_timer_that_still_runs(code, rng):
    for _ in range(12):
        expect_carrying_on(code, rng.randint(2, 79), rng.choice(DIRECTIONS))


def expect_trigger(code, timer, action, fires, advice):
    world, tank, _ = walled_in(DIRECTIONS, fire_timer=timer, action=action)
    code.pull_trigger(world, tank)
    situation = f"A tank faces DOWN, its fire_timer is {timer}, and its action is {action}."
    yours = tank.action.direction, tank.action.fire
    kept = "Firing must not steer. Keep the direction of `tank.action`, whichever way it faces."
    expect(
        yours,
        (action.direction, fires or action.fire),
        f"{situation} What are its action's direction and fire afterwards?",
        advice,
        mistakes=[((way, True), kept) for way in (None, DOWN) if fires],
    )
    if not fires:
        advice = "Take 1 off the timer in every tick. It is set afresh only when it has run out."
        expect(tank.fire_timer, timer - 1, f"{situation} What is the timer afterwards?", advice)
    elif tank.fire_timer <= 0:
        fail(
            f"{situation} Afterwards the timer is {tank.fire_timer}, and not from 20 to 49.",
            "Set `fire_timer` afresh when the tank fires, or it will fire in every tick.",
        )


@task("pull_trigger")
def test_the_fire_ticks_are_as_given(code):
    expect(code.FIRE_TICKS, (20, 49), "What is FIRE_TICKS?", GIVEN)


@task("pull_trigger")
@pytest.mark.parametrize("timer", [10, 2])
@pytest.mark.parametrize("fire", [False, True])
def test_the_action_stands_while_the_timer_runs(code, timer, fire):
    advice = "The timer has not run out, so leave the action exactly as it is."
    expect_trigger(code, timer, Action(LEFT, fire), False, advice)


@task("pull_trigger")
@pytest.mark.parametrize("timer", [1, 0, -3])
@pytest.mark.parametrize("direction", [LEFT, None])
def test_it_fires_when_the_timer_runs_out(code, timer, direction):
    advice = (
        "Take 1 off first, and fire if that leaves 0 or less. Do you store the new action in "
        "`tank.action`?"
    )
    expect_trigger(code, timer, Action(direction), True, advice)


@task("pull_trigger")
def test_the_new_fire_timer_is_random(code, rng):
    world, tank, _ = walled_in(DIRECTIONS)

    def fire():
        tank.fire_timer = 1
        code.pull_trigger(world, tank)
        return tank.fire_timer

    situation = "A tank fires, and its fire_timer is set afresh."
    expect_whole_range(fire, 20, 49, situation)
    expect_replayable(world, rng, fire, situation)


@task("pull_trigger")
def test_any_timer_and_any_action(code, rng):
    for _ in range(16):
        timer = rng.choice([1, rng.randint(2, 49)])
        advice = "It fires when the timer runs out, and it keeps its direction."
        expect_trigger(code, timer, Action(rng.choice([*DIRECTIONS, None])), timer == 1, advice)
