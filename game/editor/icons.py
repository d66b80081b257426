"""The small pictures on the tool buttons."""

from game.canvas import Canvas
from game.geometry import Box, Point
from game.palette import Color

_NAMES = "pen line box fill pick mirror undo redo eraser more settings"
_PICTURES = """
......##. .......## ######### ...#..... ......##. ....#....
.....#### ......### #.......# ..#.#.... .....#### #...#...#
....#.### .....###. #.#####.# .#...#... ...###### ##..#..##
...###.#. ....###.. #.#####.# #.....#.. ....####. ###.#.###
..#####.. ...###... #.#####.# ########. ...#.##.. ###.#.###
.#####... ..###.... #.#####.# .#####..# ..#.#.#.. ###.#.###
#.###.... .###..... #.#####.# ..###...# .#.#..... ##..#..##
#..#..... ###...... #.......# ...#...## .##...... #...#...#
###...... ##....... ######### .......## #........ ....#....

..#...... ......#.. .....#... ......... ..##.....
.##...... ......##. ....###.. .###.###. #########
#######.. ..####### ...#####. .###.###. ..##.....
.##....#. .#....##. ..#.##### .###.###. .....##..
..#.....# #.....#.. .#...###. ......... #########
........# #........ #.....#.. .###..#.. .....##..
........# #........ .#...#... .###.###. ...##....
.......#. .#....... ..#.#.... .###..#.. #########
...####.. ..####... ...###### ......... ...##....
"""
_BLOCKS = [
    [line.split() for line in block.splitlines()] for block in _PICTURES.strip().split("\n\n")
]
_ICONS = [icon for rows in _BLOCKS for icon in zip(*rows, strict=True)]
ICONS = dict(zip(_NAMES.split(), _ICONS, strict=True))


def draw_icon(canvas: Canvas, name: str, centre: Point, color: Color) -> None:
    rows = ICONS[name]
    left, top = centre.x - len(rows[0]) / 2, centre.y - len(rows) / 2
    for y, row in enumerate(rows):
        for x, dot in enumerate(row):
            if dot == "#":
                canvas.rect(Box(left + x, top + y, 1, 1), color)
