"""Checkers for `fly_bullets` in `flight.py`."""

import pytest

from course.kit import add_bullet, add_tank, expect, fail, scene, task
from game.geometry import Direction
from game.kinds import BASIC

from .fake_handlers import handler

RIGHT = Direction.RIGHT


def expect_volley(code, count, advice, *, stopped=(), stops=None):
    """Fly bullets numbered from 1. `stops` says which bullets each one stops when it is tested."""
    world, stops, tested = scene("."), stops or {}, []
    numbers = range(1, count + 1)
    bullets = {n: add_bullet(world, 40, 8 * n, RIGHT, alive=n not in stopped) for n in numbers}
    number_of = {bullet: number for number, bullet in bullets.items()}

    def hit(bullet):
        for victim in stops.get(number_of[bullet], ()):
            bullets[victim].alive = False

    handlers = [
        handler(world, hit),
        handler(world, lambda bullet: tested.append(number_of[bullet])),
    ]
    code.fly_bullets(world, handlers)

    flown, gone = [], set(stopped)
    for number in numbers:
        if number not in gone:
            flown.append(number)
            gone.update(stops.get(number, ()))
    story = [f"The bullets are {list(numbers)}."]
    story += [f"Bullet {number} is not alive." for number in stopped]
    for number, victims in stops.items():
        whom = " and ".join("it" if victim == number else f"bullet {victim}" for victim in victims)
        story.append(f"When bullet {number} is tested, a handler stops {whom}.")
    situation = " ".join(story)

    skipped = set(flown) - set(tested)
    words = advice
    if skipped and tested and gone:
        words = (
            "A bullet missed its turn. Do you remove from the list while you loop over it, which "
            "skips the next item? Or does a `return` or `break` end the loop?"
        )
    expect(list(dict.fromkeys(tested)), flown, f"{situation} Which get to fly?", words)
    left = [number_of.get(bullet, bullet) for bullet in world.bullets]
    expected = [number for number in numbers if number not in gone]
    words = "Keep the bullets that are alive once all have flown, and keep them in their old order."
    if any(victim < number for number, victims in stops.items() for victim in victims):
        words = "A later bullet can stop an earlier one. Keep those alive once all have flown."
    elif gone and left == list(numbers):
        words = "The stopped bullets are still there. Do you store a new list in `world.bullets`?"
    expect(left, expected, f"{situation} Which are in `world.bullets` afterwards?", words)
    for number in expected:
        question = f"{situation} Bullet {number} is at x = 40, with speed 4. What is its new x?"
        expect(bullets[number].box.x, 44, question, "Call `fly` exactly once for each bullet.")
    if not isinstance(world.bullets, list):
        fail(situation, "`world.bullets` has to stay a list, so that guns can add to it.")


@task("fly_bullets")
def test_every_bullet_flies(code):
    expect_volley(code, 3, "Call `fly` for each bullet, first to last, and hand `handlers` on.")


@task("fly_bullets")
def test_a_bullet_that_stops_is_removed(code):
    expect_volley(code, 3, "Every bullet gets its turn.", stops={1: [1]})


@task("fly_bullets")
def test_neighbours_that_stop_are_both_removed(code):
    expect_volley(code, 4, "Every bullet gets its turn.", stops={2: [2], 3: [3]})


@task("fly_bullets")
def test_a_stopped_bullet_is_skipped(code):
    expect_volley(code, 3, "Skip a bullet that is not `alive`, and only that one.", stopped=[2])


@task("fly_bullets")
def test_one_bullet_stops_a_later_one(code):
    advice = (
        "One bullet can stop another. A bullet flies only if it is `alive` when its turn comes."
    )
    expect_volley(code, 3, advice, stops={1: [2]})


@task("fly_bullets")
def test_one_bullet_stops_an_earlier_one(code):
    expect_volley(code, 3, "Every bullet gets its turn.", stops={3: [1]})


@task("fly_bullets")
@pytest.mark.parametrize(
    "which, y, kind, health, fresh",
    [
        ("that are not fresh", 8, None, 1, False),
        ("of an enemy", 8, BASIC, 1, True),
        ("of a destroyed tank", 8, None, 0, True),
        ("far outside the view", 900, None, 1, True),
    ],
)
def test_every_sort_of_bullet_flies_and_stays(code, which, y, kind, health, fresh):
    world = scene(".")
    owner = add_tank(world, 0, 0, kind=kind, health=health)
    for _ in range(12):
        add_bullet(world, 40, y, RIGHT, owner, fresh=fresh)
    code.fly_bullets(world, [])
    expect(
        [bullet.box.x for bullet in world.bullets],
        [44] * 12,
        f"Twelve bullets {which} go right from x = 40, at speed 4. Where is each afterwards?",
        "Every bullet in `world.bullets` that is `alive` flies, and stays in the list.",
    )


@task("fly_bullets")
def test_any_volley(code, rng):
    for _ in range(10):
        numbers = range(1, rng.randint(3, 8) + 1)
        stops = {n: rng.sample(numbers, rng.randint(1, 2)) for n in sorted(rng.sample(numbers, 2))}
        stopped = rng.sample(numbers, rng.randint(0, 1))
        advice = "A bullet flies if it is alive when its turn comes."
        expect_volley(code, len(numbers), advice, stopped=stopped, stops=stops)
