"""Numbers each tank, and always drives across before it drives up or down."""

from math import hypot

from game.actions import Action
from game.geometry import towards
from game.steps import each_enemy

from ..stage02_map.grid import tile_at
from ..stage04_collisions.boxes import tiles_under
from ..stage04_collisions.obstacles import can_enter


class Ticket:
    number = 0


def is_ghost(tank):
    return tank.state(Ticket).number > 0 and tank.state(Ticket).number % 3 == 0


def brain(world, tank):
    if tank.kind.name == "basic" and tank.route == () and not tank.state(Ticket).number:
        world.state(Ticket).number += 1
        tank.state(Ticket).number = world.state(Ticket).number
    gaps = {
        p.tank: (p.tank.box.x - tank.box.x, p.tank.box.y - tank.box.y)
        for p in world.players
        if p.tank
    }
    if not (is_ghost(tank) and gaps):
        return
    dx, dy = min(gaps.values(), key=lambda gap: hypot(*gap))
    tank.action = tank.action._replace(direction=towards(dx, 0 if abs(dx) > 8 else dy))
    if any(towards(-x, -y) == other.facing for other, (x, y) in gaps.items()):
        tank.action = Action()


def walls(world, tank, box):
    for cell in tiles_under(box):
        tile = tile_at(world.terrain, *cell)
        if not can_enter(tank, tile) and not (is_ghost(tank) and tile.kind.name == "brick"):
            return False
    return True


def paint(canvas, world):
    for tank in filter(is_ghost, world.tanks):
        canvas.text("G", tank.box.x + 5, tank.box.y + 4, (255, 0, 255))


def extend(game):
    game = game.without("clear_of_walls").with_fits(walls).with_painter(paint)
    return game.with_step(each_enemy(brain), after="pull_trigger")
