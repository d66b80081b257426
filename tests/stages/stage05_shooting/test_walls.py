"""Checkers for `stop_at_walls` in `flight.py`."""

import pytest

from course.kit import (
    add_bullet,
    add_tank,
    draw_world,
    expect,
    random_scene,
    scene,
    side_by_side,
    task,
)
from game.events import Event
from game.geometry import DIRECTIONS, Box
from game.kinds import BASIC
from game.tiles import Power, Tile, TileKind

UP, RIGHT, DOWN, LEFT = DIRECTIONS


def expect_stop(code, world, x, y, stops, advice, way=RIGHT, **fields):
    world.bullets.clear()
    world.events.clear()
    bullet, box = add_bullet(world, x, y, way, **fields), Box(x, y, 4, 4)
    bullet.previous = bullet.shown = box.moved(way, -4)
    code.stop_at_walls(world, bullet)
    situation = f"A bullet (*) covers x = {x:g} to {x + 4:g}, and y = {y:g} to {y + 4:g}."

    def picture():
        """Draw the map without the bullet too, since it hides the tile that matters."""
        bullets, world.bullets = world.bullets, []
        bare, world.bullets = draw_world(world), bullets
        return side_by_side({"the map": bare, "the bullet": draw_world(world, {"*": box})})

    expect(bullet.alive, not stops, f"{situation} Is it alive afterwards?", advice, picture=picture)
    hit = (Event.WALL_HIT, box)
    advice = "Announce `Event.WALL_HIT` with the bullet's `box` when it stops, and only then."
    if stops and len(world.events) > 1:
        advice = "Announce it once, however many tiles it touches."
    announced = [tuple(event) for event in world.events]
    expect(announced, [hit] * stops, f"{situation} What is announced?", advice, picture=picture)


RANGE = """
    . . . B
    . . . B
    . W . .
    . . . .
"""


@task("stop_at_walls")
def test_a_brick_stops_a_bullet(code):
    advice = (
        "It is inside a brick, so its `alive` becomes False. Does `tile_at` get the column first?"
    )
    expect_stop(code, scene(RANGE), 26, 2, True, advice)


@task("stop_at_walls")
def test_open_ground_does_not(code):
    expect_stop(code, scene(RANGE), 6, 6, False, "No tile under it stops bullets, so it flies on.")


@task("stop_at_walls")
def test_bullets_fly_over_water(code):
    advice = "Water stops tanks, but not bullets, as its `stops_bullets` says."
    expect_stop(code, scene(RANGE), 10, 18, False, advice)


@task("stop_at_walls")
def test_touching_a_wall_is_not_hitting_it(code):
    advice = "It only touches the brick. `tiles_under` knows the difference."
    expect_stop(code, scene(RANGE), 20, 2, False, advice)


@task("stop_at_walls")
@pytest.mark.parametrize("x, y", [(20.5, 2), (22, 15.5)])
def test_any_part_of_the_bullet_counts(code, x, y):
    advice = "A part of it is over a brick. All the `tiles_under` its box count, not just one."
    expect_stop(code, scene(RANGE), x, y, True, advice)


@task("stop_at_walls")
def test_two_bricks_at_once_are_one_hit(code):
    expect_stop(code, scene(RANGE), 22, 6, True, "It is over two bricks, and one is enough.")


@task("stop_at_walls")
@pytest.mark.parametrize("x, y", [(-0.5, 26), (2, -0.5), (28.5, 26), (2, 28.5)])
def test_off_the_map_is_a_wall(code, x, y):
    advice = (
        "It sticks out of the map, and off the map is a wall. Do you fetch tiles with `tile_at`?"
    )
    expect_stop(code, scene(RANGE), x, y, True, advice)


@task("stop_at_walls")
def test_a_stopped_bullet_stays_stopped(code):
    world = scene(RANGE)
    bullet = add_bullet(world, 6, 6, RIGHT, alive=False)
    code.stop_at_walls(world, bullet)
    situation = "A bullet has just been stopped by a tank, on open ground. Is it alive afterwards?"
    advice = "If there is no wall, change nothing. Never set `alive` to True."
    expect(bullet.alive, False, situation, advice)


@task("stop_at_walls")
@pytest.mark.parametrize("letter", "SE[")
def test_every_sort_of_wall_stops_it(code, letter):
    advice = "Every kind that `stops_bullets` does, and half a tile blocks its whole cell."
    expect_stop(code, scene(f". {letter}"), 12, 2, True, advice)


@task("stop_at_walls")
@pytest.mark.parametrize("power", [Power.FULL, Power.CUTTING])
def test_a_strong_bullet_stops_too(code, power):
    advice = "A wall stops every bullet, even one with as much `power` as this one has."
    expect_stop(code, scene(RANGE), 26, 2, True, advice, power=power)


@task("stop_at_walls")
def test_an_enemys_bullet_stops_too(code):
    world = scene(RANGE)
    advice = "This bullet is an enemy's. A wall stops every bullet, whoever fired it."
    expect_stop(code, world, 26, 2, True, advice, owner=add_tank(world, 0, 0, kind=BASIC))


@task("stop_at_walls")
def test_kinds_that_someone_adds_later(code, rng):
    for stops in rng.sample([True, False] * 2, 4):
        world, (col, row) = scene(RANGE), rng.choices(range(4), k=2)
        kind = TileKind("new", "?", (0, 0, 0), stops_tanks=not stops, stops_bullets=stops)
        world.terrain.put(col, row, Tile(kind))
        advice = "The ! is a new kind of tile. Its `stops_bullets` says all you need to know."
        expect_stop(code, world, 8 * col + 2, 8 * row + 2, stops, advice)


@task("stop_at_walls")
def test_any_bullet_on_any_map(code, rng):
    for _ in range(5):
        world = random_scene(rng, 6, 4, "." * 8 + "WWFFIIBSE[,")
        for _ in range(12):
            x, y = rng.randint(0, 88) / 2, rng.randint(0, 56) / 2
            stops = any(
                letter in "BSE" and -8 < 8 * col - x < 4 and -8 < 8 * row - y < 4
                for row, letters in enumerate(world.level.rows)
                for col, letter in enumerate(letters)
            )
            advice = (
                "Brick, steel and the base stop a bullet, and half a tile blocks its whole cell."
            )
            expect_stop(code, world, x, y, stops, advice, rng.choice(DIRECTIONS))
