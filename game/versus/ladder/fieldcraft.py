"""What veteran and champion both know: the ways across the map, and the paths of bullets."""

from collections.abc import Sequence
from heapq import heappop, heappush
from random import Random

from game.actions import Action
from game.geometry import (
    DIRECTIONS,
    TANK_SIZE,
    TILE_SIZE,
    Box,
    Cell,
    Direction,
    nearest_cell,
    towards,
)
from game.versus.view import BulletView, TankView, View

SPEED = 1.5
REACH = 10
"""A bullet hits a tank if their middles are less than this far apart: half of 16, and half of 4."""
BRICK_COST = 3
"""How many steps through the open take as long as one through brick."""
FRESH_TICKS = 150
"""How long a search is trusted, while bricks fall."""
GUN_RANGE = 112
LOOK_AHEAD = 14
FAR = 10_000


class Routes:
    """The quickest ways to a goal, found by Dijkstra's search and kept for a while."""

    def __init__(self, seed: float) -> None:
        self._dice = Random(int(seed * 2**61))  # A float would give other dice in a browser.
        self._rows: tuple[str, ...] = ()
        self._costs: list[int] = []
        self._width = 0
        self._found: dict[Cell, tuple[int, list[int]]] = {}
        self._ways = self._dice.sample(DIRECTIONS, 4)

    def steps(self, view: View, start: Box, goal: Box) -> int:
        """Return about how many tiles' drive it is from one place to another."""
        return self._distances(view, goal)[self._index(nearest_cell(start))]

    def way(self, view: View, goal: Box) -> Direction:
        """Return the direction in which to drive, keeping straight on when that is as good."""
        if view.me.blocked and self._dice.random() < 0.05:
            return self._dice.choice(DIRECTIONS)  # It may be the other tank that is in the way.
        distances, (col, row) = self._distances(view, goal), nearest_cell(view.me.box)
        ways = [view.me.facing, *self._ways]
        return min(ways, key=lambda way: distances[self._index((col + way.dx, row + way.dy))])

    def path(self, view: View, goal: Box) -> list[Cell]:
        """Return the next few cells on the way."""
        distances, path = self._distances(view, goal), [nearest_cell(view.me.box)]
        while len(path) < 12 and 0 < distances[self._index(path[-1])] < FAR:
            col, row = path[-1]
            around = [(col + way.dx, row + way.dy) for way in self._ways]
            path.append(min(around, key=lambda cell: distances[self._index(cell)]))
        return path

    def _index(self, cell: Cell) -> int:
        # The map is one flat list, with a border of walls, because that is quickest to search.
        return (cell[1] + 1) * self._width + cell[0] + 1

    def _distances(self, view: View, goal: Box) -> list[int]:
        cell = nearest_cell(goal)
        if cell not in self._found or view.tick - self._found[cell][0] > FRESH_TICKS:
            self._survey(view)
            ends = self._home(view) if goal == view.my_base.box else [self._index(cell)]
            self._found[cell] = (view.tick, self._search(ends))
        return self._found[cell][1]

    def _survey(self, view: View) -> None:
        """Note what it costs to enter each cell. 0 is for those that cannot be entered."""
        if view.rows == self._rows:
            return
        old, self._rows, self._width = self._rows, view.rows, len(view.rows[0]) + 1
        self._costs = self._costs or [0] * self._width * (len(view.rows) + 2)
        for row in range(len(view.rows) - 1):
            upper, lower = view.rows[row : row + 2]
            if (upper, lower) != old[row : row + 2]:
                for col in range(len(upper) - 1):
                    under = upper[col : col + 2] + lower[col : col + 2]
                    cost = BRICK_COST if "B" in under or "E" in under else 1
                    is_shut = "S" in under or "W" in under
                    self._costs[self._index((col, row))] = 0 if is_shut else cost
        for index in self._home(view):
            self._costs[index] = 0

    def _home(self, view: View) -> list[int]:
        """Return the cells at which a tank would be on top of its own base."""
        col, row = nearest_cell(view.my_base.box)
        return [self._index((col + dx, row + dy)) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]

    def _search(self, ends: list[int]) -> list[int]:
        costs, width = self._costs, self._width
        distances, frontier = [FAR] * len(costs), [(0, end) for end in ends]
        for end in ends:
            distances[end] = 0
        while frontier:
            distance, here = heappop(frontier)
            for there in (here - 1, here + 1, here - width, here + width):
                if distances[there] == FAR and costs[there]:
                    distances[there] = distance + costs[there]
                    heappush(frontier, (distances[there], there))
        return distances


def offsets(start: Box, way: Direction, end: Box) -> tuple[float, float]:
    """Return how far the middle of `end` is ahead of the middle of `start`, and how far aside."""
    dx = end.x - start.x + (end.w - start.w) / 2
    dy = end.y - start.y + (end.h - start.h) / 2
    return (dx * way.dx, abs(dy)) if way.dx else (dy * way.dy, abs(dx))


def walls_ahead(view: View, start: Box, way: Direction, distance: float) -> str:
    """Return the letters that a bullet from the middle of `start` would meet within a distance."""
    x, y = start.centre
    along, across = (x, y) if way.dx else (y, x)
    ends = sorted((along, along + distance * (way.dx + way.dy)))
    tiles = slice(max(0, int(ends[0] // TILE_SIZE)), int(ends[1] // TILE_SIZE) + 1)
    one, other = int((across - 2) // TILE_SIZE), int((across + 1.9) // TILE_SIZE)
    if way.dx:
        letters = view.rows[one][tiles] + view.rows[other][tiles]
    else:
        letters = "".join([row[one] + row[other] for row in view.rows[tiles]])
    return "".join([letter for letter in letters if letter in "BSE"])


def line_to(view: View, target: Box, through: str = "") -> Direction | None:
    """Return the direction in which a shot would reach a target, if only `through` is between."""
    way = towards(target.x - view.me.box.x, target.y - view.me.box.y)
    me = after_turning(view.me, way)
    ahead, aside = offsets(me, way, target)
    if aside >= REACH or walls_ahead(view, me, way, ahead - TANK_SIZE / 2 - 1).strip(through):
        return None
    return way


def incoming(view: View) -> list[BulletView]:
    """Return the other side's bullets that will soon pass close by."""
    found = []
    for bullet in view.bullets:
        if not bullet.mine:
            ahead, aside = offsets(bullet.box, bullet.direction, view.me.box)
            is_near = -REACH < ahead < LOOK_AHEAD * bullet.speed and aside < 3 * REACH
            if is_near and not walls_ahead(view, bullet.box, bullet.direction, max(0, ahead - 9)):
                found.append(bullet)
    return found


def is_free(view: View, box: Box) -> bool:
    """Return whether a tank could stand at a box."""
    x, y, rows = box.x, box.y, view.rows
    if (
        min(x, y) < 0
        or x + TANK_SIZE > len(rows[0]) * TILE_SIZE
        or y + TANK_SIZE > len(rows) * TILE_SIZE
    ):
        return False
    if view.enemy and abs(view.enemy.box.x - x) < TANK_SIZE > abs(view.enemy.box.y - y):
        return False
    cols = slice(int(x // TILE_SIZE), int((x + TANK_SIZE - 0.1) // TILE_SIZE) + 1)
    under = rows[int(y // TILE_SIZE) : int((y + TANK_SIZE - 0.1) // TILE_SIZE) + 1]
    return not any(row[cols].strip(".FI") for row in under)


def after_turning(tank: TankView, way: Direction) -> Box:
    """Return where a tank is once it faces a way. A quarter turn lines it up with the grid."""
    if bool(way.dx) == bool(tank.facing.dx):
        return tank.box
    col, row = nearest_cell(tank.box)
    return Box(col * TILE_SIZE, row * TILE_SIZE, TANK_SIZE, TANK_SIZE)


def is_safe(view: View, way: Direction | None, bullets: Sequence[BulletView]) -> bool:
    """Return whether the bullets would all miss a tank that kept going one way, or stood still."""
    me = view.me
    box = after_turning(me, way) if way else me.box
    is_moving = way is not None
    for tick in range(1, LOOK_AHEAD + 1):
        if way and is_moving and (tick > 1 or way is me.facing):
            ahead = box.moved(way, SPEED)
            is_moving = is_free(view, ahead)
            box = ahead if is_moving else box
        has_passed = True
        for bullet in bullets:
            gap, aside = offsets(bullet.box, bullet.direction, box)
            gap -= bullet.speed * tick
            if aside < REACH and -REACH - bullet.speed < gap < REACH:
                return False
            has_passed = has_passed and gap < -REACH
        if has_passed:
            return True
    # Running away in front of a bullet only puts off the hit.
    places = [(offsets(each.box, each.direction, box), each.speed) for each in bullets]
    return all(aside >= REACH or gap < speed * LOOK_AHEAD for (gap, aside), speed in places)


def can_fire(view: View) -> bool:
    """Return whether the gun would go off in this tick."""
    in_the_air = sum(bullet.mine for bullet in view.bullets)
    return view.me.reload <= 1 and in_the_air < (2 if view.me.stars >= 2 else 1)


def is_covered(view: View, enemy: TankView, way: Direction | None) -> bool:
    """Return whether going one way for a moment would end in front of the enemy's gun."""
    box = after_turning(view.me, way).moved(way, REACH + 2) if way else view.me.box
    ahead, aside = offsets(enemy.box, enemy.facing, box)
    in_lane = 0 < ahead < GUN_RANGE and aside < REACH
    return in_lane and not walls_ahead(view, enemy.box, enemy.facing, ahead - 9)


def keep_clear(view: View, enemy: TankView, action: Action) -> Action:
    """Return an action that stays out of the enemy's line of fire, if there is one."""
    for way in (action.direction, None, view.me.facing, *DIRECTIONS):
        if not is_covered(view, enemy, way):
            if way is action.direction:
                return action
            if way is None or is_free(view, after_turning(view.me, way).moved(way, REACH)):
                view.think("keep clear")
                return Action(way)
    return action
