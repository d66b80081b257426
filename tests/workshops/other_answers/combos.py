"""Pays the whole score itself, keeps the combo on the tank, and writes it in the panel."""

from ..stage09_waves.score import add_points


class Streak:
    kills, last = 0, -999


def level(world, tank):
    streak = tank.state(Streak)
    return min(4, streak.kills) if world.tick - streak.last < 120 else 0


def pay(world):
    for tank in world.tanks:
        if tank.is_enemy and not tank.alive and tank.killer and tank.killer.player:
            streak = tank.killer.state(Streak)
            streak.kills, streak.last = level(world, tank.killer) + 1, world.tick
            add_points(world, tank.killer.player, tank.kind.points * level(world, tank.killer))
            tank.killer.player.kills[tank.kind.name] += 1


def paint(canvas, world):
    for player in world.players:
        if player.tank and level(world, player.tank) > 1:
            words = f"COMBO X{level(world, player.tank)}"
            canvas.text(words, 220, 150 + 10 * player.number, (255, 255, 255))


def extend(game):
    return game.swap("credit_kills", pay).with_painter(paint, after="draw_panel")
