"""Checkers for `hunt` in `hunter.py`."""

from itertools import product

import pytest

from course.kit import expect, fail, task
from game.actions import IDLE, Action
from game.events import Event
from game.geometry import DIRECTIONS
from game.kinds import Gun
from game.tiles import FOREST, Tile

from .duels import GIVEN, LEFT, RIGHT, UP, add_first_player, apart, centres, duel

STALE, CHASING, WANDERING = (Action(LEFT, site=(number, 0)) for number in range(3))


def expect_hunt(code, world, tank, prey, plan, advice, reload=0, damage=3, health=6):
    """`plan` is "ram", "chase", "wander", or the direction in which to fire."""
    tank.action, tank.reload, tank.gun = STALE, reload, Gun(damage=damage)
    prey.health, prey.max_health, calls = health, 6, []
    situation = f"{centres(tank, prey)} The hunter's reload is {reload}, and its damage {damage}."

    def fake(name, action, *wanted):
        def brain(world=None, tank=None, prey=None):
            if (world, tank, prey) != wanted:
                fail(situation, "Call chase(world, tank, prey) and wander(world, tank) just so.")
            calls.append(name)
            tank.action = action

        return brain

    def check(yours, expected, question, advice):
        expect(yours, expected, f"{situation} {question}", advice, picture=world)

    chase, wander = (
        fake("chase", CHASING, world, tank, prey),
        fake("wander", WANDERING, world, tank, None),
    )
    code.hunt(world, tank, prey, chase, wander)
    called = [plan] if plan in ("chase", "wander") else []
    check(calls, called, "Which of chase and wander are called?", advice)
    if called and tank.action not in (CHASING, WANDERING):
        fail(situation, "`chase` and `wander` set the action themselves, and they return nothing.")
    if not called:
        action = IDLE if plan == "ram" else Action(plan, fire=True)
        if tank.action == STALE:
            fail(situation, f"The hunter still has last tick's action. {advice}", picture=world)
        yours = tank.action.direction, tank.action.fire
        check(yours, action[:2], "What are the direction and the fire of its action?", advice)

    blow = plan == "ram" and reload == 0
    left = max(0, health - damage * blow)
    ramming = (
        "Only a ram with a `reload` of 0 hurts the prey, and then by the hunter's `gun.damage`."
    )
    check(prey.health, left, f"The prey had {health} health. And now?", ramming)
    check(
        [announcement.event for announcement in world.events],
        [Event.TANK_HURT if left else Event.PLAYER_DESTROYED] * blow,
        "What is announced?",
        "Let `hurt` do the harm. It knows about shields, events and killers.",
    )
    if not left and prey.killer is not tank:
        fail(f"{situation} It destroys the prey.", "Give `hurt` the hunter as the attacker.")
    pause = "`reload` becomes `RAM_TICKS` when it rams with a `reload` of 0, and only then."
    check(tank.reload, 30 if blow else reload, "What is its reload afterwards?", pause)


@task("hunt")
def test_the_hunters_habits_are_as_given(code):
    situation = "What are SIGHT_RADIUS, RAM_REACH and RAM_TICKS?"
    expect((code.SIGHT_RADIUS, code.RAM_REACH, code.RAM_TICKS), (112, 0.5, 30), situation, GIVEN)


@task("hunt")
@pytest.mark.parametrize("dx, dy, health", [(16, 0, 6), (4, -16, 2), (-16, 16, 6)])
def test_it_rams_a_prey_that_it_touches(code, dx, dy, health):
    advice = (
        "They touch, so it rams, with the action `IDLE`, and does nothing else. Tanks never "
        "overlap, so it is its grown box that counts."
    )
    expect_hunt(code, *apart(dx, dy), "ram", advice, health=health)


@task("hunt")
@pytest.mark.parametrize("reload", [1, 29])
def test_it_stands_still_between_rams(code, reload):
    advice = "They touch, so the first rule wins even while it reloads, and its action is `IDLE`."
    expect_hunt(code, *apart(16, 0), "ram", advice, reload=reload)


@task("hunt")
def test_a_ram_does_the_damage_of_its_own_gun(code):
    expect_hunt(code, *apart(16, 0), "ram", "They touch, so it rams.", damage=5)


@task("hunt")
@pytest.mark.parametrize("dx, dy, way", [(48, 0, RIGHT), (3, -40, UP), (-16.5, 0, LEFT)])
@pytest.mark.parametrize("reload", [0, 5])
def test_it_fires_when_it_has_a_shot(code, dx, dy, way, reload):
    advice = "It cannot ram, but has a `line_of_fire`. So it goes that way and fires, and no more."
    expect_hunt(code, *apart(dx, dy), way, advice, reload=reload)


@task("hunt")
def test_it_chases_a_prey_behind_steel(code):
    text = """
        d d . S . ^ ^
        d d . S . ^ ^
    """
    advice = "It has no `line_of_fire`, but the prey is within `SIGHT_RADIUS`, so it chases."
    expect_hunt(code, *duel(text, RIGHT), "chase", advice)


@task("hunt")
@pytest.mark.parametrize("dx, plan", [(112, "chase"), (112.5, "wander"), (-160, "wander")])
def test_it_sees_only_so_far(code, dx, plan):
    advice = "It chases a prey that is at most `SIGHT_RADIUS` away, and otherwise it wanders."
    expect_hunt(code, *apart(dx, 0), plan, advice)


@task("hunt")
@pytest.mark.parametrize("gap, plan", [(79, "chase"), (80, "wander")])
def test_its_sight_is_a_circle(code, gap, plan):
    advice = (
        "Its sight is a circle: the straight line from centre to centre counts, not across plus "
        "down."
    )
    expect_hunt(code, *apart(gap, -gap), plan, advice)


@task("hunt")
@pytest.mark.parametrize("dx, plan", [(16, "ram"), (112, "chase")])
def test_tanks_that_have_just_come_closer(code, dx, plan):
    world, tank, prey = apart(dx, 0)
    tank.shown = tank.previous = tank.box.moved(LEFT, 1)
    prey.shown = prey.previous = prey.box.moved(RIGHT, 1)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_hunt(code, world, tank, prey, plan, advice)


@task("hunt")
@pytest.mark.parametrize("dx, plan", [(16, "ram"), (48, RIGHT), (96, "chase"), (120, "wander")])
def test_only_the_given_prey_counts(code, dx, plan):
    world, tank, prey = apart(dx, 0, y=24)
    add_first_player(world, 8, 8)
    advice = (
        "The other player is touching the hunter, but it goes only by the `prey` that it is given."
    )
    expect_hunt(code, world, tank, prey, plan, advice)


@task("hunt")
def test_it_sees_into_the_forest(code):
    world, tank, prey = apart(32, 32)
    for col, row in product((5, 6), repeat=2):
        world.terrain.put(col, row, Tile(FOREST))
    advice = "The prey is under forest, but only the distance decides whether it is seen."
    expect_hunt(code, world, tank, prey, "chase", advice)


@task("hunt")
def test_it_rams_a_shield_too(code):
    world, tank, prey = apart(16, 0)
    prey.shield = 30
    code.hunt(world, tank, prey, lambda world, tank, prey: None, lambda world, tank: None)
    expect(
        (prey.health, [event for event, _ in world.events], tank.reload),
        (1, [Event.SHIELD_HIT], 30),
        "A hunter rams a prey with a shield and 1 health. What are that health, the events and the "
        "hunter's reload?",
        "A shielded prey is rammed like any other. `hurt` deals with the shield.",
    )


@task("hunt")
def test_a_prey_anywhere(code, rng):
    for _ in range(20):
        along = rng.choice([16, rng.randint(33, 160) / 2, rng.randint(160, 260) / 2])
        across, way = rng.choice([rng.randint(-9, 9), rng.randint(-80, 80)]), rng.choice(DIRECTIONS)
        dx, dy = (along * way.dx, across) if way.dx else (across, along * way.dy)
        if max(along, abs(across)) <= 16:
            plan = "ram"
        elif along <= 80 and abs(across) <= 8:
            plan = way
        else:
            plan = "chase" if dx**2 + dy**2 <= 112**2 else "wander"
        advice = "Of ram, fire, chase and wander, it does only the first that applies."
        fields = {"reload": rng.choice([0, 0, 7]), "damage": rng.randint(1, 5)}
        expect_hunt(code, *apart(dx, dy), plan, advice, health=rng.randint(1, 6), **fields)
