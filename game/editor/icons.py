"""The small pictures on the tool buttons."""

from game.canvas import Canvas
from game.geometry import Box, Point
from game.palette import Color

_NAMES = "pen line box fill pick mirror undo redo eraser"
_PICTURES = """
......##. .......## ######### ...#..... ......##. ....#.... ..#...... ......#.. .....#...
.....#### ......### #.......# ..#.#.... .....#### #...#...# .##...... ......##. ....###..
....#.### .....###. #.#####.# .#...#... ...###### ##..#..## #######.. ..####### ...#####.
...###.#. ....###.. #.#####.# #.....#.. ....####. ###.#.### .##....#. .#....##. ..#.#####
..#####.. ...###... #.#####.# ########. ...#.##.. ###.#.### ..#.....# #.....#.. .#...###.
.#####... ..###.... #.#####.# .#####..# ..#.#.#.. ###.#.### ........# #........ #.....#..
#.###.... .###..... #.#####.# ..###...# .#.#..... ##..#..## ........# #........ .#...#...
#..#..... ###...... #.......# ...#...## .##...... #...#...# .......#. .#....... ..#.#....
###...... ##....... ######### .......## #........ ....#.... ...####.. ..####... ...######
"""
_ROWS = [line.split() for line in _PICTURES.strip().splitlines()]
ICONS = dict(zip(_NAMES.split(), zip(*_ROWS, strict=True), strict=True))


def draw_icon(canvas: Canvas, name: str, centre: Point, color: Color) -> None:
    rows = ICONS[name]
    left, top = centre.x - len(rows[0]) / 2, centre.y - len(rows) / 2
    for y, row in enumerate(rows):
        for x, dot in enumerate(row):
            if dot == "#":
                canvas.rect(Box(left + x, top + y, 1, 1), color)
