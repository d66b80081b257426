"""A row in the enemy or pick-up table, and its art, is all that the rest of the game needs."""

import pytest

from game.art.atlas import frame_boxes
from game.editor.enemy_queue import BOX, Roster
from game.editor.workbench import Workbench
from game.events import Event
from game.kinds import ENEMY_KINDS
from game.level import Mode
from game.levels import parse_level
from game.pick_ups import PICK_UPS
from game.scenes import Scene
from game.screen import SCREEN

from .seat import YARD, Seat

GROUND = ("." * 12 + "\n") * 12
SETTINGS = {
    Mode.CLASSIC: "spawns: 0,0\nenemies: {}",
    Mode.EXPEDITION: "object: {} 0,0\nobject: exit 80,0",
    Mode.DEFENCE: "route: 8,8 88,8\nwave: {}",
}


def seat_at(mode, settings):
    seat = Seat(level=parse_level(f"mode: {mode}\nplayers: 0,64\n{settings}\n{GROUND}"))
    seat.tap("Enter")
    return seat


class Drawn:
    """A canvas that only notes which sprites and words were drawn."""

    def __init__(self, seat):
        self.names, self.words = set(), set()
        seat.game.draw(self, 1)

    def sprite(self, name, x, y):
        assert name in frame_boxes()
        self.names.add(name)

    def text(self, text, *place):
        self.words.add(text)

    def picture(self, key, area, paint, opaque=False):
        paint(self)

    def __getattr__(self, name):
        return lambda *arguments: None


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("name", ENEMY_KINDS)
def test_an_enemy_fights_in_every_mode_and_is_counted_in_the_tally(name, mode):
    kind, seat = ENEMY_KINDS[name], seat_at(mode, SETTINGS[mode].format(name))
    world = seat.world
    world.siege.timer = 0
    seat.wait(3)
    [enemy] = world.enemies
    healths = dict(
        zip(Mode, (kind.health, kind.expedition_health, kind.convoy_health), strict=True)
    )
    assert (enemy.kind, enemy.health) == (kind, healths[mode])
    assert any(sprite.startswith(f"{name}_") for sprite in Drawn(seat).names)

    money = world.siege.money
    enemy.health, enemy.killer = 0, world.players[0].tank
    seat.wait()
    assert world.players[0].score == kind.points > 0
    if mode is Mode.DEFENCE:
        assert world.siege.money - money == kind.reward > 0

    seat.play()
    assert seat.game.scene is Scene.TALLY
    seat.wait(100)
    assert f"{name}_up_0" in Drawn(seat).names


@pytest.mark.parametrize("name", PICK_UPS)
def test_a_pick_up_shows_as_a_sprite_and_as_a_shape_and_can_be_taken(name):
    seat = seat_at(Mode.EXPEDITION, f"object: {name} 0,40")
    assert f"pickup_{name}" in Drawn(seat).names
    seat.tap("V")
    assert PICK_UPS[name].letter in Drawn(seat).words
    seat.hold("W", 20)
    assert seat.world.event_counts[Event.PICK_UP_TAKEN] == 1


def test_how_to_play_explains_every_enemy_and_pick_up():
    seat = Seat()
    seat.click("Play", "How to play")
    words = Drawn(seat).words
    while len(seat.game.screen.items()) > 1:
        seat.click("Page")
        words |= Drawn(seat).words
        if seat.game.screen.page == 0:
            break
    for kind in (*ENEMY_KINDS.values(), *PICK_UPS.values()):
        assert kind.about in words
        assert 0 < len(kind.about) <= 18


def test_the_editor_has_room_for_a_button_for_every_enemy():
    buttons = Roster(Workbench(YARD)).widgets()[: len(ENEMY_KINDS)]
    assert all(BOX.x < button.box.x and button.box.right < BOX.right for button in buttons)
    assert BOX.w <= SCREEN.w


@pytest.mark.parametrize(
    ("settings", "summary"),
    [
        ("enemies: fast", "1 tank"),
        ("enemies: 2 fast, boss", "3 tanks, 1 boss"),
        ("enemies: fast, 2 boss", "3 tanks, 2 bosses"),
        ("mode: defence\nroute: 8,8 88,8\nwave: fast", "1 wave"),
    ],
)
def test_the_level_list_counts_what_a_level_holds(home, settings, summary):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "yard.txt").write_text(f"{settings}\n{GROUND}", encoding="utf-8")
    seat = Seat()
    seat.click("Play", "My levels")
    assert summary in Drawn(seat).words
