"""The pictures of lesson 2."""

from course.kit.scenes import scene
from course.pictures import BAD, FOCUS, MUTED, OTHER, TEXT, Film, Run, Sketch, strip
from game import palette
from game.base import base_wall
from game.chunks import CHUNK_SIZE, CHUNK_TILES
from game.classic.demo import draw_blocks
from game.entities import Block
from game.geometry import Box
from game.steps import Layers
from game.tiles import BRICK
from solutions.stage02_map.grid import cell_box
from solutions.stage02_map.wiring import draw_forest, draw_ground

LETTER_COLORS = {
    ".": palette.GREY,
    "B": palette.CLAY,
    "S": palette.SILVER,
    "W": palette.BLUE,
    "F": palette.LIME,
    "I": palette.FROST,
    "E": palette.TEAL,
}


def goal() -> Film:
    run, area = Run(2), Box(0, 80, 208, 128)

    def unveiled(cols: int) -> Sketch:
        sketch = run.still(area)
        for row in range(10, 26):
            for col in range(cols, 26):
                letter, cell = run.world.level.rows[row][col], cell_box(col, row)
                sketch.shade(cell, palette.FLOOR, 1).label(
                    letter, cell.centre, LETTER_COLORS[letter]
                )
        return sketch

    letters = [unveiled(0)] * 20 + [unveiled(cols) for cols in range(1, 26)]
    return (
        Film(letters, fps=15) + run.film("wait 96", lambda run: run.still(area), every=2)
    ).poster(0.36)


def addresses() -> Sketch:
    cell = cell_box(3, 1)
    sketch = Run(2, "BB..FF\nB..S.F\n..WWW.").still().grid(numbers=True).box(cell)
    sketch.pad(right=27, bottom=5)
    for edge in range(0, 56, 8):
        sketch.label(str(edge), (edge, 24.5), FOCUS if edge == cell.x else OTHER, "below")
    sketch.label("column 3, row 1", (50, 6), side="right")
    sketch.label("tiles[1][3]", (50, 12), side="right")
    return sketch.label(f"x = {cell.x:g}, y = {cell.y:g}", (50, 18), FOCUS, "right")


def wrap() -> Sketch:
    sketch = Run(2, "..BB..FW").still().grid().pad(left=10, top=5, right=10, bottom=7)
    for col in range(-1, 9):
        sketch.label(
            str(col), (cell_box(col, 0).centre.x, -0.5), MUTED if 0 <= col < 8 else BAD, "above"
        )
    for col in (-1, 8):
        sketch.box(cell_box(col, 0), BAD, dashed=True).label("?", cell_box(col, 0).centre, BAD)
    sketch.line((-4, 9), (-4, 13), (60, 13), color=BAD).arrow((60, 13), (60, 8.5), BAD)
    return sketch.caption("Ask a list for column −1, and you get the far side of the map.")


def patches() -> Film:
    cell = cell_box(2, 1)

    def painted(count: int, shifted: bool) -> Sketch:
        sketch = Sketch(Box(0, 0, 32, 16)).shade(Box(0, 0, 32, 16), palette.FLOOR, 1)
        sketch.grid(numbers=True).shade(cell, BRICK.color, 1)
        for box, color in BRICK.pattern[:count]:
            sketch.shade(box.shifted(cell.x, cell.y) if shifted else box, color, 1)
        return sketch

    counts = range(len(BRICK.pattern) + 1)
    return strip(
        Film((painted(count, False) for count in counts), fps=2).wrong("As listed"),
        Film((painted(count, True) for count in counts), fps=2).right("Moved to the cell"),
    )


def canopy() -> Film:
    def crossing(layers: Layers) -> Film:
        world = scene("....FF....\nIIIFFFF...\nIIIFFFF...\n....FF....")
        world.blocks.append(Block(Box(0, 8, 16, 16), speed=1))
        return Run(2, world, layers=layers).film("wait 129")

    return strip(
        crossing(Layers([draw_ground, draw_forest], [draw_blocks], [])).wrong("Map, square"),
        crossing(Layers([draw_ground], [draw_blocks, draw_forest], [])).right(
            "Ground, square, trees"
        ),
    ).poster(0.25)


def chunks() -> Sketch:
    run = Run(2, setup=Run(2).match.cartridge.setup[:1]).play("wait 30")
    wall = base_wall(run.world)
    stale = {(col // CHUNK_TILES, row // CHUNK_TILES) for col, row in wall}
    sketch = run.still().pad(left=40, right=110)
    for col in range(2):
        for row in range(2):
            chunk = Box(col * CHUNK_SIZE, row * CHUNK_SIZE, CHUNK_SIZE, CHUNK_SIZE)
            if (col, row) not in stale:
                sketch.shade(chunk, palette.INK, 0.55)
            sketch.box(chunk, OTHER).label(f"chunk {col}, {row}", chunk.centre, TEXT, plate=True)
    sketch.cells(wall, FOCUS, 0.8).label("still true", (214, 52), MUTED, "right")
    sketch.label("out of date", (214, 156), FOCUS, "right")
    return sketch.caption("The eight gold cells have changed.")
