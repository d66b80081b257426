"""Text pictures for failure messages, one character to a tile."""

import itertools
from collections.abc import Collection, Mapping
from math import ceil, floor

from course.kit.scenes import ENEMIES, PLAYERS, TILES
from game.geometry import TILE_SIZE, Box, Cell
from game.world import World

MAX_SIDE = 30
WIDTH = 76
"""Pictures that would be wider than this side by side go one above the other."""

_LETTER_OF = {tile: letter for letter, tile in TILES.items()}


def draw_world(world: World, marks: Mapping[str, Box | Collection[Cell]] | None = None) -> str:
    """Draw the tiles, then the tanks as in a scene, then bullets as `*`, then `marks`.

    `marks` maps a character to a box, or to cells: `{"?": box}`.
    """
    letters = {
        (col, row): _LETTER_OF.get(tile, "!")
        for row, tiles in enumerate(world.terrain.tiles)
        for col, tile in enumerate(tiles)
    }
    for tank in world.tanks:
        arrows = ENEMIES if tank.is_enemy else PLAYERS
        arrow = next((letter for letter, way in arrows.items() if way is tank.facing), "!")
        letters |= dict.fromkeys(_covered(tank.box), arrow)
    for bullet in world.bullets:
        x, y = bullet.box.centre
        letters[floor(x / TILE_SIZE), floor(y / TILE_SIZE)] = "*"
    for letter, place in (marks or {}).items():
        letters |= dict.fromkeys(_covered(place) if isinstance(place, Box) else place, letter)
    return _grid(letters, letters, blank=" ")


def legend(world: World) -> str:
    """Say what the tanks, bullets and half tiles of `draw_world` are, if the world has any."""
    drawn = set(draw_world(world))
    meanings = {"^>v<": "player", "urdl": "enemy", "*": "bullet"}
    meanings |= {"[]'_": "half a brick", '{}",': "half steel"}
    entries = [
        f"{''.join(sign for sign in signs if sign in drawn)} {meaning}"
        for signs, meaning in meanings.items()
        if drawn & set(signs)
    ]
    return f"({',  '.join(entries)})" if entries else ""


def draw_cells(cells: Collection[Cell], around: Collection[Cell] = ()) -> str:
    """Draw cells as `#` on a numbered grid that has room for `around` too.

    Give two pictures the same `around`, and they line up.
    """
    frame = [(col + d, row + d) for col, row in [*cells, *around] for d in (-1, 1)]
    return _grid(dict.fromkeys(cells, "#"), frame or [(0, 0)], blank=".", numbered=True)


def draw_boxes(**boxes: Box) -> str:
    """Draw boxes by the first letters of their names, and `#` where they overlap.

    Only the order of their edges is to scale, so half a pixel of overlap shows.
    """
    xs = sorted({edge for box in boxes.values() for edge in (box.x, box.right)})
    ys = sorted({edge for box in boxes.values() for edge in (box.y, box.bottom)})
    letters = {}
    for (col, x), (row, y) in itertools.product(enumerate(xs[:-1]), enumerate(ys[:-1])):
        inside = [n for n, b in boxes.items() if b.x <= x < b.right and b.y <= y < b.bottom]
        letters[col, row] = "#" if len(inside) > 1 else inside[0][0] if inside else "."
    doubled = {
        (2 * col + dx, 2 * row + dy): letter
        for (col, row), letter in letters.items()
        for dx, dy in itertools.product((0, 1), repeat=2)
    }
    return _grid(doubled, doubled, blank=".")


def side_by_side(pictures: Mapping[str, str]) -> str:
    """Put pictures next to each other, each under its title."""
    columns = [[title, *picture.split("\n")] for title, picture in pictures.items()]
    widths = [max(map(len, column)) + 4 for column in columns]
    if sum(widths) - 4 > WIDTH:
        return "\n\n".join("\n".join(column) for column in columns)
    rows = itertools.zip_longest(*columns, fillvalue="")
    return "\n".join("".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _covered(box: Box) -> list[Cell]:
    cols = range(floor(box.x / TILE_SIZE), ceil(box.right / TILE_SIZE))[:MAX_SIDE]
    rows = range(floor(box.y / TILE_SIZE), ceil(box.bottom / TILE_SIZE))[:MAX_SIDE]
    return list(itertools.product(cols, rows))


def _grid(
    letters: Mapping[Cell, str], frame: Collection[Cell], blank: str, numbered: bool = False
) -> str:
    """Draw the smallest rectangle that holds the cells of `frame`."""
    if not frame:
        return ""
    cols, rows = (
        range(int(min(values)), int(max(values)) + 1)[:MAX_SIDE]
        for values in zip(*frame, strict=True)
    )
    table = [[letters.get((col, row), blank) for col in cols] for row in rows]
    if numbered:
        table = [[str(row), *line] for row, line in zip(rows, table, strict=True)]
        table.insert(0, ["", *map(str, cols)])
    width = max(len(item) for line in table for item in line)
    return "\n".join(" ".join(item.rjust(width) for item in line).rstrip() for line in table)
