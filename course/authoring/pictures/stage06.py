"""The pictures of lesson 6."""

from functools import partial

from course.kit.scenes import scene
from course.pictures import BAD, FOCUS, GOOD, OTHER, TEXT, Film, Run, Sketch, strip
from game.entities import Bullet
from game.geometry import TILE_SIZE, Box, Direction
from game.tiles import BRICK, Part, Power, Tile
from game.world import World
from solutions.stage02_map.grid import cell_box, tile_at
from solutions.stage04_collisions.boxes import tiles_under
from solutions.stage05_shooting.flight import fly_bullets, stop_at_walls
from solutions.stage06_tile_damage.damage import after_hit, front_tiles
from solutions.stage06_tile_damage.rubble import missing_half
from solutions.stage06_tile_damage.wiring import CARTRIDGE

QUARRY = """
    . . . . B B B B B B B B B B B B . . F F
    . . . . B B B B B B B B B B B B . . F F
    F F . . B B B B B B B B B B B B . . . .
    F F . . B B B B B B B B B B B B . . . .
    . . . . B B B B B B B B B B B B . . . .
    > > . . B B B B B B S S B B B B . . W W
    > > . . B B B B B B S S B B B B . W W W
    . . . . B B B B B B B B B B B B . W W W
"""
DOOR = """
    . . . . B . .
    > > . . B . .
    > > . . B . .
    . . . . B . .
"""


def goal() -> Film:
    script = "wait 5, right+fire 92, up+fire 44, wait 2, right+fire 84, wait 5"
    return Run(6, QUARRY).film(script).poster(0.85)


def doorway() -> Film:
    def hit_one_tile(world: World, bullet: Bullet) -> None:
        if not bullet.alive:
            col, row = (int(place // TILE_SIZE) for place in bullet.box.centre)
            tile = after_hit(tile_at(world.terrain, col, row), bullet.direction, bullet.power)
            world.terrain.put(col, row, tile)

    flight = partial(fly_bullets, handlers=[stop_at_walls, hit_one_tile])
    narrow = Run(6, DOOR, tick=[*CARTRIDGE.tick[:-1], flight])
    script = "wait 6, fire, wait 12, fire, wait 12, right 26"
    return strip(
        narrow.film(script, speed=0.7).wrong("One tile"),
        Run(6, DOOR).film(script, speed=0.7).right("Both tiles"),
    )


def front_edge() -> Film:
    def flying(box: Box, direction: Direction) -> Sketch:
        sketch = Run(6, "...\n" * 3, before_drawing=[]).still().grid(numbers=True)
        front = front_tiles(box, direction)
        sketch.cells(set(tiles_under(box)) - set(front), OTHER, 0.2).cells(front, GOOD, 0.5)
        sketch.shade(box, FOCUS, 1)
        sketch.arrow(box.moved(direction, 2).centre, box.moved(direction, 7).centre, TEXT)
        return sketch.title(direction.name.title()).caption(" ".join(map(str, front)))

    return strip(
        flying(Box(6, 6, 4, 4), Direction.UP),
        flying(Box(6, 6, 4, 4), Direction.RIGHT),
        flying(Box(10, 6, 4, 4), Direction.DOWN),
    )


def halves() -> Film:
    def hit(tile: Tile, direction: Direction, title: str) -> Sketch:
        world, cell = scene("...\n" * 3), cell_box(1, 1)
        left = after_hit(tile, direction, Power.NORMAL)
        world.terrain.put(1, 1, left)
        sketch = Run(6, world, before_drawing=[]).still(Box(2, 4, 19, 19))
        sketch.arrow(cell.moved(direction, -9).centre, cell.moved(direction, -1).centre)
        caption = repr(left.part) if left.kind is BRICK else "Tile(EMPTY)"
        return sketch.box(cell, TEXT, dashed=True).title(title).caption(caption)

    return strip(
        hit(Tile(BRICK), Direction.UP, "Flying up"),
        hit(Tile(BRICK), Direction.RIGHT, "Flying right"),
        hit(Tile(BRICK, Part.RIGHT), Direction.RIGHT, "And again"),
    )


def paint_over() -> Film:
    cell, area = cell_box(1, 1), Box(5, 5, 14, 14)
    gap = missing_half(cell, Part.TOP)
    assert gap is not None
    whole, half = (Run(6, f"...\n.{letter}.\n...", before_drawing=[]) for letter in "B'")
    return strip(
        whole.still(area).title("draw_tile").caption("The whole brick"),
        whole.still(area).shade(gap, OTHER, 0.7).title("missing_half").caption("What has gone"),
        half.still(area).title("draw_damage").caption("Floor on top"),
    )


def half_blocks() -> Sketch:
    world = scene(">>..]B.\n>>..]B.")
    run = Run(6, world).play("right 20")
    sketch = run.still().pad(bottom=4)
    for row in (0, 1):
        sketch.box(cell_box(4, row), BAD, dashed=True)
    return sketch.label("As far as it goes", (run.tank.box.right, 16), BAD, "below")
