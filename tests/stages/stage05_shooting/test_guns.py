"""Checkers for `guns.py`."""

from collections import Counter

import pytest

from course.kit import add_bullet, add_tank, expect, fail, scene, task
from game.actions import Action
from game.entities import Bullet
from game.events import Event
from game.geometry import DIRECTIONS, Box
from game.kinds import BASIC, Gun
from game.tiles import Power

UP, RIGHT, DOWN, LEFT = DIRECTIONS
FIRE = Action(fire=True)

# From a tank's top left corner to its bullet's: 6 px centres 4 in 16, and 2 px stick out.
MUZZLES = {UP: (6, -2), RIGHT: (14, 6), DOWN: (6, 14), LEFT: (-2, 6)}


def muzzle_of(tank):
    across, down = MUZZLES[tank.facing]
    return Box(tank.box.x + across, tank.box.y + down, 4, 4)


def expect_muzzle(code, tank, advice):
    box, facing = muzzle_of(tank), tank.facing
    mistakes = [
        (box.shifted(2, 2), "Its corner is where its centre should be. Go back by half its size."),
        (box.moved(facing, 2), "It is wholly outside the tank. Half of it should be inside."),
        (box.moved(facing, -2), "It is wholly inside the tank. Half of it should stick out."),
        (box.moved(facing, -8), "That is the middle of the tank. Go on to its front edge."),
        (box.moved(facing, 8), "That is too far. The front edge is half a tank from the centre."),
        (
            box.moved(facing, -16),
            "That is the back of the tank. x grows to the right, and y grows downwards.",
        ),
    ]
    situation = f"A tank's box is {tank.box}, and it faces {facing.name}. Where is its new bullet?"
    expect(code.muzzle_box(tank), box, situation, advice, mistakes=mistakes)


@task("muzzle_box")
@pytest.mark.parametrize("facing", DIRECTIONS)
def test_the_middle_of_the_front_edge(code, facing):
    advice = "Centre a square of `BULLET_SIZE` on the middle of the side that the tank is `facing`."
    expect_muzzle(code, add_tank(scene("."), 40, 24, facing), advice)


@task("muzzle_box")
def test_it_goes_by_the_box_and_not_by_the_picture(code):
    tank = add_tank(scene("."), 40, 24, RIGHT)
    tank.shown = tank.previous = Box(39, 24, 16, 16)
    expect_muzzle(code, tank, "Rules go by `tank.box`. `shown` is only for drawing.")


@task("muzzle_box")
def test_it_goes_by_the_facing_and_not_by_the_action(code):
    tank = add_tank(scene("."), 40, 24, RIGHT, action=Action(UP, fire=True))
    expect_muzzle(
        code, tank, "The front is the side that it is `facing`, though its action says UP."
    )


@task("muzzle_box")
def test_any_tank_anywhere(code, rng):
    for facing in DIRECTIONS * 5:
        tank = add_tank(scene("."), rng.randint(0, 800) / 2, rng.randint(0, 800) / 2, facing)
        expect_muzzle(code, tank, "A tank may stand at half a pixel. Do you round, or use `//`?")


def expect_may_fire(
    code, expected, advice, *, reload=0, limit=1, bullets=(), action=FIRE, kind=None
):
    """Each of `bullets` is "own", "spent" (its own, but not alive), "friend" or "enemy"."""
    world = scene(".")
    tank = add_tank(world, 0, 0, UP, kind, reload=reload, action=action, gun=Gun(limit=limit))
    friend = add_tank(world, 32, 0, UP, kind)
    enemy = add_tank(world, 64, 0, UP, None if kind else BASIC)
    owners = {"own": tank, "spent": tank, "friend": friend, "enemy": enemy}
    lines = []
    for bullet in bullets:
        add_bullet(world, 8, 40, UP, owners[bullet], alive=bullet != "spent", fresh=not lines)
        whose = "this tank" if owners[bullet] is tank else f"another tank ({bullet})"
        lines.append(f"owner: {whose}, alive: {bullet != 'spent'}")
    situation = (
        f"A tank's `reload` is {reload} and its `gun.limit` is {limit}. May it fire, when "
        f"`world.bullets` {'holds these' if bullets else 'is empty'}?"
    )
    expect(code.may_fire(world, tank), expected, situation, advice, picture="\n".join(lines))


@task("may_fire")
def test_a_ready_tank_may_fire(code):
    expect_may_fire(code, True, "It is loaded, and has no bullet in the air. Nothing stops it.")


@task("may_fire")
@pytest.mark.parametrize("reload", [5, 1])
def test_not_while_reloading(code, reload):
    advice = (
        "It is still reloading. Both things must hold: `reload` is 0, and a bullet is to spare."
    )
    expect_may_fire(code, False, advice, reload=reload)


@task("may_fire")
def test_not_at_the_limit(code):
    advice = "It has as many in the air as its limit. It needs fewer, or the next is one too many."
    expect_may_fire(code, False, advice, bullets=["own"])


@task("may_fire")
@pytest.mark.parametrize("whose", ["enemy", "friend"])
def test_other_tanks_bullets_do_not_count(code, whose):
    advice = "That bullet is another tank's. A bullet counts only if its `owner` is this very tank."
    for kind in (None, BASIC):
        expect_may_fire(code, True, advice, bullets=[whose], kind=kind)


@task("may_fire")
def test_a_stopped_bullet_does_not_count(code):
    advice = "That bullet has stopped, though it is still in the list. Count only `alive` ones."
    expect_may_fire(code, True, advice, bullets=["spent"])


@task("may_fire")
def test_a_better_gun_has_a_higher_limit(code):
    advice = "It may fire while the number of its own bullets is below `tank.gun.limit`."
    expect_may_fire(code, True, advice, limit=2, bullets=["own"])
    expect_may_fire(code, False, advice, limit=2, bullets=["own", "enemy", "own"])
    expect_may_fire(code, False, advice, limit=1, bullets=["own", "own"])


@task("may_fire")
def test_being_able_is_not_wanting_to(code):
    advice = "Its `action.fire` is False, but the question is only whether it is able to fire."
    expect_may_fire(code, True, advice, action=Action())


@task("may_fire")
def test_a_stunned_tank_may_fire(code):
    world, tank = lone_tank(stun=30)
    situation = "A tank is stunned, but it is loaded and has no bullet in the air. May it fire?"
    advice = "Only its `reload` and its bullets matter. A `stun` stops driving, not firing."
    expect(code.may_fire(world, tank), True, situation, advice)


@task("may_fire")
def test_the_bullet_of_a_players_last_tank_does_not_count(code):
    world, tank = lone_tank()
    add_bullet(world, 8, 40, UP).owner.player = tank.player
    situation = "A player has a new tank, and their last tank's bullet still flies. May it fire?"
    advice = "A bullet counts only if its `owner` is this very tank."
    expect(code.may_fire(world, tank), True, situation, advice)


@task("may_fire")
def test_any_tank_and_any_bullets(code, rng):
    for _ in range(25):
        reload, limit = rng.choice([0, 0, 0, rng.randint(1, 18)]), rng.randint(1, 3)
        bullets = rng.choices(["own", "own", "spent", "friend", "enemy"], k=rng.randint(0, 6))
        expected = reload == 0 and bullets.count("own") < limit
        advice = "It must be loaded, and its own live bullets must be fewer than its limit."
        tank = {"reload": reload, "limit": limit, "kind": rng.choice([None, BASIC])}
        expect_may_fire(code, expected, advice, bullets=bullets, **tank)


def expect_bullet(bullet, tank, situation):
    advice = "A bullet starts at the tank's `muzzle_box`."
    expect(bullet.box, muzzle_of(tank), f"{situation} Where is its bullet?", advice)
    advice = "A bullet flies the way the tank is `facing`, whichever way it is steered."
    expect(bullet.direction, tank.facing, f"{situation} Which way does its bullet fly?", advice)
    for name in ("speed", "power", "damage"):
        question = f"{situation} What is its bullet's `{name}`?"
        advice = (
            "A bullet has the speed, the power and the damage of `tank.gun`. `Bullet` takes them "
            "in that order."
        )
        expect(getattr(bullet, name), getattr(tank.gun, name), question, advice)
    advice = "A new bullet is alive and fresh by itself. Give `Bullet` only the six things listed."
    question = f"{situation} Is its bullet alive, and is it fresh?"
    expect((bullet.alive, bullet.fresh), (True, True), question, advice)


def expect_shots(code, world, firing, advice):
    """Expect one bullet from each tank in `firing`, and none from any other."""
    old, reloads = list(world.bullets), [tank.reload for tank in world.tanks]
    code.fire_guns(world)
    new = [bullet for bullet in world.bullets if bullet not in old]
    if not all(isinstance(bullet, Bullet) and bullet.owner in world.tanks for bullet in new):
        words = "Add a `Bullet(box, direction, owner, ...)`, whose owner is the tank itself."
        fail(f"`world.bullets` now holds {new}.", words)
    kept = "Keep the bullets that are in the air already. Add to the list; do not replace it."
    question = "How many of the earlier bullets are still in `world.bullets`?"
    expect(len(world.bullets) - len(new), len(old), question, kept)

    for number, (tank, reload) in enumerate(zip(world.tanks, reloads, strict=True), start=1):
        which = "A tank" if len(reloads) == 1 else f"Tank {number} of {len(reloads)}"
        which += f" is at ({tank.box.x:g}, {tank.box.y:g}) and faces {tank.facing.name}."
        situation = (
            f"{which} Its `action.fire` is {tank.action.fire}, its `reload` is {reload}, and it "
            f"has {sum(bullet.owner is tank for bullet in old)} of {tank.gun.limit} bullets flying."
        )
        shots = [bullet for bullet in new if bullet.owner is tank]
        expect(len(shots), int(tank in firing), f"{situation} How many does it fire?", advice)
        words = "A tank that does not fire keeps its `reload`."
        if shots:
            expect_bullet(shots[0], tank, which)
            words = "After a shot, set `tank.reload` to the `reload_ticks` of `tank.gun`."
        expected = tank.gun.reload_ticks if shots else reload
        expect(tank.reload, expected, f"{situation} What is its `reload` afterwards?", words)

    announced = [(Event.SHOT, muzzle_of(tank)) for tank in firing]
    if Counter(map(tuple, world.events)) != Counter(announced):
        words = "Announce `Event.SHOT` once for each shot, with the bullet's box, not the tank's."
        expect([*map(tuple, world.events)], announced, "What is announced?", words)


def lone_tank(**fields):
    world = scene(".")
    return world, add_tank(world, 40, 24, RIGHT, **{"action": FIRE} | fields)


@task("fire_guns")
def test_a_tank_fires(code):
    world, tank = lone_tank()
    expect_shots(
        code,
        world,
        [tank],
        "It wants to fire and may, so one `Bullet` is added to `world.bullets`.",
    )


@task("fire_guns")
def test_only_when_it_wants_to(code):
    world, _ = lone_tank(action=Action(RIGHT))
    expect_shots(code, world, [], "It could fire, but its `action.fire` is False.")


@task("fire_guns")
def test_only_when_it_may(code):
    advice = (
        "It wants to fire, but may not. Do you call `may_fire(world, tank)`, with its brackets?"
    )
    expect_shots(code, lone_tank(reload=3)[0], [], advice)
    world, tank = lone_tank()
    add_bullet(world, 80, 30, RIGHT, tank)
    expect_shots(code, world, [], advice)


@task("fire_guns")
def test_a_stunned_tank_fires(code):
    world, tank = lone_tank(stun=30)
    advice = "It is stunned, but it wants to fire and `may_fire`, and nothing else matters."
    expect_shots(code, world, [tank], advice)


@task("fire_guns")
def test_an_upgraded_gun_fires_one_better_bullet(code):
    gun = Gun(speed=8, limit=3, power=Power.FULL, damage=5, reload_ticks=9)
    world, tank = lone_tank(gun=gun, action=Action(UP, fire=True))
    add_bullet(world, 80, 30, RIGHT, tank)
    expect_shots(code, world, [tank], "It has a bullet to spare. It fires one in a tick, no more.")


@task("fire_guns")
def test_every_tank_gets_its_turn(code):
    world = scene("""
        ^ ^ . > > . d d . l l
        ^ ^ . > > . d d . l l
    """)
    for tank in world.tanks[1:]:
        tank.action = FIRE
    world.tanks[1].reload = 2
    advice = "Every tank gets its turn, enemies too. Does your loop skip one, or end early?"
    expect_shots(code, world, world.tanks[2:], advice)
    world, first = lone_tank()
    expect_shots(code, world, [first, add_tank(world, 0, 0, action=FIRE)], advice)


@task("fire_guns")
def test_any_tanks_with_any_guns(code, rng):
    for _ in range(6):
        world, firing = scene("."), []
        for number in range(4):
            power = rng.choice([Power.NORMAL, Power.FULL, Power.CUTTING])
            gun = Gun(rng.randint(2, 9), rng.randint(1, 2), power, *rng.sample(range(1, 20), 2))
            place = 24 * number, rng.randint(0, 400) / 2, rng.choice(DIRECTIONS)
            tank = add_tank(world, *place, rng.choice([None, BASIC]), gun=gun)
            tank.action = Action(rng.choice([None, *DIRECTIONS]), fire=rng.random() < 0.8)
            tank.reload, in_the_air = rng.choice([0, 0, 0, 4]), rng.randint(0, 1)
            if in_the_air:
                add_bullet(world, 8, 8, UP, tank)
            if tank.action.fire and not tank.reload and in_the_air < gun.limit:
                firing.append(tank)
        expect_shots(code, world, firing, "A tank fires if it wants to and may, moving or not.")
