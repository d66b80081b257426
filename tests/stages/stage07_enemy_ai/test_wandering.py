"""Checkers for `wander` and `pull_trigger` in `wandering.py`."""

import pytest

from course.kit import expect, fail, task
from game.actions import Action
from game.geometry import DIRECTIONS

from .chance import expect_even_odds, expect_odds, expect_whole_range, odds_of
from .walls import DOWN, GIVEN, LEFT, RIGHT, UP, expect_unmoved, walled_in


def about_to_wander(tank, timer, blocked):
    """Return the fields of a tank whose last action is no longer of any use."""
    stale = Action(tank.facing.opposite, fire=True)
    place = {"box": tank.box, "facing": tank.facing}
    return place | {"turn_timer": timer, "blocked": blocked, "action": stale}


def way_taken(tank, before):
    """Return the direction of the action of a tank that has wandered for one tick."""
    box, facing, action = before["box"], before["facing"], tank.action
    if tank.box != box or tank.facing is not facing:
        expect_unmoved(tank, box, facing, "Only the action steers. Do not turn or move the tank.")
    if not isinstance(action, Action) or action.fire:
        fail(
            f"The tank's turn_timer was {before['turn_timer']}, and its last action was "
            f"{before['action']}. Now its action is {action!r}.",
            "Give it a new `Action(direction)` in every tick, or it keeps last tick's orders.",
        )
    return action.direction


def wander_once(code, world, tank, fits, timer, blocked):
    before = about_to_wander(tank, timer, blocked)
    for name, value in before.items():
        setattr(tank, name, value)
    code.wander(world, tank, fits)
    return way_taken(tank, before)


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
            "A timer that is 0 or less after losing 1 is set afresh. A new tank's timer starts at "
            "0, so it goes straight to -1.",
        )


@task("wander")
@pytest.mark.parametrize("way, timer", [(UP, 30), (RIGHT, 30), (LEFT, 1)])
def test_a_blocked_tank_takes_the_way_out_at_once(code, way, timer):
    world, tank, fits = walled_in([way])
    situation = f"This tank is blocked, and its turn_timer is {timer}."
    for _ in range(8):
        direction = wander_once(code, world, tank, fits, timer, blocked=True)
        advice = (
            "A blocked tank does not wait for its timer: it picks and starts the timer again."
            if tank.turn_timer == timer - 1
            else "A blocked tank takes a way out. `pick_direction` looks at `blocked`: do you "
            "clear that only after you have picked?"
        )
        expect(direction, way, f"{situation} Which way does its action go?", advice, picture=world)
        if tank.turn_timer == timer - 1:
            advice = "Whenever a tank picks a direction, its timer is set afresh from `TURN_TICKS`."
            fail(f"{situation} Afterwards the timer is {tank.turn_timer}.", advice)
        advice = "Set `blocked` to False after picking, or it picks again before it has driven."
        expect(tank.blocked, False, f"{situation} Is it blocked afterwards?", advice)


@task("wander")
@pytest.mark.parametrize("timer, blocked, candidates", [(0, False, DIRECTIONS), (30, True, [LEFT])])
def test_the_new_direction_and_timer_are_random(code, timer, blocked, candidates):
    world, tank, fits = walled_in([LEFT])
    situation = f"A tank {'is' if blocked else 'is not'} blocked, and its turn_timer is {timer}."

    before = about_to_wander(tank, timer, blocked)

    def read(_):
        return way_taken(tank, before), tank.turn_timer

    def judge(odds, leeway):
        advice = "When it is time to pick, the action goes the way that `pick_direction` returns."
        expect_even_odds(odds_of(0, odds), leeway, candidates, situation, advice)
        expect_whole_range(odds_of(1, odds), 40, 79, f"{situation} The timer is set afresh.")

    expect_odds(code, code.wander, (world, tank, fits), before, read, situation, judge)


@task("wander")
def test_a_stunned_tank_decides_too(code):
    world, tank, fits = walled_in(DIRECTIONS, stun=16, turn_timer=10)
    code.wander(world, tank, fits)
    situation = "A stunned tank's turn_timer is 10. What is it afterwards?"
    advice = "The timer loses 1 in every tick. A `stun` is for `move_tanks` to look at."
    expect(tank.turn_timer, 9, situation, advice)


@task("wander")
def test_any_timer_that_still_runs(code, rng):
    for _ in range(12):
        expect_carrying_on(code, rng.randint(2, 79), rng.choice(DIRECTIONS))


def expect_trigger(code, timer, action, fires, advice, **fields):
    world, tank, _ = walled_in(DIRECTIONS, fire_timer=timer, action=action, **fields)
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
        "It fires if taking 1 off the timer leaves 0 or less. Do you store the new action in "
        "`tank.action`?"
    )
    expect_trigger(code, timer, Action(direction), True, advice)


@task("pull_trigger")
def test_it_asks_whether_or_not_it_can_fire(code):
    advice = "This tank is reloading, but only the timer decides when it asks to fire."
    expect_trigger(code, 1, Action(LEFT), True, advice, reload=5, stun=5)


@task("pull_trigger")
def test_the_new_fire_timer_is_random(code):
    world, tank, _ = walled_in(DIRECTIONS)
    situation = "A tank fires, and its fire_timer is set afresh."

    def judge(odds, _):
        expect_whole_range(odds, 20, 49, situation)

    args, before = (world, tank), {"fire_timer": 0}
    expect_odds(code, code.pull_trigger, args, before, lambda _: tank.fire_timer, situation, judge)


@task("pull_trigger")
def test_any_timer_and_any_action(code, rng):
    for _ in range(16):
        timer = rng.choice([1, rng.randint(2, 49)])
        advice = "It fires when the timer runs out, and it keeps its direction."
        expect_trigger(code, timer, Action(rng.choice([*DIRECTIONS, None])), timer == 1, advice)
