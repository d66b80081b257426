"""The order of a battle, and its accounts."""

from collections.abc import Callable

from game.defence.model import REWARDS, Fate, Record, Report, Rocket, Siege, Turret
from game.entities import Tank
from game.errors import NotWrittenYet
from game.world import World


def run_battle(
    world: World,
    move_enemy: Callable[[World, Tank], None],
    work_turret: Callable[[World, Turret], None],
    move_rocket: Callable[[World, Rocket], None],
) -> None:
    """Run one tick of the battle: all the enemies, then all the turrets, then all the rockets.

    1. Call `move_enemy(world, tank)` for each of `world.enemies` that is `alive`.
    2. Call `work_turret(world, turret)` for each of `world.turrets`. They aim at where the
       enemies are now, and not at where they were.
    3. Call `move_rocket(world, rocket)` for each of `world.rockets`, also those just launched.

    Go through each list in order. Afterwards `world.rockets` holds only those that are still
    `alive`, in their old order.
    """
    raise NotWrittenYet("run_battle")


def pay_rewards(world: World) -> None:
    """Pay for each of `world.enemies` that is not `alive`, whoever or whatever destroyed it.

    `REWARDS` has the reward for its `kind.name`. Add that to `world.siege.money`, and add
    `Record(wave, Fate.KILLED, reward)` to the siege's `log`, with the siege's `wave`.

    Leave the wreck where it is. `remove_dead` takes it away at the end of this tick, so a kill
    pays once, however many rockets were on their way.
    """
    raise NotWrittenYet("pay_rewards")


def combat_report(siege: Siege, wave: int) -> Report:
    """Return the `Report(wave, kills, leaks, earned, money, lives)` for one wave. Change nothing.

    `siege.log` has a record for every enemy of every wave so far, each with a `wave`, a `fate` and
    a `reward`. Of this wave's records, `kills` is how many have `Fate.KILLED`, `leaks` is how many
    have `Fate.LEAKED`, and `earned` is the sum of their rewards. `money` and `lives` are what the
    siege has now.
    """
    raise NotWrittenYet("combat_report")
