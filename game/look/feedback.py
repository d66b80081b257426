"""Muzzle flashes, debris, floating points and shaking: what makes a hit feel like one."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.drawing import shadowed_text
from game.entities import Tank
from game.events import Event
from game.geometry import Box, Point
from game.palette import Color
from game.pick_ups import PICK_UP_POINTS
from game.world import World

CHIP_TICKS = 12
FLOATER_TICKS = 32
FLOATER_DELAY = 8
"""Points wait until the explosion is past its brightest, or they could not be read."""

REFUSAL_TICKS = 15

SHAKE_PATH = ((1, 0), (-1, 1), (0, -1), (-1, 0), (1, -1))

# How many chips an event throws, how far, and in which colours.
DEBRIS: dict[str, tuple[int, int, tuple[Color, ...]]] = {
    Event.TILE_DAMAGED: (2, 9, (palette.CLAY, palette.RUST)),
    Event.TANK_HURT: (2, 12, (palette.YELLOW, palette.WHITE)),
    Event.ENEMY_DESTROYED: (7, 22, (palette.SILVER, palette.ORANGE, palette.GREY)),
    Event.PLAYER_DESTROYED: (10, 26, (palette.GOLD, palette.ORANGE, palette.GREY)),
    Event.BASE_DESTROYED: (16, 36, (palette.TEAL, palette.FROST, palette.GREY)),
}
SHAKE_TICKS: dict[str, int] = {
    Event.ENEMY_DESTROYED: 2,
    Event.LEAK: 6,
    Event.PLAYER_DESTROYED: 8,
    Event.BASE_DESTROYED: 16,
}
CAPTIONS: dict[str, tuple[str, Color]] = {
    Event.PICK_UP_TAKEN: (str(PICK_UP_POINTS), palette.GOLD),
    Event.LEAK: ("-♥", palette.RED),
}


class Chip(NamedTuple):
    """A piece of debris, thrown from `start` at the tick `born`, that lands `dx`, `dy` away."""

    born: int
    start: Point
    dx: float
    dy: float
    color: Color


class Floater(NamedTuple):
    """A few characters that drift upwards from the tick `born`."""

    born: int
    start: Point
    text: str
    color: Color


@dataclass(slots=True, eq=False)
class Feedback:
    """What is on show, kept in `world.state`."""

    dice: Random = field(default_factory=lambda: Random(0))
    """Drawing on the world's own dice would change how the game goes."""
    chips: list[Chip] = field(default_factory=list)
    floaters: list[Floater] = field(default_factory=list)
    flashes: list[Tank] = field(default_factory=list)
    """The tanks that fired in the latest tick."""
    shake: int = 0
    """The ticks of shaking that are left."""
    refused: dict[Box, int] = field(default_factory=dict)
    """Defence: the sites where building has just been refused, and at which tick."""


def update_feedback(world: World) -> None:
    """Start the feedback for this tick's events. It runs before the dead are removed."""
    show, now = world.state(Feedback), world.tick
    if show.shake > 0:
        show.shake -= 1
    show.flashes.clear()
    while show.chips and now - show.chips[0].born >= CHIP_TICKS:
        del show.chips[0]
    while show.floaters and now - show.floaters[0].born >= FLOATER_TICKS:
        del show.floaters[0]
    if show.refused:
        show.refused = {box: at for box, at in show.refused.items() if now - at < REFUSAL_TICKS}
    if not world.events:
        return
    for event, box in world.events:
        if event is Event.BUILD_REFUSED:
            show.refused[box] = now
        if not _in_sight(world, box):
            continue
        show.shake = max(show.shake, SHAKE_TICKS.get(event, 0))
        if event in DEBRIS:
            _throw_debris(world, event, box)
        is_scoreless = event is Event.PICK_UP_TAKEN and world.mode.has_sides
        if event in CAPTIONS and not is_scoreless:
            show.floaters.append(Floater(now, box.centre, *CAPTIONS[event]))
    _react_to_tanks(world)


def _in_sight(world: World, box: Box) -> bool:
    x, y, w, h = world.camera.box
    return x - box.w < box.x < x + w and y - box.h < box.y < y + h


def _throw_debris(world: World, event: str, box: Box) -> None:
    show = world.state(Feedback)
    dice = show.dice
    count, reach, colors = DEBRIS[event]
    for _ in range(count):
        dx, dy = dice.uniform(-reach, reach), dice.uniform(-reach, reach)
        show.chips.append(Chip(world.tick, box.centre, dx, dy, dice.choice(colors)))


def _react_to_tanks(world: World) -> None:
    show = world.state(Feedback)
    for tank in world.tanks:
        if tank.action.fire and tank.reload == tank.gun.reload_ticks:
            show.flashes.append(tank)
        if tank.is_enemy and not tank.alive and tank.killer:
            if world.mode.has_convoys:
                text, color = f"+{tank.kind.reward}", palette.GOLD
            else:
                text, color = str(tank.kind.points), palette.WHITE
            show.floaters.append(Floater(world.tick, tank.box.centre, text, color))


def shake_view(world: World) -> None:
    """Jog the view by a pixel after a blast."""
    shake = world.state(Feedback).shake
    if shake > 0 and not world.calm:
        world.view = world.view.shifted(*SHAKE_PATH[shake % len(SHAKE_PATH)])


def draw_feedback(canvas: Canvas, world: World) -> None:
    """Draw the flashes, the debris and the floating points."""
    show, now, view = world.state(Feedback), world.tick + world.blend, world.view
    if not world.calm:
        for tank in show.flashes:
            x, y = tank.shown.moved(tank.facing, 11).centre
            canvas.sprite(f"flash_{tank.facing.name.lower()}", x - 4, y - 4)
    for born, (x, y), dx, dy, color in show.chips:
        # A chip flies fast at first, then slows and shrinks.
        left = 1 - (now - born) / CHIP_TICKS
        flown, size = 1 - left * left, 2 if left > 0.4 else 1
        canvas.rect(Box(x + dx * flown, y + dy * flown, size, size), color)
    for born, (x, y), text, color in show.floaters:
        if now - born < FLOATER_DELAY:
            continue
        width = len(text) * CHAR_WIDTH
        x = max(view.x, min(x - width / 2, view.right - width))
        shadowed_text(canvas, text, x, max(view.y + 1, y - 6 - (now - born) / 3), color)
