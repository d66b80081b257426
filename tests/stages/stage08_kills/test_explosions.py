"""Checkers for `explosions.py`."""

import pytest

from course.kit import PixelCanvas, expect, expect_picture, fail, scene, task
from game import palette
from game.effects import BURST, EFFECT_OF, EXPLOSION, SPARKLE, Effect, EffectKind
from game.events import Event
from game.geometry import Box, Point

HERE, THERE = Point(20, 30), Point(50, 10)
TANK = Box(16, 32, 16, 16)


def lines(effects):
    rows = [f"{kind.name} at {tuple(centre)}, age {age}" for kind, centre, age in effects]
    return "\n".join(rows) or "no effects"


def expect_effects(code, before, events, after, advice, mistakes=()):
    """Effects are given as (kind, centre, age), and events as (event, box)."""
    world = scene(".")
    world.effects = [Effect(*effect) for effect in before]
    for event, box in events:
        world.announce(event, box)
    code.update_effects(world)

    def picture():
        lasts = [f"{lines([effect])} of {effect[0].duration}" for effect in before]
        return "\n".join(lasts + [f"Event.{event.name} at {box}" for event, box in events])

    situation = "The world has these effects and events."
    yours = [(effect.kind, effect.centre, effect.age) for effect in world.effects]
    if not all(isinstance(centre, Point) for _, centre, _ in yours):
        fail(situation, "An effect's centre is a `Point`, such as `box.centre`.", picture=picture)
    question = f"{situation} Which effects has it afterwards?"
    expect(yours, after, question, advice, mistakes=mistakes, picture=picture, draw=lines)
    expect(
        list(map(tuple, world.events)),
        events,
        f"{situation} Which events has it afterwards?",
        "Leave `world.events` as it is: the sounds are played from it later.",
        picture=picture,
    )


@task("update_effects")
def test_effects_grow_older(code):
    before = [(BURST, HERE, 0), (EXPLOSION, THERE, 10)]
    after = [(BURST, HERE, 1), (EXPLOSION, THERE, 11)]
    advice = "Each effect's `age` goes up by 1. Each has the `duration` of its own kind."
    expect_effects(code, before, [], after, advice)


@task("update_effects")
def test_an_effect_ends_when_its_age_reaches_its_duration(code):
    advice = "An effect whose new age equals its duration is finished, and a younger one stays."
    expect_effects(code, [(BURST, HERE, 7), (BURST, THERE, 8)], [], [(BURST, HERE, 8)], advice)


@task("update_effects")
def test_neighbours_in_the_list_both_end(code):
    before = [(BURST, HERE, 8), (SPARKLE, THERE, 15), (EXPLOSION, HERE, 3)]
    advice = (
        "Every effect ages, and every finished one goes. Do you remove from the list while you "
        "loop over it? That skips the next item."
    )
    expect_effects(code, before, [], [(EXPLOSION, HERE, 4)], advice)


@task("update_effects")
def test_an_event_starts_an_effect(code):
    mistakes = [
        (
            [(EXPLOSION, (24, 40), 1)],
            "A new effect has an age of 0. Do you age the old ones before you add it?",
        ),
        ([(EXPLOSION, (16, 32), 0)], "That is the corner of the box. Use its `centre`."),
    ]
    advice = "`EFFECT_OF[event]` is the kind. Append an `Effect` of it to `world.effects`."
    after = [(EXPLOSION, (24, 40), 0)]
    expect_effects(code, [], [(Event.ENEMY_DESTROYED, TANK)], after, advice, mistakes)


@task("update_effects")
def test_new_effects_come_last_and_some_events_have_none(code):
    events = [(Event.SPAWN, TANK), (Event.SHOT, TANK), (Event.WALL_HIT, Box(0, 6, 4, 4))]
    after = [(EXPLOSION, HERE, 3), (SPARKLE, (24, 40), 0), (BURST, (2, 8), 0)]
    advice = "Skip the events that are not in `EFFECT_OF`, and append the others' effects in order."
    expect_effects(code, [(EXPLOSION, HERE, 2)], events, after, advice)


@task("update_effects")
def test_the_same_event_twice_starts_two(code):
    advice = "Each event starts an effect of its own, even if another is just like it."
    expect_effects(code, [], [(Event.SPAWN, TANK)] * 2, [(SPARKLE, (24, 40), 0)] * 2, advice)


@task("update_effects")
def test_a_long_effect_ends_too(code):
    smoke = EffectKind("smoke", 8, 150, (palette.GREY, palette.SLATE))
    advice = (
        "Large numbers follow the same rule as small ones. Do you compare them with `is`? That "
        "fails above 256: use `==`."
    )
    expect_effects(code, [(smoke, HERE, 299)], [], [], advice)


@task("update_effects")
def test_any_effects_and_events(code, rng):
    for _ in range(20):
        before = [
            (kind, Point(rng.randrange(99), 8), kind.duration - rng.randint(1, 4))
            for kind in rng.choices([BURST, EXPLOSION, SPARKLE], k=rng.randint(0, 4))
        ]
        events = [
            (event, Box(rng.randrange(99), rng.randrange(99), 4, 16))
            for event in rng.choices(list(Event), k=rng.randint(0, 4))
        ]
        old = [(kind, at, age + 1) for kind, at, age in before if kind.duration - age > 1]
        new = [(EFFECT_OF[e], (box.x + 2, box.y + 8), 0) for e, box in events if e in EFFECT_OF]
        advice = (
            "The old effects are 1 older, less the finished ones. After them comes one for each "
            "event that `EFFECT_OF` names."
        )
        expect_effects(code, before, events, old + new, advice)


def expect_frame(code, kind, age, diameter, color, advice, mistakes=(), centre=HERE):
    """Expect a circle and its core. `mistakes` are (diameter, core's diameter, advice)."""
    area = Box.around(centre, kind.size + 4)

    def painted(outer, inner):
        canvas = PixelCanvas(area)
        canvas.circle(centre, outer / 2, color)
        if kind.core:
            canvas.circle(centre, inner / 2, kind.core)
        return canvas

    yours = PixelCanvas(area)
    code.draw_effect(yours, Effect(kind, centre, age))
    expect_picture(
        yours,
        painted(diameter, diameter / 2),
        f"An effect of size {kind.size} has {len(kind.colors)} frames of {kind.ticks_per_frame} "
        f"ticks, and {'a' if kind.core else 'no'} core. At age {age} it is {diameter:g} px wide.",
        advice,
        mistakes=((painted(outer, inner), words) for outer, inner, words in mistakes),
    )


@task("draw_effect")
def test_the_first_frame_is_half_size(code):
    mistakes = [(8, 0, "It is double the size. `canvas.circle` wants a radius: half the diameter.")]
    advice = "The first frame has the first of the `colors`, and is half of `kind.size` wide."
    expect_frame(code, BURST, 0, 4, palette.YELLOW, advice, mistakes)


@task("draw_effect")
def test_a_frame_lasts_several_ticks(code):
    advice = "This is still the first frame. Colour and size change only when the frame does: `//`."
    expect_frame(code, BURST, 2, 4, palette.YELLOW, advice)


@task("draw_effect")
@pytest.mark.parametrize(
    "age, diameter, color", [(6, 8, palette.RED), (8, 8, palette.RED), (3, 6, palette.ORANGE)]
)
def test_it_grows_to_full_size(code, age, diameter, color):
    short = "It grows too slowly. From the first of 3 frames to the last there are only 2 steps."
    mistakes = [(4 + 4 * (age // 3) / 3, 0, short)]
    advice = "Each frame has its own colour, and the width goes in equal steps from half to all."
    expect_frame(code, BURST, age, diameter, color, advice, mistakes)


@task("draw_effect")
@pytest.mark.parametrize(
    "age, diameter, color", [(3, 15, palette.YELLOW), (14, 24, palette.MAROON)]
)
def test_an_explosion_has_a_core(code, age, diameter, color):
    mistakes = [
        (
            diameter,
            0,
            "The core does not show. Do you draw it, and after the big circle, so that it is on "
            "top?",
        ),
        (diameter, 12, "The core grows too: it is half as wide as this frame's circle."),
    ]
    advice = (
        "Use this kind's own size and number of frames. Its core is half as wide as the circle."
    )
    expect_frame(code, EXPLOSION, age, diameter, color, advice, mistakes)


@task("draw_effect")
def test_a_size_may_be_odd(code):
    kind = EffectKind("odd", 11, 1, (palette.RED, palette.SKY))
    expect_frame(
        code,
        kind,
        1,
        11,
        palette.SKY,
        "Do you round the size, or halve it with `//`? Half a pixel counts.",
    )


@task("draw_effect")
def test_kinds_that_someone_adds_later(code, rng):
    rainbow = [palette.RED, palette.GOLD, palette.LIME, palette.SKY, palette.VIOLET, palette.TEAL]
    for _ in range(12):
        colors = tuple(rng.sample(rainbow, rng.randint(2, 6)))
        steps, ticks = len(colors) - 1, rng.randint(1, 5)
        growth = rng.choice([2, 3]) if steps < 5 else 2
        core = rng.choice([None, palette.INK])
        kind = EffectKind("new", 2 * steps * growth, ticks, colors, core)
        frame = rng.randint(0, steps)
        age, diameter = frame * ticks + rng.randrange(ticks), (steps + frame) * growth
        centre = Point(rng.randrange(200), rng.randrange(200))
        advice = "This is a new kind of effect. Take every number and colour from `effect.kind`."
        expect_frame(code, kind, age, diameter, colors[frame], advice, centre=centre)
