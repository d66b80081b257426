"""Checkers for `half_left` and `after_hit` in `damage.py`."""

import pytest

from course.kit import expect, task
from game.geometry import DIRECTIONS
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

from .rules import DOWN, FAR_HALF, LEFT, POWERS, UP, hit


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
        (Tile(BRICK), "Nothing changed, but a power that equals `broken_by` is enough."),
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
    advice = (
        "This bullet is too weak: its power is less than `broken_by`, so the tile stays as it is."
    )
    expect_hit(code, tile, UP, Power.NORMAL, tile, advice)


@task("after_hit")
@pytest.mark.parametrize("kind", [STEEL, BRICK])
@pytest.mark.parametrize("power", [Power.FULL, Power.CUTTING])
def test_a_strong_bullet_halves_steel_and_brick(code, kind, power):
    advice = "Any power from `broken_by` up halves a whole wall, and the wall keeps its own kind."
    expect_hit(code, Tile(kind), LEFT, power, Tile(kind, Part.LEFT), advice)


@task("after_hit")
def test_half_of_steel_goes_too(code):
    advice = "Half a wall of any kind is gone after a hit that is strong enough."
    expect_hit(code, Tile(STEEL, Part.TOP), UP, Power.FULL, Tile(EMPTY), advice)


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
