"""What a boss shows: its marks on the ground, its beams, its state, and its name."""

from dataclasses import dataclass, field
from math import cos, sin

from game import palette
from game.art.font import CHAR_WIDTH
from game.bosses.fight import PHASES, WARNING_TICKS, Fight, Stance, rogues_in
from game.canvas import Canvas
from game.drawing import outline, shadowed_text
from game.effects import EXPLOSION, Effect
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box, Point
from game.look.classic_panel import BOSS_BAR
from game.look.feedback import Feedback
from game.palette import Color
from game.world import World

BEAM_TICKS = 9
SHAKE_TICKS = 7
NOTCHES = [
    Box(BOSS_BAR.x + BOSS_BAR.w * phase // PHASES, BOSS_BAR.y, 2, BOSS_BAR.h)
    for phase in range(1, PHASES)
]


@dataclass
class Beams:
    """The beams that are still fading, and the tick at which each struck."""

    struck: dict[Box, int] = field(default_factory=dict)


def with_boss_look(game: Cartridge) -> Cartridge:
    """Return `game` with the painters of the bosses."""
    return (
        game.with_step(show_strikes, after="update_effects")
        .with_painter(draw_marks, before="draw_tank")
        .with_painter(draw_bosses, after="draw_forest")
        .with_painter(draw_boss_name, after="draw_boss_bar")
    )


def show_strikes(world: World) -> None:
    """Start the explosions, beams and shaking for this tick's attacks."""
    for event, box in world.events:
        if event == "boss_beam":
            beams = world.state(Beams)
            fresh = {old: at for old, at in beams.struck.items() if world.tick - at < BEAM_TICKS}
            beams.struck = fresh | {box: world.tick}
        elif event in ("boss_blast", "boss_enraged"):
            (x, y), spread = box.centre, (box.w - EXPLOSION.size) / 2
            steps = (-spread, 0, spread) if spread > 0 else (0,)
            spots = [Point(x + dx, y + dy) for dx in steps for dy in steps]
            world.effects += [Effect(EXPLOSION, spot) for spot in spots]
            world.state(Feedback).shake = SHAKE_TICKS


def draw_marks(canvas: Canvas, world: World) -> None:
    """Draw each mark as a box that fills from its middle. The attack comes as it becomes full."""
    for boss in rogues_in(world):
        for mark, ripeness, color in _marks(boss.state(Fight)):
            canvas.shade(mark, color, 0.2)
            canvas.shade(mark.grown((ripeness - 1) * (min(mark.w, mark.h) / 2 - 1)), color, 0.4)


def _marks(fight: Fight) -> list[tuple[Box, float, Color]]:
    if not (fight.attack and fight.move):
        return []
    left = fight.ticks if fight.stance is Stance.WARNING else 0
    ripeness = 1 - left / WARNING_TICKS[fight.move.phase]
    color = palette.RED if fight.attack.harmful else palette.VIOLET
    return [(mark, ripeness, color) for mark in fight.move.marks]


def draw_bosses(canvas: Canvas, world: World) -> None:
    """Draw what must show over the treetops: the edges of the marks, each boss's state, beams."""
    for boss in rogues_in(world):
        fight = boss.state(Fight)
        for mark, ripeness, color in _marks(fight):
            outline(canvas, mark, palette.YELLOW if ripeness > 0.75 else color)
        if not world.shapes:
            _draw_state(canvas, world, boss, fight)
    for box, at in world.state(Beams).struck.items():
        if (left := 1 - (world.tick - at) / BEAM_TICKS) > 0:
            canvas.shade(box, palette.SKY, left)
            if not world.calm:
                canvas.rect(box.grown(-min(box.w, box.h) * (0.5 - left / 4)), palette.WHITE)


def _draw_state(canvas: Canvas, world: World, boss: Tank, fight: Fight) -> None:
    x, y, _, _ = boss.shown
    if fight.phase:
        canvas.sprite(f"boss_fire{fight.phase}_{0 if world.calm else world.tick // 4 % 2}", x, y)
    if fight.stance is Stance.WARNING:
        canvas.sprite("boss_alarm", x + 4, y - 12)
    elif fight.stance is Stance.RESTING and not boss.route:
        for star in range(3):
            angle = world.tick / 5 + star * 2.1
            canvas.sprite("boss_daze", x + 5.5 + 8 * cos(angle), y - 2 + 3 * sin(angle))


def draw_boss_name(canvas: Canvas, world: World) -> None:
    """Name the first boss in play, and notch its bar where the phases change."""
    for boss in rogues_in(world)[:1]:
        for notch in NOTCHES:
            canvas.rect(notch, palette.INK)
        name = f"THE {boss.kind.name.upper()}"
        left = BOSS_BAR.centre.x - len(name) * CHAR_WIDTH // 2
        shadowed_text(canvas, name, left, BOSS_BAR.bottom + 2, palette.WHITE)
