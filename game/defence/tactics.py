"""What makes the turrets differ. Stage 12's rules aim, fire and hit: these steps add to that."""

from dataclasses import dataclass, field
from math import sqrt

from game.defence.arsenal import MITE, PLATED, TurretKind, kind_of
from game.entities import Tank
from game.geometry import Box, Point
from game.siege import Rocket
from game.steps import Hurt
from game.world import World

CRAWL = 0.5
"""The speed of a chilled tank, however fast it was. So frost does most against the fastest."""

SWARM_TICKS = 6
"""The time from a mite to the next tank. Others leave a tank's length between them."""

BOSS_LEAK = 5
"""The lives that it costs to let a boss through."""


@dataclass
class Chill:
    """The tick until which a tank is slowed, kept in `tank.state`."""

    until: int = 0


@dataclass
class Salvo:
    """Each rocket in the air, with the kind of turret that fired it and its full damage."""

    warheads: dict[Rocket, tuple[TurretKind, int]] = field(default_factory=dict)


def is_chilled(world: World, tank: Tank) -> bool:
    """Return whether frost is slowing a tank."""
    return tank.state(Chill).until > world.tick


def crowd_swarms(world: World) -> None:
    """Send the next tank hard on the heels of a mite."""
    if world.queue and world.tanks and world.tanks[-1].kind is MITE:
        world.siege.timer = min(world.siege.timer, SWARM_TICKS)


def hold_back_chilled(world: World) -> None:
    """Take back most of the step that each chilled tank has just made along its route."""
    for tank in world.enemies:
        if not is_chilled(world, tank):
            continue
        start, end = tank.previous, tank.box
        dx, dy = end.x - start.x, end.y - start.y
        step = sqrt(dx * dx + dy * dy)
        # A tank that has just reached a waypoint stays on it, or it would cut the corner.
        if step > CRAWL and end.centre != tank.route[tank.waypoint - 1]:
            tank.box = start.shifted(dx * CRAWL / step, dy * CRAWL / step)


def arm_rockets(world: World) -> None:
    """Note which turret each new rocket came from, and blunt it if its target is plated."""
    warheads = world.state(Salvo).warheads
    for rocket in world.rockets:
        if rocket not in warheads:
            pad = rocket.previous.centre
            for turret in world.turrets:
                if turret.box.centre == pad:
                    warheads[rocket] = kind_of(turret), rocket.damage
                    rocket.damage = _damage(kind_of(turret), rocket.damage, rocket.target)


def _damage(kind: TurretKind, damage: int, tank: Tank) -> int:
    return 0 if tank.kind is PLATED and not kind.pierces else damage


def burst_rockets(world: World, hurt: Hurt) -> None:
    """Let each rocket that was spent in this tick chill or hurt the enemies around it."""
    warheads = world.state(Salvo).warheads
    for rocket in [rocket for rocket in warheads if not rocket.alive]:
        kind, damage = warheads.pop(rocket)
        if not kind.splash:
            continue
        centre = rocket.box.centre
        world.announce(f"{kind.name}_burst", Box.around(centre, 2 * kind.splash))
        for tank in world.enemies:
            if not (tank.alive and _within(kind.splash, centre, tank.box.centre)):
                continue
            if kind.chill:
                tank.state(Chill).until = world.tick + kind.chill
            elif tank is not rocket.target:
                hurt(world, tank, _damage(kind, damage, tank), rocket.owner)


def _within(reach: float, here: Point, there: Point) -> bool:
    dx, dy = there.x - here.x, there.y - here.y
    return dx * dx + dy * dy <= reach * reach


def charge_for_bosses(world: World) -> None:
    """Make a boss that reaches the base cost more. `count_leaks` takes the last of those lives."""
    for tank in world.enemies:
        if tank.kind.boss and tank.alive and tank.waypoint == len(tank.route):
            world.siege.lives = max(1, world.siege.lives - BOSS_LEAK + 1)
