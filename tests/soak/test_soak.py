"""A short soak, the faults that long ones have found, and proof that the referee sees faults."""

from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from game.bots.autoplay import Autoplay
from game.challenges.endless import endless_level
from game.engine.match import Match, new_players
from game.entities import PickUp
from game.events import Event
from game.geometry import Box
from game.level import Mode
from game.levels import campaign, parse_level
from game.pick_ups import SHOVEL_TICKS
from game.versus.mode import VERSUS
from solutions.stage13_full_game.wiring import CARTRIDGE

from . import runs
from .games import Game, check_memory, daily_game, play, random_game, versus_game
from .maps import boss_level, odd_level
from .referee import Foul, Referee


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path))


DAY = date(2027, 1, 1)
FIRST = campaign(Mode.CLASSIC)[0]
WALLED = parse_level(
    "players: 0,64 64,64\nspawns: 32,0\n"
    + "..........\n" * 4
    + "S" * 10
    + "\n"
    + "..........\n" * 5
)
OPEN = parse_level("players: 0,64 64,64\nspawns: 0,0\n" + "..........\n" * 10)


@pytest.mark.parametrize("mode", list(Mode))
def test_a_campaign_level_plays_without_a_fault(mode):
    CARTRIDGE.insert()
    assert play(Game(campaign(mode)[-1], 1, ("bot", "bot"), "hard", ticks=900)) > 300


@pytest.mark.parametrize("seed", range(10))
def test_an_odd_level_plays_without_a_fault(seed):
    assert play(random_game(odd_level(seed), seed, ticks=700)) > 0


@pytest.mark.parametrize("seed", [0, 3, 6, 9, 12])
def test_a_boss_fights_without_a_fault(seed):
    assert play(Game(boss_level(seed), seed, ticks=600)) > 100


def test_endless_daily_and_versus_play_without_a_fault():
    games = [Game(endless_level(1, 12), ticks=600), daily_game(DAY, 600), versus_game(1)]
    assert min(map(play, games)) > 100


@pytest.mark.parametrize("mode", runs.MODES)
def test_a_run_is_left_and_resumed_without_a_fault(mode):
    assert runs.interrupted_run(mode, 1, 300) >= 300


def test_a_planted_fault_in_resuming_is_seen():
    ticks = count()
    unrepeatable = also(lambda world: world.event_counts.update(luck=next(ticks)))
    with pytest.raises(Foul, match="resumes differently"):
        runs.interrupted_run("Classic", 1, 50, unrepeatable)


def test_the_shovel_builds_on_no_start_or_spawn_point():
    level = parse_level(
        "players: 0,32 64,0\nspawns: 32,32\n" + "..........\n" * 4 + "..EE......\n" * 2
    )
    match = Match(CARTRIDGE, level)
    world, referee = match.world, Referee(match.world)
    world.shovel_timer, world.tanks[0].health, world.spawn_timer = SHOVEL_TICKS, 0, 5
    for _ in range(40):
        match.tick()
        referee.look()
    assert world.players[0].tank and world.enemies
    assert "".join(tile.kind.letter for tile in world.terrain.tiles[3]) == ".SSSS....."


def test_two_players_on_a_field_with_room_for_one():
    level = parse_level("..\n..")
    assert play(Game(level, drivers=("bot", "random"))) > 0
    demo = Autoplay(CARTRIDGE, level, players=2)
    demo.tick()
    assert len(demo.match.world.tanks) == 1


@pytest.mark.parametrize(("player", "hunter"), [("32,0", "32,64"), ("0,32", "64,32")])
def test_a_hunter_goes_round_a_base_that_cannot_be_shot_away(player, hunter):
    grid = "..........\n" * 4 + "....EE....\n" * 2 + "..........\n" * 4
    level = parse_level(f"mode: expedition\nplayers: {player}\nobject: basic {hunter}\n{grid}")
    match = Match(CARTRIDGE, level, players=new_players(1))
    for _ in range(300):
        match.tick()
    assert match.world.event_counts[Event.TANK_HURT] > 0


also, without = CARTRIDGE.with_step, CARTRIDGE.without


def pile_up(world):
    for tank in world.enemies:
        tank.box = world.tanks[0].box.shifted(15.5, 0)


def dither(world):
    for tank in world.enemies:
        tank.box, tank.reload = Box(32 + world.tick % 8, 32, 16, 16), 9
        world.spawn_timer = 9


def drop_behind_the_wall(world):
    world.pick_ups.append(PickUp("star", Box(0, 0, 16, 16)))
    world.announce(Event.PICK_UP_DROPPED, world.pick_ups[-1].box)


NO_VERDICT = CARTRIDGE.with_mode(VERSUS, lambda versus: versus.without("judge_round"))
IDLE_IN_THE_OPEN = Game(OPEN, drivers=("idle",))
PLANTED = {
    "tank is in a wall": (Game(FIRST), without("clear_of_walls")),
    "tank is in a tank": (Game(OPEN), also(pile_up)),
    "through a tank": (Game(OPEN), without("hit_tanks")),
    "through a wall": (Game(FIRST), without("stop_at_walls")),
    "through a bullet": (Game(FIRST), without("cancel_bullets")),
    "enemy is stuck": (IDLE_IN_THE_OPEN, also(dither)),
    "out of reach": (Game(WALLED), also(drop_behind_the_wall)),
    "never comes back": (IDLE_IN_THE_OPEN, without("respawn_players")),
    "cannot end": (Game(OPEN, ticks=10), without("judge_level")),
    "round cannot end": (versus_game(1)._replace(drivers=("idle", "idle")), NO_VERDICT),
    "not proven": (daily_game(DAY, 10)._replace(seed=0), CARTRIDGE),
    "replay ends differently": (
        Game(FIRST, ticks=200),
        replace(CARTRIDGE, before_drawing=[lambda world: world.rng.random()]),
    ),
}


@pytest.mark.parametrize("foul", PLANTED)
def test_a_planted_fault_is_seen(foul):
    with pytest.raises(Foul, match=foul):
        play(*PLANTED[foul])


def test_a_planted_leak_is_seen():
    check_memory(200)
    hoard = []
    with pytest.raises(Foul, match="Memory grew"):
        check_memory(200, also(lambda world: hoard.append([[] for _ in range(60)])))
