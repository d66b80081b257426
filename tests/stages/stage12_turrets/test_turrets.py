"""Targets, cooldowns and rockets."""

from math import atan2, cos, dist, sin

import pytest

from course.kit import add_tank, expect, scene, task
from game.defence.model import TURRET_MODELS, Rocket, Turret
from game.events import Event
from game.geometry import Box, Point

from .sieges import add_enemy, announced, just_moved, open_ground


def check_choice(code, world, expected, advice, turret=None):
    turret, tanks = turret or Turret((0, 0)), list(world.tanks)

    def situation():
        lines = [
            f"Tank {number} is {'an enemy' if tank.is_enemy else 'a player'} with its centre at "
            f"{tuple(tank.box.centre)}, waypoint {tank.waypoint} and health {tank.health} of "
            f"{tank.max_health}."
            for number, tank in enumerate(tanks)
        ]
        centre, reach = tuple(turret.box.centre), turret.model.range
        return f"A turret's centre is {centre} and its range is {reach}. " + " ".join(lines)

    def named(tank):
        return f"tank {tanks.index(tank)}" if tank in tanks else tank

    expect(named(code.choose_target(turret, list(tanks))), named(expected), situation, advice)


@task("choose_target")
def test_an_enemy_in_range_is_chosen(code):
    world = open_ground()
    check_choice(code, world, None, "With no tanks there is no target.")
    tank = add_enemy(world, 30, 8, waypoint=0)
    check_choice(
        code,
        world,
        tank,
        "This living enemy is in range, so it is returned. Even a score of 0 is a target.",
    )


@task("choose_target")
@pytest.mark.parametrize(
    ("x", "y", "hit", "advice"),
    [
        (52, 8, True, "From centre to centre it is exactly at the range, and that is in range."),
        (8, 52.5, False, "From centre to centre, that is just out of range."),
        (44, 44, False, "The range is a circle, and this tank is beyond it on the slant."),
        (38, 38, True, "In a straight line, this tank is in range."),
    ],
)
def test_the_range_is_a_circle(code, x, y, hit, advice):
    world = open_ground()
    tank = add_enemy(world, x, y)
    check_choice(code, world, tank if hit else None, advice)


@task("choose_target")
def test_players_and_wrecks_are_not_targets(code):
    world = open_ground()
    add_tank(world, 16, 0)
    add_enemy(world, 8, 30, health=0)
    check_choice(code, world, None, "Only living enemies count.")
    tank = add_enemy(world, 30, 30, shield=5)
    advice = "Every living enemy in range counts, wherever it is in the list, and shielded or not."
    check_choice(code, world, tank, advice)


@task("choose_target")
def test_the_furthest_along_comes_first(code):
    world = open_ground()
    add_enemy(world, 20, 8, waypoint=1, health=1, max_health=100)
    leader = add_enemy(world, 40, 8, waypoint=2)
    add_enemy(world, 8, 24, waypoint=1)
    add_enemy(world, 99, 8, waypoint=3)
    check_choice(code, world, leader, "In range, a higher waypoint beats any wound or distance.")


@task("choose_target")
def test_then_the_most_damaged(code):
    world = open_ground()
    add_enemy(world, 20, 8, health=2, max_health=2)
    wounded = add_enemy(world, 40, 8, health=5, max_health=10)
    advice = "At one waypoint, pick the tank that has lost the largest share of its health."
    check_choice(code, world, wounded, advice)
    add_enemy(world, 8, 24, health=30, max_health=40)
    check_choice(code, world, wounded, advice)


@task("choose_target")
def test_then_the_first(code):
    world = open_ground()
    first = add_enemy(world, 40, 8)
    add_enemy(world, 20, 8)
    check_choice(code, world, first, "In a tie, keep the first.")


@task("choose_target")
def test_random_convoys(code, rng):
    for _ in range(25):
        world = open_ground()
        turret = Turret((rng.randrange(12), rng.randrange(12)), rng.choice(TURRET_MODELS))
        for health in rng.sample(range(9), 5):
            x, y = rng.randrange(120) + 0.25, rng.randrange(120)
            add_enemy(world, x, y, waypoint=rng.randrange(3), health=health, max_health=8)
        near = [
            tank
            for tank in world.tanks
            if tank.health and dist(tank.box.centre, turret.box.centre) <= turret.model.range
        ]
        best = max(near, key=lambda tank: (tank.waypoint, -tank.health), default=None)
        check_choice(
            code,
            world,
            best,
            "Of the living enemies within this turret's own range, the one with the highest score "
            "is picked.",
            turret,
        )


def check_turret(code, world, turret, target, cooldown, advice):
    situation = (
        f"A level {turret.model.level} turret at {turret.box} has a cooldown of {turret.cooldown}, "
        f"and the tanks' centres are {[tuple(tank.box.centre) for tank in world.tanks]}."
    )
    earlier = Rocket(Box(0, 0, 4, 4), world.tanks[0], 1)
    world.rockets, turret.aim = [earlier], Point(1, 2)
    code.run_turret(world, turret)
    launched = [rocket for rocket in world.rockets if rocket is not earlier]
    expect(len(launched), 1 if target else 0, f"{situation} How many rockets start?", advice)
    expect(earlier in world.rockets, True, f"{situation} Is an older rocket left?", "Only add.")
    expect(
        turret.cooldown,
        cooldown,
        f"{situation} What is its cooldown after a tick?",
        "The cooldown goes down by 1 as far as 0. A shot, and only a shot, starts it again.",
    )
    box = Box.around(turret.box.centre, 4)
    for rocket in launched:
        expect(
            rocket.box, box, f"{situation} Where is the rocket?", "Start at the turret's centre."
        )
        expect(
            (rocket.target is target, rocket.damage, rocket.owner is turret.owner),
            (True, turret.model.damage, True),
            f"{situation} Is the rocket's target right, what is its damage, is its owner right?",
            "A rocket has the chosen tank itself, the model's damage and the turret's owner.",
        )
        advice = "The turret aims at the centre of its target."
        expect(turret.aim, target.box.centre, f"{situation} What is its aim?", advice)
    if not launched:
        question = f"{situation} Its aim was (1, 2). What is it now?"
        expect(turret.aim, Point(1, 2), question, "Its `aim` changes only when it fires.")
    events = [(Event.ROCKET_LAUNCHED, box)] * len(launched)
    advice = "Announce a launch once, at the rocket's box."
    expect(announced(world), events, f"{situation} What was announced?", advice)


@task("run_turret")
@pytest.mark.parametrize(
    ("before", "fires", "after", "advice"),
    [
        (0, True, 30, "A turret that is ready fires at an enemy in range."),
        (5, False, 4, "It is still cooling down."),
        (2, False, 1, "It is still cooling down."),
        (1, True, 30, "It fires in the very tick in which its cooldown reaches 0."),
    ],
)
def test_it_fires_when_it_has_cooled_down(code, before, fires, after, advice):
    world = open_ground()
    tank = add_enemy(world, 40, 8)
    check_turret(
        code, world, Turret((0, 0), cooldown=before), tank if fires else None, after, advice
    )


@task("run_turret")
@pytest.mark.parametrize(("before", "after"), [(0, 0), (1, 0), (7, 6)])
def test_without_a_target_it_cools_down_and_waits(code, before, after):
    world = open_ground()
    add_enemy(world, 150, 8)
    check_turret(code, world, Turret((0, 0), cooldown=before), None, after, "Nothing is in range.")


@task("run_turret")
def test_the_second_players_turret_fires_at_the_first_tank(code):
    world = open_ground()
    leader = add_enemy(world, 40, 8, waypoint=2)
    add_enemy(world, 8, 30)
    add_tank(world, 40, 24)
    turret = Turret((0, 0), owner=add_tank(world, 24, 24))
    advice = "It fires at the tank that `choose_target` picks among all of `world.tanks`."
    check_turret(code, world, turret, leader, 30, advice)


@task("run_turret")
def test_random_turrets(code, rng):
    for model in TURRET_MODELS * 3:
        world = open_ground()
        turret = Turret((rng.randrange(20), rng.randrange(20)), model, add_tank(world, 0, 0))
        x, y = turret.box.centre
        add_enemy(world, x + 20, y)
        leader = add_enemy(world, x + rng.randint(-30, 30), y + rng.randint(-30, 30), waypoint=2)
        check_turret(code, world, turret, leader, model.cooldown_ticks, "Fire one rocket.")


def check_flight(code, world, start, target, centre, hits, advice, damage=2, owned=True):
    add_tank(world, 180, 200)
    owner = add_tank(world, 200, 200) if owned else None
    rocket = just_moved(Rocket(Box.around(Point(*start), 4), target, damage, owner))
    world.rockets = [rocket]
    health, box = target.health, Box.around(Point(*centre), 4)
    situation = (
        f"A rocket with damage {damage} has its centre at {start}. Its target has health {health} "
        f"and its centre at {tuple(target.box.centre)}."
    )
    code.fly_rocket(world, rocket)
    expect(rocket.box, box, f"{situation} Where is the rocket after a tick?", advice)
    expect(
        (rocket.alive, target.health),
        (health > 0 and not hits, max(0, health - damage) if hits else health),
        f"{situation} Is the rocket alive after a tick, and what is the target's health?",
        "A rocket is spent when its target is gone, or when it lands on the centre and hurts it.",
    )
    advice = "Leave a spent rocket in the list. `run_battle` is looping over it."
    expect(len(world.rockets), 1, f"{situation} How many are in `world.rockets`?", advice)
    hurt = Event.TANK_HURT if health > damage else Event.ENEMY_DESTROYED
    expect(
        sorted(announced(world)),
        sorted([(hurt, target.box), (Event.ROCKET_HIT, box)] if hits else []),
        f"{situation} What was announced?",
        "Only a hit is announced: `hurt` makes one announcement, and ROCKET_HIT is the other.",
    )
    if hits and not target.alive:
        advice = "The rocket's owner is the attacker, and gets the points."
        expect(target.killer is owner, True, f"{situation} Is its owner the killer?", advice)


@task("fly_rocket")
def test_it_flies_at_its_target_over_anything(code):
    world = scene("""
        S S l l . .
        S S l l . .
    """)
    advice = "Its centre steps ROCKET_SPEED towards the target's centre, whatever is in between."
    check_flight(code, world, (14, 8), add_enemy(world, 40, 8), (18, 8), False, advice)


@task("fly_rocket")
@pytest.mark.parametrize(
    ("x", "after", "hits"), [(35, 39, False), (35.75, 39.75, False), (36, 40, True), (39, 40, True)]
)
def test_it_hits_when_it_lands_on_the_centre(code, x, after, hits):
    world = open_ground()
    target = add_enemy(world, 40, 8, health=5)
    check_flight(
        code,
        world,
        (x, 8),
        target,
        (after, 8),
        hits,
        "It takes its step in every tick, even the one in which it hits.",
    )


@task("fly_rocket")
def test_a_kill_is_the_owners(code):
    for owned in (True, False):
        world = open_ground()
        target, advice = add_enemy(world, 40, 8), "It lands there, whether or not it has an owner."
        check_flight(code, world, (38, 8), target, (40, 8), True, advice, owned=owned)


@task("fly_rocket")
@pytest.mark.parametrize("x", [10, 38])
def test_it_gives_up_on_a_wreck(code, x):
    world = open_ground()
    advice = "Its target is gone, so the rocket ends where it is."
    check_flight(code, world, (x, 8), add_enemy(world, 40, 8, health=0), (x, 8), False, advice)


@task("fly_rocket")
def test_a_shield_is_hit_too(code):
    world = open_ground()
    code.fly_rocket(world, Rocket(Box(36, 6, 4, 4), add_enemy(world, 40, 8, shield=5), 2))
    expect(
        sorted(event for event, _ in world.events),
        sorted([Event.SHIELD_HIT, Event.ROCKET_HIT]),
        "A rocket lands on a target that has a shield. What is announced?",
        "A shielded target is hit like any other. `hurt` deals with the shield.",
    )


@task("fly_rocket")
def test_random_flights(code, rng):
    for spread in (2, 40) * 8:
        world, x, y = open_ground(), rng.randrange(99), rng.randrange(99)
        dx, dy = rng.randint(-spread, spread) + 0.5, rng.randint(-spread, spread)
        target = add_enemy(world, x + dx, y + dy, health=rng.randint(1, 9))
        hits, angle = dist((0, 0), (dx, dy)) < 4, atan2(dy, dx)
        centre = (x + dx, y + dy) if hits else (x + 4 * cos(angle), y + 4 * sin(angle))
        advice = "Step straight at the target's centre."
        check_flight(code, world, (x, y), target, centre, hits, advice, rng.randint(1, 7))
