"""Finding the way: puts stage 10's search to work for enemies, pick-ups and level checks.

A tank is two tiles wide, so here its place is the cell under its top left corner.
"""

from collections.abc import Callable, Sequence
from functools import partial

from game.actions import Action
from game.entities import Tank, new_tank
from game.geometry import Cell, Direction, Point, nearest_cell, towards
from game.kinds import BASIC
from game.level import Level
from game.steps import Brain
from game.tanks import between_lines
from game.terrain import Terrain
from game.tiles import Power, Tile, TileKind
from game.timing import TICKS_PER_SECOND
from game.world import World

Signposts = dict[Cell, Cell]
Spread = Callable[[Cell, Callable[[Cell], bool], int], Signposts]

SEARCH_LIMIT = 700
"""The most cells in a search during play. That covers a classic field, and bounds a tick."""

CHASE_LIMIT = 300
SEARCHES_LAST = TICKS_PER_SECOND
JAM_CHANCE = 0.04
DETOUR_TICKS = TICKS_PER_SECOND


def has_room(terrain: Terrain, walls: set[TileKind], cell: Cell) -> bool:
    """Return whether a tank could stand at a cell, with none of `walls` under it."""
    col, row = cell
    if not (0 <= col < terrain.cols - 1 and 0 <= row < terrain.rows - 1):
        return False
    upper, lower = terrain.tiles[row], terrain.tiles[row + 1]
    for kind in (upper[col].kind, upper[col + 1].kind, lower[col].kind, lower[col + 1].kind):
        if kind in walls:
            return False
    return True


def way_to_go(tank: Tank, signposts: Signposts) -> Direction | None:
    """Return where the signposts point from a tank's place, or None if it is off their ways."""
    col, row = here = nearest_cell(tank.box)
    next_col, next_row = there = signposts.get(here, here)
    if there == here:
        return None
    # Turning between two grid lines would jerk the tank sideways, so drive on to the next.
    if between_lines(tank):
        return tank.facing
    return towards(next_col - col, next_row - row)


def forget_old_searches(world: World) -> None:
    """Drop the remembered searches now and then, since walls fall and targets move."""
    if world.tick % SEARCHES_LAST == 0:
        world.signposts.clear()


class Navigator:
    """Answers questions about ways through a map, with the stages' own rules."""

    def __init__(
        self,
        spread: Spread,
        build_tiles: Callable[[Sequence[str]], list[list[Tile]]],
        can_enter: Callable[[Tank, Tile], bool],
        wander: Brain,
    ) -> None:
        self._spread = spread
        self._build_tiles = build_tiles
        self._can_enter = can_enter
        self._wander = wander

    def _open_cells(self, terrain: Terrain, through_brick: bool) -> Callable[[Cell], bool]:
        """Return a test of where an ordinary tank can stand, if need be after shooting brick."""
        tank = new_tank(BASIC, Point(0, 0))
        walls = {kind for kind in terrain.kinds if not self._can_enter(tank, Tile(kind))}
        if through_brick:
            walls = {kind for kind in walls if kind.broken_by is not Power.NORMAL}
        return partial(has_room, terrain, walls)

    def reachable(self, level: Level, start: Point) -> set[Cell]:
        """Return every cell that a tank can get to from `start`, shooting through brick."""
        terrain = Terrain(self._build_tiles(level.rows))
        is_open = self._open_cells(terrain, through_brick=True)
        return set(self._spread(nearest_cell(start), is_open, terrain.cols * terrain.rows))

    def signposts(self, world: World, goal: Cell, limit: int = SEARCH_LIMIT) -> Signposts:
        """Return the ways to `goal` from the cells around it, through brick."""
        terrain, base, (col, row) = world.terrain, world.level.base, goal
        # The goal may be the base, where nothing can stand, so the last step to that is free.
        free: set[Cell] = set()
        if base and goal == nearest_cell(base):
            free = {(col + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        is_open = self._open_cells(terrain, through_brick=True)
        return self._spread(goal, lambda cell: is_open(cell) or cell in free, limit)

    def far_signposts(self, world: World, goal: Cell) -> Signposts:
        """Return the ways to `goal` from as far out as the players are, however far that is."""
        cells = [nearest_cell(player.tank.box) for player in world.players if player.tank]
        limit = CHASE_LIMIT
        while True:
            signposts = self.signposts(world, goal, limit)
            if len(signposts) < limit or all(cell in signposts for cell in cells):
                return signposts
            limit *= 4

    def chase(self, world: World, tank: Tank, prey: Tank) -> None:
        """Steer an enemy round the walls towards another tank."""
        number = prey.player.number if prey.player else 0
        key = f"player {number}"
        if key not in world.signposts:
            is_open = self._open_cells(world.terrain, through_brick=False)
            world.signposts[key] = self._spread(nearest_cell(prey.box), is_open, CHASE_LIMIT)
        self._follow(world, tank, world.signposts[key])

    def raid(self, world: World, tank: Tank) -> None:
        """Steer an enemy straight for the base. Its own shots will clear the brick."""
        if "base" not in world.signposts:
            base = world.level.base
            world.signposts["base"] = self.signposts(world, nearest_cell(base)) if base else {}
        self._follow(world, tank, world.signposts["base"])

    def _follow(self, world: World, tank: Tank, signposts: Signposts) -> None:
        if tank.detour > 0:
            tank.detour -= 1
        elif tank.blocked and world.rng.random() < JAM_CHANCE:
            # Two tanks on one path would push at each other for ever.
            tank.detour = DETOUR_TICKS
        direction = None if tank.detour > 0 else way_to_go(tank, signposts)
        if direction is None:
            self._wander(world, tank)
        else:
            tank.action = Action(direction)
