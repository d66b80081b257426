"""The pick-ups that stage 10 is given, and how pick-ups come to be on the field."""

from collections.abc import Callable

from game.cells import tank_box
from game.entities import PickUp, Tank
from game.events import Event
from game.geometry import Cell
from game.kinds import BOSS
from game.navigation import nearest_cell
from game.tiles import Power
from game.timing import TICKS_PER_SECOND
from game.world import World

Gift = Callable[[World, Tank], None]
"""What a pick-up does for the player's tank that takes it."""

PICK_UP_POINTS = 500
HELMET_TICKS = 10 * TICKS_PER_SECOND
CLOCK_TICKS = 10 * TICKS_PER_SECOND
SHOVEL_TICKS = 20 * TICKS_PER_SECOND
MOST_STARS = 3

# How likely each is to be dropped, compared with the others.
DROP_WEIGHTS = {
    "star": 6,
    "helmet": 3,
    "clock": 3,
    "shovel": 3,
    "grenade": 2,
    "tank": 2,
    "gun": 1,
    "boat": 2,
    "medkit": 6,
}


def gifts(give_star: Gift) -> dict[str, Gift]:
    """Return what each of the nine pick-ups does, by name."""

    def give_gun(world: World, tank: Tank) -> None:
        for _ in range(MOST_STARS):
            give_star(world, tank)
        tank.gun.power = Power.CUTTING

    return {
        "star": give_star,
        "gun": give_gun,
        "helmet": _give_helmet,
        "clock": _stop_clock,
        "shovel": _dig_in,
        "grenade": _throw_grenade,
        "tank": _give_life,
        "boat": _give_boat,
        "medkit": _heal,
    }


def _give_helmet(world: World, tank: Tank) -> None:
    tank.shield = HELMET_TICKS


def _stop_clock(world: World, tank: Tank) -> None:
    world.freeze_timer = CLOCK_TICKS


def _dig_in(world: World, tank: Tank) -> None:
    world.shovel_timer = SHOVEL_TICKS


def _throw_grenade(world: World, tank: Tank) -> None:
    # These have no killer, so they earn no points. A boss has to be beaten in a fight.
    for enemy in world.enemies:
        if enemy.alive and enemy.kind is not BOSS:
            enemy.health, enemy.carries_pick_up = 0, False
            world.announce(Event.ENEMY_DESTROYED, enemy.box)


def _give_life(world: World, tank: Tank) -> None:
    if tank.player:
        tank.player.lives += 1
        world.announce(Event.EXTRA_LIFE, tank.box)


def _give_boat(world: World, tank: Tank) -> None:
    tank.has_boat = True


def _heal(world: World, tank: Tank) -> None:
    tank.health = tank.max_health


def drop_pick_ups(world: World, signposts: Callable[[World, Cell], dict[Cell, Cell]]) -> None:
    """When an enemy that carries a pick-up is first hit, drop it where a player can reach it."""
    for tank in world.tanks:
        if tank.carries_pick_up and tank.health < tank.max_health:
            tank.carries_pick_up = False
            player = world.rng.choice(world.players)
            start = player.tank.box if player.tank else world.level.starts[player.number]
            # Sorted, so that the choice does not depend on the order of the search.
            box = tank_box(world.rng.choice(sorted(signposts(world, nearest_cell(start)))))
            world.pick_ups.append(PickUp(_choose_kind(world), box))
            world.announce(Event.PICK_UP_DROPPED, box)


def _choose_kind(world: World) -> str:
    weights = dict(DROP_WEIGHTS)
    if not any("W" in row for row in world.level.rows):
        del weights["boat"]
    if BOSS.name not in world.level.enemies:
        del weights["medkit"]
    if world.level.base is None:
        del weights["shovel"]
    return world.rng.choices(list(weights), list(weights.values()))[0]
