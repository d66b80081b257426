"""Checkers for `set_button` and `take_action` in `controls.py`."""

import pytest

from course.kit import expect, fail, task
from game.actions import Action, Button, Controller
from game.geometry import Direction

UP, RIGHT, DOWN, LEFT = STEERING = Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT
FIRE, PAUSE = Button.FIRE, Button.PAUSE


def lists(held, tapped):
    return f"held    {list(held)}\ntapped  {list(tapped)}"


def expect_lists(code, before, button, down, after, advice, mistakes=()):
    """`before` and `after` are each `held` and `tapped`. `mistakes` are about `held`."""
    controller = Controller(*map(list, before))
    situation = f"{button!r} {'goes down' if down else 'comes up'} on the controller below."
    try:
        code.set_button(controller, button, down)
    except ValueError:
        if button in before[0] or down:
            raise
        advice = (
            "That button is not held, and `remove` fails on what is not in the list. Do you test "
            "with `in` first?"
        )
        fail(f"{situation} Your code stopped with a ValueError.", advice, picture=lists(*before))
    question, picture = f"{situation} What is `held` then?", lists(*before)
    expect(controller.held, after[0], question, advice, mistakes=mistakes, picture=picture)
    advice = (
        "Every press goes on the end of `tapped` too, even if that button is there already."
        if down
        else "Coming up leaves `tapped` alone. That is how a very short tap still counts."
    )
    expect(
        controller.tapped, after[1], f"{situation} What is `tapped` then?", advice, picture=picture
    )


@task("set_button")
def test_a_button_goes_down(code):
    advice = "A button that goes down is added to `controller.held`."
    expect_lists(code, ([], []), UP, True, ([UP], [UP]), advice)


@task("set_button")
def test_the_newest_button_is_last(code):
    advice = "Add the new button at the end, and keep those that are there."
    expect_lists(code, ([UP], [FIRE]), LEFT, True, ([UP, LEFT], [FIRE, LEFT]), advice)


@task("set_button")
def test_two_keys_can_hold_one_button(code):
    advice = (
        "It goes on the end again, even though it is there. Each of two keys will come up by "
        "itself."
    )
    expect_lists(code, ([UP, LEFT], [UP]), UP, True, ([UP, LEFT, UP], [UP, UP]), advice)


@task("set_button")
def test_a_button_comes_up(code):
    held = [UP, LEFT, FIRE]
    last = ([UP, LEFT], "You took out the last button. Take out the one that came up.")
    advice = "Take that button out of `held`, and keep the others in their order."
    expect_lists(code, (held, [LEFT]), LEFT, False, ([UP, FIRE], [LEFT]), advice, [last])


@task("set_button")
def test_only_the_oldest_entry_comes_up(code):
    both = ([LEFT], "Both entries are gone, but the other key is still down. Take out only one.")
    advice = "Take out the oldest entry of that button, which is the first in the list."
    expect_lists(code, ([UP, LEFT, UP], []), UP, False, ([LEFT, UP], []), advice, [both])


@task("set_button")
@pytest.mark.parametrize("held", [[LEFT], []])
def test_a_button_that_is_not_held_comes_up(code, held):
    expect_lists(
        code, (held, [UP]), UP, False, (held, [UP]), "It was not held, so nothing changes."
    )


@task("set_button")
def test_any_presses(code, rng):
    for _ in range(30):
        held, tapped = (rng.choices(list(Button), k=rng.randint(0, 4)) for _ in range(2))
        button, down = rng.choice(list(Button)), rng.random() < 0.4
        oldest = [*held, button].index(button)
        after = held[:oldest] + held[oldest + 1 :], tapped
        if down:
            after = [*held, button], [*tapped, button]
        advice = "Every button is treated alike, whether or not it steers."
        expect_lists(code, (held, tapped), button, down, after, advice)


def expect_action(code, held, tapped, steering, fire, advice):
    controller, picture = Controller(list(held), list(tapped)), lists(held, tapped)
    action = code.take_action(controller)
    if not isinstance(action, Action):
        fail(f"take_action returned {action!r}.", "Return an `Action(direction, fire)`.")
    direction = Direction[steering.name] if steering else None
    button = [(steering, "That is a button. `DIRECTION_OF` turns it into a direction.")]
    question = "What is the action's `direction`, for this controller?"
    expect(action.direction, direction, question, advice, mistakes=button, picture=picture)
    question = "What is the action's `fire`, for this controller?"
    advice = "`fire` is True if `Button.FIRE` is anywhere in either list, and otherwise False."
    if fire and FIRE not in held:
        advice = "A short tap of FIRE counts too. Do you look in `tapped`, and before you empty it?"
    expect(action.fire, fire, question, advice, picture=picture)
    advice = "Give `Action` the direction and `fire`, and nothing more."
    expect(action, Action(direction, fire), "What is the whole action?", advice, picture=picture)
    advice = (
        "Leave `held` as it is. Do you use `+=` or `reverse`? They change a list, even under "
        "another name."
    )
    question = "The controller begins like this. What is `held` after `take_action`?"
    expect(controller.held, held, question, advice, picture=picture)
    advice = (
        "`controller.tapped` ends up empty on every way through, or one tap would count for ever."
    )
    question = "The controller begins like this. What is `tapped` after `take_action`?"
    expect(controller.tapped, [], question, advice, picture=picture)


@task("take_action")
def test_a_held_button_steers(code):
    advice = "Nothing was tapped, so the direction comes from `held`."
    expect_action(code, [RIGHT], [], RIGHT, False, advice)


@task("take_action")
def test_no_buttons(code):
    expect_action(code, [], [], None, False, "With no steering button, the direction is None.")


@task("take_action")
@pytest.mark.parametrize("held", [[UP, LEFT], [LEFT, UP], [UP, LEFT, UP]])
def test_the_newest_held_button_wins(code, held):
    advice = "The newest button wins, and the newest is at the end of the list."
    expect_action(code, held, [], held[-1], False, advice)


@task("take_action")
def test_a_tap_shorter_than_a_tick_counts(code):
    advice = (
        "This button is up again, but its tap counts. Do you read `tapped` before you empty it?"
    )
    expect_action(code, [], [DOWN], DOWN, False, advice)


@task("take_action")
def test_the_newest_tap_beats_what_is_held(code):
    advice = "The last steering button in `tapped` wins. `held` matters only if there is none."
    expect_action(code, [UP], [DOWN, LEFT], LEFT, False, advice)


@task("take_action")
@pytest.mark.parametrize(
    "held, tapped", [([LEFT, FIRE], []), ([LEFT], [FIRE]), ([UP, FIRE], [LEFT, FIRE, PAUSE])]
)
def test_firing_on_the_move(code, held, tapped):
    advice = (
        "Not every button steers. The direction comes from the newest that is in `DIRECTION_OF`."
    )
    try:
        expect_action(code, held, tapped, LEFT, True, advice)
    except KeyError as error:
        fail(f"Your code stopped with KeyError: {error}.", advice, picture=lists(held, tapped))


@task("take_action")
def test_any_buttons(code, rng):
    for _ in range(30):
        held, tapped = (rng.choices(list(Button), k=rng.randint(0, 3)) for _ in range(2))
        newest_first = (b for b in [*reversed(tapped), *reversed(held)] if b in STEERING)
        fire = FIRE in held or FIRE in tapped
        advice = "Take the last steering button of `tapped`, or else of `held`, or else None."
        expect_action(code, held, tapped, next(newest_first, None), fire, advice)
