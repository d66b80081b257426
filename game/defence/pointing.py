"""Turns the build button and the mouse into actions, so that a replay holds them too."""

from dataclasses import dataclass

from game.actions import IDLE, Action, Button
from game.engine.mouse import LEFT_BUTTON, inside
from game.engine.program import Inputs
from game.geometry import TILE_SIZE, Box, Cell, Point
from game.screen import FIELD_AREA, PANEL_AREA
from game.world import World

WAVE_BUTTON = Box(PANEL_AREA.x + 2, 185, 66, 27)
"""Where on the screen a click calls the next wave."""


@dataclass
class Pointing:
    """The site under the mouse, if that is in use."""

    site: Cell | None = None


def with_pointer(inputs: Inputs, world: World) -> list[Action]:
    """Return each player's action, with the build button and the mouse folded in.

    The mouse is player one's. A click builds or upgrades where it points, and a click on
    `WAVE_BUTTON` is fire and build together, which calls the next wave. The site under the mouse
    is noted in `world.state`, for drawing only. Other modes get their actions unchanged.
    """
    if not world.mode.has_convoys:
        return inputs.actions
    first, *others = inputs.actions or [IDLE]
    if Button.BUILD in inputs.pressed and not any(action.build for action in inputs.actions):
        first = first._replace(build=True)
    if first.build or (first.direction and not inputs.pointer):
        world.state(Pointing).site = None
    if pointer := inputs.pointer:
        site = world.state(Pointing).site = _site_under(pointer, world)
        if LEFT_BUTTON in inputs.clicks:
            if site is not None:
                # Firing at the same moment would call the wave instead.
                first = Action(first.direction, build=True, site=site)
            elif inside(WAVE_BUTTON, pointer) and world.siege.resting:
                first = Action(first.direction, fire=True, build=True)
    return [first, *others]


def _site_under(pointer: Point, world: World) -> Cell | None:
    """Return the site whose middle is nearest to a point of the screen, if that is on the map."""
    camera, terrain = world.camera.box, world.terrain
    spot = Point(pointer.x - FIELD_AREA.x + camera.x, pointer.y - FIELD_AREA.y + camera.y)
    if not (inside(FIELD_AREA, pointer) and inside(world.level.field, spot)):
        return None
    col, row = int(spot.x / TILE_SIZE - 0.5), int(spot.y / TILE_SIZE - 0.5)
    return min(col, terrain.cols - 2), min(row, terrain.rows - 2)
