"""Checkers for `crossfire.py`."""

import pytest

from course.kit import add_bullet, expect, scene, task
from game.events import Event
from game.geometry import DIRECTIONS, Box
from game.tiles import Power

UP, RIGHT, DOWN, LEFT = DIRECTIONS
RANGE = """
    ^ ^ ^ ^ u u u u
    ^ ^ ^ ^ u u u u
"""
PLAYER, PARTNER, ENEMY, OTHER_ENEMY = range(4)


def flown(world, owner, start, direction, distance=0, **fields):
    """Add a bullet that began this tick at `start`, and has flown `distance` since."""
    bullet = add_bullet(world, *start, direction, world.tanks[owner], fresh=False, **fields)
    bullet.box = bullet.box.moved(direction, distance)
    return bullet


def expect_trail(code, start, direction, distance, expected, advice, mistakes=()):
    bullet = flown(scene(RANGE), PLAYER, start, direction, distance)
    situation = f"A bullet went from {bullet.previous} to {bullet.box}. What is its trail?"
    expect(code.trail(bullet), expected, situation, advice, mistakes=mistakes)


@task("trail")
@pytest.mark.parametrize(
    "direction, expected, short",
    [
        (UP, Box(10, 12, 4, 12), Box(10, 12, 4, 8)),
        (DOWN, Box(10, 20, 4, 12), Box(10, 20, 4, 8)),
        (LEFT, Box(2, 20, 12, 4), Box(2, 20, 8, 4)),
        (RIGHT, Box(10, 20, 12, 4), Box(10, 20, 8, 4)),
    ],
)
def test_the_trail_holds_both_boxes(code, direction, expected, short):
    too_short = "That is only the distance flown. The bullet's own size belongs to the trail too."
    mistakes = [
        (short, too_short),
        (short._replace(**{"h" if direction.dx else "w": 0}), too_short),
        (
            Box(expected.x, expected.y, expected.right, expected.bottom),
            "The last two numbers of a `Box` are its width and height, not its far corner.",
        ),
    ]
    advice = "Either box may be the upper or the left one. The trail starts at the smaller x and y."
    expect_trail(code, (10, 20), direction, 8, expected, advice, mistakes)


@task("trail")
def test_a_bullet_that_has_not_flown_yet_covers_its_own_box(code):
    advice = "It has not moved yet in this tick. Go by `previous` and `box`, and not by `speed`."
    expect_trail(code, (10, 20), UP, 0, Box(10, 20, 4, 4), advice)


@task("trail")
def test_the_trail_does_not_go_by_the_picture(code):
    bullet = flown(scene(RANGE), PLAYER, (10, 20), RIGHT, 4)
    bullet.shown = Box(8, 20, 4, 4)
    situation = f"A bullet went from {bullet.previous} to {bullet.box}. What is its trail?"
    advice = "The trail starts at `previous`. `shown` is only for drawing."
    expect(code.trail(bullet), Box(10, 20, 8, 4), situation, advice)


@task("trail")
def test_any_flight(code, rng):
    for _ in range(20):
        x, y = start = rng.randint(0, 400) / 2, rng.randint(0, 400) / 2
        way, distance = rng.choice(DIRECTIONS), rng.randint(1, 24) / 2
        xs, ys = sorted([x, x + way.dx * distance]), sorted([y, y + way.dy * distance])
        expected = Box(xs[0], ys[0], xs[1] + 4 - xs[0], ys[1] + 4 - ys[0])
        advice = "The trail reaches from the outermost edge of the two boxes on every side."
        expect_trail(code, start, way, distance, expected, advice)


def listed(bullets):
    return "\n".join(
        f"bullet {number}: {'an enemy' if bullet.owner.is_enemy else 'a player'}'s, "
        f"from {bullet.previous[:2]} to {bullet.box[:2]}{'' if bullet.alive else ', stopped'}"
        for number, bullet in enumerate(bullets)
    )


def expect_cancelling(code, world, tested, partners, advice):
    """Test bullet number `tested`. It cancels any one of `partners`, if there are any."""
    bullets, picture = list(world.bullets), listed(world.bullets)
    flying = [bullet.alive for bullet in bullets]
    situation = f"Each of these bullets is 4 by 4. Bullet {tested} is being tested."
    code.cancel_bullets(world, bullets[tested])
    stopped = [n for n, bullet in enumerate(bullets) if flying[n] and not bullet.alive]
    partner = [n for n in stopped if n in partners][:1] or partners[:1]
    both = "Two bullets that cancel both stop: set the `alive` of each to False."
    expect(
        stopped,
        sorted([tested, *partner]) if partner else [],
        f"{situation} Which bullets does that stop?",
        advice,
        mistakes=[([tested], both), (partner, both)] if partner else [],
        picture=picture,
    )
    expect(
        list(map(tuple, world.events)),
        [(Event.BULLETS_CANCELLED, bullets[tested].box)] * len(partner),
        f"{situation} What is announced?",
        "Announce once for a pair that cancels, with the box of the bullet being tested.",
        picture=picture,
    )


def head_on(first, second, x=42):
    """Return a world with a bullet at x = 40 that is going right, and one at `x` going left."""
    world = scene(RANGE)
    flown(world, first, (40, 40), RIGHT)
    flown(world, second, (x, 40), LEFT)
    return world


@task("cancel_bullets")
@pytest.mark.parametrize("tested", [0, 1])
def test_opposing_bullets_cancel(code, tested):
    advice = (
        "They overlap and are from different sides, so they cancel. Does your loop reach the other "
        "bullet?"
    )
    expect_cancelling(code, head_on(PLAYER, ENEMY), tested, [1 - tested], advice)


@task("cancel_bullets")
@pytest.mark.parametrize("x", [60, 44])
def test_being_near_is_not_enough(code, x):
    advice = (
        "It overlaps no opposing bullet. `bullets_near` gives only candidates, and one of them is "
        "the bullet itself."
    )
    expect_cancelling(code, head_on(PLAYER, ENEMY, x), 0, [], advice)


@task("cancel_bullets")
@pytest.mark.parametrize("owners", [(ENEMY, OTHER_ENEMY), (PLAYER, PARTNER)])
def test_bullets_of_one_side_pass(code, owners):
    advice = "These two are from one side, so they pass. Do you compare the owners' `is_enemy`?"
    expect_cancelling(code, head_on(*owners), 0, [], advice)


@task("cancel_bullets")
@pytest.mark.parametrize("stopped", [0, 1])
def test_a_stopped_bullet_cancels_nothing(code, stopped):
    world = head_on(PLAYER, ENEMY)
    world.bullets[stopped].alive = False
    expect_cancelling(code, world, 0, [], "Both bullets must be `alive`, and one of these is not.")


def crossed():
    world = scene(RANGE)
    flown(world, ENEMY, (46, 40), LEFT, 8)
    flown(world, PLAYER, (42, 40), RIGHT, 2)
    return world


@task("cancel_bullets")
def test_bullets_that_crossed_during_the_tick_cancel(code):
    advice = "The other bullet flew through this spot earlier in the tick, so its `trail` is hit."
    expect_cancelling(code, crossed(), 1, [0], advice)


@task("cancel_bullets")
def test_only_the_other_bullets_trail_counts(code):
    advice = "Compare this bullet's `box` with the other's `trail`. Its own trail plays no part."
    expect_cancelling(code, crossed(), 0, [], advice)


@task("cancel_bullets")
def test_one_bullet_cancels_one_other(code):
    world = head_on(PLAYER, ENEMY)
    flown(world, OTHER_ENEMY, (40, 42), UP)
    advice = (
        "It overlaps two bullets, and cancels exactly one. Do you leave the loop after the first?"
    )
    expect_cancelling(code, world, 0, [1, 2], advice)


@task("cancel_bullets")
def test_a_stopped_bullet_does_not_hide_a_flying_one(code):
    world = head_on(PLAYER, ENEMY)
    world.bullets[1].alive = False
    flown(world, OTHER_ENEMY, (40, 42), UP)
    advice = "One opposing bullet has stopped, but the other cancels. Does your loop reach it?"
    expect_cancelling(code, world, 0, [2], advice)


@task("cancel_bullets")
def test_a_sky_full_of_bullets(code):
    world = scene(RANGE)
    for number in range(10):
        flown(world, ENEMY, (20 * number, 160), DOWN, 4)
    flown(world, PLAYER, (180, 168), UP, 2)
    advice = (
        "With many bullets about, `bullets_near` gives only the close ones. Do you give it the "
        "`box`?"
    )
    expect_cancelling(code, world, 10, [9], advice)


@task("cancel_bullets")
@pytest.mark.parametrize("tested", [0, 1])
def test_a_bullet_outlives_its_owner(code, tested):
    world = head_on(PLAYER, ENEMY)
    world.tanks.pop(ENEMY).health = 0
    advice = "The enemy has been destroyed, but its bullet is `alive`, and cancels like any other."
    expect_cancelling(code, world, tested, [1 - tested], advice)


@task("cancel_bullets")
@pytest.mark.parametrize("tested", [0, 1])
@pytest.mark.parametrize(
    "field, value",
    [("direction", RIGHT), ("direction", UP), ("fresh", True), ("power", Power.FULL)],
)
def test_any_sort_of_bullet_cancels(code, field, value, tested):
    world = head_on(PLAYER, ENEMY)
    setattr(world.bullets[1], field, value)
    advice = (
        "They overlap and are from different sides. `direction`, `fresh` and `power` play no part."
    )
    expect_cancelling(code, world, tested, [1 - tested], advice)


@task("cancel_bullets")
def test_random_crossfire(code, rng):
    def meets(box, other):
        xs, ys = sorted([other.previous.x, other.box.x]), sorted([other.previous.y, other.box.y])
        return xs[0] - 4 < box.x < xs[1] + 4 and ys[0] - 4 < box.y < ys[1] + 4

    for _ in range(25):
        world = scene(RANGE)
        for _ in range(4):
            start = rng.randint(80, 104) / 2, rng.randint(80, 104) / 2
            way, distance = rng.choice(DIRECTIONS), rng.choice([0, 2, 4, 8])
            flown(world, rng.randrange(4), start, way, distance, alive=rng.random() < 0.85)
        bullet = world.bullets[tested := rng.randrange(4)]
        partners = [
            number
            for number, other in enumerate(world.bullets)
            if bullet.alive and other.alive and meets(bullet.box, other)
            if other.owner.is_enemy != bullet.owner.is_enemy
        ]
        advice = "It cancels one flying bullet of the other side whose trail its box overlaps."
        expect_cancelling(code, world, tested, partners, advice)
