"""Where the bot goes on an expedition."""

from game.camera import party
from game.entities import PickUp, Tank
from game.geometry import Box
from game.pick_ups import MOST_STARS
from game.world import World

SHORT_TRIP = 80
LONG_TRIP = 400
ANY_TRIP = 1000


def choose_errand(world: World, given_up: set[Box]) -> Box | None:
    """Return the nearest pick-up that is worth the trip, or else the boss, or else the exit.

    It is the same for both players, who cannot go separate ways.
    """
    tanks = party(world)
    if not tanks:
        return None
    here = tanks[0].box

    def distance(box: Box) -> float:
        return abs(box.x - here.x) + abs(box.y - here.y)

    supplies = [
        pick_up.box
        for pick_up in world.pick_ups
        if distance(pick_up.box) < _worth(pick_up, tanks) and pick_up.box not in given_up
    ]
    goals = supplies or [boss.box for boss in world.bosses] or [each.box for each in world.exits]
    return min(goals, key=distance, default=None)


def _worth(pick_up: PickUp, tanks: list[Tank]) -> float:
    """Return how far it is worth going for a pick-up."""
    if pick_up.kind == "medkit":
        return LONG_TRIP if any(tank.health <= tank.max_health / 2 for tank in tanks) else 0
    if pick_up.kind in ("star", "gun"):
        return ANY_TRIP if any(tank.gun.stars < MOST_STARS for tank in tanks) else 0
    return SHORT_TRIP
