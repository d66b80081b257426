"""Choosing frames."""

import pytest

from course.kit import add_tank, expect, fail, scene, task
from game.geometry import DIRECTIONS, Direction
from game.kinds import ARMOUR, BASIC, BOSS, ENEMY_KINDS, FAST, PLAYER_TWO


def check_frames(code, frames, ticks, loop, expected, advice):
    yours = [code.frame_at(age, frames, ticks, loop) for age in range(len(expected))]
    situation = (
        f"{frames} frames of {ticks} ticks each, with loop={loop}, "
        f"at the ages 0 to {len(expected) - 1}."
    )
    expect(yours, expected, situation, advice)
    if not all(isinstance(frame, int) for frame in yours):
        fail(situation, "A frame's number goes into its name, so it is an int and not a float.")


@task("frame_at")
def test_each_frame_lasts_its_ticks(code):
    advice = "A frame's number is how many whole frames are over. The first is number 0."
    check_frames(code, 3, 2, True, [0, 0, 1, 1, 2, 2], advice)


@task("frame_at")
def test_a_loop_starts_again(code):
    advice = "After its last frame, a loop goes back to frame 0."
    check_frames(code, 2, 3, True, [0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0], advice)


@task("frame_at")
def test_anything_else_stays_on_its_last_frame(code):
    advice = "Without a loop it stays on the last frame, whose number is one less than `frames`."
    check_frames(code, 3, 1, False, [0, 1, 2, 2, 2], advice)


@task("frame_at")
def test_random_animations(code, rng):
    for loop in (True, False) * 5:
        frames, ticks = rng.randint(1, 6), rng.randint(1, 5)
        once = [frame for frame in range(frames) for _ in range(ticks)]
        expected = once * 3 if loop else once + once[-1:] * len(once) * 2
        check_frames(code, frames, ticks, loop, expected, "Count the whole frames that are over.")


def tank_at(x=0, y=0, facing=Direction.UP, kind=None, stars=0, **fields):
    tank = add_tank(scene("."), x, y, facing, kind, **fields)
    tank.gun.stars = stars
    return tank


def check_name(code, tank, flash, expected, advice):
    situation = (
        f"The {tank.kind.name} tank at ({tank.box.x}, {tank.box.y}) faces {tank.facing.name}, with "
        f"{tank.gun.stars} stars, health {tank.health} of {tank.max_health} and "
        f"carries_pick_up={tank.carries_pick_up}. flash is {flash}."
    )
    mistakes = [
        (expected + ".0", "The tread has become a float. Make it an int."),
        (
            expected.replace(tank.facing.name.lower(), tank.facing.name),
            "The way it faces is written in small letters.",
        ),
    ]
    expect(code.tank_frame(tank, flash), expected, situation, advice, mistakes=mistakes)


@task("tank_frame")
def test_a_plain_tank(code):
    tank = tank_at(facing=Direction.LEFT, kind=BASIC)
    check_name(code, tank, False, "basic_left_0", "Join the kind, the way and the tread with _.")


@task("tank_frame")
@pytest.mark.parametrize(("x", "y", "tread"), [(1, 0, 0), (2, 0, 1), (0, 3, 1), (2.5, 2, 0)])
def test_treads_move_with_the_tank(code, x, y, tread):
    advice = "Count the whole TREAD_STEPs in x + y. Is that even or odd?"
    check_name(code, tank_at(x, y), False, f"player1_up_{tread}", advice)


@task("tank_frame")
@pytest.mark.parametrize("stars", [1, 3])
def test_stars_show(code, stars):
    advice = "A gun with stars adds `star` and their number."
    check_name(code, tank_at(stars=stars), True, f"player1star{stars}_up_0", advice)


@task("tank_frame")
@pytest.mark.parametrize(
    ("health", "most", "ending"), [(4, 4, ""), (3, 4, "3"), (1, 4, "1"), (3, 10, "2"), (5, 6, "")]
)
def test_armour_shows_its_damage(code, health, most, ending):
    tank = tank_at(kind=ARMOUR, health=health, max_health=most)
    advice = "Armour shows the quarters of its health that are left, rounded up, unless that is 4."
    check_name(code, tank, False, f"armour{ending}_up_0", advice)


@task("tank_frame")
def test_only_armour_shows_damage(code):
    tank = tank_at(kind=FAST, health=1, max_health=4)
    check_name(code, tank, False, "fast_up_0", "Only ARMOUR has frames for damage.")


@task("tank_frame")
@pytest.mark.parametrize(
    ("kind", "carries", "flash", "look"),
    [
        (FAST, True, True, "fastflash"),
        (FAST, True, False, "fast"),
        (FAST, False, True, "fast"),
        (BOSS, True, True, "boss"),
    ],
)
def test_a_carrier_flashes(code, kind, carries, flash, look):
    advice = "It flashes only if `flash` is true, it carries a pick-up, and it is not the boss."
    check_name(code, tank_at(kind=kind, carries_pick_up=carries), flash, f"{look}_up_0", advice)


@task("tank_frame")
def test_there_is_one_ending_at_most(code):
    tank = tank_at(kind=ARMOUR, health=2, carries_pick_up=True)
    advice = "Use only the first ending that applies."
    check_name(code, tank, True, "armourflash_up_0", advice)
    tank.gun.stars = 1
    check_name(code, tank, True, "armourflash_up_0", advice)
    check_name(code, tank, False, "armourstar1_up_0", advice)


@task("tank_frame")
def test_the_second_player_has_frames_of_their_own(code):
    advice = "A name begins with `tank.kind.name`, for players too."
    tank = tank_at()
    tank.kind, tank.player.number = PLAYER_TWO, 1
    check_name(code, tank, False, "player2_up_0", advice)


@task("tank_frame")
def test_a_boss_that_cannot_flash_takes_the_next_ending(code):
    tank = tank_at(kind=BOSS, stars=2, carries_pick_up=True)
    advice = "The boss never flashes, so the next ending that applies is used."
    check_name(code, tank, True, "bossstar2_up_0", advice)


@task("tank_frame")
def test_random_tanks(code, rng):
    for _ in range(30):
        kind = rng.choice([None, *ENEMY_KINDS.values()])
        halves = rng.randrange(400), rng.randrange(400)
        facing, stars = rng.choice(DIRECTIONS), 0 if kind else rng.randint(0, 3)
        most = rng.randint(1, 30)
        health = rng.randint(1, most)
        tank = tank_at(halves[0] / 2, halves[1] / 2, facing, kind, stars)
        tank.health, tank.max_health = health, most
        tank.previous = tank.shown = tank.box.shifted(1.5, 1.5)
        quarters = next(count for count in (1, 2, 3, 4) if 4 * health <= count * most)
        ending = f"star{stars}" if stars else quarters if kind is ARMOUR and quarters < 4 else ""
        name = f"{tank.kind.name}{ending}_{facing.name.lower()}_{sum(halves) // 4 % 2}"
        check_name(
            code,
            tank,
            True,
            name,
            "A name is the kind and its ending, the facing, and the tread, which goes by `box`. "
            "Which piece differs?",
        )
