"""What the bot builds in Defence, where it builds it, and where it stands guard."""

from collections import Counter
from typing import NamedTuple

from game.actions import Action, Button
from game.defence.arsenal import ANSWERS, TurretKind, has_tactics, kind_of, kinds_for_sale
from game.defence.building import cost_of, is_open_ground, offer_at
from game.geometry import TILE_SIZE, Box, Cell, tank_box
from game.kinds import ENEMY_KINDS
from game.levels.places import along
from game.world import World

THINK_TICKS = 10
REACH = 46
PLAIN_SPREAD = 4
"""The upgrades of stage 12's turret are poor value, so the bot builds this many first."""


class Plan(NamedTuple):
    """How to spend money."""

    only: str = ""
    """The one kind of turret to build. Without it, the bot buys what the convoys call for."""
    spread: int = 1
    """How many of a kind to build before upgrading any."""


MIXED = Plan()


class Planner:
    """Knows no more of the waves than the panel shows: this one, and the next."""

    def __init__(self, world: World, plan: Plan = MIXED) -> None:
        self._world = world
        kinds = kinds_for_sale(world.level)
        self._kinds = [kind for kind in kinds if kind.name == plan.only] or list(kinds)
        self._spread = plan.spread if has_tactics(world.level) else PLAIN_SPREAD
        road = world.siege.road
        beside = {(col + dx, row + dy) for col, row in road for dx in (-2, 1) for dy in (-2, 0, 1)}
        self._routes = [list(along(route)) for route in world.level.routes]
        sites = [site for site in sorted(beside) if is_open_ground(world, site)]
        self._sites = {site: self._coverage(site) for site in sites}

    def _coverage(self, site: Cell) -> list[int]:
        """Return how much of each route is in reach of a site."""
        x, y = (site[0] + 1) * TILE_SIZE, (site[1] + 1) * TILE_SIZE
        return [
            sum((a - x) * (a - x) + (b - y) * (b - y) <= REACH * REACH for a, b in route)
            for route in self._routes
        ]

    def order(self) -> Action | None:
        """Return what to buy in the coming tick or, with nothing to buy, a call for the wave."""
        world = self._world
        if world.tick % THINK_TICKS != 0:
            return None
        kind = self._most_wanted()
        if world.siege.money >= kind.models[0].price and (site := self._site_for(kind)):
            model = offer_at(world, site, kind.name).model
            if model and model.price <= world.siege.money:
                return Action(build=True, site=site, order=kind.name)
        return Action(order=Button.WAVE) if world.siege.resting else None

    def _most_wanted(self) -> TurretKind:
        """Return the kind that has had the least money, for the work that awaits it."""
        world, wave = self._world, self._world.siege.wave
        work: Counter[TurretKind] = Counter()
        for convoy in world.level.waves[max(0, wave - 1) : wave + 1]:
            for name in convoy:
                answer = ANSWERS.get(name)
                kind = answer if answer and answer in self._kinds else self._kinds[0]
                health = ENEMY_KINDS[name].convoy_health * (2 if kind.pierces else 1)
                # Frost only slows a tank. Something else must still destroy it.
                work[self._kinds[0] if kind.chill else kind] += health
                work[kind] += health if kind.chill else 0
        spent: Counter[TurretKind] = Counter()
        for turret in world.turrets:
            spent[kind_of(turret)] += cost_of(turret) * (3 if kind_of(turret).chill else 1)
        return max(self._kinds, key=lambda kind: work[kind] / (spent[kind] + 10))

    def _site_for(self, kind: TurretKind) -> Cell | None:
        """Return a turret to upgrade, or else the free site that best covers the weakest roads."""
        world = self._world
        built = [turret for turret in world.turrets if kind_of(turret) is kind]
        cover = [self._sites.get(turret.cell) or self._coverage(turret.cell) for turret in built]
        guarded = [sum(each[route] for each in cover) for route in range(len(self._routes))]
        unfinished = [turret for turret in built if turret.model.level < len(kind.models)]
        if unfinished and len(built) >= self._spread and all(guarded):
            return min(unfinished, key=lambda turret: turret.model.level).cell

        def worth(site: Cell) -> float:
            pairs = zip(self._sites[site], guarded, strict=True)
            return sum(added / (before + 5) for added, before in pairs)

        best_first = sorted(self._sites, key=worth, reverse=True)
        free = next((site for site in best_first if not offer_at(world, site).turret), None)
        return free or next((turret.cell for turret in unfinished), None)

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
