"""The full game's Expedition: gates, targets, rescues, secrets, checkpoints, and its ten maps."""

import json

import pytest

from benchmarks.difficulty import dash, journey
from game.actions import Action
from game.difficulty import EASY, HARD, NORMAL
from game.engine.match import Match, new_players
from game.expedition.quest import Quest
from game.geometry import Direction
from game.level import Mode
from game.levels import LevelError, format_level, parse_level, read_level
from game.levels.playability import problems
from game.modes import BUNDLED_LEVELS
from game.tiles import Power
from game.world import Outcome
from solutions.stage13_full_game.wiring import CARTRIDGE

from .seat import Seat, full_campaign
from .test_kind_tables import Drawn

MAPS = full_campaign(Mode.EXPEDITION)


def lane(*objects, ground="." * 40, settings=""):
    """Return a road one tank wide, with the player at its left end and the exit at its right."""
    CARTRIDGE.insert()
    lines = [f"object: {each},0" for each in (*objects, "exit 304")]
    return parse_level(
        "\n".join(["mode: expedition\nplayers: 16,0 0,0", settings, *lines, ground, ground])
    )


def drive(match, ticks, fire=False, way=Direction.RIGHT):
    for _ in range(ticks):
        match.tick([Action(way, fire)])
    return match.world


def test_a_gate_stops_the_best_gun_and_opens_to_a_key():
    match = Match(CARTRIDGE, lane("gate 96"))
    match.world.players[0].gun.power = Power.CUTTING
    assert drive(match, 300, fire=True).players[0].tank.box.x == 80
    assert drive(Match(CARTRIDGE, lane("key 48", "gate 96")), 300).outcome is Outcome.WON


def test_one_key_opens_gates_that_touch_but_not_the_next():
    world = drive(Match(CARTRIDGE, lane("key 48", "gate 96", "gate 112", "gate 160")), 300)
    assert (world.players[0].tank.box.x, world.state(Quest).keys) == (144, 0)


@pytest.mark.parametrize("target", ["radar", "factory"])
def test_the_last_target_takes_the_barrier_with_it(target):
    match = Match(CARTRIDGE, lane(f"{target} 128", "barrier 208"))
    tank = match.world.players[0].tank
    tank.shield = 9999
    assert drive(match, 60).terrain.tiles[0][26].kind.stops_tanks and not match.world.exits
    world = drive(match, 900, fire=True)
    assert world.outcome is Outcome.WON and world.players[0].kills[target] == 1


def test_a_captive_takes_three_seconds_and_locks_the_exit_until_then():
    match = Match(CARTRIDGE, lane("captive 272"))
    assert drive(match, 200).players[0].tank.box.x == 304 and match.world.outcome is None
    drive(match, 20, way=Direction.LEFT)
    assert drive(match, 90, way=None).players[0].score == 1000
    assert drive(match, 30).outcome is Outcome.WON


def test_the_last_secret_earns_a_life():
    level = lane("secret 80", "secret 160", ground="." * 10 + "ZZ" + "." * 28)
    assert drive(Match(CARTRIDGE, level), 100).players[0].score == 0
    [player] = drive(Match(CARTRIDGE, level), 300, fire=True).players
    assert (player.score, player.lives) == (4000, 4)


@pytest.mark.parametrize(("flag", "back_at"), [(64, 64), (288, 16)])
def test_a_fallen_player_returns_to_the_last_checkpoint_or_the_start(flag, back_at):
    match = Match(CARTRIDGE, lane(f"checkpoint {flag}"))
    [player] = drive(match, 120).players
    player.tank.health = 0
    drive(match, 40, way=None)
    assert (player.tank.box.x, player.lives) == (back_at, 2)


def test_a_player_whose_partner_stands_returns_on_the_spot():
    match = Match(CARTRIDGE, lane("checkpoint 16"), players=new_players(2))
    player, _ = drive(match, 65).players
    place, player.tank.health = player.tank.box, 0
    drive(match, 40, way=None)
    assert player.tank.box == place


def test_a_checkpoint_heals_only_once():
    match = Match(CARTRIDGE, lane("checkpoint 32"))
    tank, healths = match.world.players[0].tank, []
    for _ in range(2):
        tank.health = 1
        drive(match, 6, way=None)
        healths.append(tank.health)
    assert healths == [6, 1]


def test_a_bunker_turns_to_fire():
    world = drive(Match(CARTRIDGE, lane("bunker 128")), 200, way=None)
    assert world.players[0].tank.health < 6


def test_hard_has_more_enemies_that_fire_sooner():
    worlds = [Match(CARTRIDGE, MAPS[3], difficulty=each).world for each in (EASY, NORMAL, HARD)]
    counts = [len(world.sleepers + world.enemies) for world in worlds]
    reloads = [-world.sleepers[0].gun.reload_ticks for world in worlds]
    assert counts == sorted(set(counts)) and reloads == sorted(set(reloads))


def test_toughness_scales_health_and_must_be_a_sensible_number():
    [enemy] = Match(CARTRIDGE, lane("power 96", settings="toughness: 200")).world.enemies
    assert enemy.health == 6
    with pytest.raises(LevelError, match="from 1 to 1000"):
        lane(settings="toughness: 0")


@pytest.mark.parametrize(
    ("objects", "stuck"),
    [
        (["key 48", "gate 96", "key 128", "gate 192"], False),
        (["gate 96", "key 128"], True),
        (["key 48", "gate 96", "gate 192"], True),
        (["radar 48", "barrier 96"], False),
        (["barrier 96", "radar 128"], True),
    ],
)
def test_a_lock_that_cannot_be_opened_is_reported(objects, stuck):
    found = problems(lane(*objects), CARTRIDGE.reachable)
    assert ["cannot be opened" in sentence for sentence, _ in found] == [True] * stuck


def test_the_screen_says_why_a_gate_stays_shut():
    seat = Seat(level=lane("gate 64", "captive 128", "checkpoint 160"))
    seat.tap("Enter")
    seat.hold("D", 40)
    drawn = Drawn(seat)
    assert "This gate needs a key" in drawn.words
    assert {"gate", "checkpoint_down", "icon_captive"} <= drawn.names
    seat.tap("V")
    assert {"G", "C", "P"} <= Drawn(seat).words


def test_the_first_map_takes_a_quest_and_not_a_dash():
    assert not dash(MAPS[0], 0, NORMAL)
    world = journey(MAPS[0], 0, NORMAL, new_players(1)).world
    assert world.outcome is Outcome.WON and world.event_counts["target_down"] == 2


@pytest.mark.parametrize("level", MAPS, ids=lambda level: level.name)
def test_every_map_has_duties_a_secret_and_a_checkpoint(level):
    world = Match(CARTRIDGE, level).world
    assert world.state(Quest).locked_exits and not world.exits
    assert {"secret", "checkpoint"} <= {kind for kind, _, _ in level.objects}


def test_a_gate_in_another_mode_is_reported():
    CARTRIDGE.insert()
    level = parse_level("object: gate 32,32\n" + ("." * 12 + "\n") * 12)
    [(sentence, _)] = problems(level, CARTRIDGE.reachable)
    assert sentence.startswith("The gate at 32,32 will not appear")


def test_a_briefing_of_two_lines_from_tiled_survives_as_text(tmp_path):
    tiled = json.loads(next((BUNDLED_LEVELS / "expedition").glob("01-*")).read_bytes())
    tiled["tilesets"][0]["source"] = str(BUNDLED_LEVELS / "tanchiki.tsj")
    tiled["properties"].append({"name": "briefing", "value": "Go north.\nThen east."})
    (tmp_path / "map.tmj").write_text(json.dumps(tiled), encoding="utf-8")
    CARTRIDGE.insert()
    level = parse_level(format_level(read_level(tmp_path / "map.tmj")))
    assert level.setting("briefing") == "Go north. Then east."
