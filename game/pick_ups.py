"""The table of pick-ups: what each does, and how they come to be on the field."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game import palette
from game.entities import PickUp, Tank
from game.events import Event
from game.geometry import Cell, nearest_cell, tank_box
from game.kinds import count_bosses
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

    name: str
    about: str
    """What "How to play" says of it, in at most 18 characters."""
    letter: str
    """What its badge shows while there are no sprites."""
    color: Color
    gift: Gift | None
    """What it does. None for the two that improve the gun, which need stage 10's `give_star`."""
    weight: int = 0
    """How likely it is to be dropped, compared with the others. At 0, only maps have it."""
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
        if enemy.alive and not enemy.kind.boss:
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
    return count_bosses(level.enemies) > 0


_GIVEN = (
    PickUpKind("star", "A better gun", "★", palette.GOLD, None, 6),
    PickUpKind("helmet", "A shield", "H", palette.SKY, _give_helmet, 3),
    PickUpKind("clock", "Enemies freeze", "C", palette.WHITE, _stop_clock, 3),
    PickUpKind("shovel", "Steel round base", "S", palette.SILVER, _dig_in, 3, _has_base),
    PickUpKind("grenade", "Clears the field", "!", palette.RED, _throw_grenade, 2),
    PickUpKind("tank", "An extra life", "♥", palette.PINK, _give_life, 2),
    PickUpKind("gun", "The best gun", "G", palette.ORANGE, None, 1),
    PickUpKind("boat", "Cross water", "B", palette.BLUE, _give_boat, 2, _has_water),
    PickUpKind("medkit", "Restores health", "+", palette.LIME, _heal, 6, _has_boss),
)
PICK_UPS = {kind.name: kind for kind in _GIVEN}
"""The pick-ups, by the names that level files use. Replays depend on their order and weights."""


class Gifts(Mapping[str, Gift]):
    """What each of `PICK_UPS` does, by name. Read it like a dictionary."""

    def __init__(self, give_star: Gift) -> None:
        self._give_star = give_star

    def _give_gun(self, world: World, tank: Tank) -> None:
        for _ in range(MOST_STARS):
            self._give_star(world, tank)
        tank.gun.power = Power.CUTTING

    def __getitem__(self, name: str) -> Gift:
        return PICK_UPS[name].gift or {"star": self._give_star, "gun": self._give_gun}[name]

    def __iter__(self) -> Iterator[str]:
        return iter(PICK_UPS)

    def __len__(self) -> int:
        return len(PICK_UPS)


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
