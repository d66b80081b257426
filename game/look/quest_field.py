"""What a quest shows on the field: cliffs, gates, cages, flags, secrets, and news of them."""

from dataclasses import dataclass

from game import palette
from game.canvas import Canvas
from game.drawing import health_bar
from game.effects import EXPLOSION, SPARKLE, Effect
from game.engine.cartridge import Cartridge
from game.events import Event
from game.expedition.checkpoints import Checkpoints
from game.expedition.landmarks import (
    BARRIER,
    CAPTIVE,
    CHECKPOINT,
    CRACK,
    GATE,
    ROCK,
    SECRET,
    TARGETS,
)
from game.expedition.quest import RESCUE_TICKS, Landmark, Quest
from game.geometry import TANK_SIZE, TILE_SIZE, Box, cell_at, tank_cells
from game.level import OBJECT_KINDS
from game.look.captions import draw_caption
from game.look.sprite_switch import draw_nothing, sprites_or
from game.look.themes import Scenery
from game.shapes import draw_badge
from game.timing import TICKS_PER_SECOND
from game.world import World

NEWS_TICKS = 3 * TICKS_PER_SECOND
GLINT_TICKS = 60
STONES = (ROCK.letter, CRACK.letter)

HEADLINES = {
    "key_taken": "A key! Now for its gate",
    "gate_locked": "This gate needs a key",
    "gate_opened": "The gate is open",
    "target_down": "Target destroyed: {targets} to go",
    "barrier_down": "The barrier is down",
    "captive_freed": "Rescued! {captives} still held",
    "secret_found": "A secret! {secrets} still hidden",
    "checkpoint_reached": "Checkpoint",
    "duties_done": "All done: make for the exit",
}
EFFECTS = dict.fromkeys(
    ["gate_opened", "captive_freed", "secret_found", "checkpoint_reached"], SPARKLE
)
EFFECTS["barrier_down"] = EXPLOSION


@dataclass
class News:
    """The latest headline, and the tick until which it shows."""

    text: str = ""
    until: int = 0


def with_quest_look(game: Cartridge) -> Cartridge:
    """Return the Expedition mode with the painters of a quest."""
    return (
        game.with_step(report_news, after="update_effects")
        .with_tile_painter(sprites_or(draw_cliffs, draw_nothing), after="draw_damage")
        .with_painter(draw_landmarks, after="draw_base")
        .with_painter(draw_rescues)
        .with_painter(draw_news, after="draw_panel")
    )


def report_news(world: World) -> None:
    """Put up a headline, and start an effect, for each of a quest's events."""
    news, quest = world.state(News), world.state(Quest)
    for event, box in world.events:
        if event in EFFECTS:
            world.effects.append(Effect(EFFECTS[event], box.centre))
        if event in HEADLINES:
            news.until = world.tick + NEWS_TICKS
            news.text = HEADLINES[event].format(
                targets=quest.count(*TARGETS),
                captives=quest.count(CAPTIVE.name),
                secrets=quest.count(SECRET.name),
            )
        if event == "duties_done" and world.bosses:
            news.text = "Only the boss is left"
        if event is Event.EXTRA_LIFE and ("secret_found", box) in world.events:
            news.text = "Every secret: an extra life!"


def draw_news(canvas: Canvas, world: World) -> None:
    """Draw the latest headline while it is fresh."""
    news = world.state(News)
    if world.tick < news.until:
        draw_caption(canvas, news.text, palette.YELLOW)


def draw_cliffs(canvas: Canvas, world: World, col: int, row: int) -> None:
    """Give a mass of rock a lit rim, and a face at its foot, so that it seems to stand up."""
    rows, kind = world.level.rows, world.terrain.tiles[row][col].kind
    if kind is not ROCK:
        return

    def is_open(dx: int, dy: int) -> bool:
        on_map = 0 <= row + dy < len(rows) and 0 <= col + dx < len(rows[0])
        return on_map and rows[row + dy][col + dx] not in STONES

    x, y = col * TILE_SIZE, row * TILE_SIZE
    frame = world.state(Scenery).frame
    canvas.sprite(frame(f"rock_{(col * col * 3 + row * 7 + col * row) % 11 % 4}"), x, y)
    for name, dx, dy in (("left", -1, 0), ("right", 1, 0), ("top", 0, -1), ("foot", 0, 1)):
        if is_open(dx, dy):
            canvas.sprite(frame(f"cliff_{name}"), x, y)


def draw_landmarks(canvas: Canvas, world: World) -> None:
    """Draw the flags, gates, barriers, captives and secrets that are in view."""
    quest, flags = world.state(Quest), world.state(Checkpoints)
    beat = 0 if world.calm else world.tick // 8 % 2
    for box in flags.ahead + flags.reached:
        if _in_view(world, box):
            flying = "checkpoint_1" if beat else "checkpoint"
            frame = flying if box in flags.reached else "checkpoint_down"
            _draw(canvas, world, Landmark(CHECKPOINT.name, box), frame)
    for landmark in quest.left:
        kind, box = landmark
        if not _in_view(world, box):
            continue
        if kind == GATE.name:
            _draw(canvas, world, landmark, kind)
        elif kind in (BARRIER.name, CAPTIVE.name):
            _draw(canvas, world, landmark, f"{kind}_1" if beat else kind)
        elif kind == SECRET.name and _uncovered(world, box):
            _draw(canvas, world, landmark, kind)
        elif kind == SECRET.name and world.tick % GLINT_TICKS < 8 and not world.shapes:
            canvas.sprite(f"sparkle_{world.tick % GLINT_TICKS // 4}", box.x, box.y)


def draw_rescues(canvas: Canvas, world: World) -> None:
    """Show how far each rescue has got, over whatever stands or grows there."""
    for (_, box), ticks in world.state(Quest).freeing.items():
        if ticks < RESCUE_TICKS:
            bar = Box(box.x - 4, box.bottom + 2, box.w + 8, 3)
            health_bar(canvas, bar, ticks, RESCUE_TICKS)


def _in_view(world: World, box: Box) -> bool:
    x, y, w, h = world.view
    return x - TANK_SIZE < box.x < x + w and y - TANK_SIZE < box.y < y + h


def _uncovered(world: World, box: Box) -> bool:
    kinds = [world.terrain.tiles[row][col].kind for col, row in tank_cells(cell_at(box))]
    return not all(kind.stops_tanks for kind in kinds)


def _draw_badge(canvas: Canvas, world: World, landmark: Landmark, frame: str) -> None:
    kind = OBJECT_KINDS[landmark.kind]
    draw_badge(canvas, landmark.box, kind.letter, kind.color)


def _draw_sprite(canvas: Canvas, world: World, landmark: Landmark, frame: str) -> None:
    canvas.sprite(frame, landmark.box.x, landmark.box.y)


_draw = sprites_or(_draw_sprite, _draw_badge)
