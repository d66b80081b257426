"""Checkers for `read_gamepad` in `desktop.py`."""

import pytest

from course.kit import expect, fail, task
from game.actions import Button

UP, RIGHT, DOWN, LEFT = Button.UP, Button.RIGHT, Button.DOWN, Button.LEFT
FIRE, BUILD, PAUSE = Button.FIRE, Button.BUILD, Button.PAUSE


class Gamepad:
    """Stands in for a `pygame.Joystick`, and like one refuses to read a part that it lacks."""

    def __init__(self, pressed=(), axes=(0.0, 0.0), hats=((0, 0),)):
        self._buttons = [number in pressed for number in range(12)]
        self._axes, self._hats = list(axes), list(hats)
        self.refused = None
        """What the pad last refused to do, and the advice for it."""

    def __str__(self):
        pressed = [number for number, down in enumerate(self._buttons) if down]
        return f"pressed  {pressed}\naxes     {self._axes}\nhats     {self._hats}"

    def get_numbuttons(self):
        return len(self._buttons)

    def get_numaxes(self):
        return len(self._axes)

    def get_numhats(self):
        return len(self._hats)

    def get_button(self, number, /):
        advice = "Ask about the numbers in `padmap`, which are its keys."
        return self._read("get_button", self._buttons, number, advice)

    def get_axis(self, number, /):
        advice = "Some pads have no stick. It takes two axes, so ask `get_numaxes()` first."
        return self._read("get_axis", self._axes, number, advice)

    def get_hat(self, number, /):
        advice = "Some pads have no d-pad, so ask `get_numhats()` first. The first hat is number 0."
        return self._read("get_hat", self._hats, number, advice)

    def _read(self, method, parts, number, advice):
        import pygame

        if number not in range(len(parts)):
            self.refused = (
                f"pad.{method}({number!r}) stopped with pygame.error on this pad.",
                advice,
            )
            raise pygame.error(f"Invalid number for {method}")
        return parts[number]


PADMAP = {0: FIRE, 1: BUILD, 7: PAUSE}


def expect_held(code, pad, expected, advice, mistakes=(), padmap=PADMAP):
    import pygame

    try:
        yours = code.read_gamepad(pad, dict(padmap))
    except pygame.error:
        if not pad.refused:
            raise
        fail(*pad.refused, picture=str(pad))
    situation = f"`padmap` is {padmap}. Which buttons is this pad holding?"
    if not isinstance(yours, set | frozenset):
        advice = "Return a set. An empty one is `set()`, because `{}` is a dictionary."
    elif None in yours:
        advice = "None is not a button. Add what `stick_button` returns only if it is not None."
    expect(yours, expected, situation, advice, mistakes=mistakes, picture=lambda: str(pad))


@task("read_gamepad")
def test_a_pad_at_rest(code):
    advice = "Nothing is pressed. Add a button only if `pad.get_button(number)` says so."
    expect_held(code, Gamepad(), set(), advice)


@task("read_gamepad")
def test_numbered_buttons(code):
    numbers = ({0, 7}, "Those are the pad's numbers. `padmap` gives the `Button` for each.")
    advice = "Ask about every number in `padmap`, and no others. The numbers may have gaps."
    expect_held(code, Gamepad(pressed=[0, 3, 7]), {FIRE, PAUSE}, advice, [numbers])


@task("read_gamepad")
@pytest.mark.parametrize("axes, button", [((0.9, 0.1), RIGHT), ((0.2, -0.8), UP)])
def test_the_stick(code, axes, button):
    advice = "Two axes are a stick. Give axis 0 and axis 1 to `stick_button`, just as they are."
    expect_held(code, Gamepad(axes=axes), {button}, advice)


@task("read_gamepad")
def test_the_d_pad(code):
    advice = "One hat is a d-pad. Its x is just like a stick's: -1 is left."
    expect_held(code, Gamepad(hats=[(-1, 0)]), {LEFT}, advice)
    advice = "The d-pad's y is 1 for up, but a stick's is -1 for up. Change its sign."
    expect_held(code, Gamepad(hats=[(0, 1)]), {UP}, advice)
    expect_held(code, Gamepad(hats=[(0, -1)]), {DOWN}, advice)
    advice = "Read the d-pad with `stick_button`, which gives one button even for a diagonal."
    expect_held(code, Gamepad(hats=[(1, 1)]), {RIGHT}, advice)


@task("read_gamepad")
def test_everything_at_once(code):
    advice = "The buttons, the stick and the d-pad all count. None of them is an `else` of another."
    expect_held(code, Gamepad([0], (-1.0, 0.0), [(0, 1)]), {FIRE, LEFT, UP}, advice)


@task("read_gamepad")
def test_pads_that_lack_a_part(code):
    advice = "Read the parts that this pad has, and do without the others."
    expect_held(code, Gamepad([1], axes=[], hats=[(1, 0)]), {BUILD, RIGHT}, advice)
    expect_held(code, Gamepad([0], axes=[1.0]), {FIRE}, advice)
    expect_held(code, Gamepad(axes=[0.0, 1.0], hats=[]), {DOWN}, advice)


@task("read_gamepad")
def test_any_pad(code, rng):
    ways = {UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1), LEFT: (-1, 0), None: (0, 0)}
    for _ in range(30):
        padmap = {number: rng.choice(list(Button)) for number in rng.sample(range(12), 4)}
        pressed, (stick, hat) = rng.sample(range(12), 4), rng.choices(list(ways), k=2)
        axes = [round(0.7 * way + rng.uniform(-0.25, 0.25), 2) for way in ways[stick]]
        axes = [*axes, -1.0, 1.0, -1.0, 0.0][: rng.choice([0, 1, 2, 3, 6, 6])]
        hats = [(ways[hat][0], -ways[hat][1]), (1, 0)][: rng.randint(0, 2)]
        expected = {padmap.get(number) for number in pressed}
        expected |= {stick if axes[1:] else None, hat if hats else None}
        advice = "A pad may have more axes and hats than you need. Use only the first ones."
        expect_held(code, Gamepad(pressed, axes, hats), expected - {None}, advice, padmap=padmap)
