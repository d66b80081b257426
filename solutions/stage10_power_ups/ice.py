"""Ice, on which letting go of the keys does not stop a tank."""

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
    for player in world.players:
        tank = player.tank
        if tank is None:
            continue
        kinds = [tile_at(world.terrain, col, row).kind for col, row in tiles_under(tank.box)]
        if ICE not in kinds:
            tank.slide = 0
        elif tank.action.direction is not None:
            tank.slide = SLIDE_DISTANCE
        elif tank.slide > 0:
            tank.slide -= tank.kind.speed
            tank.action = tank.action._replace(direction=tank.facing)
