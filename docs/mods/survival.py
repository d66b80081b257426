"""A new mode, played on Classic's levels, in a game with a new title."""

from game import palette
from game.canvas import Canvas
from game.drawing import shadowed_text
from game.engine.cartridge import Cartridge
from game.kinds import FAST
from game.modes import GameMode
from game.world import Outcome, Recruit, World

SURVIVAL = GameMode("survival", "The enemies never run out. Hold the base for one minute.")
MINUTE = 60 * 30


def call_reserves(world: World) -> None:
    if not world.queue:
        world.queue.append(Recruit(FAST))


def watch_clock(world: World) -> None:
    if world.tick >= MINUTE and world.outcome is None:
        world.outcome = Outcome.WON


def draw_clock(canvas: Canvas, world: World) -> None:
    shadowed_text(canvas, f"{max(0, MINUTE - world.tick) // 30} s", 48, 8, palette.WHITE)


def survival(classic: Cartridge) -> Cartridge:
    return (
        classic.with_step(call_reserves, after="send_next_enemy")
        .with_step(watch_clock, after="judge_level")
        .with_painter(draw_clock, after="draw_panel")
    )


def extend(game: Cartridge) -> Cartridge:
    return game.with_mode(SURVIVAL, survival).using(title="Last Stand")
