"""The side panel."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from game import palette
from game.canvas import Canvas
from game.editor.brushes import ERASER, PICKER_KEY, Brush, Tool, panel_brushes
from game.editor.buttons import Widget
from game.editor.checks import Verdict
from game.editor.spans import Mirror
from game.editor.view import SIDE_AREA
from game.editor.workbench import Workbench
from game.engine.mouse import inside
from game.geometry import Box, Point
from game.level import Level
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
    mode: str
    brush: Brush
    spare: Brush | None
    tool: Tool
    size: int
    picking: bool
    mirrored: bool
    can_undo: bool
    can_redo: bool
    enemies: tuple[str, str]
    """The label and the hint of the button for them."""
    summary: tuple[str, Color]


def read(bench: Workbench, verdict: Verdict, unsaved: bool) -> Readings:
    level = bench.level
    return Readings(
        f"*{level.name}" if unsaved else level.name,
        level.mode,
        bench.brush,
        bench.spare,
        bench.tool,
        bench.size,
        bench.picking,
        bench.mirror is not Mirror.OFF,
        bench.history.can_undo,
        bench.history.can_redo,
        _enemies(level),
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
    for number, brush in enumerate(panel_brushes(now.mode)):
        yield Widget(
            _slot(number % 4, 15 + number // 4 * PITCH, height=18),
            keys[brush.key],
            f"{brush.name} ({brush.key}): {brush.about}",
            icon="eraser" if brush is ERASER else "",
            swatch=brush,
            chosen=brush == now.brush and not now.picking,
        )
    yield Widget(
        _slot(2, 53, height=18),
        keys[PICKER_KEY],
        f"More ({PICKER_KEY}): every tile and object",
        icon="" if now.spare else "more",
        swatch=now.spare,
        has_more=now.spare is not None,
        chosen=now.brush == now.spare and not now.picking,
    )
    for number, (tool, key) in enumerate(TOOL_KEYS.items()):
        hint = f"{tool.title()} ({key}): {TOOL_HINTS[tool]}"
        chosen = tool is now.tool and bool(now.brush.letter)
        yield Widget(_slot(number, 74), keys[key], hint, icon=tool, chosen=chosen)
    hint = "Brush size (T): one tile, or a tank's width"
    yield Widget(_slot(3, 53, height=18), keys["T"], hint, f"{now.size}×{now.size}")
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
        Widget(_slot(0, 104, 3), keys["N"], now.enemies[1], now.enemies[0]),
        Widget(_slot(3, 104), keys["K"], "Settings (K): mode, size and rules", icon="settings"),
        Widget(_slot(0, 118, 4), keys["C"], "Check (C): can it be played?", report, color=color),
        Widget(_slot(0, 132, 2), keys["P"], play, "▶Play", color=palette.GOLD),
        Widget(_slot(2, 132, 2), keys["Ctrl+S"], "Save (Ctrl+S)", "Save"),
        Widget(_slot(0, 146, 2), keys["Escape"], "Menu (Esc): new, open, share, leave", "Menu"),
        Widget(_slot(2, 146, 2), keys["F1"], "Help (F1)", "Help"),
    ]


def _slot(column: int, y: int, columns: int = 1, height: int = 13) -> Box:
    return Box(LEFT + column * PITCH, y, columns * PITCH - 1, height)


def _enemies(level: Level) -> tuple[str, str]:
    mode = MODES[level.mode]
    if mode.has_convoys:
        return _count(len(level.waves), "wave"), "Waves (N): who comes in each"
    if mode.has_queue:
        return _count(len(level.enemies), "tank"), "Enemies (N): who comes, in order"
    if mode.has_journey:
        return "Objects", "Objects (N): enemies, keys, gates and more"
    return level.mode.title(), "Settings (N): mode, size and rules"


def _count(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _summary(verdict: Verdict) -> tuple[str, Color]:
    if count := len(verdict.problems):
        return _count(count, "problem"), palette.ORANGE
    return ("✓ Playable", palette.LIME) if verdict.thorough else ("Check it", palette.SILVER)
