"""A player made of code. It looks at the world and returns an action, on any stage."""

from random import Random

from game.actions import IDLE, Action
from game.base import base_wall
from game.bots.dodging import with_care
from game.bots.errands import THINK_TICKS, Errands
from game.bots.planner import MIXED, Plan, Planner
from game.classic.navigation import Signposts, way_to_go
from game.engine.match import Match
from game.entities import Tank
from game.geometry import (
    BULLET_SIZE,
    DIRECTIONS,
    TANK_SIZE,
    TILE_SIZE,
    Box,
    Cell,
    Direction,
    nearest_cell,
    towards,
)
from game.steps import if_written
from game.tiles import Power

LANE = 9
"""How far off the middle of the barrel a tank's middle can be, and still be hit."""

BULLET_LANE = 3
BARREL = (TANK_SIZE - BULLET_SIZE) / 2
"""How far from a tank's corner a bullet's corner is, when their middles are in line."""

SIGHT = 120
MOST_BRICKS = 2
PLAN_TICKS = 45
PATIENCE = 24


class Bot:
    """Shoots at what is in line, and otherwise makes for the most pressing target."""

    def __init__(self, match: Match, number: int = 0, seed: int = 0, plan: Plan = MIXED) -> None:
        self._world = match.world
        signposts = match.cartridge.signposts
        self._search = signposts and if_written(signposts)
        self._player = match.world.players[number]
        # Its own dice: drawing on the world's would make a replay of its game go differently.
        self._rng = Random(seed * 2 + number)
        self._own_wall = set(base_wall(match.world))
        self._signposts: Signposts = {}
        self._next_plan = 0
        self._ticks_blocked = 0
        self._detour_until = 0
        self._detour = Direction.UP
        self._goal: Box | None = None
        mode = self._world.mode
        self._errands = Errands(self._world) if mode.has_journey else None
        self._planner = Planner(self._world, plan) if mode.has_convoys else None

    def action(self) -> Action:
        """Return what the bot does in the coming tick."""
        tank = self._player.tank
        if self._errands:
            self._errands.think()
        if self._planner and self._player.number == 0 and (order := self._planner.order()):
            return order
        if tank is None:
            return IDLE
        return with_care(self._world, tank, self._fight(tank))

    def _fight(self, tank: Tank) -> Action:
        if aim := self._aim(tank):
            return Action(None if aim is tank.facing else aim, fire=True)
        direction = self._steer(tank)
        arrived = self._goal is None or _distance(self._goal, tank.box) < TILE_SIZE / 2
        if arrived and (self._planner or (self._errands and self._goal)):
            return IDLE
        ploughing = tank.blocked and direction is tank.facing
        return Action(direction, ploughing and self._clear_shot(tank, direction, 2 * LANE))

    def _aim(self, tank: Tank) -> Direction | None:
        """Return the way to the nearest enemy, or enemy's bullet, that a shot would reach."""
        best, nearest = None, float(SIGHT)
        for dx, dy in self._in_line(tank.box):
            direction, distance = towards(dx, dy), max(abs(dx), abs(dy))
            if distance < nearest and self._clear_shot(tank, direction, distance):
                best, nearest = direction, distance
        return best

    def _in_line(self, box: Box) -> list[tuple[float, float]]:
        """Return how far across and down it is to each target in the same row or column."""
        world, around, x, y = self._world, box.grown(SIGHT), box.x, box.y
        targets = []
        for enemy in world.tanks_near(around):
            if not enemy.player:
                dx, dy = enemy.box.x - x, enemy.box.y - y
                if abs(dx) <= LANE or abs(dy) <= LANE:
                    targets.append((dx, dy))
        for shot in world.bullets_near(around):
            if not shot.owner.player:
                dx, dy = shot.box.x - BARREL - x, shot.box.y - BARREL - y
                if abs(dx) <= BULLET_LANE or abs(dy) <= BULLET_LANE:
                    targets.append((dx, dy))
        return targets

    def _clear_shot(self, tank: Tank, direction: Direction, distance: float) -> bool:
        """Return whether a shot would meet little but brick, and nothing of the bot's own base."""
        terrain, bricks = self._world.terrain, 0
        (left, top), dx, dy = nearest_cell(tank.box), direction.dx, direction.dy
        lane = [(left, top), (left + abs(dy), top + abs(dx))]
        behind = max(dx, dy)
        for step in range(1 + behind, int(distance) // TILE_SIZE + behind):
            for start_col, start_row in lane:
                col, row = start_col + dx * step, start_row + dy * step
                if not (0 <= col < terrain.cols and 0 <= row < terrain.rows):
                    return False
                kind = terrain.tiles[row][col].kind
                if kind.stops_bullets:
                    bricks += 1
                    too_hard = kind.broken_by is not Power.NORMAL or bricks > MOST_BRICKS
                    if too_hard or (col, row) in self._own_wall:
                        return False
        return True

    def _steer(self, tank: Tank) -> Direction:
        now = self._world.tick
        self._ticks_blocked = self._ticks_blocked + 1 if tank.blocked else 0
        if self._ticks_blocked > PATIENCE:
            self._ticks_blocked = 0
            self._detour, self._detour_until = self._rng.choice(DIRECTIONS), now + 16
        if now < self._detour_until:
            return self._detour
        if now >= self._next_plan:
            self._plan(tank)
        return way_to_go(tank, self._signposts) or self._detour

    def _plan(self, tank: Tank) -> None:
        self._next_plan = self._world.tick + (THINK_TICKS if self._errands else PLAN_TICKS)
        last_goal, goal = self._goal, self._choose_goal(tank)
        self._goal = goal
        # Without signposts, head roughly for the goal, or anywhere.
        self._detour = self._rng.choice(DIRECTIONS)
        if goal and self._rng.random() < 0.7:
            self._detour = towards(goal.x - tank.box.x, goal.y - tank.box.y)
        if self._errands and goal == last_goal and nearest_cell(tank.box) in self._signposts:
            # A search across a large map is slow, and the last one still shows the way.
            return
        self._signposts = self._ways_to(nearest_cell(goal)) if goal else {}
        if self._errands and goal and nearest_cell(tank.box) not in self._signposts:
            if goal not in self._errands.out_of_reach:
                self._next_plan = self._world.tick + 1
            self._errands.out_of_reach.add(goal)

    def _ways_to(self, goal: Cell) -> Signposts:
        return (self._search and self._search(self._world, goal)) or {}

    def _choose_goal(self, tank: Tank) -> Box | None:
        """Return the mode's own goal. In Classic: a pick-up close by, or the enemy nearest home."""
        world = self._world
        if self._planner:
            return self._planner.post()
        if self._errands:
            return self._errands.goal(tank)
        for pick_up in world.pick_ups:
            if _distance(pick_up.box, tank.box) < SIGHT:
                return pick_up.box
        home = world.level.base or tank.box
        boxes = [enemy.box for enemy in world.enemies]
        return min(boxes, key=lambda box: _distance(box, home), default=None)


def _distance(a: Box, b: Box) -> float:
    return abs(a.x - b.x) + abs(a.y - b.y)
