"""Checkers for `read_key` in `desktop.py`."""

import pytest

from course.kit import expect, fail, task
from game.actions import Binding, Button, Press
from game.engine.keys import KEY_NAMES, SCANCODES

UP, FIRE = Button.UP, Button.FIRE
W, ENTER, Q = SCANCODES["W"], SCANCODES["Enter"], SCANCODES["Q"]
KEYMAP = {W: Binding(0, UP), ENTER: Binding(1, FIRE)}


def expect_key(code, scancode, down, expected, advice, *, letter, keymap=KEYMAP, mistakes=()):
    import pygame

    name = "KEYDOWN" if down else "KEYUP"
    fields = {"scancode": scancode, "key": ord(letter), "unicode": letter, "mod": 0}
    situation = (
        f"A {name} event has the scancode {scancode} and the key {ord(letter)}. "
        f"For that scancode, `keymap` has {keymap.get(scancode, 'nothing')}."
    )
    try:
        yours = code.read_key(pygame.Event(getattr(pygame, name), fields), dict(keymap))
    except KeyError as error:
        fail(f"{situation} Your code stopped with KeyError: {error}.", advice)
    if expected and yours is None:
        fail(f"{situation} You returned None, and not {expected}.", advice)
    expect(yours, expected, situation, advice, mistakes=mistakes)


@task("read_key")
def test_a_key_goes_down(code):
    advice = "Do you look up the event's `scancode`, and not its `key`, and return a `Press`?"
    mistakes = [(Press(0, UP, False), "`down` is True for a KEYDOWN event.")]
    expect_key(code, W, True, Press(0, UP, True), advice, letter="w", mistakes=mistakes)


@task("read_key")
def test_a_key_comes_up(code):
    advice = "KEYUP counts too, with `down` False. Without it, the tank would never stop."
    expect_key(code, W, False, Press(0, UP, False), advice, letter="w")


@task("read_key")
def test_the_second_player_has_keys_too(code):
    advice = "The binding says whose key it is, and which button it works."
    expect_key(code, ENTER, True, Press(1, FIRE, True), advice, letter="\r")
    keymap = {W: Binding(0, FIRE)}
    expect_key(code, W, True, Press(0, FIRE, True), advice, letter="w", keymap=keymap)


@task("read_key")
@pytest.mark.parametrize("down", [True, False])
def test_a_key_that_does_nothing(code, down):
    advice = "Most keys are not in `keymap`. Do you test with `in` before you look one up?"
    expect_key(code, Q, down, None, advice, letter="q")


@task("read_key")
@pytest.mark.parametrize(
    "name, fields",
    [("MOUSEMOTION", {"pos": (5, 5)}), ("QUIT", {}), ("USEREVENT", {"scancode": W})],
)
def test_other_events_are_not_keys(code, name, fields):
    import pygame

    situation = f"The event's type is {name}."
    advice = (
        "Only a key's event counts, and most others have no `scancode`. Beware that "
        "`type == A or B` is always true, because Python reads it as `(type == A) or B`."
    )
    try:
        yours = code.read_key(pygame.Event(getattr(pygame, name), dict(fields)), dict(KEYMAP))
    except AttributeError as error:
        fail(f"{situation} Your code stopped with AttributeError: {error}.", advice)
    expect(yours, None, situation, advice)


@task("read_key")
def test_any_keys_in_any_alphabet(code, rng):
    scancodes = rng.sample(list(KEY_NAMES), 12)
    keymap = {key: Binding(rng.randint(0, 1), rng.choice(list(Button))) for key in scancodes[:9]}
    for scancode in scancodes:
        for down in (True, False):
            expected = Press(*keymap[scancode], down) if scancode in keymap else None
            advice = (
                "Players can choose their own keys. Go only by the `keymap` that you are given."
            )
            letter = rng.choice("цфывzq")
            expect_key(code, scancode, down, expected, advice, letter=letter, keymap=keymap)
