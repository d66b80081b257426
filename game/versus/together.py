"""The stages let tanks and bullets act one after the other, so the first in a list wins a tie.

Here each of them acts on the world as it was, and clashes are settled afterwards, for both alike.
"""

from collections.abc import Callable, Sequence

from game.entities import Bullet, Tank
from game.events import Event
from game.geometry import Box
from game.steps import HitHandler, Step
from game.versus.rounds import Hurt, Overlaps
from game.world import World


def clear_of_rival(world: World, tank: Tank, box: Box, overlaps: Overlaps) -> bool:
    """Return whether `box` is clear of where the other tanks stood when this tick began."""
    for other in world.tanks:
        if other is not tank and overlaps(box, other.previous):
            return False
    return True


def undo_crashes(world: World, overlaps: Overlaps) -> None:
    """Put back any tanks that have both driven onto the same ground."""
    crashed = [
        tank
        for tank in world.tanks
        for other in world.tanks
        if other is not tank and overlaps(tank.box, other.box)
    ]
    for tank in crashed:
        tank.box, tank.blocked = tank.previous, True


def collect_uncontested(world: World, collect: Step, overlaps: Overlaps) -> None:
    """Run `collect`, but nobody gets a pick-up while both tanks are touching it."""
    if world.pick_ups:
        contested = [
            pick_up
            for pick_up in world.pick_ups
            if sum(overlaps(tank.box, pick_up.box) for tank in world.tanks) > 1
        ]
        world.pick_ups = [pick_up for pick_up in world.pick_ups if pick_up not in contested]
        collect(world)
        world.pick_ups += contested


def stop_at_rival(world: World, bullet: Bullet, overlaps: Overlaps) -> None:
    """Stop a bullet at a tank of the other side. The harm is done once all have flown."""
    if _struck(world, bullet, overlaps):
        bullet.alive = False


def hurt_rival(world: World, bullet: Bullet, overlaps: Overlaps, hurt: Hurt) -> None:
    """Hurt the tank at which a bullet has stopped, if there is one."""
    if tank := _struck(world, bullet, overlaps):
        hurt(world, tank, bullet.damage, bullet.owner)


def _struck(world: World, bullet: Bullet, overlaps: Overlaps) -> Tank | None:
    for tank in world.tanks:
        if tank.player is not bullet.owner.player and overlaps(bullet.box, tank.box) and tank.alive:
            return tank
    return None


def exchange_fire(
    world: World,
    move_bullets: Step,
    impacts: Sequence[HitHandler],
    trail: Callable[[Bullet], Box],
    overlaps: Overlaps,
) -> None:
    """Let every bullet fly. Those whose trails cross cancel, and the rest meet the `impacts`."""
    flying = list(world.bullets)
    move_bullets(world)
    for bullet in flying:
        opposed = [other for other in flying if other.owner.player is not bullet.owner.player]
        if opposed and any(overlaps(trail(bullet), trail(other)) for other in opposed):
            bullet.alive = False
            world.announce(Event.BULLETS_CANCELLED, bullet.box)
        elif not bullet.alive:
            for handle in impacts:
                handle(world, bullet)
    world.bullets = [bullet for bullet in world.bullets if bullet.alive]
