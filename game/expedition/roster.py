"""Filling a map, and keeping only the enemies near the camera in play."""

from collections.abc import Callable

from game.entities import Exit, PickUp, Tank
from game.expedition.kinds import Entity
from game.geometry import Box
from game.level import OBJECT_KINDS, MapObject
from game.tanks import fits
from game.world import World

ROLL_CALL_TICKS = 6
WAKE_MARGIN = 28
"""A tank's width, and as far as the camera gets between two roll calls."""

SLEEP_MARGIN = 64
"""Wider, so that an enemy at the boundary does not nod off and wake by turns."""


def populate(world: World, make_entity: Callable[[MapObject], Entity | None]) -> None:
    """Put everything that the map lists into the world. Enemies start asleep."""
    for thing in world.level.objects:
        if thing.kind in OBJECT_KINDS:
            continue  # Whoever added the kind has a step of their own for it.
        match make_entity(thing):
            case Tank() as enemy:
                if not enemy.kind.boss:
                    enemy.gun.reload_ticks = reload_ticks(world)
                world.sleepers.append(enemy)
            case PickUp() as pick_up:
                world.pick_ups.append(pick_up)
            case Exit() as way_out:
                world.exits.append(way_out)


def reload_ticks(world: World) -> int:
    """Return the time between an enemy's shots: 1.5 s on map 1, and 0.8 s from map 5 on."""
    return 50 - 5 * min(world.level.number, 5) - world.difficulty.head_start // 2


def call_roll(world: World) -> None:
    """Now and then, wake the enemies that are coming into view, and rest those left behind."""
    if world.tick % ROLL_CALL_TICKS != 0:
        return
    staying = _inside(world.camera.box.grown(SLEEP_MARGIN), world.tanks)
    for tank in world.enemies:
        if tank not in staying:
            world.tanks.remove(tank)
            world.sleepers.append(tank)
    for tank in _inside(world.camera.box.grown(WAKE_MARGIN), world.sleepers):
        if fits(world, tank, tank.box):
            tank.previous = tank.shown = tank.box
            world.sleepers.remove(tank)
            world.tanks.append(tank)


def _inside(area: Box, tanks: list[Tank]) -> list[Tank]:
    left, top, right, bottom = area.x, area.y, area.right, area.bottom
    return [tank for tank in tanks if left <= tank.box.x < right and top <= tank.box.y < bottom]
