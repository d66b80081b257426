"""What must not happen by accident, and what a player must be told."""

from dataclasses import replace

import pygame
import pytest

from game import palette
from game.actions import Button
from game.defence.arsenal import TURRET_KINDS
from game.digest import digest
from game.expedition.landmarks import RADAR
from game.geometry import Box
from game.level import Mode
from game.levels import campaign, parse_level
from game.look.minimap import CHART
from game.replays import recent
from game.scenes import Scene
from game.screen import PANEL_AREA
from game.screens.replay_viewer import GRIP
from game.storage.store import Store
from game.tiles import ICE, WATER
from game.world import Outcome

from .seat import YARD, Seat


def pixels(surface, box):
    return pygame.image.tobytes(surface.subsurface(box), "RGB")


def in_classic(**launch):
    seat = Seat(**launch)
    seat.tap("Enter", "Enter", "Enter", "Enter")
    return seat


@pytest.mark.parametrize("drive", [[Button.UP], *([Button.DOWN] * taps for taps in (1, 4, 9))])
def test_a_partner_who_goes_on_driving_and_firing_in_a_pause_loses_nothing(drive):
    seat = in_classic(players=2)
    world = seat.world
    seat.tap("Escape")
    seat.pad(*drive, Button.FIRE, Button.RIGHT, Button.FIRE, player=1)
    seat.wait(20)
    seat.pad(Button.LEFT, Button.FIRE, player=1)
    assert seat.world is world
    assert seat.showing == ("Play" if drive == [Button.UP] else "Paused")


@pytest.mark.parametrize("path", [["Play"], ["Play", "Classic"], ["Controls"], ["Level editor"]])
def test_a_double_click_presses_one_button(path):
    seat = Seat()
    seat.click(*path[:-1])
    [spot] = [
        item.box.shifted(-20, 0).centre
        for item in seat.game.screen.items()
        if item.label == path[-1]
    ]
    seat.click_at(spot)
    screen = seat.game.screen
    seat.wait(4)
    assert not seat.game.idle  # Or the time for a double click would never run out.
    seat.click_at(spot)
    assert (seat.game.screen, seat.game.unsaved) == (screen, False)


def test_a_later_click_on_the_same_spot_counts():
    seat = Seat()
    spot = seat.game.screen.items()[0].box.shifted(-20, 0).centre
    seat.click_at(spot)
    seat.wait(15)
    seat.click_at(spot)
    assert seat.showing != "ModeChoice"


@pytest.mark.parametrize(("players", "words"), [(1, "You"), (2, "Player 1")])
def test_whoever_shoots_their_own_base_is_warned_and_then_told(players, words):
    seat = in_classic(players=players)
    seat.wait()
    seat.tap("D", "Space")
    seat.wait(10)
    assert "Careful! That is your own base" in seat.words()
    while not seat.world.outcome:
        seat.tap("Space")
    for _ in ("the field", "the tally", "game over"):
        assert f"{words} shot your own base" in seat.words()
        seat.play(bots=False) if seat.game.scene is Scene.PLAY else seat.go_on()


def test_a_base_that_the_enemy_hits_is_blamed_on_no_player():
    rows = "........\n" * 4 + "EE......\n" * 2
    seat = Seat(level=parse_level(f"players: 48,32\nspawns: 0,0\nenemies: 9 basic\n{rows}"))
    seat.world.players[0].lives = 99
    seat.play(bots=False)
    assert "Your base was hit" in seat.words()


def test_a_pause_with_the_grid_on_says_that_it_is_a_pause():
    seat = in_classic()
    seat.tap("G", "Escape")
    assert {"PAUSED", "Esc: go on"} <= set(seat.words())
    seat.tap("Escape")
    assert seat.showing == "Play"


def test_the_panel_advertises_no_debug_key():
    words = in_classic().words()
    assert "Pause" in words and "Shapes" not in words


def test_a_large_classic_map_has_a_chart_with_the_player_on_it():
    seat = Seat(level=replace(YARD, rows=("." * 60,) * 52))
    seat.tap("Enter")
    before = pixels(seat.frame(), CHART)
    assert bytes(palette.GOLD) in before
    seat.hold("D", 20)
    assert pixels(seat.frame(), CHART) != before


def test_how_to_play_explains_the_base_water_ice_and_turrets():
    seat = Seat()
    seat.click("Play", "How to play")
    words = []
    for _ in range(4):
        words += seat.words()
        seat.click("Page")
    kinds = [WATER, ICE, *TURRET_KINDS.values()]
    assert {"Yours: never shoot", *(kind.about or "?" for kind in kinds)} <= set(words)


def test_the_tally_has_a_row_for_buildings():
    seat = Seat(level=YARD)
    seat.tap("Enter")
    seat.world.players[0].kills[RADAR.name], seat.world.outcome = 3, Outcome.WON
    seat.play(bots=False)
    seat.wait(100)
    assert seat.words().count("2400") == 2  # The row, and the total.


def watching(ticks, **launch):
    seat = Seat(level=campaign(Mode.CLASSIC)[0], **launch)
    seat.play(ticks)
    world = seat.world
    seat.game.close()
    later = Seat()
    later.click("Replays")
    later.tap("Enter")
    return later, later.game.screen.program.playback, world


def test_the_controls_of_a_replay_cover_neither_players_card():
    seat, playback, _ = watching(30, players=2)
    seat.tap("Enter")
    cards = Box(PANEL_AREA.x, 0, PANEL_AREA.w, 96 + 48 + 45)
    assert pixels(seat.frame(), cards) == pixels(seat.offscreen.frame(playback.match.draw), cards)


def test_a_replay_can_be_sought_to_and_fro_and_ends_on_its_score():
    seat, playback, world = watching(600)
    seat.wait(299)
    seat.tap("Enter")
    middle = playback.position, digest(playback.match.world)
    seat.tap("Right")
    assert playback.position == middle[0] + 150
    seat.tap("Left")
    assert (playback.position, digest(playback.match.world)) == middle
    seat.tap("Left", "Left", "Left")
    assert playback.position == 0
    seat.click_at(GRIP.centre)
    assert playback.position == 300
    seat.tap("9", "Enter")
    seat.wait(61)
    assert playback.finished and not playback.complaint
    assert f"{world.players[0].score} points" in seat.words()


def test_the_list_shows_score_and_result_and_a_kept_game_outlasts_the_others(monkeypatch):
    monkeypatch.setattr(recent, "MOST_KEPT", 1)
    seat = Seat(level=YARD)
    seat.play()
    points = seat.world.players[0].score
    seat = Seat()
    seat.click("Replays", "Keep")
    assert {"Yard", "Won", str(points), "Kept"} <= set(seat.words())
    for ticks in (1, 2):
        watching(ticks)
    games = recent.recent_games(Store(pytest.fail))
    assert [recent.summary_of(path).result for path in games] == ["Left", "Won"]
