"""The players on an expedition: staying together, growing stronger, and coming back."""

from collections.abc import Callable

from game.classic.navigation import Signposts
from game.classic.scrolling import LEASH, party
from game.entities import Tank
from game.geometry import Box, Cell, Point, nearest_cell, tank_box
from game.players import enter_field
from game.tanks import fits
from game.world import World

Search = Callable[[World, Cell, int], Signposts]

RESPAWN_CELLS = 60


def near_partner(world: World, tank: Tank, box: Box) -> bool:
    """Return whether a tank at `box` would stay in view with its partner, or at least close in."""
    if tank.is_enemy:
        return True
    for partner in party(world):
        x, y, _, _ = partner.box
        if abs(box.x - x) > max(LEASH, abs(tank.box.x - x)):
            return False
        if abs(box.y - y) > max(LEASH, abs(tank.box.y - y)):
            return False
    return True


def arm_players(world: World) -> None:
    """Let the players keep their guns when they fall, and make each star add 1 to the damage."""
    for player in world.players:
        if player.last_tank:
            player.gun = player.last_tank.gun
        player.gun.damage = 1 + player.gun.stars


def respawn_nearby(world: World, search: Search) -> None:
    """Bring a player back where they fell, or as near to it as there is room."""
    for player in world.players:
        wreck = player.last_tank
        if player.tank or wreck is None or player.lives <= 0:
            continue
        player.respawn_timer = max(0, player.respawn_timer - 1)
        if player.respawn_timer == 0 and (box := _room_near(world, wreck, search)):
            enter_field(world, player, Point(box.x, box.y))
            if player.tank:
                # Without the boat, a player who fell on an island would be stranded.
                player.tank.has_boat = wreck.has_boat


def _room_near(world: World, wreck: Tank, search: Search) -> Box | None:
    col, row = nearest_cell(wreck.box)
    cells = sorted(search(world, (col, row), RESPAWN_CELLS))
    cells.sort(key=lambda cell: abs(cell[0] - col) + abs(cell[1] - row))
    return next((box for box in map(tank_box, cells) if fits(world, wreck, box)), None)
