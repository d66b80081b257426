"""Checkers for `obstacles.py`."""

import pytest

from course.kit import add_tank, draw_world, expect, fail, random_scene, scene, side_by_side, task
from game.geometry import Box
from game.kinds import BASIC
from game.tiles import BASE, BRICK, EDGE, EMPTY, FOREST, ICE, STEEL, WATER, Part, Tile, TileKind


def expect_entry(code, tile, boat, expected, advice, kind=None):
    tank = add_tank(scene("."), 0, 0, kind=kind, has_boat=boat)
    who = "an enemy" if kind else "a tank"
    situation = f"May {who} {'with' if boat else 'without'} a boat enter {tile}?"
    expect(code.can_enter(tank, tile), expected, situation, advice)


@task("can_enter")
@pytest.mark.parametrize("kind", [EMPTY, FOREST, ICE])
def test_open_ground_lets_tanks_in(code, kind):
    advice = "This kind does not stop tanks, so the answer is yes, boat or no boat."
    for boat in (False, True):
        expect_entry(code, Tile(kind), boat, True, advice)


@task("can_enter")
@pytest.mark.parametrize("kind", [BRICK, STEEL, WATER, BASE, EDGE])
def test_walls_and_water_keep_tanks_out(code, kind):
    advice = "This kind stops tanks, as its `stops_tanks` says."
    expect_entry(code, Tile(kind), False, False, advice)


@task("can_enter")
def test_a_boat_crosses_water(code):
    advice = "A boat opens WATER. Do you compare `tile.kind` with it, and not the tile itself?"
    expect_entry(code, Tile(WATER), True, True, advice)
    expect_entry(code, Tile(WATER), True, True, "Any tank with a boat may enter WATER.", BASIC)


@task("can_enter")
@pytest.mark.parametrize("kind", [BRICK, STEEL, BASE, EDGE])
def test_a_boat_does_not_cross_walls(code, kind):
    expect_entry(code, Tile(kind), True, False, "A boat helps on water, and nowhere else.")


@task("can_enter")
@pytest.mark.parametrize("part", [Part.LEFT, Part.RIGHT, Part.TOP, Part.BOTTOM])
def test_half_a_wall_is_still_a_wall(code, part):
    advice = "Half a tile blocks its whole cell, so `part` makes no difference."
    for kind in (BRICK, STEEL):
        expect_entry(code, Tile(kind, part), False, False, advice)


@task("can_enter")
def test_a_boat_does_not_cross_other_low_obstacles(code):
    fence = TileKind("fence", "?", (0, 0, 0), stops_tanks=True)
    advice = "This is a new kind that stops tanks. A boat helps on WATER, and nowhere else."
    expect_entry(code, Tile(fence), True, False, advice)


@task("can_enter")
def test_kinds_that_someone_adds_later(code, rng):
    for number in range(12):
        kind = TileKind(f"new_kind_{number}", "?", (0, 0, 0), stops_tanks=rng.random() < 0.5)
        advice = "This is a new kind of tile. Its `stops_tanks` says all you need to know."
        expect_entry(code, Tile(kind), rng.random() < 0.5, not kind.stops_tanks, advice)


def expect_clear(test, world, tank, box, expected, advice):
    """Ask `clear_of_walls` or `clear_of_tanks` about `box`."""
    before = [other.box for other in world.tanks]
    yours = test(world, tank, box)
    if [other.box for other in world.tanks] != before:
        fail("The tanks were not left as they were.", "This only asks: it must move nothing.")
    boat = " has a boat and" if tank.has_boat else ""
    situation = f"The tank at ({tank.box.x}, {tank.box.y}){boat} asks about {box}. Is that clear?"

    def picture():
        return side_by_side({"scene": draw_world(world), "box": draw_world(world, {"?": box})})

    expect(yours, expected, situation, advice, picture=picture)


YARD = """
    . . . . . .
    . > > . . .
    . > > . . B
    . . . . . .
    . W W . . .
    . W W . . .
"""


@task("clear_of_walls")
def test_a_tank_fits_flush_against_a_wall(code):
    world = scene(YARD)
    advice = "Every tile under the box is empty. Touching a wall is not covering it."
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(24, 8, 16, 16), True, advice)


@task("clear_of_walls")
def test_it_looks_where_the_tank_wants_to_be(code):
    world = scene(YARD)
    advice = (
        "There is water under `box`. It is `box` that counts, where the tank would be, and not "
        "`tank.box`."
    )
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(8, 32, 16, 16), False, advice)


@task("clear_of_walls")
def test_one_tile_out_of_many_is_enough_to_refuse(code):
    world = scene(YARD)
    advice = (
        "Just one of the tiles under the box is a brick. Do you return True only after you have "
        "seen them all?"
    )
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(24.5, 8, 16, 16), False, advice)


@task("clear_of_walls")
@pytest.mark.parametrize("x, y", [(-0.5, 0), (24, -0.5), (32.5, 24), (24, 32.5)])
def test_off_the_map_is_a_wall(code, x, y):
    world = scene(YARD)
    advice = (
        "The box sticks out of the map, and off the map is a wall. Do you fetch tiles with "
        "`tile_at`?"
    )
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(x, y, 16, 16), False, advice)


@task("clear_of_walls")
def test_a_boat_floats(code):
    world = scene(YARD)
    world.tanks[0].has_boat = True
    advice = "With a boat, water is no obstacle. `can_enter` knows that already."
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(8, 32, 16, 16), True, advice)


@task("clear_of_walls")
@pytest.mark.parametrize("boat", [False, True])
def test_only_its_own_boat_counts(code, boat):
    world = scene(YARD)
    world.tanks[0].has_boat = not boat
    tank = add_tank(world, 24, 32, has_boat=boat)
    advice = "Water is clear if the tank that asks has a boat. Another tank's is no help."
    expect_clear(code.clear_of_walls, world, tank, Box(23, 32, 16, 16), boat, advice)


@task("clear_of_walls")
@pytest.mark.parametrize("letter", "BSE{")
def test_every_wall_counts_even_where_the_tank_is_now(code, letter):
    world = scene(f". . . \n . {letter} . \n . . .")
    advice = "A wall is under the middle of the box. Every tile under it counts, of every kind."
    tank = add_tank(world, 4, 4)
    expect_clear(code.clear_of_walls, world, tank, Box(5, 4, 16, 16), False, advice)


@task("clear_of_walls")
@pytest.mark.parametrize("text", ["B. \n ..", ".B \n ..", ".. \n B.", ".. \n .B"])
def test_each_corner_counts(code, text):
    world = scene(text)
    advice = "A brick is under one corner of the box. Every tile under it counts."
    expect_clear(
        code.clear_of_walls, world, add_tank(world, 16, 0), Box(0, 0, 16, 16), False, advice
    )


@task("clear_of_walls")
def test_tanks_are_not_walls(code):
    world = scene(">>ll \n >>ll")
    advice = "Only tiles count here, and these are empty. Other tanks are for `clear_of_tanks`."
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(1, 0, 16, 16), True, advice)


@task("clear_of_walls")
def test_a_wall_that_someone_adds_later(code):
    world = scene(">>. \n >>.")
    world.terrain.put(2, 0, Tile(TileKind("fence", "?", (0, 0, 0), stops_tanks=True)))
    advice = "The ! is a new kind of tile that stops tanks. `can_enter` knows that already."
    expect_clear(code.clear_of_walls, world, world.tanks[0], Box(1, 0, 16, 16), False, advice)


@task("clear_of_walls")
def test_random_maps(code, rng):
    for _ in range(10):
        world = random_scene(rng, 7, 6, "." * 24 + "FIBSWW_")
        tank = add_tank(world, 0, 0, has_boat=rng.random() < 0.5)
        walls = "BS" if tank.has_boat else "BSW"
        for _ in range(8):
            box = Box(rng.randint(0, 80) / 2, rng.randint(0, 64) / 2, 16, 16)
            blocked = any(
                letter in walls and -8 < 8 * col - box.x < 16 and -8 < 8 * row - box.y < 16
                for row, letters in enumerate(world.level.rows)
                for col, letter in enumerate(letters)
            )
            advice = "The box is clear only if the tank can enter every tile under it."
            expect_clear(code.clear_of_walls, world, tank, box, not blocked, advice)


TRAFFIC = """
    > > . . l l
    > > . . l l
    . . . . . .
    u u . . . .
    u u . . . .
"""


@task("clear_of_tanks")
def test_a_tank_is_not_in_its_own_way(code):
    world = scene(TRAFFIC)
    advice = "Only the tank itself overlaps that box, and it is not in its own way."
    expect_clear(code.clear_of_tanks, world, world.tanks[0], Box(1.5, 0, 16, 16), True, advice)


@task("clear_of_tanks")
def test_tanks_may_touch(code):
    world = scene(TRAFFIC)
    advice = "The box only touches the other tank. `overlaps` knows the difference."
    expect_clear(code.clear_of_tanks, world, world.tanks[0], Box(16, 0, 16, 16), True, advice)


@task("clear_of_tanks")
def test_it_looks_ahead_for_tanks(code):
    world = scene(TRAFFIC)
    advice = "`box` overlaps the tank on the right. Do you test `box`, and not `tank.box`?"
    expect_clear(code.clear_of_tanks, world, world.tanks[0], Box(16.5, 0, 16, 16), False, advice)


@task("clear_of_tanks")
def test_every_other_tank_counts(code):
    world = scene(TRAFFIC)
    advice = "The last tank of the list is in the way. Do you return True only after the loop?"
    expect_clear(code.clear_of_tanks, world, world.tanks[0], Box(0, 8.5, 16, 16), False, advice)


@task("clear_of_tanks")
@pytest.mark.parametrize("x, health", [(16, 1), (16, 0), (0, 1)])
@pytest.mark.parametrize("kind", [None, BASIC])
def test_a_tank_of_its_own_side_is_in_the_way(code, kind, x, health):
    world = scene("....\n....")
    add_tank(world, x, 0, kind=kind, health=health)
    tank = add_tank(world, 0, 0, kind=kind)
    advice = "Any tank but this very one is in the way: a friend, a wreck, or one on the same spot."
    expect_clear(code.clear_of_tanks, world, tank, Box(1, 0, 16, 16), False, advice)


@task("clear_of_tanks")
def test_other_tanks_are_where_their_boxes_are(code):
    world = scene(TRAFFIC)
    tank, other, _ = world.tanks
    other.shown = other.previous = other.box.shifted(2, 0)
    advice = "Rules go by `box`. `shown` and `previous` are where things were a moment ago."
    expect_clear(code.clear_of_tanks, world, tank, Box(17, 0, 16, 16), False, advice)


@task("clear_of_tanks")
def test_a_far_box_on_a_crowded_field(code):
    world = scene((">>" + "uu" * 11 + "\n") * 2)
    advice = (
        "A far tank is in the way. With many tanks about, `tanks_near` gives only the close ones. "
        "Do you give it `box`?"
    )
    expect_clear(code.clear_of_tanks, world, world.tanks[0], Box(176, 0, 16, 16), False, advice)


@task("clear_of_tanks")
def test_random_traffic(code, rng):
    for _ in range(10):
        world = random_scene(rng, 10, 10, ".")
        for _ in range(rng.randint(1, 6)):
            add_tank(world, rng.randint(0, 8) * 8, rng.randint(0, 8) * 8, kind=BASIC)
        add_tank(world, rng.randint(0, 8) * 8, rng.randint(0, 8) * 8)
        for tank in world.tanks:
            box = tank.box.shifted(rng.randint(-16, 16) / 2, rng.randint(-16, 16) / 2)
            others = [other.box for other in world.tanks if other is not tank]
            blocked = any(abs(b.x - box.x) < 16 and abs(b.y - box.y) < 16 for b in others)
            advice = "Any tank other than this very one is in the way, friend or enemy."
            expect_clear(code.clear_of_tanks, world, tank, box, not blocked, advice)
