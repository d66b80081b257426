"""What the rules announce during a tick, for effects and sound to react to."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.geometry import Box


class Event(StrEnum):
    """Something that happened."""

    SHOT = auto()
    WALL_HIT = auto()
    TILE_DAMAGED = auto()
    BULLETS_CANCELLED = auto()
    TANK_HURT = auto()
    SHIELD_HIT = auto()
    ENEMY_DESTROYED = auto()
    PLAYER_DESTROYED = auto()
    BASE_DESTROYED = auto()
    SPAWN = auto()
    PICK_UP_DROPPED = auto()
    PICK_UP_TAKEN = auto()
    EXTRA_LIFE = auto()
    TURRET_BUILT = auto()
    BUILD_REFUSED = auto()
    ROCKET_LAUNCHED = auto()
    ROCKET_HIT = auto()
    LEAK = auto()
    WAVE_STARTED = auto()
    WAVE_ENDED = auto()


class Announcement(NamedTuple):
    """An event, and the box of the thing that it happened to."""

    event: Event | str
    box: Box
