"""Stage 11, played: Expedition from start to exit, the camera, and the look of every mode."""

import json
import shutil
from dataclasses import replace
from importlib import import_module
from itertools import product

import pygame
import pytest
from hands import Hands, arena
from hypothesis import given, settings
from hypothesis import strategies as st

from course.curriculum.installed import COURSE
from course.curriculum.source import replace_body
from course.mount import mount, unmount
from game.actions import Action, Button
from game.art.atlas import ART
from game.bots.autoplay import Autoplay
from game.desktop.offscreen import Offscreen
from game.digest import digest
from game.engine.match import Match, new_players
from game.entities import new_tank
from game.expedition.kinds import PICK_UP_KINDS
from game.geometry import DIRECTIONS, Point
from game.kinds import ENEMY_KINDS, PLAYER_KINDS
from game.level import MapObject, Mode
from game.levels import training_level
from game.levels.bundled import levels_of
from game.modes import EXPEDITION
from game.screen import FIELD_AREA, PANEL_AREA
from game.world import Outcome
from solutions.stage11_worlds.animation import tank_frame
from solutions.stage11_worlds.desktop import DESKTOP
from solutions.stage11_worlds.wiring import CARTRIDGE

MAPS = levels_of(EXPEDITION)


def plain(*objects, side=80, letter=".", **more):
    things = tuple(MapObject(*thing) for thing in objects)
    return arena((letter * side + "\n") * side, mode=Mode.EXPEDITION, objects=things, **more)


def bot_plays(level, seed, players=1):
    game = Autoplay(CARTRIDGE, level, seed, players)
    while not game.match.world.outcome and game.match.world.tick < 9000:
        game.tick()
    return game.match.world.outcome


def pixels(screen, match, **options):
    return pygame.image.tobytes(screen.frame(lambda canvas: match.draw(canvas, **options)), "RGB")


def new_screen():
    return Offscreen(1, DESKTOP.cut_atlas)


def contains(view, box):
    return view.x <= box.x <= view.right - box.w and view.y <= box.y <= view.bottom - box.h


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("level", MAPS, ids=lambda level: level.name)
def test_the_bot_can_win_every_map(level, players):
    assert any(bot_plays(level, seed, players) is Outcome.WON for seed in range(4))


def test_the_boss_beats_a_bot_without_supplies():
    objects = tuple(thing for thing in MAPS[-1].objects if thing.kind not in PICK_UP_KINDS)
    level = replace(MAPS[-1], objects=objects)
    assert [bot_plays(level, seed) for seed in range(3)] == [Outcome.LOST] * 3


def test_driving_onto_the_exit_wins_once_the_boss_is_gone():
    hands = Hands(11, plain(("exit", 32, 0), ("boss", 600, 600)))
    hands.hold(Button.RIGHT, ticks=20)
    assert hands.world.outcome is None
    hands.world.sleepers.clear()
    hands.wait(1)
    assert hands.world.outcome is Outcome.WON


def test_the_camera_starts_on_the_player_glides_and_stops_at_the_edge():
    hands = Hands(11, plain(start=(300, 300)))
    assert hands.world.camera.box.centre == hands.tank.box.centre
    places = []
    for _ in range(250):
        places.append(hands.world.camera.box.x)
        hands.hold(Button.RIGHT, ticks=1)
    assert all(0 <= places[tick + 1] - places[tick] <= 1.5 for tick in range(249))
    assert hands.world.camera.box.right == 640


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.lists(st.tuples(*[st.sampled_from([None, *DIRECTIONS])] * 2), min_size=3, max_size=5))
def test_two_players_never_leave_the_screen(legs):
    match = Match(CARTRIDGE, plain(start=(300, 300), second=(332, 300)), 0, new_players(2))
    for directions, _ in product(legs, range(140)):
        match.tick([Action(direction) for direction in directions])
        assert all(contains(match.world.camera.box, tank.box) for tank in match.world.tanks)


def test_far_enemies_sleep_and_wake_before_they_are_seen():
    hands = Hands(11, plain(("basic", 480, 64)))
    hands.wait(60)
    (enemy,) = hands.world.sleepers
    assert (enemy.box.x, enemy.box.y) == (480, 64)
    while hands.world.sleepers:
        assert hands.world.camera.box.right <= enemy.box.x
        hands.hold(Button.RIGHT, ticks=1)
    assert hands.world.enemies == [enemy]


def test_a_fallen_player_comes_back_on_the_spot_with_gun_and_boat():
    hands = Hands(11, plain(("boat", 0, 0), ("star", 0, 0), letter="W"))
    hands.wait(1)
    hands.hold(Button.RIGHT, ticks=33)
    place, hands.tank.health = hands.tank.box, 0
    hands.wait(40)
    assert (hands.tank.box, hands.tank.has_boat, hands.tank.gun.stars) == (place, True, 1)
    assert hands.world.players[0].lives == 2


def test_a_partner_on_the_spot_does_not_stop_a_respawn():
    hands = Hands(11, plain(start=(64, 64), second=(80, 64)), players=2)
    hands.tank.health = 0
    hands.hold(Button.LEFT, ticks=10, player=1)
    hands.wait(30)
    first, second = (player.tank.box for player in hands.world.players)
    assert 16 <= max(abs(first.x - second.x), abs(first.y - second.y)) <= 32


def test_the_atlas_has_a_frame_for_every_tank():
    frames = json.loads((ART / "atlas.json").read_text(encoding="utf-8"))["frames"]
    kinds = [*PLAYER_KINDS, *ENEMY_KINDS.values()]
    for kind, facing, x, count in product(kinds, DIRECTIONS, (0, 2.5), range(4)):
        tank = new_tank(kind, Point(x, 0), facing)
        tank.health, tank.max_health = count + 1, 4
        tank.gun.stars = count if kind in PLAYER_KINDS else 0
        tank.carries_pick_up = kind not in PLAYER_KINDS
        assert {tank_frame(tank, True), tank_frame(tank, False)} <= set(frames)


@pytest.mark.parametrize("level", [training_level(), MAPS[0]], ids=["classic", "expedition"])
def test_drawing_changes_nothing_and_leaves_no_stale_picture(level):
    drawn, undrawn, screen = Autoplay(CARTRIDGE, level), Autoplay(CARTRIDGE, level), new_screen()
    for tick in range(400):
        drawn.tick()
        undrawn.tick()
        shapes = tick // 50 % 3 == 1
        frame = pixels(screen, drawn.match, blend=0.5, shapes=shapes)
        if tick % 50 in (0, 49):
            assert frame == pixels(new_screen(), drawn.match, blend=0.5, shapes=shapes)
    assert digest(drawn.match.world) == digest(undrawn.match.world)


def test_water_ripples():
    match, screen = Match(CARTRIDGE, plain(letter="W", start=(300, 300))), new_screen()
    match.world.calm = True
    for _ in range(20):
        match.tick()
    before = pixels(screen, match)
    for _ in range(10):
        match.tick()
    assert pixels(screen, match) != before


@pytest.mark.parametrize("calm", [False, True])
def test_a_blast_shakes_the_view_unless_the_world_is_calm(calm):
    match = Match(
        CARTRIDGE, arena("......\n" * 6, enemies=("basic",), spawns=((0, 0),), start=(0, 32))
    )
    match.world.calm, screen, views = calm, new_screen(), set()
    for _ in range(20):
        match.tick([Action(fire=True)])
        screen.frame(match.draw)
        views.add(match.world.view)
    assert match.world.players[0].score == 100
    assert (len(views) == 1) == calm


@pytest.mark.parametrize(
    ("stage", "task"),
    [(stage, task) for stage in (11, 12) for task in COURSE[stage].tasks],
    ids=lambda each: getattr(each, "name", each),
)
def test_a_stage_plays_on_without_a_task_and_names_it(stage, task, tmp_path):
    folder = shutil.copytree(COURSE[stage].reference, tmp_path / COURSE[stage].folder)
    path = folder / task.file
    body = f"from game.errors import NotWrittenYet\nraise NotWrittenYet({task.name!r})"
    path.write_text(replace_body(path.read_text("utf-8"), task.name, body), "utf-8")
    package = mount([*(unit.reference for unit in COURSE[stage].earlier), folder])
    cartridge = import_module(f"{package}.{COURSE[stage].folder}.wiring").CARTRIDGE
    screen = Offscreen(1, import_module(f"{package}.{COURSE[11].folder}.desktop").DESKTOP.cut_atlas)
    game = Autoplay(cartridge, cartridge.first_level())
    while not game.unwritten and game.match.world.tick < 2000:
        screen.frame(game.draw)
        for _ in range(100):
            game.tick()
    frame = screen.frame(game.draw)
    unmount(package)
    assert game.unwritten == [task.name]
    field, panel = frame.subsurface(FIELD_AREA), frame.subsurface(PANEL_AREA)
    for part in (field, panel):
        assert len(set(pygame.image.tobytes(part, "RGB"))) > 12
