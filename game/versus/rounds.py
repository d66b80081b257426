"""One round. A side loses a life with each tank and each hit on its base, and most lives wins."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import dist

from game.actions import IDLE
from game.entities import Bullet, PickUp, Player, Tank
from game.events import Event
from game.geometry import Box, box_at, towards
from game.level import Level
from game.players import start_box
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World

Overlaps = Callable[[Box, Box], bool]
Hurt = Callable[[World, Tank, int, Tank | None], None]

ROUND_TICKS = 120 * TICKS_PER_SECOND
LIVES = 12
BASE_SHIELD_TICKS = 4 * TICKS_PER_SECOND
"""A base that is hit is safe for this long. Otherwise the first tank to get there would win."""
RETURN_TICKS = 3 * TICKS_PER_SECOND
NEW_TANK_SHIELD = 2 * TICKS_PER_SECOND
"""With any longer, a tank could charge past the middle of the field unharmed."""
SUPPLY_TICKS = 12 * TICKS_PER_SECOND
FIRST_SUPPLY = 4 * TICKS_PER_SECOND
SUPPLIES = {"star": 5, "tank": 3, "helmet": 2, "medkit": 1}
"""How likely each pick-up is, compared with the others."""


@dataclass
class Base:
    """A player's base, kept in `player.state`."""

    box: Box = field(default=Box(0, 0, 0, 0))
    shield: int = 0


def bases_of(level: Level) -> list[Box]:
    """Return player one's base, which is the nearer to their start, and then player two's."""
    return sorted(level.bases, key=lambda base: dist((base.x, base.y), level.starts[0]))


def rival_of(world: World, player: Player) -> Player:
    """Return the other player."""
    return world.players[1 - player.number]


def take_sides(world: World) -> None:
    """Give each player a base and their lives."""
    for player, box in zip(world.players, bases_of(world.level), strict=True):
        player.lives, player.state(Base).box = LIVES, box


def ready_new_tanks(world: World) -> None:
    """Turn each tank that has just appeared towards the middle, and shorten its shield."""
    middle = world.level.field.centre
    for event, box in world.events:
        for tank in world.tanks:
            if event is Event.SPAWN and tank.box == box:
                tank.facing = towards(middle.x - box.centre.x, middle.y - box.centre.y)
                tank.shield = NEW_TANK_SHIELD


def wear_down_shields(world: World) -> None:
    """Take one tick off each base's shield."""
    for player in world.players:
        base = player.state(Base)
        if base.shield > 0:
            base.shield -= 1


def hit_rival_base(world: World, bullet: Bullet, overlaps: Overlaps) -> None:
    """Charge a life for a bullet that has reached the other side's base. Its own does no harm."""
    if bullet.owner.player is None:
        return
    rival = rival_of(world, bullet.owner.player)
    base = rival.state(Base)
    if not overlaps(bullet.box, base.box):
        return
    if base.shield > 0:
        world.announce(Event.SHIELD_HIT, base.box)
    else:
        rival.lives -= 1
        base.shield = BASE_SHIELD_TICKS
        world.announce(Event.LEAK, base.box)


def crush_squatters(world: World, overlaps: Overlaps, hurt: Hurt) -> None:
    """Destroy a tank that is parked where the other side's new tank is due."""
    for player in world.players:
        squatter = rival_of(world, player).tank
        is_due = player.tank is None and player.respawn_timer == 0
        if is_due and squatter and squatter.alive:  # noqa: SIM102 (one line would be too long)
            if overlaps(squatter.box, start_box(world, player)):
                squatter.shield = 0
                hurt(world, squatter, squatter.health, None)


def delay_return(world: World) -> None:
    """Keep a player who has just lost a tank away for long enough to make it matter."""
    for player in world.players:
        if player.tank is not None and not player.tank.alive:
            player.respawn_timer = RETURN_TICKS


def drop_supplies(world: World) -> None:
    """Now and then put a pick-up on one of the level's `spawns`, in place of the last."""
    if world.level.spawns and world.tick % SUPPLY_TICKS == FIRST_SUPPLY:
        [kind] = world.rng.choices(list(SUPPLIES), list(SUPPLIES.values()))
        box = box_at(world.rng.choice(world.level.spawns))
        world.pick_ups = [PickUp(kind, box)]
        world.announce(Event.PICK_UP_DROPPED, box)


def judge_round(world: World) -> None:
    """End the round when a side has no lives or the time is up. `WON` is for player one."""
    if world.outcome is not None:
        return
    beaten = [player for player in world.players if player.lives <= 0]
    if beaten or world.tick >= ROUND_TICKS:
        for player in beaten:
            player.lives = 0
            world.announce(Event.BASE_DESTROYED, player.state(Base).box)
        result = world.state(Result)
        result.winner, result.tick = leader(world), world.tick
        world.outcome = Outcome.WON if result.winner == 0 else Outcome.LOST


def cease_fire(world: World) -> None:
    """Once the round is over, let nothing change the lives while the smoke clears."""
    if world.outcome is not None:
        world.bullets, world.pick_ups = [], []
        for player in world.players:
            player.respawn_timer = RETURN_TICKS
        for tank in world.tanks:
            tank.action = IDLE


@dataclass
class Result:
    """How a round ended, kept in `world.state`."""

    winner: int | None = None
    """The number of a player. None for a draw, and until the end."""
    tick: int = 0


def leader(world: World) -> int | None:
    """Return the number of the player who has more lives, if either has."""
    one, two = (player.lives for player in world.players)
    return None if one == two else int(two > one)
