"""Bursts, explosions and sparkles."""

from game.canvas import Canvas
from game.effects import EFFECT_OF, Effect
from game.world import World


def update_effects(world: World) -> None:
    """Age the effects in `world.effects`, drop the finished ones, then start this tick's.

    Each effect's `age` goes up by 1, and it is finished once that reaches its `kind.duration`.
    The others stay in their old order.

    `world.events` lists this tick's `(event, box)` pairs. For each event that `EFFECT_OF` has a
    kind for, add an `Effect(kind, centre)` at the centre of the box. New effects come last, in the
    order of their events, and have an age of 0. Leave `world.events` as it is.
    """
    for effect in world.effects:
        effect.age += 1
    world.effects = [effect for effect in world.effects if effect.age < effect.kind.duration]
    for event, box in world.events:
        if event in EFFECT_OF:
            world.effects.append(Effect(EFFECT_OF[event], box.centre))


def draw_effect(canvas: Canvas, effect: Effect) -> None:
    """Draw the current frame of an effect, as a circle around `effect.centre`.

    Its `kind` has one of `colors` for each frame, and each frame lasts `ticks_per_frame` ticks of
    the effect's `age`. The circle's *diameter* grows in equal steps, from half of `kind.size` in
    the first frame to all of it in the last.

    If `kind.core` is not None, draw a circle of that colour on top, half as wide.
    """
    kind = effect.kind
    frame = effect.age // kind.ticks_per_frame
    progress = frame / (len(kind.colors) - 1)
    radius = kind.size / 2 * (1 + progress) / 2
    canvas.circle(effect.centre, radius, kind.colors[frame])
    if kind.core is not None:
        canvas.circle(effect.centre, radius / 2, kind.core)
