"""Turns the Defence buttons and the mouse into actions, so that a replay holds them too."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.actions import IDLE, Action, Button
from game.defence.arsenal import has_tactics, kinds_for_sale
from game.defence.building import SELL
from game.engine.mouse import LEFT_BUTTON, RIGHT_BUTTON, clicked, inside, wheel_turns
from game.engine.program import Inputs
from game.geometry import TILE_SIZE, Box, Cell, Point
from game.level import Level
from game.screen import FIELD_AREA, PANEL_AREA
from game.world import World

WAVE_BUTTON = Box(PANEL_AREA.x + 2, 188, 66, 25)
"""Where on the screen a click calls the next wave, or hurries the one that has come."""

TOOL_BUTTONS = [Box(PANEL_AREA.x + 2, 37 + 18 * row, 66, 18 if row < 4 else 13) for row in range(5)]
FAST_FORWARD = 3


@dataclass
class Pointing:
    """What the players have chosen. No rule reads this: it reaches them in actions."""

    site: Cell | None = None
    """The site under the mouse, if that is in use."""
    tools: list[int] = field(default_factory=lambda: [0, 0])
    """Each player's place in `tools_on(level)`."""
    fast: bool = False


def tools_on(level: Level) -> list[str]:
    """Return what the build button can do on a level: build one of some turrets, or sell."""
    names = [kind.name for kind in kinds_for_sale(level)]
    return [*names, SELL] if has_tactics(level) else names


def tool_of(world: World, player: int) -> str:
    """Return the tool that a player has chosen."""
    return tools_on(world.level)[world.state(Pointing).tools[player]]


def with_pointer(inputs: Inputs, world: World) -> list[Action]:
    """Return each player's action, with their tool and the mouse folded in.

    The mouse is player one's. Other modes get their actions unchanged.
    """
    if not world.mode.has_convoys:
        return inputs.actions
    first, *others = inputs.actions or [IDLE]
    if Button.BUILD in inputs.pressed and not any(action.build for action in inputs.actions):
        first = first._replace(build=True)
    if first.build or (first.direction and not inputs.pointer):
        world.state(Pointing).site = None
    if inputs.keys or inputs.clicks:
        _pick_tool(inputs, world)
    if inputs.pointer:
        first = _with_mouse(first, inputs, world)
    return [_with_tool(action, world, number) for number, action in enumerate([first, *others])]


def _pick_tool(inputs: Inputs, world: World) -> None:
    """Choose player one's tool with a number key, the wheel, or a click on the panel."""
    chosen, count = world.state(Pointing).tools, len(tools_on(world.level))
    chosen[0] = (chosen[0] + wheel_turns(inputs.clicks)) % count
    for place, button in enumerate(TOOL_BUTTONS[:count]):
        if str(place + 1) in inputs.keys or clicked(inputs, button):
            chosen[0] = place


def _with_mouse(action: Action, inputs: Inputs, world: World) -> Action:
    site = world.state(Pointing).site = inputs.pointer and _site_under(inputs.pointer, world)
    if site and LEFT_BUTTON in inputs.clicks:
        return Action(action.direction, build=True, site=site)
    if site and RIGHT_BUTTON in inputs.clicks and has_tactics(world.level):
        return Action(action.direction, build=True, site=site, order=SELL)
    return action._replace(order=Button.WAVE) if clicked(inputs, WAVE_BUTTON) else action


def _with_tool(action: Action, world: World, player: int) -> Action:
    pointing = world.state(Pointing)
    if action.order == Button.TOOL:
        pointing.tools[player] = (pointing.tools[player] + 1) % len(tools_on(world.level))
        action = action._replace(order="")
    elif action.order == Button.WAVE and not world.siege.resting:
        pointing.fast = not pointing.fast
        action = action._replace(order="")
    if action.order == Button.WAVE:
        return action._replace(build=False)
    if action.build:
        # The rules take fire and build together as a call for the next wave.
        return action._replace(fire=False, order=action.order or tool_of(world, player))
    return action


def hurried(actions: list[Action], world: World) -> Iterator[list[Action]]:
    """Yield the actions for each tick to play now: one, or more while a wave is hurried along."""
    yield actions
    if world.mode.has_convoys and world.state(Pointing).fast:
        held = [Action(action.direction, action.fire) for action in actions]
        for _ in range(FAST_FORWARD - 1):
            if not (world.siege.resting or world.outcome):
                yield held


def _site_under(pointer: Point, world: World) -> Cell | None:
    """Return the site whose middle is nearest to a point of the screen, if that is on the map."""
    camera, terrain = world.camera.box, world.terrain
    spot = Point(pointer.x - FIELD_AREA.x + camera.x, pointer.y - FIELD_AREA.y + camera.y)
    if not (inside(FIELD_AREA, pointer) and inside(world.level.field, spot)):
        return None
    col, row = int(spot.x / TILE_SIZE - 0.5), int(spot.y / TILE_SIZE - 0.5)
    return min(col, terrain.cols - 2), min(row, terrain.rows - 2)
