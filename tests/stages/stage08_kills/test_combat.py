"""Checkers for `combat.py`."""

import pytest

from course.kit import add_bullet, add_tank, draw_world, expect, fail, scene, task
from game.entities import Tank
from game.events import Event
from game.geometry import Direction
from game.kinds import ARMOUR, BASIC

DUEL = """
    > > . . l l
    > > . . l l
"""


def named(tank):
    return f"the tank at ({tank.box.x:g}, {tank.box.y:g})" if isinstance(tank, Tank) else tank


def expect_hurt(code, enemy, health, damage, left, event, advice, *, shield=0, nobody=False):
    world = scene(DUEL)
    attacker, tank = world.tanks if enemy else reversed(world.tanks)
    attacker = None if nobody else attacker
    tank.health, tank.max_health, tank.shield = health, health + 1, shield
    tank.shown = tank.previous = tank.box.moved(tank.facing, -1)
    code.hurt(world, tank, damage, attacker)
    situation = (
        f"{'An enemy' if enemy else 'A player'} with health {health} and shield {shield} takes "
        f"{damage} damage from {named(attacker)}."
    )

    def check(yours, expected, question, advice, mistakes=()):
        expect(yours, expected, f"{situation} {question}", advice, mistakes=mistakes)

    below = [(health - damage, "Health stops at 0. It is never less.")] if left == 0 else []
    check(tank.health, left, "What is its health?", advice, below)
    told = [announcement.event for announcement in world.events]
    check(told, [event], "What is announced?", f"Announce exactly one event. {advice}")
    where = "Announce it at the `box` of the tank that was hit."
    check(world.events[0].box, tank.box, "Where is the event?", where)
    killer = "`killer` becomes `attacker` when the tank is destroyed, and only then."
    check(named(tank.killer), named(None if left else attacker), "Who is its killer?", killer)
    check(tank.shield, shield, "What is its shield?", "A shield is a timer. Hits do not wear it.")
    wreck = "Leave the tank where it is. `remove_dead` clears it away at the end of the tick."
    check(len(world.tanks), 2, "How many tanks are in the world?", wreck)


@task("hurt")
@pytest.mark.parametrize("enemy", [True, False])
@pytest.mark.parametrize("health, damage", [(4, 1), (3, 2)])
def test_a_tank_with_health_left_is_only_hurt(code, enemy, health, damage):
    advice = "It loses `damage` and has some health left, so it is only hurt."
    expect_hurt(code, enemy, health, damage, health - damage, Event.TANK_HURT, advice)


@task("hurt")
@pytest.mark.parametrize("damage", [1, 3])
def test_an_enemy_is_destroyed(code, damage):
    advice = "An enemy that has no health left after the damage is destroyed."
    expect_hurt(code, True, 1, damage, 0, Event.ENEMY_DESTROYED, advice)


@task("hurt")
def test_a_player_is_destroyed(code):
    advice = "A player's tank has an event of its own. Go by the `is_enemy` of the tank hit."
    expect_hurt(code, False, 2, 2, 0, Event.PLAYER_DESTROYED, advice)


@task("hurt")
@pytest.mark.parametrize("enemy", [True, False])
def test_a_tank_is_destroyed_by_nobody(code, enemy):
    event = Event.ENEMY_DESTROYED if enemy else Event.PLAYER_DESTROYED
    advice = "The event goes by the `is_enemy` of the tank hit, and `attacker` may be None."
    expect_hurt(code, enemy, 1, 1, 0, event, advice, nobody=True)


@task("hurt")
def test_the_second_player_is_a_player_too(code):
    world = scene(PAIR)
    code.hurt(world, add_tank(world, 0, 16), 1, world.tanks[1])
    situation = "Player two's tank is destroyed. What is announced?"
    advice = "A tank is a player's unless it `is_enemy`, whichever player drives it."
    expect([event for event, _ in world.events], [Event.PLAYER_DESTROYED], situation, advice)


@task("hurt")
@pytest.mark.parametrize("shield", [90, 1])
def test_a_shield_stops_everything(code, shield):
    advice = "While its `shield` is above 0 it loses nothing, and the function ends there."
    for enemy in (False, True):
        expect_hurt(code, enemy, 1, 3, 1, Event.SHIELD_HIT, advice, shield=shield)


@task("hurt")
def test_any_blow(code, rng):
    for _ in range(25):
        enemy, health, damage = rng.random() < 0.5, rng.randint(1, 6), rng.randint(1, 4)
        shield = rng.choice([0, 0, 0, rng.randint(1, 300)])
        left = health if shield else health - min(health, damage)
        end = Event.ENEMY_DESTROYED if enemy else Event.PLAYER_DESTROYED
        event = Event.SHIELD_HIT if shield else Event.TANK_HURT if left else end
        advice = "The same three cases hold for every tank, and `attacker` may be None."
        nobody = rng.random() < 0.3
        expect_hurt(code, enemy, health, damage, left, event, advice, shield=shield, nobody=nobody)


def expect_shot(code, world, bullet, targets, advice):
    """Test a bullet, and expect it to hit any one of `targets`, or nothing if there are none."""
    health, flying = {tank: tank.health for tank in world.tanks}, bullet.alive
    wrecks = "".join(f" The tank at {t.box[:2]} is dead." for t in health if not t.alive)
    situation = (
        f"A {'' if flying else 'stopped '}bullet at {bullet.box[:2]}, with damage {bullet.damage}, "
        f"was fired by {'an enemy' if bullet.owner.is_enemy else 'a player'}.{wrecks}"
    )
    code.hit_tanks(world, bullet)

    def check(yours, expected, question, advice):
        expect(yours, expected, f"{situation} {question}", advice, picture=world)

    boxes = {announcement.box for announcement in world.events}
    hit = [tank for tank in health if tank.health != health[tank] or tank.box in boxes]
    victims = [tank for tank in hit if tank in targets][:1] or targets[:1]
    check([*map(named, hit)], [*map(named, victims)], "Which tanks are hit?", advice)
    stops = "A bullet stops when it hits a tank, and only then: set its `alive` to False."
    check(bullet.alive, flying and not targets, "Is the bullet alive afterwards?", stops)
    for tank in victims:
        left = health[tank] if tank.shield else max(0, health[tank] - bullet.damage)
        use_hurt = "Call `hurt` once, with the bullet's own `damage`, and leave the rest to it."
        check(tank.health, left, f"The tank had {health[tank]} health. And now?", use_hurt)
        check(len(world.events), 1, "How many events are announced?", use_hurt)
        if not left:
            owner = "The attacker is the tank that fired: the bullet's `owner`."
            check(named(tank.killer), named(bullet.owner), "Who is the killer?", owner)


def fired(world, shooter, x, y=6, **fields):
    return add_bullet(world, x, y, Direction.RIGHT, world.tanks[shooter], **fields)


@task("hit_tanks")
@pytest.mark.parametrize("shooter, x", [(0, 28.5), (1, 14)])
def test_a_bullet_hits_the_other_side(code, shooter, x):
    advice = (
        "The bullet overlaps a tank of the other side, so that one is hit. Does your loop reach it?"
    )
    for fresh in (True, False):
        world = scene(DUEL)
        bullet = fired(world, shooter, x, fresh=fresh)
        expect_shot(code, world, bullet, [world.tanks[1 - shooter]], advice)


@task("hit_tanks")
@pytest.mark.parametrize("x", [20, 28])
def test_being_near_is_not_a_hit(code, x):
    world = scene(DUEL)
    advice = (
        "The bullet overlaps no tank. `tanks_near` gives only candidates: do you test each with "
        "`overlaps`?"
    )
    expect_shot(code, world, fired(world, 0, x), [], advice)


@task("hit_tanks")
def test_a_bullet_never_hits_its_owner(code):
    world = scene(DUEL)
    advice = "A new bullet starts inside the tank that fired it, which is on its own side."
    expect_shot(code, world, fired(world, 0, 14), [], advice)


@task("hit_tanks")
@pytest.mark.parametrize("text", ["rr..uu \n rr..uu", ">>..^^ \n >>..^^"])
def test_a_bullet_passes_through_its_own_side(code, text):
    world = scene(text)
    advice = (
        "That tank is on the shooter's side. A bullet passes every tank whose `is_enemy` is the "
        "same as its owner's."
    )
    expect_shot(code, world, fired(world, 0, 34), [], advice)


@task("hit_tanks")
def test_a_bullet_passes_through_a_wreck(code):
    world = scene(DUEL)
    world.tanks[1].health = 0
    advice = (
        "That tank was destroyed earlier in this tick. A bullet passes through tanks that are not "
        "`alive`."
    )
    expect_shot(code, world, fired(world, 0, 34), [], advice)


@task("hit_tanks")
def test_a_stopped_bullet_is_harmless(code):
    world = scene(DUEL)
    advice = (
        "Something else has stopped this bullet already, and one that is not `alive` hurts nothing."
    )
    expect_shot(code, world, fired(world, 0, 34, alive=False), [], advice)


PAIR = """
    > > . . l l
    > > . . l l
    . . . . l l
    . . . . l l
"""


@task("hit_tanks")
def test_one_bullet_hurts_one_tank(code):
    world = scene(PAIR)
    advice = (
        "It overlaps two tanks, and hurts exactly one of them. Do you leave the loop after a hit?"
    )
    expect_shot(code, world, fired(world, 0, 30, 14), world.tanks[1:], advice)


@task("hit_tanks")
def test_a_wreck_does_not_protect_its_neighbour(code):
    world = scene(PAIR)
    world.tanks[1].health = 0
    advice = "The bullet passes the wreck, and hits the living tank. Does your loop reach it?"
    expect_shot(code, world, fired(world, 0, 30, 14), world.tanks[2:], advice)


@task("hit_tanks")
def test_a_shield_stops_the_bullet(code):
    world = scene(DUEL)
    world.tanks[0].shield = 30
    advice = "A shielded tank is hit like any other. `hurt` deals with the shield."
    expect_shot(code, world, fired(world, 1, 14), world.tanks[:1], advice)


@task("hit_tanks")
def test_a_bullet_outlives_its_owner(code):
    world = scene(DUEL)
    world.tanks[1].health = 0
    advice = "A bullet still hits after its owner is destroyed, so two tanks can kill each other."
    expect_shot(code, world, fired(world, 1, 14), world.tanks[:1], advice)
    world = scene(DUEL)
    bullet = fired(world, 1, 14)
    world.tanks.pop().health = 0
    advice = "A bullet stays on its owner's side, even after that tank has left the world."
    expect_shot(code, world, bullet, world.tanks[:1], advice)


@task("hit_tanks")
def test_a_bullet_and_a_tank_that_have_only_just_met(code):
    world = scene(DUEL)
    bullet, tank = fired(world, 0, 29, fresh=False), world.tanks[1]
    bullet.shown = bullet.previous = bullet.box.shifted(-4, 0)
    tank.shown = tank.previous = tank.box.shifted(2, 0)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_shot(code, world, bullet, [tank], advice)


@task("hit_tanks")
def test_a_long_shot_on_a_crowded_field(code):
    world = scene((">>" + "uu" * 11 + "\n") * 2)
    advice = (
        "With many tanks about, `tanks_near` gives only the close ones. Do you give it "
        "`bullet.box`?"
    )
    expect_shot(code, world, fired(world, 0, 182), world.tanks[-1:], advice)


@task("hit_tanks")
def test_a_heavy_bullet_hits_the_second_player(code):
    world = scene(PAIR)
    tank = add_tank(world, 0, 16, health=6, max_health=6)
    advice = "Both players are on the other side from an enemy's bullet."
    expect_shot(code, world, fired(world, 1, 14, 22, damage=3), [tank], advice)


@task("hit_tanks")
def test_random_shots_into_a_crowd(code, rng):
    for _ in range(30):
        world = scene("......\n" * 4)
        for x, y in rng.sample([(x, y) for x in (0, 16, 32) for y in (0, 16)], 5):
            add_tank(world, x, y, kind=rng.choice([None, ARMOUR]), health=rng.randint(0, 4))
        x, y = rng.randint(0, 88) / 2, rng.randint(0, 56) / 2
        bullet = fired(world, rng.randrange(5), x, y, damage=rng.randint(1, 3))
        foes = [t for t in world.tanks if t.health and t.is_enemy != bullet.owner.is_enemy]
        targets = [t for t in foes if -4 < x - t.box.x < 16 and -4 < y - t.box.y < 16]
        advice = "It hits one tank that it overlaps, that is alive, and that is on the other side."
        expect_shot(code, world, bullet, targets, advice)


def expect_clearing(code, world, dead, advice):
    """Destroy the tanks at the indexes `dead`, and expect the others to be left."""
    for index in dead:
        world.tanks[index].health = 0
    tanks, picture = list(world.tanks), draw_world(world)
    situation = f"Number these tanks from 0, left to right. The dead ones are {sorted(dead)}."
    code.remove_dead(world)
    if not isinstance(world.tanks, list):
        fail(situation, "`world.tanks` must still be a list, so that new tanks can be appended.")
    expect(
        [tanks.index(tank) for tank in world.tanks],
        [index for index in range(len(tanks)) if index not in dead],
        f"{situation} Which are in `world.tanks` afterwards?",
        advice,
        mistakes=[
            (
                list(range(len(tanks))),
                "Nothing was removed. Do you store the list in `world.tanks`?",
            )
        ],
        picture=picture,
    )
    for index, tank in enumerate(tanks):
        if tank.player:
            expect(
                named(tank.player.tank),
                None if index in dead else named(tank),
                f"{situation} Tank {index} is a player's. What is that player's `tank` afterwards?",
                "A player whose tank is dead has None, and the others keep their tanks. Do you set "
                "that while the dead tank is still in the list?",
                picture=picture,
            )


PARADE = """
    d d ^ ^ d d d d ^ ^
    d d ^ ^ d d d d ^ ^
"""


@task("remove_dead")
@pytest.mark.parametrize("dead", [[], [0], [1]])
def test_the_dead_go_and_the_living_stay(code, dead):
    expect_clearing(code, scene(PARADE), dead, "Keep the tanks that are `alive`, in their order.")


@task("remove_dead")
@pytest.mark.parametrize("dead", [[2, 3], [0, 1, 2, 3, 4]])
def test_neighbours_in_the_list_both_go(code, dead):
    advice = (
        "Every dead tank goes, neighbours too. Do you remove from the list while you loop over it? "
        "That skips the next item."
    )
    expect_clearing(code, scene(PARADE), dead, advice)


@task("remove_dead")
def test_a_damaged_tank_stays(code):
    world = scene(PARADE)
    for tank in world.tanks:
        tank.max_health = 4
    expect_clearing(code, world, [], "These tanks have lost some health, but they are `alive`.")


@task("remove_dead")
def test_any_losses(code, rng):
    for _ in range(15):
        count = rng.randint(1, 8)
        world = scene((".." * count + "\n") * 2)
        for index in range(count):
            add_tank(world, 16 * index, 0, kind=rng.choice([None, BASIC, ARMOUR]))
        dead = rng.sample(range(count), rng.randint(0, count))
        expect_clearing(code, world, dead, "Keep the tanks that are `alive`, in their order.")
