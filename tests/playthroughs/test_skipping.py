"""The full game skips rules that have nothing to do. Stage 10 calls them all, and must agree."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.actions import Action
from game.digest import digest
from game.entities import Bullet, PickUp, new_tank
from game.geometry import DIRECTIONS, Box, Direction, Point
from game.kinds import ENEMY_KINDS
from game.level import Level
from game.match import Match
from game.pick_ups import PICK_UPS
from game.skipping import quick_hits
from solutions.stage03_input import driving
from solutions.stage05_shooting.flight import fly, stop_at_walls
from solutions.stage10_power_ups import wiring as stage10
from solutions.stage13_full_game import wiring as stage13

CORNERS = [Point(x, y) for x in range(0, 160, 16) for y in range(0, 160, 16)]


def a_battle(cartridge, seed, enemies):
    """Return a match on a random map, with all sorts of guns and with pick-ups lying about."""
    dice = Random(seed)
    rows = [dice.choices(".BSWFI", [40, 5, 1, 1, 1, seed % 2], k=20) for _ in range(20)]
    base, start, spawn, *others = dice.sample(CORNERS, 3 + enemies)
    for x, y in [base, start, spawn, *others]:
        for row in rows[y // 8 : y // 8 + 2]:
            row[x // 8 : x // 8 + 2] = "EE" if (x, y) == base else ".."
    level = Level("Anywhere", tuple(map("".join, rows)), (start,), (spawn,), ("fast",) * 9)
    match = Match(cartridge, level, seed)
    world = match.world
    world.players[0].lives = 99
    world.tanks += [new_tank(dice.choice(list(ENEMY_KINDS.values())), at) for at in others]
    for tank in world.tanks:
        tank.gun.speed, tank.gun.limit = dice.choice([1.5, 4, 8, 11]), dice.choice([1, 3])
    for kind in dice.choices(list(PICK_UPS), k=25):
        world.pick_ups.append(PickUp(kind, Box(*dice.choice(CORNERS), 16, 16)))
    return match


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**6), st.sampled_from([2, 8, 25]))
def test_a_battle_goes_the_same_way_with_and_without_skipping(seed, enemies):
    plain, quick = (a_battle(each.CARTRIDGE, seed, enemies) for each in (stage10, stage13))
    dice = Random(seed)
    for _ in range(40):
        action = Action(dice.choice([*DIRECTIONS, None]), fire=dice.random() < 0.7)
        for _ in range(dice.randint(1, 15)):
            plain.tick([action])
            quick.tick([action])
            assert quick.world.events == plain.world.events
    assert digest(quick.world) == digest(plain.world)


def test_a_tank_that_is_pushing_at_water_sets_off_when_it_gets_a_boat():
    match = Match(stage13.CARTRIDGE, Level("Shore", ("WW", "WW", "..", ".."), (Point(0, 16),)))
    tank = match.world.players[0].tank
    match.tick([Action(Direction.UP)])
    assert tank.box.y == 16
    tank.has_boat = True
    match.tick([Action(Direction.UP)])
    assert tank.box.y == 14.5


def test_a_drive_that_moves_first_and_asks_afterwards_is_stopped_by_walls(monkeypatch):
    def drive(world, tank, fits):
        before, tank.box = tank.box, tank.box.moved(tank.facing, 1)
        if not fits(world, tank, tank.box):
            tank.box = before

    monkeypatch.setattr(driving, "drive", drive)
    match = Match(stage13.CARTRIDGE, Level("Wall", ("SS", "..", "..", ".."), (Point(0, 16),)))
    for _ in range(20):
        match.tick([Action(Direction.UP)])
    assert match.world.players[0].tank.box.y == 8


def test_a_bullet_that_a_new_rule_has_teleported_meets_the_wall_where_it_arrives():
    level = Level("Yard", ("S" * 12, *["." * 12] * 11), (Point(0, 80),))
    world = Match(stage13.CARTRIDGE, level).world
    bullet = Bullet(Box(48, 48, 4, 4), Direction.UP, world.players[0].tank, speed=4)
    bullet.box = Box(48, 10, 4, 4)
    fly(world, bullet, [quick_hits([stop_at_walls])])
    assert not bullet.alive
