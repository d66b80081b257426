"""Stage 12, played: Defence by keyboard, by mouse and by the bot."""

from dataclasses import replace

import pygame
import pytest
from hands import Hands, arena
from hypothesis import given, settings
from hypothesis import strategies as st

from game import palette
from game.actions import Action, Button
from game.bots.autoplay import Autoplay
from game.bots.bot import Bot
from game.defence.model import Report
from game.defence.pointing import WAVE_BUTTON, with_pointer
from game.desktop.offscreen import Offscreen
from game.digest import digest
from game.engine.match import Match
from game.engine.program import Inputs
from game.events import Event
from game.geometry import Point, tank_cells
from game.level import Mode
from game.levels import campaign
from game.levels.bundled import levels_of
from game.modes import DEFENCE
from game.screen import FIELD_AREA
from game.world import Outcome
from solutions.stage11_worlds.desktop import DESKTOP
from solutions.stage12_turrets.wiring import CARTRIDGE

MAPS = levels_of(DEFENCE)
ROAD = arena(
    ("." * 26 + "\n") * 25 + "WWWW" + "." * 22,
    start=(96, 48),
    second=(160, 48),
    mode=Mode.DEFENCE,
    routes=((Point(8, 8), Point(200, 8)),),
    waves=(("basic", "basic"), ("basic",)),
)


def click(hands, x, y):
    hands.console.inputs.pointer = Point(x, y)
    hands.console.click(1, down=True)
    hands.console.click(1, down=False)
    hands.wait(1)


def click_site(hands, col, row):
    click(hands, FIELD_AREA.x + 8 * col + 8, FIELD_AREA.y + 8 * row + 8)


def turrets(world):
    return [(turret.cell, turret.model.level) for turret in world.turrets]


def bot_plays(level):
    game = Autoplay(CARTRIDGE, level)
    while not game.match.world.outcome and game.match.world.tick < 20_000:
        game.tick()
    return game.match.world


@pytest.mark.parametrize("level", MAPS, ids=lambda level: level.name)
def test_the_bot_wins_and_an_idle_player_loses(level):
    world = bot_plays(level)
    assert world.outcome is Outcome.WON
    assert len(world.siege.log) == sum(map(len, level.waves))
    if level.number in (1, 5):
        assert (world.siege.lives == 10) == (level.number == 1)
    idle = Match(CARTRIDGE, level)
    for _ in range(3500):
        idle.tick()
    assert idle.world.outcome is Outcome.LOST and idle.world.base_destroyed


def test_the_build_button_builds_ahead_then_upgrades_then_runs_out_of_money():
    hands = Hands(12, ROAD)
    hands.hold(Button.BUILD, ticks=10)
    assert (turrets(hands.world), hands.world.siege.money) == ([((12, 4), 1)], 60)
    hands.hold(Button.BUILD, ticks=1)
    hands.hold(Button.BUILD, ticks=1)
    assert (turrets(hands.world), hands.world.siege.money) == ([((12, 4), 2)], 0)
    assert hands.world.event_counts[Event.BUILD_REFUSED] == 1


def test_player_two_builds_ahead_of_their_own_tank():
    hands = Hands(12, ROAD, players=2)
    hands.hold(Button.BUILD, ticks=1, player=1)
    assert turrets(hands.world) == [((20, 4), 1)]


def test_a_turret_stops_at_level_three():
    hands = Hands(12, ROAD)
    hands.world.siege.money = 500
    for _ in range(4):
        click_site(hands, 5, 2)
    assert (turrets(hands.world), hands.world.siege.money) == ([((5, 2), 3)], 300)


@pytest.mark.parametrize("site", [(5, 0), (5, 1), (2, 24)])
def test_nothing_is_built_on_the_road_or_on_water(site):
    hands = Hands(12, ROAD)
    click_site(hands, *site)
    assert (turrets(hands.world), hands.world.siege.money) == ([], 100)


def test_building_while_firing_builds_and_only_its_own_button_calls_the_wave():
    hands = Hands(12, ROAD)
    hands.hold(Button.FIRE, Button.BUILD, ticks=2)
    assert (hands.world.siege.wave, turrets(hands.world)) == (0, [((12, 4), 1)])
    hands.hold(Button.WAVE, ticks=2)
    assert len(hands.world.enemies) == 1


def test_a_refused_build_by_key_shows_a_red_square_for_a_moment():
    hands = Hands(12, replace(ROAD, starts=(Point(96, 16),)))  # Facing the road.
    assert hands.color_at(96, 8) != palette.RED
    hands.hold(Button.BUILD, ticks=2)
    assert (hands.color_at(96, 8), turrets(hands.world)) == (palette.RED, [])
    hands.wait(30)
    assert hands.color_at(96, 8) != palette.RED


def test_the_mouse_alone_wins_and_each_kill_pays_once():
    hands = Hands(12, ROAD)
    click_site(hands, 5, 2)
    click_site(hands, 7, 2)
    click(hands, *WAVE_BUTTON.centre)
    hands.wait(200)
    assert hands.world.siege.report == Report(1, kills=2, leaks=0, earned=10, money=50, lives=10)
    assert (hands.world.players[0].score, hands.world.rockets) == (200, [])
    click(hands, *WAVE_BUTTON.centre)
    hands.wait(180)
    assert hands.world.outcome is Outcome.WON


def test_a_leak_costs_a_life_and_pays_nothing():
    hands = Hands(12, ROAD)
    click(hands, *WAVE_BUTTON.centre)
    hands.wait(240)
    assert hands.world.siege.report == Report(1, kills=0, leaks=2, earned=0, money=120, lives=8)


def test_a_convoy_runs_over_a_player_who_comes_back_for_free():
    hands = Hands(12, ROAD)
    hands.hold(Button.UP, ticks=40)
    click(hands, *WAVE_BUTTON.centre)
    hands.wait(81)
    assert hands.tank is None and hands.world.enemies[0].box.x == 81
    hands.wait(90)
    assert (hands.tank.box.y, hands.world.players[0].lives) == (48, 3)


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(-9, 300), st.integers(-9, 230)), max_size=40))
def test_no_clicking_puts_a_turret_on_the_road_or_on_another(points):
    hands = Hands(12, MAPS[0])
    hands.world.siege.money = 600
    for point in points:
        click(hands, *point)
    cells = [cell for turret in hands.world.turrets for cell in tank_cells(turret.cell)]
    assert len(set(cells)) == len(cells) and not set(cells) & hands.world.siege.road
    assert hands.world.siege.money >= 0


def test_the_same_actions_give_the_same_game_whatever_is_drawn():
    played, replayed = Match(CARTRIDGE, MAPS[3]), Match(CARTRIDGE, MAPS[3])
    bot, screen = Bot(played), Offscreen(1, DESKTOP.cut_atlas)
    for tick in range(2000):
        actions = [bot.action()]
        with_pointer(Inputs(pointer=Point(tick % 288, tick % 216)), played.world)
        played.tick(actions)
        replayed.tick(actions)
        if tick % 7 == 0:
            screen.frame(lambda canvas, tick=tick: played.draw(canvas, 0.5, tick % 2 == 0))
    assert played.world.siege.report.kills > 0
    assert digest(played.world) == digest(replayed.world)


def test_pointing_shows_the_range():
    match, screen = Match(CARTRIDGE, ROAD), Offscreen(1, DESKTOP.cut_atlas)
    rings = []
    for pointer in (None, Point(4 + 64, 4 + 144)):
        with_pointer(Inputs(pointer=pointer), match.world)
        rim = screen.frame(match.draw).subsurface(4 + 64 + 42, 4 + 138, 4, 12)
        rings.append(pygame.image.tobytes(rim, "RGB"))
    assert rings[0] != rings[1]


def test_the_mouse_does_nothing_in_other_modes():
    world = Match(CARTRIDGE, replace(ROAD, mode=Mode.CLASSIC)).world
    inputs = Inputs([Action(fire=True)], [Button.BUILD], pointer=Point(50, 50), clicks=[1])
    assert with_pointer(inputs, world) == [Action(fire=True)]


@pytest.mark.parametrize("mode", Mode)
def test_a_later_stage_can_add_a_hit_handler_to_every_mode(mode):
    seen = []
    match = Match(
        CARTRIDGE.with_hit_handler(lambda world, bullet: seen.append(bullet)), campaign(mode)[0]
    )
    match.tick([Action(fire=True)])
    assert seen and seen[0].owner is match.world.players[0].tank
