"""Judges the level itself, counts upwards, dashes a line round the hill, and uses the panel."""

from game.geometry import Box
from game.kinds import ENEMY_KINDS
from game.modes import GameMode
from game.tiles import EMPTY, Tile
from game.world import Outcome, Recruit

from ..stage04_collisions.boxes import overlaps, tiles_under


class Held:
    ticks = 0


def square(world):
    return Box(world.level.field.w / 2 - 24, world.level.field.h / 2 - 24, 48, 48)


def flatten(world):
    for col, row in tiles_under(square(world)):
        if world.level.rows[row][col] != "E":
            world.terrain.put(col, row, Tile(EMPTY))


def judge(world):
    world.queue = world.queue or [Recruit(ENEMY_KINDS[name]) for name in world.level.enemies]
    if world.outcome:
        return
    sides = {tank.is_enemy for tank in world.tanks if overlaps(tank.box, square(world))}
    world.state(Held).ticks += sides == {False}
    if world.base_destroyed or not any(player.lives for player in world.players):
        world.outcome = Outcome.LOST
    elif world.state(Held).ticks == 600:
        world.outcome = Outcome.WON


def mark(canvas, world):
    x, y, _, _ = square(world)
    for along in range(0, 48, 8):
        for across in (-1, 48):
            canvas.rect(Box(x + along, y + across, 4, 1), (255, 255, 0))
            canvas.rect(Box(x + across, y + along, 1, 4), (255, 255, 0))


def count(canvas, world):
    canvas.text(f"HOLD {20 - world.state(Held).ticks // 30}s", 220, 150, (255, 255, 255))


def rules(game):
    game = game.with_setup(flatten).swap("judge_level", judge)
    return game.with_painter(mark).with_painter(count, after="draw_panel")


def extend(game):
    return game.with_mode(GameMode("hill", "Hold the hill."), rules)
