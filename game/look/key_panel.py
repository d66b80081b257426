"""The border round the field, and the side panel of the stages that have no score yet."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, outline
from game.events import Event
from game.geometry import Box
from game.screen import FIELD_AREA, PANEL_AREA
from game.world import World

BORDER = FIELD_AREA.grown(FIELD_AREA.x)
BORDER_SIDES = (
    Box(BORDER.x, BORDER.y, BORDER.w, FIELD_AREA.y),
    Box(BORDER.x, FIELD_AREA.bottom, BORDER.w, FIELD_AREA.y),
    Box(BORDER.x, FIELD_AREA.y, FIELD_AREA.x, FIELD_AREA.h),
    Box(FIELD_AREA.right, FIELD_AREA.y, FIELD_AREA.x, FIELD_AREA.h),
)
LEFT = PANEL_AREA.x + 3
MIDDLE = PANEL_AREA.centre.x - 2

# The stage from which each key does something, what it does, and the key.
KEYS = [(3, "Drive", "←↑↓→"), (5, "Fire", "Space"), (1, "Pause", "P"), (1, "Debug", "G")]
FIRST_STAGE_WITH_KILLS = 8


def draw_border(canvas: Canvas, world: World) -> None:
    """Draw the frame that surrounds the field."""
    for side in BORDER_SIDES:
        canvas.picture(side, side, _paint_border, True)


def _paint_border(canvas: Canvas) -> None:
    canvas.rect(BORDER, palette.PANEL)
    outline(canvas, FIELD_AREA.grown(1), palette.SLATE)


def draw_panel(canvas: Canvas, world: World) -> None:
    """Draw a panel that lists the keys which work in this stage."""
    figures = (world.rules.stage, world.event_counts[Event.ENEMY_DESTROYED], world.touch)
    canvas.picture(("keys", figures), PANEL_AREA, partial(_paint_keys, *figures), True)


def _paint_keys(stage: int, kills: int, touch: bool, canvas: Canvas) -> None:
    canvas.rect(PANEL_AREA, palette.PANEL)
    centred_text(canvas, "STAGE", MIDDLE, 10, palette.SILVER)
    centred_text(canvas, str(stage), MIDDLE, 22, palette.GOLD, size=3)
    if stage >= FIRST_STAGE_WITH_KILLS:
        centred_text(canvas, "KILLS", MIDDLE, 68, palette.SILVER)
        centred_text(canvas, str(kills), MIDDLE, 80, palette.WHITE, size=2)
    if touch:
        return
    keys = [(purpose, key) for first, purpose, key in KEYS if stage >= first]
    top = FIELD_AREA.bottom - 12 * len(keys)
    canvas.rect(Box(LEFT, top - 7, 63, 1), palette.SLATE)
    for line, (purpose, key) in enumerate(keys):
        canvas.text(purpose, LEFT, top + 12 * line, palette.GREY)
        canvas.text(key.rjust(5), LEFT + 34, top + 12 * line, palette.WHITE)
