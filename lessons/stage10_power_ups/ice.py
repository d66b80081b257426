"""Ice, on which letting go of the keys does not stop a tank."""

from game.actions import Action
from game.errors import NotWrittenYet
from game.tiles import ICE
from game.world import World

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import tiles_under

SLIDE_DISTANCE = 28


def slide_on_ice(world: World) -> None:
    """Keep the `tank` of each of `world.players` going on ice. That tank may be None.

    A tank is on ice if the `kind` of any tile under its box is `ICE`.

    - Off the ice, its `slide` is 0.
    - On ice with an `action.direction`, its `slide` is `SLIDE_DISTANCE`.
    - On ice without one, if its `slide` is above 0, take its `kind.speed` off that, and make
      it drive on: `tank.action._replace(direction=...)` gives the same action, but steering the
      way the tank is `facing`.
    """
    raise NotWrittenYet("slide_on_ice")
