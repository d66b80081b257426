"""Jumps before the tanks move, and remembers in the world who may not."""

from game.geometry import Box
from game.tanks import fits


class Resting(set):
    pass


def jump(world):
    far = world.level.field.w - 16
    for player in world.players:
        tank = player.tank
        if not tank:
            continue
        centre = tank.box.centre
        if not (96 <= centre.y <= 112 and (centre.x <= 16 or centre.x >= far)):
            world.state(Resting).discard(tank)
        elif tank not in world.state(Resting):
            goal = Box(far if centre.x <= 16 else 0, 96, 16, 16)
            if fits(world, tank, goal):
                tank.box = tank.previous = goal
                world.state(Resting).add(tank)


def paint(canvas, world):
    for x in 0, world.level.field.w - 16:
        canvas.shade(Box(x, 96, 16, 16), (0, 255, 255), 0.5)


def extend(game):
    return game.with_painter(paint).with_step(jump, before="move_tanks")
