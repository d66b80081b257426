"""What keys and gamepads mean in a menu."""

from collections.abc import Sequence
from enum import Enum, auto

from game.actions import Button
from game.engine.mouse import LEFT_BUTTON, RIGHT_BUTTON
from game.engine.program import Inputs
from game.geometry import Box, Direction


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
    if RIGHT_BUTTON in inputs.clicks:
        return [Verb.BACK]
    # A fixed key may also be a player's button, and must not count twice.
    fixed = [FIXED_KEYS[key] for key in inputs.keys if key in FIXED_KEYS]
    return fixed or [BUTTONS[button] for button in inputs.pressed if button in BUTTONS]


def go_on(inputs: Inputs) -> bool:
    """Return whether anyone has asked to get past a screen that offers no choice."""
    return LEFT_BUTTON in inputs.clicks or any(isinstance(each, Verb) for each in commands(inputs))


def neighbour(start: Box, boxes: Sequence[Box], direction: Direction, wraps: bool = True) -> Box:
    """Return the nearest box in a direction. Past the last, go round to the far side, or stay."""

    def measure(box: Box) -> tuple[float, float]:
        """Return how far ahead a box is, and how far to the side."""
        x, y = box.centre.x - start.centre.x, box.centre.y - start.centre.y
        return x * direction.dx + y * direction.dy, abs(x * direction.dy + y * direction.dx)

    # Left and right stay in their row. Up and down go to the nearest row, wherever its boxes are.
    choices = [box for box in boxes if direction.dy or box.y == start.y]
    ahead = [box for box in choices if measure(box)[0] > 0]
    return min(ahead or (choices if wraps else [start]), key=measure)
