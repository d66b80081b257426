"""Arenas from a seed. Each is fair, and every part of it can be reached, by the way it is built."""

from itertools import product
from random import Random

from game.geometry import TANK_SIZE, TANK_TILES, Point, cell_at, tank_cells
from game.level import Level
from game.levels.symmetry import opposite

SIDE = 13
"""An arena is planned in blocks of a tank's size, and has this many each way."""
LAST = SIDE - 1
MIDDLE = SIDE // 2

Block = tuple[int, int]

PILLARS = "SSSSWWBBBF."
WALLS = "SWWBBBF....."
SOFT_GROUND = ("BBBBF......", "BBBFFF......", "BBBIIF......", "BBBBBB......")
"""What may be anywhere, since tanks get through it. Each arena has one of these mixtures."""
HOMES = (((6, 12), (4, 12)), ((6, 12), (8, 12)), ((2, 12), (4, 12)), ((10, 12), (8, 12)))
"""The choices for player one's base and start."""
SUPPLY_POINTS = ((0, 6), (2, 6), (4, 6), (2, 4), (10, 4))


def generated(seed: int) -> Level:
    """Return the arena of a seed."""
    dice = Random(f"arena {seed}")
    soft = dice.choice(SOFT_GROUND)
    plan: dict[Block, str] = {}

    def put(block: Block, letter: str) -> None:
        plan[block] = plan[LAST - block[0], LAST - block[1]] = letter

    # Steel and water go only in odd rows, and never at the edge, so they cannot shut anything in.
    for col, row in product(range(SIDE), range(MIDDLE, SIDE)):
        may_be_hard = row % 2 == 1 and 0 < col < LAST and row < LAST - 1
        put((col, row), dice.choice((PILLARS if col % 2 else WALLS) if may_be_hard else soft))
    base, start = dice.choice(HOMES)
    supplies = [(MIDDLE, MIDDLE), dice.choice(SUPPLY_POINTS)]
    put((base[0], 9), "S")  # Nobody can shell a base from the far end.
    for block in [*supplies, *product(range(base[0] - 2, base[0] + 3), (LAST - 1, LAST))]:
        put(block, ".")
    return from_plan(f"Arena {seed}", plan, base, start, supplies)


def from_plan(
    name: str, plan: dict[Block, str], base: Block, start: Block, supplies: list[Block]
) -> Level:
    """Return an arena with a letter for each block, and what is named here at both ends."""
    tiles = range(SIDE * TANK_TILES)
    grid = [[plan[col // TANK_TILES, row // TANK_TILES] for col in tiles] for row in tiles]
    left, top = cell_at(_corner(base))
    for col, row in product(range(left - 1, left + 3), range(top - 1, top + 3)):
        if col in tiles and row in tiles:
            letter = "E" if (col, row) in tank_cells((left, top)) else "B"
            grid[row][col] = grid[-1 - row][-1 - col] = letter
    ground = Level(name, tuple(map("".join, grid)))
    spawns = {*map(_corner, supplies), *(opposite(ground, _corner(each)) for each in supplies)}
    starts = (_corner(start), opposite(ground, _corner(start)))
    return Level(name, ground.rows, starts, tuple(sorted(spawns)), mode="versus")


def _corner(block: Block) -> Point:
    return Point(block[0] * TANK_SIZE, block[1] * TANK_SIZE)
