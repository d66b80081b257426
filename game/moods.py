"""How enemies grow bolder as a level goes on."""

from collections.abc import Callable

from game.actions import Action
from game.entities import Mood, Tank
from game.geometry import BULLET_SIZE
from game.steps import Brain
from game.tanks import between_lines
from game.timing import TICKS_PER_SECOND
from game.world import World

MOOD_TICKS = 2 * TICKS_PER_SECOND
BOLD_CHANCE = 0.3
"""How often an enemy that may be bold is. If all always were, nobody could hold them off."""

Pursuit = Callable[[World, Tank, Tank], None]
"""Decides the action of an enemy that is after another tank."""


def boldest_mood(world: World) -> Mood:
    """Return the boldest mood so far: chases start at 26 s on level 1 and at 7 s on level 35."""
    progress = (world.pace - 1) / 34
    seconds = world.tick / TICKS_PER_SECOND
    if seconds >= 50 - 36 * progress:
        return Mood.RAID
    if seconds >= 26 - 19 * progress:
        return Mood.CHASE
    return Mood.WANDER


def change_moods(world: World) -> None:
    """Every two seconds, let each enemy choose between wandering and the boldest mood so far."""
    if world.tick % MOOD_TICKS == 0:
        boldest = boldest_mood(world)
        chance = BOLD_CHANCE + world.pace / 100
        for tank in world.enemies:
            if tank.kind.boss:
                tank.mood = Mood.HUNT
            else:
                tank.mood = boldest if world.rng.random() < chance else Mood.WANDER


def nearest_player(world: World, tank: Tank) -> Tank | None:
    """Return the living player's tank that is nearest to `tank`, if there is one."""
    x, y, _, _ = tank.box
    tanks = [player.tank for player in world.players if player.tank and player.tank.alive]
    return min(tanks, key=lambda each: abs(each.box.x - x) + abs(each.box.y - y), default=None)


def by_mood(wander: Brain, chase: Pursuit, raid: Brain, hunt: Pursuit) -> Brain:
    """Return a brain that does whichever of these an enemy is in the mood for."""

    def give_chase(world: World, tank: Tank) -> None:
        if prey := nearest_player(world, tank):
            chase(world, tank, prey)
        else:
            wander(world, tank)

    def go_hunting(world: World, tank: Tank) -> None:
        prey = nearest_player(world, tank)
        # A ram is not an action, so `hold_frozen` could not overrule it afterwards.
        if prey is None or world.freeze_timer > 0:
            wander(world, tank)
            return
        hunt(world, tank, prey)
        if tank.action.fire and _shielded_by_base(world, tank, prey):
            chase(world, tank, prey)
        elif tank.action.fire and tank.action.direction is not tank.facing:
            _line_up(tank)

    brains = {Mood.WANDER: wander, Mood.CHASE: give_chase, Mood.RAID: raid, Mood.HUNT: go_hunting}

    def think(world: World, tank: Tank) -> None:
        brains[tank.mood](world, tank)

    return think


def _shielded_by_base(world: World, tank: Tank, prey: Tank) -> bool:
    # Where the enemies are not after the base it cannot fall, and a hunter would fire for ever.
    base = world.level.base
    if base is None or world.mode.has_queue:
        return False
    (x, y), (prey_x, prey_y) = tank.box.centre, prey.box.centre
    middle, reach = base.centre, (base.w + BULLET_SIZE) / 2
    if abs(prey_x - x) > abs(prey_y - y):
        return min(x, prey_x) < middle.x < max(x, prey_x) and abs(middle.y - y) < reach
    return min(y, prey_y) < middle.y < max(y, prey_y) and abs(middle.x - x) < reach


def _line_up(tank: Tank) -> None:
    # Turning here would snap the hunter out of the line of fire, and it would dither for ever.
    if between_lines(tank):
        tank.action = Action(tank.facing)
