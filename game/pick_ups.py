"""The table of pick-ups: what each does, and how they come to be on the field."""

from collections.abc import Callable
from typing import NamedTuple

from game import palette
from game.entities import PickUp, Tank
from game.events import Event
from game.geometry import Cell, nearest_cell, tank_box
from game.kinds import BOSS
from game.level import Level
from game.palette import Color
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


class PickUpKind(NamedTuple):
    """One row of the pick-up table."""

    about: str
    """What "How to play" says of it, in at most 18 characters."""
    letter: str
    """What its badge shows while there are no sprites."""
    color: Color
    weight: int
    """How likely it is to be dropped, compared with the others. At 0, only maps have it."""
    gift: Gift | None
    """None for the two that improve the gun, which need stage 10's `give_star`."""
    useful_on: Callable[[Level], bool] = lambda level: True
    """Whether it may be dropped on a level."""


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


def _has_base(level: Level) -> bool:
    return level.base is not None


def _has_water(level: Level) -> bool:
    return any("W" in row for row in level.rows)


def _has_boss(level: Level) -> bool:
    return BOSS.name in level.enemies


PICK_UPS = {
    "star": PickUpKind("A better gun", "★", palette.GOLD, 6, None),
    "helmet": PickUpKind("A shield", "H", palette.SKY, 3, _give_helmet),
    "clock": PickUpKind("Enemies freeze", "C", palette.WHITE, 3, _stop_clock),
    "shovel": PickUpKind("Steel round base", "S", palette.SILVER, 3, _dig_in, _has_base),
    "grenade": PickUpKind("Clears the field", "!", palette.RED, 2, _throw_grenade),
    "tank": PickUpKind("An extra life", "♥", palette.PINK, 2, _give_life),
    "gun": PickUpKind("The best gun", "G", palette.ORANGE, 1, None),
    "boat": PickUpKind("Cross water", "B", palette.BLUE, 2, _give_boat, _has_water),
    "medkit": PickUpKind("Restores health", "+", palette.LIME, 6, _heal, _has_boss),
}
"""The pick-ups, by the names that level files use. Replays depend on their order and weights."""


def gifts(give_star: Gift) -> dict[str, Gift]:
    """Return what each pick-up does, by name."""

    def give_gun(world: World, tank: Tank) -> None:
        for _ in range(MOST_STARS):
            give_star(world, tank)
        tank.gun.power = Power.CUTTING

    given = {name: kind.gift for name, kind in PICK_UPS.items() if kind.gift}
    return given | {"star": give_star, "gun": give_gun}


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
    weights = {name: kind.weight for name, kind in PICK_UPS.items() if kind.useful_on(world.level)}
    return world.rng.choices(list(weights), list(weights.values()))[0]
