"""Problems are told, but never in the way."""

from game import palette
from game.screens.notices import GLANCE_TICKS, NOTICE_TICKS

from .seat import YARD, Seat


def shows_a_notice(seat):
    return seat.frame().get_at((8, 8))[:3] == palette.MAROON


def test_a_notice_waits_until_the_play_stops():
    seat = Seat(level=YARD)
    seat.tap("Enter")
    seat.game.store.report("The disk is full.")
    seat.wait(NOTICE_TICKS + 1)
    assert seat.showing == "Play" and not shows_a_notice(seat)
    seat.tap("Escape")
    assert seat.showing == "Paused" and shows_a_notice(seat)


def test_a_notice_that_was_never_shown_is_told_on_closing():
    seat = Seat(level=YARD)
    seat.tap("Enter")
    seat.game.store.report("The disk is full.")
    assert seat.game.close() == "The disk is full."


def test_a_key_or_click_dismisses_one_notice_that_has_been_seen_and_chooses_nothing():
    seat = Seat()
    seat.game.store.report("One.")
    seat.game.store.report("Two.")
    seat.wait(GLANCE_TICKS)
    seat.tap("Enter", "X")
    assert list(seat.game.notices.waiting) == ["Two."]
    seat.wait(GLANCE_TICKS)
    seat.click("Options")
    assert seat.showing == "Title" and not shows_a_notice(seat)
