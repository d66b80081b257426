"""One step with a phase number, which counts up. The boss glows all through its rage."""

from game.entities import Bullet
from game.geometry import Box, Direction
from game.kinds import ENEMY_KINDS
from game.world import Recruit


class Phase:
    number, clock = 1, 0


def step(world):
    for boss in world.tanks:
        if not boss.kind.boss or boss.health == 0:
            continue
        phase = boss.state(Phase)
        if phase.number == 1 and 2 * boss.health <= boss.max_health:
            phase.number, boss.shield = 2, 90
            for _ in range(2):
                world.queue.insert(0, Recruit(ENEMY_KINDS["fast"]))
        if 4 * boss.health <= boss.max_health and world.freeze_timer == 0:
            phase.clock += 1
            for way in Direction if phase.clock % 60 == 0 else ():
                world.bullets.append(Bullet(Box.around(boss.box.centre, 4), way, boss, 2))


def paint(canvas, world):
    for boss in world.enemies:
        if clock := boss.state(Phase).clock:
            canvas.shade(boss.shown, (255, 255, 0), 0.8 if clock % 60 >= 45 else 0.2)


def extend(game):
    return game.with_step(step, before="move_tanks").with_painter(paint)
