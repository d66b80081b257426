"""Checkers for `partners.py`."""

import pytest

from course.kit import add_bullet, add_tank, expect, fail, scene, task
from game.entities import new_tank
from game.events import Event
from game.geometry import Direction, Point
from game.kinds import BASIC

STUN = 120


def partners(x=30, y=6, **partner):
    """Return a world in which player one's bullet is at (x, y), and player two at (32, 0)."""
    world = scene("........\n" * 4)
    first, second = add_tank(world, 0, 0), add_tank(world, 32, 0, **partner)
    return world, first, second, add_bullet(world, x, y, Direction.RIGHT, first)


def check(code, world, bullet, hit, stuns, situation, advice):
    """`hit` is the tank that stops the bullet, if any. `stuns` is each tank's stun afterwards."""
    flying, health = bullet.alive and hit is None, [tank.health for tank in world.tanks]
    code.stun_partner(world, bullet)
    yours = {"bullet.alive": bullet.alive, "stuns": [tank.stun for tank in world.tanks]}
    expect(yours, {"bullet.alive": flying, "stuns": stuns}, situation, advice, picture=world)
    advice = "A partner's bullet takes no health."
    expect([tank.health for tank in world.tanks], health, situation, advice)
    expect(
        world.events,
        [(Event.SHIELD_HIT, hit.box)] if hit else [],
        f"{situation} What is announced?",
        "Announce `Event.SHIELD_HIT` once, at the tank's box, whenever the bullet is stopped.",
    )


@task("stun_partner")
def test_a_hit_stuns_the_partner(code):
    world, _, second, bullet = partners()
    advice = "Stop the bullet, and set the `stun` of the tank that was hit to `STUN_TICKS`."
    check(code, world, bullet, second, [0, STUN], "Player one's bullet hits player two.", advice)


@task("stun_partner")
def test_a_bullet_that_only_touches_flies_on(code):
    world, _, _, bullet = partners(x=28)
    advice = "The bullet only touches the tank, which is not overlapping it."
    check(code, world, bullet, None, [0, 0], "The bullet has not quite arrived.", advice)


@task("stun_partner")
def test_a_bullet_never_stuns_its_own_player(code):
    world, first, _, bullet = partners(x=14)
    advice = "A new bullet is still inside the tank that fired it, and never hits its own player."
    check(code, world, bullet, None, [0, 0], "Player one has just fired.", advice)
    bullet.owner = new_tank(first.kind, Point(0, 0))
    bullet.owner.player = first.player
    advice = (
        "A bullet never hits its own player, even in a new tank. Do you compare the players, or "
        "the tanks?"
    )
    check(code, world, bullet, None, [0, 0], "Player one meets their last tank's bullet.", advice)


@task("stun_partner")
def test_an_enemys_bullet_is_left_alone(code):
    world, _, _, bullet = partners()
    bullet.owner = add_tank(world, 0, 16, kind=BASIC)
    advice = "An enemy's bullet, whose `owner.player` is None, is a job for `hit_tanks`."
    check(code, world, bullet, None, [0, 0, 0], "An enemy's bullet hits player two.", advice)


@task("stun_partner")
def test_a_shield_stops_the_bullet_and_the_stun(code):
    world, _, second, bullet = partners(shield=1)
    advice = "A shield keeps off the stun, but the bullet still stops."
    check(code, world, bullet, second, [0, 0], "Player two has a shield.", advice)


@task("stun_partner")
def test_a_second_hit_does_not_make_the_wait_longer(code):
    world, _, second, bullet = partners(stun=1)
    advice = "A tank that is stunned already keeps its old `stun`. The bullet still stops."
    check(code, world, bullet, second, [0, 1], "Player two has 1 tick of stun left.", advice)


@task("stun_partner")
def test_a_partner_with_no_tank_is_skipped(code):
    world, _, second, bullet = partners()
    world.tanks.remove(second)
    second.player.tank = None
    advice = "A player who is waiting to come back has None for a `tank`."
    check(code, world, bullet, None, [0], "Player two is not on the field.", advice)


@task("stun_partner")
@pytest.mark.parametrize("alone", [False, True])
def test_an_enemy_is_not_a_partner(code, alone):
    world, _, second, bullet = partners(x=14, y=22)
    if alone:
        world.tanks.remove(second)
        world.players.pop()
    add_tank(world, 16, 16, kind=BASIC)
    situation = f"Player one{', playing alone,' * alone} hits an enemy."
    advice = "Only another player's tank is stunned. An enemy is a job for `hit_tanks`."
    try:
        check(code, world, bullet, None, [0] * len(world.tanks), situation, advice)
    except IndexError:
        fail(f"{situation} Your code stopped with an IndexError.", "There may be only one player.")


@task("stun_partner")
def test_a_bullet_outlives_its_owner(code):
    world, first, second, bullet = partners()
    world.tanks[0] = add_tank(scene("."), 0, 16, kind=BASIC)
    world.tanks.reverse()
    first.health, first.player.tank = 0, None
    situation = "Player one has been destroyed, but their bullet hits player two."
    advice = "A bullet still stuns after the tank that fired it has gone."
    check(code, world, bullet, second, [STUN, 0], situation, advice)


@task("stun_partner")
def test_player_one_can_be_stunned_too(code):
    world, first, second, bullet = partners(x=14)
    bullet.owner = second
    advice = "Either player's bullet stuns the other."
    check(code, world, bullet, first, [STUN, 0], "Player two's bullet hits player one.", advice)


@task("stun_partner")
def test_a_bullet_and_a_tank_that_have_only_just_met(code):
    world, _, second, bullet = partners(x=29)
    bullet.shown = bullet.previous = bullet.box.shifted(-4, 0)
    second.shown = second.previous = second.box.shifted(1.5, 0)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    check(code, world, bullet, second, [0, STUN], "Both moved in this tick, and met.", advice)


@task("stun_partner")
def test_random_shots_by_either_player(code, rng):
    for _ in range(40):
        world, first, second, bullet = partners(rng.randrange(0, 50), rng.randrange(0, 20))
        bullet.owner, target = rng.sample([first, second], 2)
        bullet.alive = rng.random() < 0.8
        target.shield, target.stun = rng.choice([0, 0, 30]), rng.choice([0, 0, 50])
        target.health = rng.choice([0, 1, 1, 6])
        inside = target.box.x - 4 < bullet.box.x < target.box.right and bullet.box.y < 16
        hit = target if inside and bullet.alive and target.health else None
        stuns = [
            STUN if tank is hit and not tank.shield and not tank.stun else tank.stun
            for tank in world.tanks
        ]
        situation = (
            f"Player {bullet.owner.player.number + 1}'s bullet (alive: {bullet.alive}). Their "
            f"partner has health {target.health}, shield {target.shield} and stun {target.stun}."
        )
        advice = "Either player can be hit, but only by a bullet that is `alive`, in a living tank."
        check(code, world, bullet, hit, stuns, situation, advice)
