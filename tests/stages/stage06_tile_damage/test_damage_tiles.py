"""Checkers for `damage_tiles` in `damage.py`."""

import pytest

from course.kit import (
    add_bullet,
    add_tank,
    draw_world,
    expect,
    fail,
    random_scene,
    scene,
    side_by_side,
    task,
)
from game.events import Event
from game.geometry import DIRECTIONS, Box
from game.kinds import BASIC
from game.tiles import Power

from .rules import DOWN, LEFT, POWERS, RIGHT, UP, front_edge, hit

KEY = """[ ] ' _ are a brick's left, right, top and bottom half; { } " , are steel's."""


def expect_damage(code, world, corner, direction, after, advice, mistakes=(), flown=0, **fields):
    """Test a bullet, stopped unless `fields` say not, and expect the map of the world `after`."""
    before = draw_world(world)
    damaged = {
        (col, row)
        for row, tiles in enumerate(world.terrain.tiles)
        for col, tile in enumerate(tiles)
        if tile != after.terrain.tiles[row][col]
    }
    bullet = add_bullet(world, *corner, direction, **{"alive": False} | fields)
    if flown:
        bullet.shown = bullet.previous = bullet.box.moved(direction, -flown)
        bullet.owner.facing = direction.opposite
    situation = (
        f"A bullet at {corner} with Power.{bullet.power.name}, going {direction.name}, "
        f"{'is still alive' if bullet.alive else 'has just been stopped'}."
    )
    code.damage_tiles(world, bullet)

    if world.terrain.tiles != after.terrain.tiles:
        world.bullets = []
        yours = draw_world(world)
        advice = next((why for text, why in mistakes if draw_world(scene(text)) == yours), advice)
        maps = side_by_side({"before": before, "expected": draw_world(after), "yours": yours})
        fail(situation, advice, picture=f"{maps}\n\n{KEY}")
    if not damaged <= world.terrain.changed:
        fail(
            f"{situation} The tiles are right, but the screen would not show it.",
            "Change a tile with `world.terrain.put`, which notes that the cell must be redrawn.",
        )
    expect(
        sorted(map(tuple, world.events)),
        [(Event.TILE_DAMAGED, Box(8 * col, 8 * row, 8, 8)) for col, row in sorted(damaged)],
        f"{situation} What is announced?",
        "Announce once for each tile that changes, and for no other, with the box of its cell.",
        picture=before,
    )


@task("damage_tiles")
def test_a_shot_from_below_leaves_the_top_halves(code):
    before = """
        . B B B
        . . . .
    """
    after = """
        . ' ' B
        . . . .
    """
    untouched = (
        "Nothing changed. A bullet that has met a wall is no longer `alive`, and that is the one "
        "that does damage. Do you `put` the new tile in the terrain?"
    )
    one = "The bullet's front edge is on two tiles. Does your loop stop after the first?"
    mistakes = [(before, untouched), (".'BB \n ....", one), (".B'B \n ....", one)]
    advice = "Each front tile becomes what `after_hit` says. Does `put` get the column first?"
    expect_damage(code, scene(before), (14, 6), UP, scene(after), advice, mistakes)


@task("damage_tiles")
def test_only_the_front_edge_does_damage(code):
    before = """
        B B .
        B ] .
    """
    after = """
        B ] .
        B . .
    """
    advice = "Only the `front_tiles` are hit, not every tile under the bullet."
    expect_damage(code, scene(before), (6, 6), RIGHT, scene(after), advice)


@task("damage_tiles")
@pytest.mark.parametrize("power, after", [(Power.NORMAL, ".. \n S_"), (Power.FULL, ".. \n ,_")])
def test_steel_needs_full_power(code, power, after):
    advice = "Each front tile is hit with this bullet's own `power`, even beside a tile that holds."
    expect_damage(code, scene(".. \n SB"), (6, 6), DOWN, scene(after), advice, power=power)


@task("damage_tiles")
@pytest.mark.parametrize("power", [Power.NORMAL, Power.FULL])
def test_a_flying_bullet_damages_nothing(code, power):
    advice = "A bullet that is still `alive` damages nothing, unless its power is `Power.CUTTING`."
    expect_damage(code, scene("F B"), (6, 2), UP, scene("F B"), advice, alive=True, power=power)


@task("damage_tiles")
def test_a_cutting_bullet_mows_forest_as_it_flies(code):
    advice = "A bullet with `Power.CUTTING` hits its front tiles even while it is `alive`."
    fields = {"alive": True, "power": Power.CUTTING}
    expect_damage(code, scene("F F F"), (6, 2), UP, scene(". . F"), advice, **fields)


@task("damage_tiles")
@pytest.mark.parametrize(
    "corner, direction", [((6, -2), UP), ((-2, 6), LEFT), ((14, 6), RIGHT), ((6, 14), DOWN)]
)
def test_the_edge_of_the_map_is_not_damaged(code, corner, direction):
    advice = (
        "The front of the bullet is off the map, so nothing changes. Do you fetch tiles with "
        "`tile_at`, and `put` only those that change? An index of -1 means the far side."
    )
    expect_damage(code, scene("BB \n BB"), corner, direction, scene("BB \n BB"), advice)


@task("damage_tiles")
def test_a_bullet_that_has_come_a_long_way(code):
    advice = (
        "This bullet has been flying, and its owner has turned round. Go by the bullet's own "
        "`box` and `direction`."
    )
    expect_damage(code, scene(". . B"), (14, 2), RIGHT, scene(". . ]"), advice, flown=8)


@task("damage_tiles")
def test_an_enemys_bullet_does_damage_too(code):
    owner = add_tank(scene("."), 0, 0, kind=BASIC)
    advice = "This bullet is an enemy's. Every bullet damages tiles, whoever fired it."
    expect_damage(code, scene(". B"), (6, 2), RIGHT, scene(". ]"), advice, owner=owner)


@task("damage_tiles")
def test_random_shots_at_random_walls(code, rng):
    for _ in range(25):
        world = random_scene(rng, 5, 4, "..BBBB[]'_SS{,FFWI")
        after = scene(draw_world(world))
        corner = rng.randint(0, 72) / 2, rng.randint(0, 56) / 2
        direction, power = rng.choice(DIRECTIONS), rng.choice(POWERS)
        for col, row in front_edge(Box(*corner, 4, 4), direction):
            after.terrain.put(col, row, hit(after.terrain.tiles[row][col], direction, power))
        advice = "Hit each front tile once, with the bullet's own direction and power."
        expect_damage(code, world, corner, direction, after, advice, power=power)
