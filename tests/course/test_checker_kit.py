"""The kit that checkers are written with."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.kit import PixelCanvas, draw_world, expect, expect_picture, scene
from course.problems import Problem
from game.geometry import Box, Direction, Point
from game.palette import BLUE, RED
from game.tiles import BRICK, Part, Tile

AREA = Box(0, 0, 12, 12)
halves = st.integers(-8, 30).map(lambda number: number / 2)
lengths = st.integers(0, 20).map(lambda number: number / 2)


def test_a_scene_is_drawn_as_it_was_written():
    text = "> > . [\n> > l l\nW { l l"
    world = scene(text)
    player, enemy = world.tanks
    assert (player.box, player.facing) == (Box(0, 0, 16, 16), Direction.RIGHT)
    assert world.players[0].tank is player
    assert (enemy.box.x, enemy.box.y, enemy.is_enemy) == (16, 8, True)
    assert world.terrain.tiles[0][3] == Tile(BRICK, Part.LEFT)
    assert draw_world(world) == text


@pytest.mark.parametrize(
    "yours, expected", [((1, 2), [1, 2]), (0.1 + 0.2, 0.3), (Point(1.0, 2), Point(1, 2))]
)
def test_expect_accepts_what_the_game_would(yours, expected):
    assert expect(yours, expected, "Tried.", "Advice.") is None


@pytest.mark.parametrize(
    "yours, expected, cause",
    [
        ((1, 2), Point(1, 2), "This has to be a Point, not a tuple."),
        (None, False, "Advice."),
        ([1], [1, 2], "Advice."),
        (7, 8, "One short."),
    ],
)
def test_expect_picks_the_advice(yours, expected, cause):
    with pytest.raises(Problem) as failure:
        expect(yours, expected, "Tried.", "Advice.", mistakes=[(7, "One short.")])
    assert failure.value.cause == cause


@settings(max_examples=50, derandomize=True, deadline=None)
@given(halves, halves, lengths, lengths, lengths)
def test_other_calls_that_give_the_same_picture_are_equal(x, y, left, right, height):
    whole, pieces = PixelCanvas(AREA), PixelCanvas(AREA)
    whole.rect(Box(x, y, left + right, height), RED)
    pieces.place(Point(x, y), AREA)
    pieces.rect(Box(left, 0, right, height), RED)
    piece = Box(0, 0, left, height)
    pieces.picture("left", piece, lambda canvas: canvas.rect(piece, RED))
    assert pieces.rows == whole.rows


def test_clipping_and_remembering():
    canvas = PixelCanvas(AREA)
    canvas.place(Point(0, 0), Box(0, 0, 6, 12))
    for color, shown in ((RED, RED), (BLUE, RED)):
        canvas.picture("key", AREA, lambda inner, color=color: inner.circle(Point(6, 6), 4, color))
        assert [canvas.color_at(x, 6) for x in (1, 5, 7)] == [None, shown, None]


def test_a_different_picture_is_shown_beside_the_right_one():
    yours, expected = PixelCanvas(Box(0, 0, 3, 1)), PixelCanvas(Box(0, 0, 3, 1))
    yours.rect(Box(1, 0, 1, 1), RED)
    expected.rect(Box(0, 0, 1, 1), RED)
    with pytest.raises(Problem, match=r"R \. \. +\. R \."):
        expect_picture(yours, expected, "Tried.", "Advice.")


def test_a_shade_of_a_colour_is_named_in_words():
    yours, expected = PixelCanvas(Box(0, 0, 2, 2)), PixelCanvas(Box(0, 0, 2, 2))
    expected.rect(Box(0, 0, 2, 2), (131, 106, 43))
    with pytest.raises(Problem, match="d dark GOLD"):
        expect_picture(yours, expected, "A tread.", "Draw it.")
