"""The options that change how the game is shown, and never how it goes."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.browser.session import Session
from game.digest import digest
from game.screen import SCREEN

from .seat import YARD, Seat


def change(seat, label, *keys):
    while seat.game.screen.focused.label != label:
        seat.tap("Down")
    seat.tap(*keys)


def frames_to_tick_90(*speed_keys):
    seat = Seat(level=YARD)
    seat.tap("Enter", "Escape")
    seat.click("Options")
    change(seat, "Game speed", *speed_keys)
    assert seat.game.speed == 1
    seat.tap("Escape", "Escape")
    frames = 0
    while seat.world.tick < 90:
        seat.console.advance(1 / 60)
        frames += 1
    return frames, digest(seat.world)


def test_a_slower_game_is_the_same_game_in_more_frames():
    usual_frames, usual_digest = frames_to_tick_90("Right")
    slow_frames, slow_digest = frames_to_tick_90(*["Left"] * 5)
    assert slow_frames == pytest.approx(2 * usual_frames, abs=2)
    assert slow_digest == usual_digest


def test_whole_pixels_give_the_largest_whole_scale_in_the_middle_of_any_window():
    seat = Seat()
    seat.click("Options")
    change(seat, "Whole pixels", "Right")

    @settings(derandomize=True, deadline=None, database=None)
    @given(st.integers(288, 4000), st.integers(216, 3000))
    def check(width, height):
        scale, left, top = seat.console.fit(width, height)
        assert scale == min(width // SCREEN.w, height // SCREEN.h)
        assert abs(width - 2 * left - scale * SCREEN.w) <= 2
        assert abs(height - 2 * top - scale * SCREEN.h) <= 2

    check()


def test_a_page_is_asked_for_its_size_again_when_the_scaling_changes():
    seat = Seat()
    page = Session(seat.console)
    assert page.frame(0, [["size", 800, 600]])["fit"] == (2.75, 4, 3)
    seat.click("Options")
    change(seat, "Whole pixels", "Right")
    assert page.frame(0, [])["refit"]
    frame = page.frame(0, [["size", 800, 600]])
    assert (frame["fit"], frame["refit"]) == ((2, 112, 84), False)
