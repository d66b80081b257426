"""Buying and upgrading turrets."""

from typing import NamedTuple

from game.entities import Player, Tank
from game.events import Event
from game.geometry import Cell, nearest_cell, tank_box, tank_cells
from game.siege import TURRET_MODELS, Turret, TurretModel
from game.tiles import EMPTY, ICE
from game.world import World


class Offer(NamedTuple):
    """What can be bought at a site."""

    cell: Cell
    turret: Turret | None
    """The turret that stands there now."""
    model: TurretModel | None
    """What would stand there afterwards, or None if nothing is for sale there."""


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


def offer_at(world: World, site: Cell) -> Offer:
    """Return an upgrade for the turret that is most in the way at a site, or else a new turret."""
    col, row = site
    in_the_way = [
        turret
        for turret in world.turrets
        if abs(turret.cell[0] - col) < 2 and abs(turret.cell[1] - row) < 2
    ]
    if not in_the_way:
        return Offer(site, None, TURRET_MODELS[0] if is_open_ground(world, site) else None)
    turret = min(in_the_way, key=lambda each: abs(each.cell[0] - col) + abs(each.cell[1] - row))
    better = TURRET_MODELS[turret.model.level :]
    return Offer(turret.cell, turret, better[0] if better else None)


def build_turrets(world: World) -> None:
    """Build or upgrade for each player who asks to. With fire, a break takes that as a call."""
    for player in world.players:
        action = player.action
        if not action.build or (action.fire and world.siege.resting) or world.outcome:
            continue
        if action.site is not None:
            _buy(world, player, offer_at(world, action.site))
        elif player.tank:
            _buy(world, player, offer_at(world, site_ahead(player.tank)))


def _buy(world: World, player: Player, offer: Offer) -> None:
    if offer.model is None or offer.model.price > world.siege.money:
        world.announce(Event.BUILD_REFUSED, tank_box(offer.cell))
        return
    world.siege.money -= offer.model.price
    if offer.turret:
        offer.turret.model = offer.model
    else:
        world.turrets.append(Turret(offer.cell, offer.model, player.last_tank))
    world.announce(Event.TURRET_BUILT, tank_box(offer.cell))
