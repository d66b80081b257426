"""The side panel."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game import palette
from game.canvas import Canvas
from game.editor.brushes import BRUSHES, ERASER, Brush, Tool, own_brushes
from game.editor.buttons import Widget
from game.editor.checks import Verdict
from game.editor.spans import Mirror
from game.editor.view import SIDE_AREA
from game.editor.workbench import Workbench
from game.engine.mouse import inside
from game.geometry import Box, Point
from game.modes import MODES
from game.palette import Color

LEFT = SIDE_AREA.x + 3
PITCH = 19

TOOL_KEYS = {Tool.PEN: "B", Tool.LINE: "L", Tool.BOX: "R", Tool.FILL: "F"}
TOOL_HINTS = {
    Tool.PEN: "draw freehand",
    Tool.LINE: "drag from end to end",
    Tool.BOX: "drag from corner to corner",
    Tool.FILL: "flood a patch of like tiles",
}
EYEDROPPER = "Eyedropper"
"""The one button that differs from its key: it waits for a click on the map."""

Keys = Mapping[str, Callable[[], object]]
"""What each key does. A button does the same as its key."""


class Readings(NamedTuple):
    """All that the buttons show."""

    name: str
    brush: Brush
    tool: Tool
    size: int
    picking: bool
    mirrored: bool
    can_undo: bool
    can_redo: bool
    enemies: str
    summary: tuple[str, Color]


def read(bench: Workbench, verdict: Verdict, unsaved: bool) -> Readings:
    level = bench.level
    return Readings(
        f"*{level.name}" if unsaved else level.name,
        bench.brush,
        bench.tool,
        bench.size,
        bench.picking,
        bench.mirror is not Mirror.OFF,
        bench.history.can_undo,
        bench.history.can_redo,
        f"Enemies {len(level.enemies)}" if MODES[level.mode].has_queue else level.mode.title(),
        _summary(verdict),
    )


class Panel:
    """The buttons for one set of readings."""

    def __init__(self, readings: Readings, keys: Keys) -> None:
        self.readings = readings
        self.buttons = [*_drawing_buttons(readings, keys), *_other_buttons(readings, keys)]

    def button_at(self, pointer: Point | None) -> Widget | None:
        if not inside(SIDE_AREA, pointer):
            return None
        return next((each for each in self.buttons if inside(each.box, pointer)), None)

    def draw(self, canvas: Canvas, hovered: Widget | None) -> None:
        def paint(canvas: Canvas) -> None:
            canvas.rect(SIDE_AREA, palette.PANEL)
            for button in self.buttons:
                button.draw(canvas, button is hovered)

        canvas.picture((self, hovered), SIDE_AREA, paint, opaque=True)


def _drawing_buttons(now: Readings, keys: Keys) -> Iterator[Widget]:
    # The cartridge's own tiles take turns on one button.
    own = [now.brush] if now.brush in own_brushes() else own_brushes()[:1]
    for number, brush in enumerate([*BRUSHES, *own]):
        yield Widget(
            _slot(number % 4, 15 + number // 4 * PITCH, height=18),
            keys[brush.key],
            f"{brush.name} ({brush.key}): {brush.about}",
            icon="eraser" if brush is ERASER else "",
            swatch=brush,
            chosen=brush == now.brush and not now.picking,
        )
    for number, (tool, key) in enumerate(TOOL_KEYS.items()):
        hint = f"{tool.title()} ({key}): {TOOL_HINTS[tool]}"
        chosen = tool is now.tool and bool(now.brush.letter)
        yield Widget(_slot(number, 74), keys[key], hint, icon=tool, chosen=chosen)
    hint = "Brush size (T): one tile, or a tank's width"
    yield Widget(
        _slot(2 + len(own), 53, 2 - len(own), 18), keys["T"], hint, f"{now.size}×{now.size}"
    )
    hint = "Eyedropper (I): take a brush from the map"
    yield Widget(_slot(0, 88), keys[EYEDROPPER], hint, icon="pick", chosen=now.picking)
    hint = "Mirror (M): draw both sides at once"
    yield Widget(_slot(1, 88), keys["M"], hint, icon="mirror", chosen=now.mirrored)


def _other_buttons(now: Readings, keys: Keys) -> list[Widget]:
    undo, redo = (palette.SILVER if can else palette.SLATE for can in (now.can_undo, now.can_redo))
    report, color = now.summary
    play = "Play (P): try it, and come back"
    return [
        Widget(_slot(0, 2, 4, 11), keys["F2"], "Name (F2)", now.name, color=palette.WHITE),
        Widget(_slot(2, 88), keys["Ctrl+Z"], "Undo (Ctrl+Z)", icon="undo", color=undo),
        Widget(_slot(3, 88), keys["Ctrl+Y"], "Redo (Ctrl+Y)", icon="redo", color=redo),
        Widget(_slot(0, 104, 4), keys["N"], "Enemies (N): who comes, in order", now.enemies),
        Widget(_slot(0, 118, 4), keys["C"], "Check (C): can it be played?", report, color=color),
        Widget(_slot(0, 132, 2), keys["P"], play, "▶Play", color=palette.GOLD),
        Widget(_slot(2, 132, 2), keys["Ctrl+S"], "Save (Ctrl+S)", "Save"),
        Widget(_slot(0, 146, 2), keys["Escape"], "Menu (Esc): new, open, map size, leave", "Menu"),
        Widget(_slot(2, 146, 2), keys["F1"], "Help (F1)", "Help"),
    ]


def _slot(column: int, y: int, columns: int = 1, height: int = 13) -> Box:
    return Box(LEFT + column * PITCH, y, columns * PITCH - 1, height)


def _summary(verdict: Verdict) -> tuple[str, Color]:
    if count := len(verdict.problems):
        return f"{count} problem{'s' * (count > 1)}", palette.ORANGE
    return ("✓ Playable", palette.LIME) if verdict.thorough else ("Check it", palette.SILVER)
