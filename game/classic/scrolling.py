"""Puts stage 11's camera to work: what it looks at, and what is shown between two ticks."""

from collections.abc import Callable

from game.entities import Tank
from game.geometry import TANK_SIZE, Box, Point
from game.players import flip_view
from game.screen import FIELD_AREA
from game.steps import if_written
from game.world import World

Follow = Callable[[Box, Point, Box], Box]

LEASH = FIELD_AREA.w - 3 * TANK_SIZE
"""How far apart two players can be and both be in view, with room for the camera to lag."""


def party(world: World) -> list[Tank]:
    """Return the players' tanks. A player who is about to respawn still counts."""
    return [player.last_tank for player in world.players if player.last_tank and player.lives > 0]


def focus(world: World) -> Point:
    """Return the point between the players, or the first of them if they are too far apart."""
    tanks = party(world)
    if not tanks:
        return world.camera.box.centre
    first, last = tanks[0].box.centre, tanks[-1].box.centre
    if max(abs(first.x - last.x), abs(first.y - last.y)) > FIELD_AREA.w - TANK_SIZE:
        return first
    return Point((first.x + last.x) / 2, (first.y + last.y) / 2)


def move_camera(world: World, follow: Follow) -> None:
    """Let the camera follow the players for one tick. Before the first, it jumps to them."""
    if world.level.scrolls:
        _follow_players(world, follow)


def _glide(world: World, follow: Follow) -> None:
    camera, starting, target = world.camera, world.tick == 0, focus(world)
    start = Box.around(target, FIELD_AREA.w) if starting else camera.box
    camera.box = follow(start, target, world.level.field)
    camera.previous = camera.box if starting else start


def _jump(world: World, follow: Follow) -> None:
    flip_view(world)
    world.camera.box = world.camera.previous = world.view


_follow_players = if_written(_glide, otherwise=_jump)


def aim_view(world: World) -> None:
    """Show what the camera sees at this moment between two ticks."""
    start, end = world.camera.previous, world.camera.box
    world.view = start.shifted((end.x - start.x) * world.blend, (end.y - start.y) * world.blend)
