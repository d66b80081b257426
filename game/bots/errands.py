"""Where the bot goes on an expedition."""

from game.classic.scrolling import party
from game.entities import PickUp, Tank
from game.expedition.landmarks import GATE
from game.expedition.quest import Quest
from game.geometry import DIRECTIONS, TILE_SIZE, Box
from game.pick_ups import MOST_STARS
from game.world import World

SHORT_TRIP = 80
LONG_TRIP = 200
ANY_TRIP = 300
TRIPS = {"tank": 2 * SHORT_TRIP, "boat": 0}
"""The search for a way knows nothing of boats, so the bot would be lost on the water."""
THINK_TICKS = 15
SECOND_THOUGHTS = 40 * THINK_TICKS
STRAYING = 80


class Errands:
    """Fetches the supplies that are worth the trip, then does its quest, the boss and the exit.

    Two players cannot go separate ways, so both their bots must come to the same choice.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._fetching: PickUp | None = None
        self._things_left = 0
        self.out_of_reach: set[Box] = set()

    def think(self) -> None:
        """Now and then, choose what to fetch. Call this in every tick, with or without a tank."""
        world = self._world
        if world.tick % THINK_TICKS != 0 or not (tanks := party(world)):
            return
        here, things_left = tanks[0].box, len(world.state(Quest).left)
        if things_left != self._things_left or world.tick % SECOND_THOUGHTS == 0:
            self._things_left = things_left
            self.out_of_reach.clear()  # A gate may have opened.

        def distance(pick_up: PickUp) -> float:
            # The way there may lead further off at first, which is no reason to turn back.
            if pick_up is self._fetching:
                return 0
            return abs(pick_up.box.x - here.x) + abs(pick_up.box.y - here.y)

        wanted = [
            pick_up
            for pick_up in world.pick_ups
            if distance(pick_up) < _worth(pick_up, tanks) and pick_up.box not in self.out_of_reach
        ]
        medkits = [pick_up for pick_up in wanted if pick_up.kind == "medkit"]
        self._fetching = min(medkits or wanted, key=distance, default=None)

    def goal(self, tank: Tank) -> Box | None:
        """Return where a player's tank should go."""
        leader = next(iter(party(self._world)), tank).box
        # Two who took different ways round a wall would hold each other back for ever.
        if max(abs(leader.x - tank.box.x), abs(leader.y - tank.box.y)) > STRAYING:
            return leader
        if self._fetching:
            return self._fetching.box
        for kind, box in self._world.state(Quest).goals():
            # No way leads into a shut gate, but one leads half into it, from one side or another.
            sides = [box.moved(way, TILE_SIZE) for way in DIRECTIONS]
            for place in sides if kind == GATE.name else [box]:
                if place not in self.out_of_reach:
                    return place
        return next((each.box for each in self._world.bosses or self._world.exits), None)


def _worth(pick_up: PickUp, tanks: list[Tank]) -> float:
    """Return how far it is worth going for a pick-up."""
    if pick_up.kind == "medkit":
        return LONG_TRIP if any(tank.health <= tank.max_health / 2 for tank in tanks) else 0
    if pick_up.kind in ("star", "gun"):
        return ANY_TRIP if any(tank.gun.stars < MOST_STARS for tank in tanks) else 0
    return TRIPS.get(pick_up.kind, SHORT_TRIP)
