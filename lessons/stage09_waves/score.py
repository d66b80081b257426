"""Points, and the extra life that they earn."""

from game.entities import Player
from game.errors import NotWrittenYet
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
    raise NotWrittenYet("add_points")


def credit_kills(world: World) -> None:
    """Reward the players for the enemies that they destroyed in this tick.

    Those are the tanks in `world.tanks` that are not `alive`, and whose `killer` is a tank with
    a `player`. For each, `add_points` for its `kind.points`, and add 1 to that player's
    `kills[name]` for its `kind.name`. A `killer` may be None, and then nobody is rewarded.
    """
    raise NotWrittenYet("credit_kills")
