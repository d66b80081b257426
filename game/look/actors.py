"""Tanks, bullets, pick-ups and explosions, as sprites."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from game.canvas import Canvas
from game.drawing import health_bar
from game.entities import Tank
from game.geometry import DIRECTIONS, Box
from game.kinds import BOSS
from game.level import Mode
from game.look.ground import FrameAt
from game.world import World

BULLET_FRAMES = {direction: f"bullet_{direction.name.lower()}" for direction in DIRECTIONS}
BLINK_TICKS = 6


class Placed(Protocol):
    """Anything that has a place on the field."""

    box: Box


Thing = TypeVar("Thing", bound=Placed)


class InView(Protocol):
    """Picks out the things that are worth drawing."""

    def __call__(self, things: Sequence[Thing], view: Box, /) -> list[Thing]: ...


class Actors:
    """The painters that put stage 11's choice of frames to work."""

    def __init__(
        self, frame_at: FrameAt, tank_frame: Callable[[Tank, bool], str], in_view: InView
    ) -> None:
        self._frame_at = frame_at
        self._tank_frame = tank_frame
        self._in_view = in_view

    def draw_tanks(self, canvas: Canvas, world: World) -> None:
        """Draw each tank in view, with its boat, shield and health bar."""
        blink = 1 if world.calm else self._frame_at(world.tick, 2, BLINK_TICKS, True)
        bars = world.level.mode is not Mode.CLASSIC
        for tank in self._in_view(world.tanks_near(world.view), world.view):
            x, y, width, _ = tank.shown
            if tank.has_boat:
                canvas.sprite("boat", x, y)
            # A stunned player blinks, so that they can see why they cannot move.
            if not (tank.stun > 0 and tank.player and not blink):
                canvas.sprite(self._tank_frame(tank, blink == 1), x, y)
            if tank.shield > 0:
                canvas.sprite(f"shield_{blink}", x, y)
            if tank.health < tank.max_health and (bars or tank.player or tank.kind is BOSS):
                bar = Box(x + 1, max(0.5, y - 3), width - 2, 1.5)
                health_bar(canvas, bar, tank.health, tank.max_health)

    def draw_bullets(self, canvas: Canvas, world: World) -> None:
        """Draw each bullet in and around the view."""
        for bullet in world.bullets_near(world.view):
            canvas.sprite(BULLET_FRAMES[bullet.direction], bullet.shown.x, bullet.shown.y)

    def draw_pick_ups(self, canvas: Canvas, world: World) -> None:
        """Draw each pick-up in view, bobbing gently."""
        if world.pick_ups:
            bob = self._frame_at(world.tick, 2, 2 * BLINK_TICKS, True)
            for pick_up in self._in_view(world.pick_ups, world.view):
                canvas.sprite(f"pickup_{pick_up.kind}", pick_up.box.x, pick_up.box.y - bob)

    def draw_effects(self, canvas: Canvas, world: World) -> None:
        """Draw the current frame of each burst, explosion and sparkle."""
        for effect in world.effects:
            kind, (x, y) = effect.kind, effect.centre
            frame = self._frame_at(effect.age, len(kind.colors), kind.ticks_per_frame, False)
            if world.calm and kind.core:
                # An explosion's first two frames are its white flash.
                frame = max(frame, 2)
            canvas.sprite(f"{kind.name}_{frame}", x - kind.size / 2, y - kind.size / 2)
