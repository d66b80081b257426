"""Find the way to an apple, or into the snake's own body, from wherever the snake is."""

from itertools import product

from .board import WAYS, beside, is_on_board

ROOMY = 20
"""A short snake cannot shut in so many cells."""
MOST_STEPS = 200


def eat(player, apples, after_each_step=lambda: None):
    """Eat so many more apples, and go on until the snake has grown and a new apple shows."""
    goal = player.eaten + apples
    for _ in range(MOST_STEPS):
        is_hungry = player.eaten < goal
        if not is_hungry and player.steps_since_apple >= 2 and player.apple not in _ahead(player):
            return
        yield from player.step(_best_way(player, is_hungry))
        after_each_step()
    raise AssertionError("The checker could not steer the snake to the apple.")


def bite(player):
    """Turn a snake of five cells or more into itself, but not into the tip of its tail."""
    start = _ahead(player)[: player.length]
    routes = (route for steps in range(1, 8) for route in product(WAYS, repeat=steps))
    for way in next(route for route in routes if _ends_in_a_bite(start, route, player.apple)):
        yield from player.step(way)
    while not player.is_over:
        yield from player.step()


def _ends_in_a_bite(snake, route, apple):
    for way in route[:-1]:
        head = beside(snake[0], way)
        if not is_on_board(head) or head in snake or head == apple:
            return False
        snake = [head, *snake[:-1]]
    return beside(snake[0], route[-1]) in snake[2:-1]


def _ahead(player):
    """Return the snake after the steps that are already decided, as if its tail stood still."""
    snake = player.snake
    for way, _ in player.planned:
        snake = [beside(snake[0], way), *snake]
    return snake


def _best_way(player, is_hungry):
    snake = _ahead(player)
    col, row = player.apple if is_hungry and player.apple else (8, 6)

    def badness(way):
        cell = beside(snake[0], way)
        unwanted = not is_hungry and cell == player.apple
        return -_room(cell, snake), unwanted, abs(cell[0] - col) + abs(cell[1] - row)

    return min(WAYS, key=badness)


def _room(start, snake):
    found, to_visit = set(), [start]
    while to_visit and len(found) < ROOMY:
        cell = to_visit.pop()
        if is_on_board(cell) and cell not in snake and cell not in found:
            found.add(cell)
            to_visit += [beside(cell, way) for way in WAYS]
    return len(found)
