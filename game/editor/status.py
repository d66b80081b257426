"""The status line."""

from functools import partial
from textwrap import wrap

from game import palette
from game.art.font import CHAR_WIDTH, LINE_HEIGHT
from game.canvas import Canvas
from game.drawing import right_text, shortened
from game.editor import brushes, routes
from game.editor.checks import Verdict
from game.editor.map_changes import size_of
from game.editor.view import MAP_AREA, STATUS_AREA
from game.editor.workbench import Workbench
from game.engine.mouse import inside
from game.geometry import Box, Point
from game.levels.words import show_point
from game.palette import Color

STATUS_LENGTH = int(STATUS_AREA.w // CHAR_WIDTH) - 1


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
    cols, rows = size_of(bench.level)
    where = f"{show_point(Point(box.x, box.y))}  {cols}×{rows}"
    write(shortened(_doing(bench), STATUS_LENGTH - len(where) - 1), palette.SILVER)
    right_text(canvas, where, STATUS_AREA.right - 3, STATUS_AREA.y, palette.GREY)


def _doing(bench: Workbench) -> str:
    """Say what a press would do, or what the object at the cursor is."""
    brush, level = bench.brush, bench.level
    if bench.picking:
        return "Eyedropper: click a tile"
    if brush is brushes.ROUTE and routes.unfinished(level) is not None:
        return "Click each bend, then the base"
    if brush is brushes.ROUTE:
        return "Turrets fit on the green dots" if level.routes else "Click where a route begins"
    if (marker := brushes.marker_at(level, bench.cursor)) and marker[0].thing:
        return f"{marker[0].name}. {marker[0].about}"
    return f"{brush.name} {bench.tool}" if brush.letter else f"{brush.name}: click or drag"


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
