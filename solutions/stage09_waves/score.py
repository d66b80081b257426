"""Points, and the extra life that they earn."""

from game.entities import Player
from game.events import Event
from game.players import start_box
from game.world import World

EXTRA_LIFE_SCORE = 20_000


def add_points(world: World, player: Player, points: int) -> None:
    """Add `points` to `player.score`.

    A player whose score is now `EXTRA_LIFE_SCORE` or more gets 1 more of `lives`, but only once in
    a game: `player.earned_extra_life` remembers that. When they do, call
    `world.announce(Event.EXTRA_LIFE, start_box(world, player))`.
    """
    player.score += points
    if player.score >= EXTRA_LIFE_SCORE and not player.earned_extra_life:
        player.earned_extra_life = True
        player.lives += 1
        world.announce(Event.EXTRA_LIFE, start_box(world, player))


def credit_kills(world: World) -> None:
    """Reward the players for the enemies that they destroyed in this tick.

    Those are the tanks in `world.tanks` that are not `alive`, and whose `killer` is a tank with
    a `player`. For each, `add_points` for its `kind.points`, and add 1 to that player's
    `kills[name]` for its `kind.name`. A `killer` may be None, and then nobody is rewarded.
    """
    for tank in world.tanks:
        if not tank.alive and tank.killer is not None and tank.killer.player is not None:
            player = tank.killer.player
            add_points(world, player, tank.kind.points)
            player.kills[tank.kind.name] += 1
