"""A wounded boss shields itself and calls its guards. A dying one fires in all directions."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.drawing import outline
from game.engine.cartridge import Cartridge
from game.entities import Bullet, Tank
from game.events import Event
from game.geometry import BULLET_SIZE, DIRECTIONS, Box
from game.kinds import FAST
from game.timing import TICKS_PER_SECOND
from game.world import Recruit, World

GUARDS = [Recruit(FAST), Recruit(FAST)]
SHIELD_TICKS = 3 * TICKS_PER_SECOND
VOLLEY_TICKS = 2 * TICKS_PER_SECOND
WARNING_TICKS = TICKS_PER_SECOND // 2
VOLLEY_SPEED = 2


@dataclass
class Temper:
    """How far one boss has got through its phases."""

    has_called_guards: bool = False
    volley_timer: int = VOLLEY_TICKS


def bosses(world: World) -> list[Tank]:
    return [tank for tank in world.enemies if tank.kind.boss and tank.alive]


def call_guards(world: World) -> None:
    for boss in bosses(world):
        temper = boss.state(Temper)
        if boss.health <= boss.max_health / 2 and not temper.has_called_guards:
            temper.has_called_guards = True
            boss.shield = SHIELD_TICKS
            world.queue = GUARDS + world.queue


def fire_volley(world: World, boss: Tank) -> None:
    box = Box.around(boss.box.centre, BULLET_SIZE)
    world.bullets += [Bullet(box, direction, boss, VOLLEY_SPEED) for direction in DIRECTIONS]
    world.announce(Event.SHOT, box)


def rage(world: World) -> None:
    for boss in bosses(world):
        temper = boss.state(Temper)
        if boss.health <= boss.max_health / 4 and not world.freeze_timer:
            temper.volley_timer -= 1
            if not temper.volley_timer:
                temper.volley_timer = VOLLEY_TICKS
                fire_volley(world, boss)


def draw_warnings(canvas: Canvas, world: World) -> None:
    """A ring closes in on the boss, and the volley comes when it gets there."""
    for boss in bosses(world):
        ticks_left = boss.state(Temper).volley_timer
        if ticks_left <= WARNING_TICKS:
            outline(canvas, boss.shown.grown(ticks_left / 2), palette.YELLOW)


def extend(game: Cartridge) -> Cartridge:
    return game.with_step(call_guards, rage, after="move_bullets").with_painter(draw_warnings)
