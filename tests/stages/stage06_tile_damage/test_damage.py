"""Checkers for `damage.py`."""

import pytest

from course.kit import (
    add_bullet,
    draw_cells,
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
from game.tiles import (
    BASE,
    BRICK,
    EDGE,
    EMPTY,
    FOREST,
    ICE,
    STEEL,
    WATER,
    Part,
    Power,
    Tile,
    TileKind,
)

UP, RIGHT, DOWN, LEFT = DIRECTIONS
FAR_HALF = {UP: Part.TOP, RIGHT: Part.RIGHT, DOWN: Part.BOTTOM, LEFT: Part.LEFT}
POWERS = [Power.NORMAL, Power.FULL, Power.CUTTING]


def front_edge(box, direction):
    """The rule, by brute force: the cells under the foremost line of half pixels."""
    xs = range(int(2 * box.x), int(2 * box.right))
    ys = range(int(2 * box.y), int(2 * box.bottom))
    xs = {LEFT: xs[:1], RIGHT: xs[-1:]}.get(direction, xs)
    ys = {UP: ys[:1], DOWN: ys[-1:]}.get(direction, ys)
    return {(x // 16, y // 16) for x in xs for y in ys}


def expect_front(code, box, direction, expected, advice, mistakes=()):
    listed = [tuple(cell) for cell in code.front_tiles(box, direction)]
    yours = set(listed)
    situation = f"{box} is moving {direction.name}. Which cells are under its front edge?"
    expect(
        yours,
        expected,
        situation,
        advice,
        mistakes=mistakes,
        draw=lambda some: draw_cells(some, around=yours | expected),
    )
    if len(listed) > len(yours):
        fail(
            f"{situation} You returned {listed}.",
            "A cell is listed more than once, so one bullet would hit it twice.",
        )
    if not all(isinstance(number, int) for cell in listed for number in cell):
        fail(
            f"{situation} You returned {listed}.",
            "Columns and rows are used as indexes, so they must be ints. `tiles_under` gives ints.",
        )


@task("front_tiles")
@pytest.mark.parametrize(
    "direction, front",
    [
        (UP, {(0, 0), (1, 0)}),
        (DOWN, {(0, 1), (1, 1)}),
        (LEFT, {(0, 0), (0, 1)}),
        (RIGHT, {(1, 0), (1, 1)}),
    ],
)
def test_two_of_four_cells_are_in_front(code, direction, front):
    under = {(0, 0), (1, 0), (0, 1), (1, 1)}
    mistakes = [
        (under, "Those are all the cells under the box. Keep only the row or column in front."),
        (
            under - front,
            "That is the back edge. Rows count downwards and columns to the right, so up and "
            "left lead to the smaller numbers.",
        ),
        *(({cell}, "That is one of the front cells. Keep all that are level.") for cell in front),
    ]
    advice = "Moving up or down, the front is a row. Moving left or right, it is a column."
    expect_front(code, Box(6, 6, 4, 4), direction, front, advice, mistakes)


@task("front_tiles")
@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize("box", [Box(18, 10, 4, 4), Box(16, 8, 8, 8)])
def test_a_box_inside_one_cell_has_only_that_cell(code, box, direction):
    advice = (
        "The box is inside one cell. The front is under the box, not ahead of it, and a cell that "
        "it only touches does not count. Choose among the `tiles_under` it."
    )
    expect_front(code, box, direction, {(2, 1)}, advice)


@task("front_tiles")
def test_a_wide_box_has_cells_between_its_corners(code):
    advice = "A wide box has front cells between its two corners as well."
    expect_front(code, Box(4, 8, 16, 16), DOWN, {(0, 2), (1, 2), (2, 2)}, advice)


@task("front_tiles")
def test_any_box_in_any_direction(code, rng):
    for _ in range(60):
        x, y = rng.randint(-40, 400) / 2, rng.randint(-40, 400) / 2
        box, direction = Box(x, y, *rng.choices([4, 4, 16, 21], k=2)), rng.choice(DIRECTIONS)
        advice = "A box may be at half a pixel, or off the map. `tiles_under` copes with both."
        expect_front(code, box, direction, front_edge(box, direction), advice)


def expect_half(code, direction):
    expect(
        code.half_left(direction),
        FAR_HALF[direction],
        f"A bullet flying {direction.name} hits a whole tile. Which half is left?",
        "The half that is left is a `Part`, on the side that the bullet was flying towards.",
        mistakes=[
            (
                FAR_HALF[direction.opposite],
                "That half is nearest to the shooter, so it is the one that goes. "
                "Return the half that survives.",
            ),
            (direction, "That is a `Direction`. A half of a tile is a `Part`."),
        ],
    )


@task("half_left")
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_far_half_survives(code, direction):
    expect_half(code, direction)


@task("half_left")
def test_shots_in_any_order(code, rng):
    for direction in rng.choices(DIRECTIONS, k=12):
        expect_half(code, direction)


def hit(tile, direction, power):
    """The rule, as a table: how many hits this bullet needs, and so what the first one leaves."""
    hits = 1 + (tile.kind.stops_bullets and tile.part is Part.WHOLE)
    remains = {1: Tile(EMPTY), 2: Tile(tile.kind, FAR_HALF[direction])}[hits]
    return remains if power >= tile.kind.broken_by else tile


def expect_hit(code, tile, direction, power, expected, advice, mistakes=()):
    situation = (
        f"A bullet with Power.{power.name}, flying {direction.name}, hits {tile}. "
        f"That kind is broken by Power.{tile.kind.broken_by.name}. What is the tile now?"
    )
    expect(code.after_hit(tile, direction, power), expected, situation, advice, mistakes=mistakes)


@task("after_hit")
@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_first_hit_halves_a_brick(code, direction):
    mistakes = [
        (Tile(BRICK), "A power that equals `broken_by` is enough. Only a lower one does nothing."),
        (Tile(EMPTY), "A whole wall takes two hits. The first leaves half of it."),
    ]
    half = Tile(BRICK, FAR_HALF[direction])
    advice = "It keeps its kind, and `half_left` says which part."
    expect_hit(code, Tile(BRICK), direction, Power.NORMAL, half, advice, mistakes)


@task("after_hit")
@pytest.mark.parametrize("part", FAR_HALF.values())
def test_the_second_hit_takes_the_rest(code, part):
    advice = "Half a wall is gone after one more hit, from any side. Do you look at `tile.part`?"
    mistakes = [(Tile(EMPTY, part), "Empty ground has no halves: it is plain `Tile(EMPTY)`.")]
    for direction in DIRECTIONS:
        expect_hit(code, Tile(BRICK, part), direction, Power.NORMAL, Tile(EMPTY), advice, mistakes)


@task("after_hit")
@pytest.mark.parametrize("tile", [Tile(STEEL), Tile(STEEL, Part.TOP), Tile(FOREST)])
def test_a_weak_bullet_changes_nothing(code, tile):
    advice = "This bullet is too weak. Compare its power with `broken_by` before anything else."
    expect_hit(code, tile, UP, Power.NORMAL, tile, advice)


@task("after_hit")
@pytest.mark.parametrize("kind", [STEEL, BRICK])
@pytest.mark.parametrize("power", [Power.FULL, Power.CUTTING])
def test_a_strong_bullet_halves_steel_and_brick(code, kind, power):
    advice = "Any power from `broken_by` up halves a whole wall, and the wall keeps its own kind."
    expect_hit(code, Tile(kind), LEFT, power, Tile(kind, Part.LEFT), advice)


@task("after_hit")
def test_forest_is_cut_in_one_go(code):
    advice = "Forest does not stop bullets, so it is not a wall. Only walls are halved."
    expect_hit(code, Tile(FOREST), UP, Power.CUTTING, Tile(EMPTY), advice)


@task("after_hit")
@pytest.mark.parametrize("kind", [EMPTY, WATER, ICE, BASE, EDGE])
def test_some_tiles_never_break(code, kind):
    advice = "No bullet has the power that this kind is `broken_by`, so it stays as it is."
    expect_hit(code, Tile(kind), DOWN, Power.CUTTING, Tile(kind), advice)


@task("after_hit")
def test_kinds_that_someone_adds_later(code, rng):
    for _ in range(60):
        wall = rng.random() < 0.6
        kind = TileKind(
            "new_wall" if wall else "new_plant",
            "?",
            (0, 0, 0),
            stops_tanks=rng.random() < 0.5,
            stops_bullets=wall,
            broken_by=rng.choice(list(Power)),
        )
        tile = Tile(kind, rng.choice(list(Part)) if wall and rng.random() < 0.5 else Part.WHOLE)
        direction, power = rng.choice(DIRECTIONS), rng.choice(POWERS)
        advice = "This is a new kind of tile. Go by its `broken_by` and `stops_bullets`."
        expect_hit(code, tile, direction, power, hit(tile, direction, power), advice)


KEY = """[ ] ' _ are a brick's left, right, top and bottom half; { } " , are steel's."""


def expect_damage(code, world, corner, direction, after, advice, mistakes=(), **fields):
    """Test a bullet, stopped unless `fields` say not, and expect the map of the world `after`."""
    before = draw_world(world)
    damaged = {
        (col, row)
        for row, tiles in enumerate(world.terrain.tiles)
        for col, tile in enumerate(tiles)
        if tile != after.terrain.tiles[row][col]
    }
    bullet = add_bullet(world, *corner, direction, **{"alive": False} | fields)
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
    advice = "Each front tile becomes what `after_hit` says. `put` takes the column first."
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
    advice = "Give `after_hit` this bullet's own `power`, and carry on past a tile that holds."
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
        "The front of the bullet is off the map, where -1 would mean the far side. Fetch tiles "
        "with `tile_at`, and `put` only those that change."
    )
    expect_damage(code, scene("BB \n BB"), corner, direction, scene("BB \n BB"), advice)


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
