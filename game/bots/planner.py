"""Where the bot builds its turrets, and where it stands guard."""

from game.defence.building import is_open_ground, offer_at
from game.geometry import TILE_SIZE, Box, Cell, tank_box
from game.siege import TURRET_MODELS
from game.world import World

THINK_TICKS = 20
TURRETS_BEFORE_UPGRADING = 4


class Planner:
    """Ranks the sites beside the road by how much of it they cover, and buys the best first."""

    def __init__(self, world: World) -> None:
        self._world = world
        road = world.siege.road
        beside = {(col + dx, row + dy) for col, row in road for dx in (-2, 1) for dy in (-2, 0, 1)}
        sites = [site for site in sorted(beside) if is_open_ground(world, site)]
        self._sites = sorted(sites, key=self._coverage, reverse=True)

    def _coverage(self, site: Cell) -> int:
        reach = TURRET_MODELS[0].range / TILE_SIZE
        x, y = site[0] + 0.5, site[1] + 0.5
        road = self._world.siege.road
        return sum(
            (col - x) * (col - x) + (row - y) * (row - y) <= reach * reach for col, row in road
        )

    def purchase(self) -> Cell | None:
        """Return the site to spend money on in the coming tick, if any."""
        world = self._world
        if world.tick % THINK_TICKS != 0 or world.siege.money < TURRET_MODELS[0].price:
            return None
        upgrading = len(world.turrets) >= TURRETS_BEFORE_UPGRADING
        offers = [offer_at(world, turret.cell) for turret in world.turrets if upgrading]
        upgrades = [(offer.model.price, offer.cell) for offer in offers if offer.model]
        if upgrades:
            price, site = min(upgrades)
            return site if price <= world.siege.money else None
        return next((site for site in self._sites if not offer_at(world, site).turret), None)

    def post(self) -> Box | None:
        """Return a place beside the road, at the bend that the leading enemy is heading for."""
        leader = max(self._world.enemies, key=lambda tank: tank.waypoint, default=None)
        if leader is None:
            return None
        x, y = leader.route[min(leader.waypoint, len(leader.route) - 1)]
        boxes = map(tank_box, self._sites)
        return min(
            boxes, key=lambda box: abs(box.centre.x - x) + abs(box.centre.y - y), default=None
        )
