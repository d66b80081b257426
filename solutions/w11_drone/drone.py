"""A drone flies with player one, and fetches the pick-ups that come into view."""

from dataclasses import dataclass
from math import dist

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import PickUp, Tank
from game.geometry import TANK_SIZE, Box, Point
from game.world import World

from ..stage04_collisions.boxes import overlaps
from ..stage11_worlds.animation import frame_at

SPEED = 3
LEFT_ALONE = ("medkit", "key")


@dataclass
class Drone:
    place: Point | None = None
    """None until there is a tank for it to start from."""
    cargo: PickUp | None = None


def step(start: Point, goal: Point) -> Point:
    """Return where one tick's flight towards `goal` ends."""
    distance = dist(start, goal)
    if distance <= SPEED:
        return goal
    share = SPEED / distance
    return Point(start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share)


def nearest_prize(world: World, place: Point) -> PickUp | None:
    # Not `world.view`: that is only for drawing, and stands still while nothing is drawn.
    seen = [each for each in world.pick_ups if overlaps(each.box, world.camera.box)]
    prizes = [each for each in seen if each.kind not in LEFT_ALONE]
    return min(prizes, key=lambda prize: dist(prize.box.centre, place), default=None)


def fly(world: World, drone: Drone, tank: Tank) -> None:
    place = drone.place or tank.box.centre
    if drone.cargo not in world.pick_ups:
        drone.cargo = None
    prize = None if drone.cargo else nearest_prize(world, place)
    drone.place = step(place, prize.box.centre if prize else tank.box.centre)
    if drone.cargo:
        drone.cargo.box = Box.around(drone.place, TANK_SIZE)
    elif prize and drone.place == prize.box.centre:
        drone.cargo = prize


def fly_drone(world: World) -> None:
    if tank := world.players[0].tank:
        fly(world, world.state(Drone), tank)


def draw_drone(canvas: Canvas, world: World) -> None:
    if place := world.state(Drone).place:
        x, y = place.x, place.y - 7  # It is in the air, so it is drawn a little higher.
        blade = (5, 2)[frame_at(world.tick, 2, 2, True)]
        canvas.rect(Box(x - 5, y, 10, 1), palette.SILVER)
        canvas.circle(Point(x, y + 1), 2.5, palette.TEAL)
        for side in -5, 5:
            canvas.rect(Box(x + side - blade / 2, y - 2, blade, 1), palette.WHITE)


def extend(game: Cartridge) -> Cartridge:
    return game.with_step(fly_drone, after="move_tanks").with_painter(draw_drone)
