"""A window keeps what has not changed. Each frame must still look as if it were drawn afresh."""

from functools import partial
from random import Random

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import palette
from game.bots.autoplay import Autoplay
from game.desktop.offscreen import Offscreen
from game.engine.match import Match
from game.errors import NotWrittenYet
from game.geometry import Box, Point
from game.level import Mode
from game.levels import campaign
from game.look.feedback import Feedback
from game.screen import FIELD_AREA, SCREEN
from game.steps import if_written
from solutions.stage11_worlds import wiring as stage11
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE

COLORS = [palette.RED, palette.BLUE, palette.GOLD, palette.GREEN, palette.WHITE]
PLACES = [(Point(0, 0), SCREEN), (Point(0, 0), Box(50, 50, 99, 99)), (Point(-7.3, 4), FIELD_AREA)]


def pixels(screen, draw):
    return pygame.image.tobytes(screen.frame(draw), "RGB")


def afresh(draw, scale):
    return pixels(Offscreen(scale, DESKTOP.cut_atlas), draw)


@pytest.mark.parametrize(("mode", "scale"), list(zip(Mode, [2.75, 2, 1.625], strict=True)))
def test_a_game_leaves_no_trails(mode, scale):
    game = Autoplay(CARTRIDGE, campaign(mode)[-1], players=2)
    screen = Offscreen(scale, DESKTOP.cut_atlas)
    for tick in range(600):
        game.tick()
        draw = partial(game.draw, blend=0.5)
        shown = pixels(screen, draw)
        if tick % 20 == 0:
            assert shown == afresh(draw, scale), f"tick {tick}"


def any_stroke(dice):
    """Return one call of a canvas, which may lie partly off the screen."""
    box = Box(dice.randint(-40, 280), dice.randint(-40, 210), *dice.choices([5, 30, 150], k=2))
    color, key = dice.choice(COLORS), dice.random()

    def paint(canvas, opaque):
        if opaque:
            canvas.rect(box, color)
        canvas.circle(box.centre, 4, palette.PINK)

    return dice.choice(
        [
            lambda canvas: canvas.rect(box, color),
            lambda canvas: canvas.shade(box, color, 0.5),
            lambda canvas: canvas.circle(box.centre, box.w / 2, color),
            lambda canvas: canvas.text("TANK", box.x, box.y, color),
            lambda canvas: canvas.sprite("boat", box.x, box.y),
            lambda canvas: canvas.place(*PLACES[int(key * len(PLACES))]),
            lambda canvas: canvas.picture(key, box, partial(paint, opaque=False)),
            *[lambda canvas: canvas.picture(key, box, partial(paint, opaque=True), True)] * 3,
        ]
    )


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**6))
def test_any_drawing_may_come_go_repeat_or_change_its_order(seed):
    dice, screen = Random(seed), Offscreen(2, DESKTOP.cut_atlas)
    strokes = [any_stroke(dice) for _ in range(8)]

    def draw(canvas):
        canvas.picture("backdrop", SCREEN, lambda inner: inner.rect(SCREEN, palette.NAVY), True)
        for stroke in strokes:
            stroke(canvas)

    for _ in range(12):
        assert pixels(screen, draw) == afresh(draw, 2)
        first, second = dice.sample(range(len(strokes)), 2)
        strokes[first] = dice.choice([any_stroke(dice), strokes[first], strokes[second]])
        if dice.random() < 0.3:
            strokes[first], strokes[second] = strokes[second], strokes[first]


@pytest.mark.parametrize("scale", [1.625, 2.75, 3.375])
def test_a_shaking_field_leaves_no_old_pixels_at_its_edge(scale):
    game = Autoplay(CARTRIDGE, campaign(Mode.CLASSIC)[0])
    screen = Offscreen(scale, DESKTOP.cut_atlas)
    for shake in range(12):
        game.tick()
        game.match.world.state(Feedback).shake = shake
        screen.frame(lambda canvas: canvas.rect(SCREEN, (255, 0, 255)))
        frame = screen.frame(game.draw)
        assert pygame.mask.from_threshold(frame, (255, 0, 255), (1, 1, 1)).count() == 0


def test_stage_11_draws_its_whole_map_though_damage_cannot_be_drawn():
    def draw_damage(canvas, world, col, row):
        raise NotWrittenYet("draw_damage")

    def picture(cartridge):
        match = Match(cartridge, campaign(Mode.CLASSIC)[0])
        return afresh(match.draw, 1)

    unfinished = stage11.CARTRIDGE.swap("draw_damage", if_written(draw_damage))
    assert picture(unfinished) == picture(stage11.CARTRIDGE)
