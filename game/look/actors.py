"""Tanks, bullets, pick-ups and explosions, as sprites."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from game import palette
from game.art.atlas import frame_boxes, has_sprite
from game.canvas import Canvas
from game.drawing import health_bar
from game.effects import Effect
from game.entities import Bullet, Tank
from game.geometry import DIRECTIONS, Box
from game.kinds import ARMOUR
from game.look.ground import FrameAt
from game.look.icons import draw_object_icon
from game.world import World

BULLET_FRAMES = {
    shooter: {direction: f"{stem}_{direction.name.lower()}" for direction in DIRECTIONS}
    for shooter, stem in ((0, "bullet"), (1, "bullet2"), (None, "enemy_bullet"))
}
"""For each player's number, and for enemies."""
BLINK_TICKS = 6


class Placed(Protocol):
    """Anything that has a place on the field."""

    box: Box


Thing = TypeVar("Thing", bound=Placed)


class InView(Protocol):
    """Picks out the things that are worth drawing."""

    def __call__(self, things: Sequence[Thing], view: Box, /) -> list[Thing]: ...


def bullet_sprite(bullet: Bullet, box: Box) -> tuple[str, float, float]:
    """Return the frame that tells whose a bullet is, and its place: the rim is outside `box`."""
    player = bullet.owner.player
    return BULLET_FRAMES[player.number if player else None][bullet.direction], box.x - 1, box.y - 1


@dataclass(frozen=True)
class Actors:
    """The painters that put stage 11's choice of frames to work.

    `draw_tank` and `draw_effect` draw the shape of a kind that has no sprite.
    """

    frame_at: FrameAt
    tank_frame: Callable[[Tank, bool], str]
    in_view: InView
    draw_tank: Callable[[Canvas, Tank], None]
    draw_effect: Callable[[Canvas, Effect], None]

    def _blink(self, world: World) -> int:
        return 1 if world.calm else self.frame_at(world.tick, 2, BLINK_TICKS, True)

    def draw_tanks(self, canvas: Canvas, world: World) -> None:
        """Draw each tank in view, on its boat if it has one."""
        blink = self._blink(world)
        for tank in self.in_view(world.tanks_near(world.view), world.view):
            x, y, _, _ = tank.shown
            if tank.has_boat:
                canvas.sprite("boat", x, y)
            if tank.stun > 0 and tank.player and not blink:
                continue  # A stunned player blinks, so that they can see why they cannot move.
            frame = self.tank_frame(tank, blink == 1)
            if has_sprite(frame):
                canvas.sprite(frame, x, y)
            else:
                self.draw_tank(canvas, tank)

    def draw_status(self, canvas: Canvas, world: World) -> None:
        """Draw the shields and health bars, and the prize of a carrier that cannot flash."""
        for tank in world.tanks_near(world.view):
            x, y, width, _ = tank.shown
            if tank.shield > 0:
                canvas.sprite(f"shield_{self._blink(world)}", x, y)
            if tank.carries_pick_up and f"{tank.kind.name}flash_up_0" not in frame_boxes():
                canvas.circle(tank.shown.centre, 2.5, palette.RED)
            # Where armour comes in a queue, its colour tells its health.
            if tank.health < tank.max_health and not (tank.kind is ARMOUR and world.mode.has_queue):
                bar = Box(x + 1, max(0.5, y - 3), width - 2, 1.5)
                health_bar(canvas, bar, tank.health, tank.max_health)

    def draw_bullets(self, canvas: Canvas, world: World) -> None:
        """Draw each bullet in and around the view."""
        for bullet in world.bullets_near(world.view):
            canvas.sprite(*bullet_sprite(bullet, bullet.shown))

    def draw_pick_ups(self, canvas: Canvas, world: World) -> None:
        """Draw each pick-up in view, bobbing gently."""
        if world.pick_ups:
            bob = self.frame_at(world.tick, 2, 2 * BLINK_TICKS, True)
            for pick_up in self.in_view(world.pick_ups, world.view):
                draw_object_icon(canvas, pick_up.kind, pick_up.box.x, pick_up.box.y - bob)

    def draw_effects(self, canvas: Canvas, world: World) -> None:
        """Draw the current frame of each burst, explosion and sparkle in and around the view."""
        left, top, w, h = world.view
        for effect in world.effects:
            kind, (x, y) = effect.kind, effect.centre
            # A mod's sprite may be larger than its kind's size, so leave a generous margin.
            if not (left - w < x < left + 2 * w and top - h < y < top + 2 * h):
                continue
            frame = self.frame_at(effect.age, len(kind.colors), kind.ticks_per_frame, False)
            if world.calm and kind.core:
                # An explosion's first two frames are its white flash.
                frame = max(frame, 2)
            if has_sprite(name := f"{kind.name}_{frame}"):
                canvas.sprite(name, x - kind.size / 2, y - kind.size / 2)
            else:
                self.draw_effect(canvas, effect)
