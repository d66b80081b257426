"""Checkers for `fly` in `flight.py`."""

from itertools import pairwise
from math import ceil

import pytest

from course.kit import add_bullet, expect, fail, scene, task
from game.geometry import DIRECTIONS, Box

from .fake_handlers import handler

UP, RIGHT, DOWN, LEFT = DIRECTIONS
START = Box(40, 24, 4, 4)
NEVER = float("inf")
ROUNDING = 1e-9


class Flight:
    """One call of `fly`. Any steps are right, as long as none is longer than 2 px.

    There are `count` handlers. The one numbered `stopper` stops the bullet at `wall` pixels.
    """

    def __init__(
        self, code, speed, *, fresh, way=RIGHT, count=1, wall=NEVER, stopper=1, start=START
    ):
        self.speed, self.fresh, self.count, self.wall, self.start = speed, fresh, count, wall, start
        self.calls = []
        """The number of the handler, and how far the bullet had come, for each call."""
        world = scene(".")
        self.bullet = add_bullet(world, start.x, start.y, way, speed=speed, fresh=fresh)
        self.situation = (
            f"A bullet that is {'' if fresh else 'not '}fresh flies {way.name} from "
            f"({start.x:g}, {start.y:g}) at speed {speed:g}."
        )
        if count > 1:
            self.situation += f" There are {count} handlers."
        if wall != NEVER:
            where = f"once it has gone {wall:g} px" if wall else "where it starts"
            self.situation += f" Handler {stopper} stops it {where}."

        def numbered(number):
            def act(bullet):
                self.calls.append((number, self.distance))
                if len(self.calls) > 1000:
                    self.refuse(
                        "This flight never ends. Does each step come off the distance that is left?"
                    )
                if number == stopper and self.distance >= wall - ROUNDING:
                    bullet.alive = False

            return handler(world, act)

        code.fly(world, self.bullet, [numbered(number + 1) for number in range(count)])

    @property
    def distance(self):
        box, way = self.bullet.box, self.bullet.direction
        return (box.x - self.start.x) * way.dx + (box.y - self.start.y) * way.dy

    def refuse(self, advice):
        """Fail, showing where the bullet was tested beside one right way to do it."""
        right = [min(step, self.speed) for step in range(0, ceil(self.speed) + 2, 2)]
        right = [d for d in dict.fromkeys(right) if d < self.wall + 2 and (d or self.fresh)]
        yours = [distance for number, distance in self.calls if number == 1]
        tests = [", ".join(f"{d:g}" for d in each[:12]) or "never" for each in (right, yours)]
        more = ", ..." if yours[12:] else ""
        picture = f"expected  {tests[0]}   (or with shorter steps)\nyours     {tests[1]}{more}"
        fail(f"{self.situation} After how many pixels is it tested?", advice, picture=picture)

    def tested_at(self):
        """Return how far the bullet had come at each test, which is a call of every handler."""
        everyone, distances = list(range(1, self.count + 1)), []
        for first in range(0, len(self.calls), self.count):
            distance = self.calls[first][1]
            called = [n for n, d in self.calls[first : first + self.count] if d == distance]
            advice = "Each test calls every handler in order, before the bullet takes another step."
            if distance >= self.wall:
                advice = "Call all the handlers, even after one has stopped the bullet."
            question = f"{self.situation} Which handlers test it after {distance:g} px?"
            expect(called, everyone, question, advice)
            distances.append(distance)
        return distances

    def check(self):
        tests = self.tested_at()
        hits = [distance for distance in tests if distance >= self.wall - ROUNDING]
        if self.wall == NEVER or (tests and not hits):
            self._check_the_end(self.speed, "It flies exactly `bullet.speed` pixels in a tick.")
        if self.fresh and tests[:1] != [0]:
            self.refuse("Test a fresh bullet before it moves, or a point-blank shot goes through.")
        if not self.fresh and tests[:1] == [0]:
            self.refuse("It was tested where it starts, and only a fresh bullet is.")
        if hits[1:]:
            self.refuse(
                "It was stopped, but went on. A bullet that is not `alive` takes no step, not even "
                "its first."
            )
        stops = [0, *tests, self.distance]
        if any(not 0 <= after - before <= 2 + ROUNDING for before, after in pairwise(stops)):
            self.refuse(
                "It could jump through a thing. Test it after every `LONGEST_STEP` or less."
            )
        if hits:
            self._check_the_end(hits[0], "A bullet stays where it was stopped.")
        if not tests or abs(tests[-1] - self.distance) > ROUNDING:
            self.refuse("It is not tested where it ends up. Test it after each step, the last too.")
        if tests[-1] > self.speed + ROUNDING:
            self.refuse("It went further than its speed. The last step may be a short one.")
        advice = "Set `fresh` to False, or it is tested twice at one place in every tick."
        expect(self.bullet.fresh, False, f"{self.situation} Is it fresh afterwards?", advice)
        advice = "Only a handler stops a bullet. Leave `alive` to them."
        expect(self.bullet.alive, not hits, f"{self.situation} Is it alive afterwards?", advice)

    def _check_the_end(self, distance, advice):
        way, whole_steps = self.bullet.direction, self.speed // 2 * 2
        mistakes = [
            (
                0,
                "It did not move. `moved` only returns a new box: do you store that in "
                "`bullet.box`?",
            ),
            (whole_steps, "It fell short. What is left after the whole steps is one more step."),
            (whole_steps + 2, "It went too far. The last step is only as long as what is left."),
        ]
        mistakes = [(self.start.moved(way, wrong), words) for wrong, words in mistakes]
        question, end = f"{self.situation} Where does it end up?", self.start.moved(way, distance)
        expect(
            self.bullet.box, end, question, advice, mistakes=mistakes if self.wall == NEVER else ()
        )


@task("fly")
@pytest.mark.parametrize("speed", [4, 8])
def test_a_fresh_bullet_is_tested_where_it_starts_and_all_along_the_way(code, speed):
    Flight(code, speed, fresh=True).check()


@task("fly")
@pytest.mark.parametrize("way", DIRECTIONS)
def test_an_older_bullet_steps_first(code, way):
    Flight(code, 4, fresh=False, way=way).check()


@task("fly")
@pytest.mark.parametrize("speed", [5, 4.5, 0.5])
def test_the_last_step_may_be_short(code, speed):
    Flight(code, speed, fresh=False).check()


@task("fly")
def test_every_handler_tests_every_step(code):
    Flight(code, 4, fresh=True, count=3).check()


@task("fly")
@pytest.mark.parametrize("wall", [4, 0])
@pytest.mark.parametrize("count", [1, 3])
def test_a_stopped_bullet_goes_no_further(code, wall, count):
    Flight(code, 8, fresh=True, count=count, wall=wall).check()


@task("fly")
def test_a_bullet_that_was_stopped_earlier_does_not_move(code):
    world = scene(".")
    bullet = add_bullet(world, START.x, START.y, RIGHT, alive=False, fresh=False)
    code.fly(world, bullet, [])
    advice = "A bullet that is not `alive` takes no step, not even the first."
    expect(bullet.box, START, "A stopped bullet is at (40, 24). Where is it after `fly`?", advice)


@task("fly")
def test_a_bullet_does_not_turn_with_its_owner(code):
    world = scene(".")
    bullet = add_bullet(world, START.x, START.y, RIGHT, fresh=False)
    bullet.owner.facing = UP
    code.fly(world, bullet, [])
    situation = "A bullet flies RIGHT from (40, 24) at speed 4, and its owner has turned UP."
    advice = "A bullet keeps its own `direction`, whatever the tank does after firing it."
    expect(bullet.box, START.moved(RIGHT, 4), f"{situation} Where does it end up?", advice)


@task("fly")
def test_any_flight(code, rng):
    for _ in range(25):
        speed, count = rng.randint(1, 24) / 2, rng.randint(1, 3)
        start = Box(rng.randint(0, 400) / 2, rng.randint(0, 400) / 2, 4, 4)
        wall = rng.choice([NEVER, rng.randint(1, int(2 * speed)) / 2])
        handlers = {"count": count, "wall": wall, "stopper": rng.randint(1, count)}
        fresh, way = rng.random() < 0.5, rng.choice(DIRECTIONS)
        Flight(code, speed, fresh=fresh, way=way, start=start, **handlers).check()
