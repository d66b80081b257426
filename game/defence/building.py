"""Buying, upgrading and selling turrets."""

from typing import NamedTuple

from game.defence.arsenal import Mount, TurretKind, has_tactics, kind_of, kinds_for_sale
from game.entities import Player, Tank
from game.events import Event
from game.geometry import Cell, nearest_cell, tank_box, tank_cells
from game.siege import Turret, TurretModel
from game.tiles import EMPTY, ICE
from game.world import World

SELL = "sell"
"""The order that sells a turret."""


class Offer(NamedTuple):
    """What can be bought at a site."""

    cell: Cell
    turret: Turret | None
    """The turret that stands there now."""
    model: TurretModel | None
    """What would stand there afterwards, or None if nothing is for sale there."""
    kind: TurretKind


def site_ahead(tank: Tank) -> Cell:
    """Return the site just in front of a tank."""
    col, row = nearest_cell(tank.box)
    return col + 2 * tank.facing.dx, row + 2 * tank.facing.dy


def is_open_ground(world: World, site: Cell) -> bool:
    """Return whether a site is on the map, off the road, and bare ground or ice."""
    terrain = world.terrain
    return all(
        0 <= col < terrain.cols
        and 0 <= row < terrain.rows
        and terrain.tiles[row][col].kind in (EMPTY, ICE)
        and (col, row) not in world.siege.road
        for col, row in tank_cells(site)
    )


def offer_at(world: World, site: Cell, wanted: str = "") -> Offer:
    """Return an upgrade for the turret that is most in the way at a site, or else a new turret."""
    col, row = site
    in_the_way = [
        turret
        for turret in world.turrets
        if abs(turret.cell[0] - col) < 2 and abs(turret.cell[1] - row) < 2
    ]
    if not in_the_way:
        kinds = kinds_for_sale(world.level)
        kind = next((each for each in kinds if each.name == wanted), kinds[0])
        return Offer(site, None, kind.models[0] if is_open_ground(world, site) else None, kind)
    turret = min(in_the_way, key=lambda each: abs(each.cell[0] - col) + abs(each.cell[1] - row))
    better = kind_of(turret).models[turret.model.level :]
    return Offer(turret.cell, turret, better[0] if better else None, kind_of(turret))


def cost_of(turret: Turret) -> int:
    """Return all the money that has gone into a turret."""
    return sum(model.price for model in kind_of(turret).models[: turret.model.level])


def refund_for(turret: Turret) -> int:
    """Return what selling a turret brings."""
    return cost_of(turret) * 3 // 4


def build_turrets(world: World) -> None:
    """Build, upgrade or sell for each player who asks. With fire, a break takes that as a call."""
    for player in world.players:
        action = player.action
        if not action.build or (action.fire and world.siege.resting) or world.outcome:
            continue
        site = action.site or (site_ahead(player.tank) if player.tank else None)
        if site and action.order == SELL:
            _sell(world, offer_at(world, site))
        elif site:
            _buy(world, player, offer_at(world, site, action.order))


def _sell(world: World, offer: Offer) -> None:
    if offer.turret and has_tactics(world.level):
        world.siege.money += refund_for(offer.turret)
        world.turrets.remove(offer.turret)
        world.announce("turret_sold", offer.turret.box)
    else:
        world.announce(Event.BUILD_REFUSED, tank_box(offer.cell))


def _buy(world: World, player: Player, offer: Offer) -> None:
    if offer.model is None or offer.model.price > world.siege.money:
        world.announce(Event.BUILD_REFUSED, tank_box(offer.cell))
        return
    world.siege.money -= offer.model.price
    if offer.turret:
        offer.turret.model = offer.model
    else:
        world.turrets.append(Turret(offer.cell, offer.model, player.last_tank))
        world.turrets[-1].state(Mount).kind = offer.kind
    world.announce(Event.TURRET_BUILT, tank_box(offer.cell))
