"""Soldier takes the shortest way to the other base, and shoots at a tank that is in line."""

import random
from collections import deque

from game.actions import Action
from game.geometry import DIRECTIONS, Cell, Direction, nearest_cell, tank_cells, towards
from game.versus.view import View

RANGE = 72

signposts: dict[Cell, Direction] = {}
"""The way to go from each cell. Steel and water stay put, so one search lasts the whole match."""


def is_open(view: View, cell: Cell) -> bool:
    """Return whether a tank can get to a cell, if it shoots its way through brick."""
    home = tank_cells(nearest_cell(view.my_base.box))
    return all(view.tile(each) not in "SW" and each not in home for each in tank_cells(cell))


def search(view: View) -> None:
    """Spread outwards from the other base, breadth first, and point every cell back towards it."""
    frontier = deque([nearest_cell(view.enemy_base.box)])
    while frontier:
        col, row = frontier.popleft()
        for way in random.sample(DIRECTIONS, 4):  # Shuffled, so that its route varies.
            neighbour = (col - way.dx, row - way.dy)
            if neighbour not in signposts and is_open(view, neighbour):
                signposts[neighbour] = way
                frontier.append(neighbour)


def aim(view: View) -> Direction | None:
    """Return the way to the other tank, if it is near and in line."""
    if view.enemy is None:
        return None
    dx, dy = view.enemy.box.x - view.me.box.x, view.enemy.box.y - view.me.box.y
    in_line = min(abs(dx), abs(dy)) < 10 and max(abs(dx), abs(dy)) < RANGE
    return towards(dx, dy) if in_line else None


def act(view: View) -> Action:
    if not signposts:
        search(view)
    me = view.me
    # It stands and fights for two seconds in three, so that a wall cannot hold it up for ever.
    if view.tick % 90 < 60 and (way := aim(view)):
        view.think("fire!")
        return Action(None if way is me.facing else way, fire=random.random() < 0.2)
    view.think("advance", target=view.enemy_base.box)
    way = signposts.get(nearest_cell(me.box), me.facing)
    return Action(way, fire=random.random() < 0.2)
