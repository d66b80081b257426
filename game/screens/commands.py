"""What keys and gamepads mean in a menu."""

from enum import Enum, auto

from game.actions import Button
from game.geometry import Box, Direction, Point
from game.program import Inputs

LEFT_CLICK = 1
RIGHT_CLICK = 3


class Verb(Enum):
    """What a menu can be told, besides a direction."""

    CHOOSE = auto()
    BACK = auto()


Command = Direction | Verb

FIXED_KEYS: dict[str, Command] = {
    "Up": Direction.UP,
    "Down": Direction.DOWN,
    "Left": Direction.LEFT,
    "Right": Direction.RIGHT,
    "Enter": Verb.CHOOSE,
    "NumpadEnter": Verb.CHOOSE,
    "Space": Verb.CHOOSE,
    "Escape": Verb.BACK,
}
"""These work whatever has been rebound, so that nobody can be locked out of the menus."""

BUTTONS: dict[Button, Command] = {
    Button.UP: Direction.UP,
    Button.DOWN: Direction.DOWN,
    Button.LEFT: Direction.LEFT,
    Button.RIGHT: Direction.RIGHT,
    Button.FIRE: Verb.CHOOSE,
    Button.PAUSE: Verb.CHOOSE,
    Button.BUILD: Verb.BACK,
}


def commands(inputs: Inputs) -> list[Command]:
    """Return what a menu is told in one tick."""
    if RIGHT_CLICK in inputs.clicks:
        return [Verb.BACK]
    # A fixed key may also be a player's button, and must not count twice.
    fixed = [FIXED_KEYS[key] for key in inputs.keys if key in FIXED_KEYS]
    return fixed or [BUTTONS[button] for button in inputs.pressed]


def go_on(inputs: Inputs) -> bool:
    """Return whether anyone has asked to get past a screen that offers no choice."""
    return LEFT_CLICK in inputs.clicks or any(isinstance(each, Verb) for each in commands(inputs))


def points_at(pointer: Point | None, box: Box) -> bool:
    """Return whether the pointer is inside `box`."""
    if pointer is None:
        return False
    return box.x <= pointer.x < box.right and box.y <= pointer.y < box.bottom


def clicked(inputs: Inputs, box: Box) -> bool:
    """Return whether `box` was clicked or tapped in this tick."""
    return LEFT_CLICK in inputs.clicks and points_at(inputs.pointer, box)
