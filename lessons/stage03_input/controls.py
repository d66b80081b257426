"""From buttons to actions. Nothing here knows about keyboards, or about the world."""

from game.actions import DIRECTION_OF, Action, Button, Controller
from game.errors import NotWrittenYet
from game.geometry import Direction

DEAD_ZONE = 0.4


def set_button(controller: Controller, button: Button, down: bool) -> None:
    """Record that a button has gone down or come up.

    Going down adds it to the end of both `controller.held` and `controller.tapped`, even if it
    is there already: W and the up arrow can hold the same button.

    Coming up takes its oldest entry out of `held`, and leaves `tapped` alone. A button that
    is not held may come up too, which changes nothing.
    """
    raise NotWrittenYet("set_button")


def take_action(controller: Controller) -> Action:
    """Return the `Action(direction, fire)` for this tick, and empty `controller.tapped`.

    The direction comes from the newest steering button in `tapped`, so that a tap shorter than
    a tick still counts. If there is none, it comes from the newest in `held`, or else it is None.
    `DIRECTION_OF` has the steering buttons and their directions.

    `fire` is whether `Button.FIRE` is in either list. Leave `held` as it is.
    """
    raise NotWrittenYet("take_action")


def stick_button(x: float, y: float) -> Button | None:
    """Return the steering button that a gamepad's stick is pushed towards.

    `x` runs from -1 (left) to 1 (right), and `y` from -1 (up) to 1 (down). The one that is
    further from 0 decides, and `x` wins a tie. If neither is further from 0 than `DEAD_ZONE`,
    the stick is only wobbling: return None.

    >>> stick_button(0.5, -0.9)
    Button.UP
    """
    raise NotWrittenYet("stick_button")
