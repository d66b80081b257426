"""The full game's bosses: each warns before it strikes, and changes as it is hurt."""

import pytest

from game.actions import Action
from game.bosses.fight import Fight, Stance, dangers
from game.bosses.rogues import ROGUES
from game.bots.bot import Bot
from game.engine.match import Match
from game.geometry import Direction
from game.kinds import ENEMY_KINDS
from game.level import Mode
from game.levels import campaign, parse_level
from game.world import Outcome
from solutions.stage13_full_game.wiring import CARTRIDGE

from .seat import Seat, full_campaign
from .test_kind_tables import Drawn

FIELD = ["." * 26] * 26


def duel(name, rows=FIELD):
    CARTRIDGE.insert()
    lines = ["mode: expedition", "players: 96,160", f"object: {name} 96,64", "object: exit 0,0"]
    return parse_level("\n".join([*lines, *rows]))


def until(match, stance, ticks=600):
    """Play on, with the boss's gun and ram out of action, until it takes a stance."""
    [boss] = match.world.bosses
    for _ in range(ticks):
        boss.reload = boss.stun = 9
        match.tick()
        if boss.state(Fight).stance is stance:
            return boss
    return None


def attacks_in(name, phase):
    match = Match(CARTRIDGE, duel(name))
    [boss], [player], seen = match.world.bosses, match.world.players, []
    boss.health, player.tank.shield = boss.max_health * (3 - phase) // 3 - 1, 9999
    for _ in range(4):
        until(match, Stance.WARNING)
        seen.append((boss.state(Fight).attack.name, len(dangers(match.world))))
        until(match, Stance.RESTING)
    return tuple(seen)


def test_no_two_bosses_or_phases_fight_alike():
    routines = [attacks_in(name, phase) for name in ROGUES for phase in range(3)]
    assert len(set(routines)) == len(routines)


@pytest.mark.parametrize("name", ["ram", "bombard", "tesla", "warlord"])
@pytest.mark.parametrize("dodging", [False, True])
def test_an_attack_hurts_only_those_who_stay_on_its_marks(name, dodging):
    match = Match(CARTRIDGE, duel(name))
    boss, tank = until(match, Stance.WARNING), match.world.players[0].tank
    tank.shield, bot, warned_at = 0, Bot(match), match.world.tick
    while boss.state(Fight).stance is Stance.WARNING:
        assert tank.health == 6 and boss.shield > 0
        match.tick([bot.action() if dodging else Action()])
    assert match.world.tick - warned_at >= 30
    until(match, Stance.RESTING)
    match.tick(), match.tick()
    assert (tank.health, boss.shield) == (6 if dodging else 4, 0)


def test_a_charge_goes_through_brick_and_stops_at_steel():
    rows = [*FIELD[:12], "B" * 26, *FIELD[:3], "S" * 26, *FIELD[:9]]
    match = Match(CARTRIDGE, duel("ram", rows))
    boss = until(match, Stance.RESTING)
    assert (boss.box.bottom, boss.facing) == (128, Direction.DOWN)
    assert not match.world.terrain.tiles[12][12].kind.stops_tanks


def test_a_hive_is_shielded_until_its_mites_are_gone():
    match = Match(CARTRIDGE, duel("hive"))
    match.world.players[0].tank.shield = 9999
    until(match, Stance.RESTING)
    boss = until(match, Stance.STALKING)
    assert len(match.world.enemies) == 3 and boss.shield > 0
    for mite in match.world.enemies[1:]:
        mite.health = 0
    for _ in range(3):
        match.tick()
    assert boss.shield == 0


def test_a_boss_does_not_attack_through_rock():
    match = Match(CARTRIDGE, duel("bombard", [*FIELD[:15], "Q" * 26, *FIELD[:10]]))
    assert until(match, Stance.WARNING) is None


def test_a_clock_holds_an_attack_back():
    match = Match(CARTRIDGE, duel("tesla"))
    until(match, Stance.WARNING)
    match.world.freeze_timer = 200
    assert until(match, Stance.RESTING, ticks=200) is None


def test_a_boss_in_a_convoy_jams_a_turret_without_stopping():
    CARTRIDGE.insert()
    lines = ["mode: defence", "players: 96,96", "route: 8,8 200,8", "wave: tesla"]
    match = Match(CARTRIDGE, parse_level("\n".join([*lines, *FIELD])))
    match.tick([Action(build=True, site=(12, 2))])
    match.tick([Action(order="wave")])
    match.tick()
    start = match.world.tick
    boss, [turret] = until(match, Stance.RESTING), match.world.turrets
    assert turret.cooldown > 3 * turret.model.cooldown_ticks
    assert boss.box.x == match.world.tick - start + 1


def test_each_block_of_classic_has_its_own_boss_and_earlier_stages_keep_the_plain_one():
    assert [level.enemies.count("boss") for level in campaign(Mode.CLASSIC)[6::7]] == [1] * 5
    levels = full_campaign(Mode.CLASSIC)
    CARTRIDGE.insert()
    bosses = [name for level in levels for name in level.enemies if ENEMY_KINDS[name].boss]
    assert bosses == list(ROGUES)


@pytest.mark.parametrize("name", ROGUES)
def test_a_boss_is_named_warns_on_the_screen_and_can_be_beaten(name):
    seat = Seat(level=duel(name))
    seat.tap("Enter")
    player = seat.world.players[0]
    player.lives, player.gun.stars = 20, 3
    until(seat.game.playthrough.match, Stance.WARNING)
    drawn = Drawn(seat)
    assert f"THE {name.upper()}" in drawn.words and "boss_alarm" in drawn.names
    seat.play()
    assert seat.world.outcome is Outcome.WON and seat.world.event_counts["boss_enraged"] == 2
