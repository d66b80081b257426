"""Each stage shows what its lesson promises."""

import pytest
from hands import Hands, arena

from course.kit import add_tank
from game import palette
from game.actions import Button, Press
from game.bots.autoplay import Autoplay
from game.effects import EXPLOSION
from game.entities import Mood, PickUp
from game.events import Event
from game.geometry import Direction
from game.kinds import BASIC, BOSS
from game.levels import training_level
from game.tiles import BRICK, EMPTY, FOREST, STEEL, Part, Power, Tile
from game.world import Outcome
from solutions.stage10_power_ups.wiring import CARTRIDGE as STAGE_10

CORRIDOR = """
    ......BB..
    ......BB..
"""
FIELD = "\n".join(["." * 12] * 12)


@pytest.mark.parametrize("frame_rate", [12, 30, 60, 144])
def test_stage_1_moves_the_block_at_one_speed_at_any_frame_rate(frame_rate):
    hands = Hands(1)
    for _ in range(2 * frame_rate):
        hands.console.advance(1 / frame_rate)
    assert hands.color_at(128, 104) == palette.GOLD
    assert hands.world.blocks[0].shown.x == pytest.approx(118)


def test_stage_2_hides_the_block_under_trees_and_redraws_what_changes():
    hands = Hands(2)
    hands.wait(4)
    assert hands.color_at(16, 104) == palette.GOLD
    assert hands.color_at(90, 186) == BRICK.color
    hands.wait(44)
    assert hands.world.blocks[0].box.x == 96
    assert hands.color_at(102, 97) == FOREST.color
    assert hands.color_at(90, 186) == STEEL.color


def test_stage_3_drives_through_walls_but_not_off_the_field():
    hands = Hands(3, arena(CORRIDOR))
    hands.hold(Button.RIGHT, ticks=31)
    assert hands.tank.box.x == 45
    hands.hold(Button.RIGHT, ticks=30)
    assert hands.tank.box.x == 64
    hands.wait(1)
    assert hands.color_at(79, 8) == palette.WHITE  # The tip of the barrel.


def test_stage_3_counts_a_tap_between_two_ticks():
    hands = Hands(3, arena(CORRIDOR))
    hands.hold(Button.RIGHT, ticks=0)
    hands.wait(5)
    assert (hands.tank.facing, hands.tank.box.x) == (Direction.RIGHT, 0)


def test_losing_focus_lets_go_of_the_keys_and_pauses():
    hands = Hands(3, arena(CORRIDOR))
    hands.console.press(Press(0, Button.RIGHT, True))
    hands.wait(3)
    hands.console.lose_focus()
    hands.wait(10)
    assert hands.world.tick == 3
    hands.key("N")
    assert hands.world.tick == 4
    hands.key("P")
    hands.wait(10)
    assert (hands.world.tick, hands.tank.box.x) == (15, 3)


@pytest.mark.parametrize("letter", "BSW")
def test_stage_4_stops_flush_against_walls_and_water(letter):
    hands = Hands(4, arena(CORRIDOR.replace("B", letter)))
    hands.hold(Button.RIGHT, ticks=60)
    assert hands.tank.box.right == 48


def test_stage_5_fires_one_shot_at_a_time_which_the_wall_stops():
    hands = Hands(5, arena(CORRIDOR))
    hands.hold(Button.RIGHT, ticks=1)
    hands.hold(Button.FIRE, ticks=7)
    assert len(hands.world.bullets) == hands.world.event_counts[Event.SHOT] == 1
    hands.wait(2)
    assert hands.world.bullets == []
    assert hands.world.terrain.tiles[0][6] == Tile(BRICK)


def test_stage_6_halves_a_wall_and_then_removes_it():
    hands = Hands(6, arena(CORRIDOR))
    hands.hold(Button.RIGHT, ticks=1)
    assert hands.color_at(49, 2) == BRICK.color
    for expected in (Tile(BRICK, Part.RIGHT), Tile(EMPTY)):
        hands.hold(Button.FIRE, ticks=1)
        hands.wait(12)
        assert [row[6] for row in hands.world.terrain.tiles] == [expected, expected]
        assert hands.color_at(49, 2) == palette.FLOOR


def test_stage_7_has_three_enemies_that_roam_and_fire():
    hands = Hands(7)
    hands.wait(1)
    enemies = hands.world.enemies
    assert [(tank.box.x, tank.box.y) for tank in enemies] == [(0, 0), (96, 0), (192, 0)]
    places = {tank: set() for tank in enemies}
    for _ in range(300):
        hands.wait(1)
        for tank in enemies:
            places[tank].add(tank.box)
    assert min(map(len, places.values())) > 50
    assert hands.world.event_counts[Event.SHOT] >= 9


def test_stage_8_blows_up_an_enemy():
    hands = Hands(8, arena(FIELD, start=(0, 40)))
    hands.hold(Button.FIRE, ticks=1)
    hands.wait(5)
    assert hands.world.enemies == []
    assert EXPLOSION in [effect.kind for effect in hands.world.effects]
    assert hands.color_at(8, 8) == palette.WHITE


def test_stage_8_lets_two_tanks_kill_each_other():
    hands = Hands(8, arena(FIELD, start=(0, 16)))
    hands.wait(1)
    enemy = hands.world.enemies[0]
    hands.tank.shield = enemy.reload = enemy.fire_timer = 0
    hands.hold(Button.FIRE, ticks=1)
    assert hands.world.tanks == []
    assert hands.world.outcome is Outcome.LOST


def test_stage_9_is_won_two_seconds_after_the_last_enemy():
    hands = Hands(9, arena(FIELD, start=(0, 24), enemies=("power",)))
    hands.hold(Button.FIRE, ticks=2)
    assert (hands.world.enemies, hands.world.players[0].score) == ([], 300)
    hands.wait(58)
    assert hands.world.outcome is None
    hands.wait(1)
    assert hands.world.outcome is Outcome.WON


def test_stage_9_is_lost_by_shooting_the_base():
    hands = Hands(9, arena(CORRIDOR.replace("B", "E"), spawns=[(64, 0)], enemies=("basic",)))
    hands.hold(Button.RIGHT, Button.FIRE, ticks=10)
    assert hands.world.outcome is Outcome.LOST


def test_stage_10_arms_a_tank_that_then_cuts_forest_and_steel():
    hands = Hands(10, arena("....F.S... ....F.S..."))
    hands.world.pick_ups.append(PickUp("gun", hands.tank.box))
    hands.hold(Button.RIGHT, ticks=1)
    assert (hands.tank.gun.stars, hands.tank.gun.power) == (3, Power.CUTTING)
    hands.hold(Button.FIRE, ticks=1)
    hands.wait(10)
    assert hands.world.terrain.tiles[0][4:7] == [Tile(EMPTY), Tile(EMPTY), Tile(STEEL, Part.RIGHT)]


@pytest.mark.parametrize(
    ("name", "took_effect"),
    [
        ("star", lambda tank, enemy: tank.gun.speed == 8),
        ("helmet", lambda tank, enemy: tank.shield > 270),
        ("clock", lambda tank, enemy: enemy.box[:2] == (64, 64)),
        ("grenade", lambda tank, enemy: not enemy.alive),
        ("tank", lambda tank, enemy: tank.player.lives == 4),
        ("boat", lambda tank, enemy: tank.has_boat),
        ("medkit", lambda tank, enemy: tank.health == 6),
    ],
)
@pytest.mark.parametrize("taken", [True, False])
def test_stage_10_pick_ups(name, took_effect, taken):
    hands = Hands(10, arena(FIELD))
    hands.tank.max_health = 6
    if taken:
        hands.world.pick_ups.append(PickUp(name, hands.tank.box))
    enemy = add_tank(hands.world, 64, 64, kind=BASIC, stun=3)
    hands.wait(20)
    assert took_effect(hands.tank, enemy) == taken
    assert hands.world.players[0].score == (500 if taken else 0)


def test_stage_10_slides_about_28_pixels_on_ice():
    hands = Hands(10, arena("IIIIIIIIII IIIIIIIIII"))
    hands.hold(Button.RIGHT, ticks=3)
    hands.wait(40)
    assert hands.tank.box.x == 3 + 28.5


def test_stage_10_boss_finds_its_way_round_a_wall():
    level = arena("..SS.... " * 6 + "........ " * 2)
    hands = Hands(10, level)
    add_tank(hands.world, 32, 0, kind=BOSS, mood=Mood.HUNT)
    hands.tank.shield = 0
    hands.wait(120)
    assert hands.world.event_counts[Event.PLAYER_DESTROYED] == 1


def test_stage_10_can_be_won_by_the_bot():
    game = Autoplay(STAGE_10, training_level())
    while game.match.world.outcome is not Outcome.WON and game.kills < 200:
        game.tick()
    assert game.match.world.outcome is Outcome.WON
    assert game.match.world.event_counts[Event.PICK_UP_DROPPED] >= 1
