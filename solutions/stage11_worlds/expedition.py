"""An expedition: building it from a Tiled map, and finding the way out."""

from game.entities import Exit, Mood, PickUp, new_tank
from game.expedition.kinds import EXPEDITION_HEALTH, PICK_UP_KINDS, Entity
from game.geometry import TANK_SIZE, Box, Direction, Point
from game.kinds import ENEMY_KINDS
from game.level import MapObject
from game.world import Outcome, World

from ..stage04_collisions.boxes import overlaps


def make_entity(thing: MapObject) -> Entity | None:
    """Return a new entity for an object of a map, going by the name in `thing.kind`.

    `thing.x` and `thing.y` are its top left corner, and every entity is `TANK_SIZE` square.

    - A name in `ENEMY_KINDS` gives `new_tank(kind, corner, facing)`, facing down. Its `mood` is
      `Mood.HUNT`, and its `health` and `max_health` are what `EXPEDITION_HEALTH` has for the name.
    - A name in `PICK_UP_KINDS` gives `PickUp(name, box)`.
    - `"exit"` gives `Exit(box)`.
    - `"player"` gives None, because the players are on the field already.
    - For any other name, raise a `ValueError` whose message has that name in it.
    """
    box = Box(thing.x, thing.y, TANK_SIZE, TANK_SIZE)
    if thing.kind in ENEMY_KINDS:
        tank = new_tank(ENEMY_KINDS[thing.kind], Point(thing.x, thing.y), Direction.DOWN)
        tank.mood = Mood.HUNT
        tank.health = tank.max_health = EXPEDITION_HEALTH[thing.kind]
        return tank
    if thing.kind in PICK_UP_KINDS:
        return PickUp(thing.kind, box)
    if thing.kind == "exit":
        return Exit(box)
    if thing.kind == "player":
        return None
    raise ValueError(f"There is no such thing as a {thing.kind}.")


def judge_expedition(world: World) -> None:
    """Set `world.outcome` when the expedition is over. Once it is not None, change nothing.

    - It is `Outcome.LOST` if none of `world.players` has any `lives`.
    - Otherwise it is `Outcome.WON` if the `tank` of any player overlaps the `box` of any of
      `world.exits`. A player's tank may be None. But the exits are locked if there are any
      `world.bosses`. Other enemies do not matter.
    """
    if world.outcome is not None:
        return
    if all(player.lives <= 0 for player in world.players):
        world.outcome = Outcome.LOST
        return
    for player in world.players:
        for way_out in world.exits:
            if player.tank and overlaps(player.tank.box, way_out.box) and not world.bosses:
                world.outcome = Outcome.WON
