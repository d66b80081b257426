"""Turrets that pick their own targets, and rockets that follow them."""

from collections.abc import Sequence
from math import dist, sqrt

from game.defence.model import ROCKET_SIZE, ROCKET_SPEED, Rocket, Turret
from game.entities import Tank
from game.errors import NotWrittenYet
from game.events import Event
from game.geometry import Box, Point
from game.world import World

from ..stage08_kills.combat import hurt
from .convoys import step_towards

WOUND_WEIGHT = 0.1


def choose_target(turret: Turret, tanks: Sequence[Tank]) -> Tank | None:
    """Return the one of `tanks` that a turret should fire at, or None if there is none.

    A tank counts if it `is_enemy`, is `alive`, and the centre of its `box` is at most
    `turret.model.range` from the centre of `turret.box`, in a straight line.

    Of those, pick the one with the highest `waypoint + WOUND_WEIGHT * (1 - health / max_health)`:
    the furthest along its route, and then the most damaged. In a tie, pick the first in `tanks`.
    """
    raise NotWrittenYet("choose_target")


def run_turret(world: World, turret: Turret) -> None:
    """Let a turret cool down for one tick, and fire if it can.

    First take 1 off its `cooldown`, unless it is 0. If it is now 0, `choose_target` among
    `world.tanks`. Without a target, the turret stays ready. With one:

    - add `Rocket(box, target, damage, owner)` to `world.rockets`. Its box is `ROCKET_SIZE` square,
      around the centre of `turret.box`. It has the `damage` of `turret.model`, and the turret's
      `owner`;
    - set the `cooldown` to the model's `cooldown_ticks`, and `aim` to the target's centre;
    - call `world.announce(Event.ROCKET_LAUNCHED, box)` with the rocket's box.
    """
    raise NotWrittenYet("run_turret")


def fly_rocket(world: World, rocket: Rocket) -> None:
    """Move a rocket for one tick, over walls and other tanks alike.

    If its `target` is no longer `alive`, set the rocket's `alive` to False and do nothing else.

    Otherwise the centre of its `box` takes one `step_towards` the centre of the target's box, of
    `ROCKET_SPEED` pixels. If that lands it there, it hits: set its `alive` to False, `hurt` the
    target by its `damage` with its `owner` as the attacker, and call
    `world.announce(Event.ROCKET_HIT, box)` with its new box. Leave it in `world.rockets`.
    """
    raise NotWrittenYet("fly_rocket")
