"""Each player keeps their own mines, which count down. A chain is a queue, not a recursion."""

from math import dist

from game.geometry import Box

from ..stage04_collisions.boxes import overlaps
from ..stage08_kills.combat import hurt


class Bag(list):
    pass


def everything(world):
    return [mine for player in world.players for mine in player.state(Bag)]


def step(world):
    for player in world.players:
        tank, bag = player.tank, player.state(Bag)
        is_free = tank and not any(overlaps(m["box"], tank.box) for m in everything(world))
        if is_free and player.action.build and len(bag) < 3 and len(world.level.routes) == 0:
            bag.append({"box": Box.around(tank.box.centre, 8), "fuse": 30, "by": tank})
    going = []
    for mine in everything(world):
        mine["fuse"] -= 1
        if mine["fuse"] <= 0 and any(overlaps(mine["box"], e.box) for e in world.enemies):
            going.append(mine)
    for mine in going:
        centre = mine["box"].centre
        mine["by"].player.state(Bag).remove(mine)
        near = [m for m in everything(world) if dist(m["box"].centre, centre) <= 28]
        going += [m for m in near if m not in going]
        for enemy in world.enemies:
            if enemy.alive and dist(enemy.box.centre, centre) <= 28:
                hurt(world, enemy, 2, mine["by"])


def paint(canvas, world):
    for mine in everything(world):
        canvas.rect(mine["box"], (90, 90, 90) if mine["fuse"] > 0 else (255, 0, 0))


def extend(game):
    return game.with_step(step, before="move_tanks").with_painter(paint, before="draw_tank")
