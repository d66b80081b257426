"""Explosions and sparkles. They are for show: no rule looks at them."""

from dataclasses import dataclass
from functools import cached_property

from game import palette
from game.events import Event
from game.geometry import Point
from game.palette import Color


@dataclass(frozen=True)
class EffectKind:
    """A short animation with one colour for each frame."""

    name: str
    size: float
    """Its width in the last frame."""
    ticks_per_frame: int
    colors: tuple[Color, ...]
    core: Color | None = None

    @cached_property
    def duration(self) -> int:
        """How many ticks it lasts."""
        return len(self.colors) * self.ticks_per_frame


BURST = EffectKind("burst", 8, 3, (palette.YELLOW, palette.ORANGE, palette.RED))
EXPLOSION = EffectKind(
    "explosion",
    24,
    3,
    (palette.WHITE, palette.YELLOW, palette.ORANGE, palette.RED, palette.MAROON),
    core=palette.WHITE,
)
SPARKLE = EffectKind("sparkle", 16, 4, (palette.WHITE, palette.BLUE, palette.WHITE, palette.BLUE))

EFFECT_OF: dict[str, EffectKind] = {
    Event.WALL_HIT: BURST,
    Event.BULLETS_CANCELLED: BURST,
    Event.TANK_HURT: BURST,
    Event.SHIELD_HIT: BURST,
    Event.ROCKET_HIT: BURST,
    Event.ENEMY_DESTROYED: EXPLOSION,
    Event.PLAYER_DESTROYED: EXPLOSION,
    Event.BASE_DESTROYED: EXPLOSION,
    Event.LEAK: EXPLOSION,
    Event.SPAWN: SPARKLE,
    Event.TURRET_BUILT: SPARKLE,
}
"""The events that show on the field, and how."""


@dataclass(slots=True, eq=False)
class Effect:
    """One animation in progress. `age` counts the ticks since it began."""

    kind: EffectKind
    centre: Point
    age: int = 0
