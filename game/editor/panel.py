"""The side panel and the status line."""

from collections.abc import Callable, Mapping
from functools import partial
from textwrap import wrap

from game import palette
from game.canvas import Canvas
from game.drawing import right_text
from game.editor import brushes
from game.editor.brushes import BRUSHES, Tool
from game.editor.changes import size_of
from game.editor.checks import Verdict
from game.editor.spans import Mirror
from game.editor.view import MAP_AREA, SIDE_AREA, STATUS_AREA
from game.editor.widgets import Widget
from game.editor.workbench import Workbench
from game.font import CHAR_WIDTH, LINE_HEIGHT
from game.geometry import Box, Point
from game.level import Mode
from game.levels.words import show_point
from game.mouse import inside
from game.palette import Color

LEFT = SIDE_AREA.x + 3
PITCH = 19
STATUS_LENGTH = int(STATUS_AREA.w // CHAR_WIDTH) - 1

TOOL_KEYS = {Tool.PEN: "B", Tool.LINE: "L", Tool.BOX: "R", Tool.FILL: "F"}
TOOL_HINTS = {
    Tool.PEN: "draw freehand",
    Tool.LINE: "drag from end to end",
    Tool.BOX: "drag from corner to corner",
    Tool.FILL: "flood a patch of like tiles",
}

Keys = Mapping[str, Callable[[], object]]
"""What each key does. A button does the same as its key."""


def widgets(bench: Workbench, commands: Keys, verdict: Verdict, unsaved: bool) -> list[Widget]:
    """Return the panel's buttons as they look now."""

    def button(
        box: Box,
        key: str,
        hint: str,
        label: str = "",
        icon: str = "",
        color: Color = palette.SILVER,
        chosen: bool = False,
    ) -> Widget:
        hint = hint.format(f"({key.replace('Escape', 'Esc')})")
        return Widget(box, commands[key], hint, label, icon, None, color, chosen)

    level, history = bench.level, bench.history
    name = f"*{level.name}" if unsaved else level.name
    undo, redo = (
        palette.SILVER if can else palette.SLATE for can in (history.can_undo, history.can_redo)
    )
    mirrored, size = bench.mirror is not Mirror.OFF, f"{bench.size}×{bench.size}"
    found = [button(_slot(0, 2, 4, 11), "F2", "Name {}", name, color=palette.WHITE)]
    for number, brush in enumerate(BRUSHES):
        found.append(
            Widget(
                _slot(number % 4, 15 + number // 4 * PITCH, height=18),
                commands[brush.key],
                f"{brush.name} ({brush.key}): {brush.about}",
                icon="eraser" if brush is brushes.ERASER else "",
                swatch=brush,
                chosen=brush is bench.brush and not bench.picking,
            )
        )
    for number, tool in enumerate(Tool):
        hint = f"{tool.title()} {{}}: {TOOL_HINTS[tool]}"
        chosen = tool is bench.tool and bool(bench.brush.letter)
        found.append(button(_slot(number, 74), TOOL_KEYS[tool], hint, icon=tool, chosen=chosen))
    dropper = "Eyedropper (I): take a brush from the map"
    enemies = f"Enemies {len(level.enemies)}" if level.mode is Mode.CLASSIC else level.mode.title()
    report, color = _summary(verdict)
    return [
        *found,
        button(_slot(2, 53, 2, 18), "Tab", "Brush size {}: one tile, or a tank's width", size),
        Widget(_slot(0, 88), bench.switch_picking, dropper, icon="pick", chosen=bench.picking),
        button(
            _slot(1, 88), "M", "Mirror {}: draw both sides at once", "", "mirror", chosen=mirrored
        ),
        button(_slot(2, 88), "Ctrl+Z", "Undo {}", icon="undo", color=undo),
        button(_slot(3, 88), "Ctrl+Y", "Redo {}", icon="redo", color=redo),
        button(
            _slot(0, 104, 4),
            "N",
            "Enemies {}: who comes, in order",
            enemies,
        ),
        button(_slot(0, 118, 4), "C", "Check {}: can it be played?", report, color=color),
        button(
            _slot(0, 132, 2), "P", "Play {}: try it, and come back", "▶Play", color=palette.GOLD
        ),
        button(_slot(2, 132, 2), "Ctrl+S", "Save {}", "Save"),
        button(_slot(0, 146, 2), "Escape", "Menu {}: new, open, map size, leave", "Menu"),
        button(_slot(2, 146, 2), "F1", "Help {}", "Help"),
    ]


def draw_panel(canvas: Canvas, buttons: list[Widget], hovered: Widget | None) -> None:
    def paint(canvas: Canvas) -> None:
        canvas.rect(SIDE_AREA, palette.PANEL)
        for widget in buttons:
            widget.draw(canvas, widget is hovered)

    canvas.picture((*buttons, hovered), SIDE_AREA, paint, opaque=True)


def draw_status(canvas: Canvas, bench: Workbench, verdict: Verdict, hint: str) -> None:
    """Show the latest message, or a button's hint, or the problem at the cursor, or the brush."""
    box = bench.footprint
    write = partial(_write_status, canvas, box.centre.y > bench.view.centre.y)
    canvas.rect(STATUS_AREA, palette.INK)
    if bench.message or hint:
        write(bench.message or hint, palette.GOLD if bench.message else palette.WHITE)
        return
    for sentence, place in verdict.problems:
        if place and inside(place, box.centre):
            write(sentence, palette.ORANGE)
            return
    brush = bench.brush
    doing = f"{brush.name} {bench.tool}" if brush.letter else f"{brush.name}: click or drag"
    write("Eyedropper: click a tile" if bench.picking else doing, palette.SILVER)
    cols, rows = size_of(bench.level)
    where = f"{show_point(Point(box.x, box.y))}  {cols}×{rows}"
    right_text(canvas, where, STATUS_AREA.right - 3, STATUS_AREA.y, palette.GREY)


def _write_status(canvas: Canvas, cursor_is_low: bool, text: str, color: Color) -> None:
    """Write on the status line. A longer text covers some of the map, away from the cursor."""
    if len(text) <= STATUS_LENGTH:
        canvas.text(text, STATUS_AREA.x + 2, STATUS_AREA.y, color)
        return
    lines = wrap(text, int(MAP_AREA.w // CHAR_WIDTH), max_lines=3, placeholder="…")
    height = len(lines) * LINE_HEIGHT + 3
    top = MAP_AREA.y if cursor_is_low else STATUS_AREA.bottom - height
    canvas.rect(Box(MAP_AREA.x, top, MAP_AREA.w, height), palette.INK)
    for number, line in enumerate(lines):
        canvas.text(line, MAP_AREA.x + 2, top + 2 + number * LINE_HEIGHT, color)


def _slot(column: int, y: int, columns: int = 1, height: int = 13) -> Box:
    return Box(LEFT + column * PITCH, y, columns * PITCH - 1, height)


def _summary(verdict: Verdict) -> tuple[str, Color]:
    if count := len(verdict.problems):
        return f"{count} problem{'s' * (count > 1)}", palette.ORANGE
    return ("✓ Playable", palette.LIME) if verdict.thorough else ("Check it", palette.SILVER)
