"""An expedition: building it from a Tiled map, and finding the way out."""

from game.entities import Exit, Mood, PickUp, new_tank
from game.errors import NotWrittenYet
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
    raise NotWrittenYet("make_entity")


def judge_expedition(world: World) -> None:
    """Set `world.outcome` when the expedition is over. Once it is not None, change nothing.

    - It is `Outcome.LOST` if none of `world.players` has any `lives`.
    - Otherwise it is `Outcome.WON` if the `tank` of any player overlaps the `box` of any of
      `world.exits`. A player's tank may be None. But the exits are locked if there are any
      `world.bosses`. Other enemies do not matter.
    """
    raise NotWrittenYet("judge_expedition")
