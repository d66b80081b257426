"""Bursts, explosions and sparkles."""

from game.canvas import Canvas
from game.effects import EFFECT_OF, Effect
from game.errors import NotWrittenYet
from game.geometry import Point
from game.world import World


def update_effects(world: World) -> None:
    """Age the effects in `world.effects`, drop the finished ones, then start this tick's.

    Each effect's `age` goes up by 1, and it is finished once that reaches its `kind.duration`.
    The others stay in their old order.

    `world.events` lists this tick's `(event, box)` pairs. For each event that `EFFECT_OF` has a
    kind for, add an `Effect(kind, centre)` at the centre of the box. New effects come last, in the
    order of their events, and have an age of 0. Leave `world.events` as it is.
    """
    raise NotWrittenYet("update_effects")


def draw_effect(canvas: Canvas, effect: Effect) -> None:
    """Draw the current frame of an effect, as a circle around `effect.centre`.

    Its `kind` has one of `colors` for each frame, and each frame lasts `ticks_per_frame` ticks of
    the effect's `age`. The circle's *diameter* grows in equal steps, from half of `kind.size` in
    the first frame to all of it in the last.

    If `kind.core` is not None, draw a circle of that colour on top, half as wide.
    """
    raise NotWrittenYet("draw_effect")
