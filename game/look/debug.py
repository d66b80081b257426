"""The debug view: the grid, the hit boxes, and how fast frames are being drawn."""

from time import perf_counter

from game import palette
from game.art.font import CHAR_WIDTH, LINE_HEIGHT
from game.canvas import Canvas
from game.drawing import outline, plate
from game.geometry import TILE_SIZE, Box, Point
from game.screen import PANEL_AREA, SCREEN
from game.world import World

HAIRLINE = 0.4
FIGURES_LETTERS = 10
FIGURES_RAISED = 5
"""Room for the note of unwritten tasks, along the bottom of the screen."""
GRID_KEY = "G"
SHAPES_KEY = "V"
STEP_KEY = "N"


def draw_pause_note(canvas: Canvas) -> None:
    """Say that the game is paused, on the panel: whoever has the grid on is studying the field."""
    canvas.place(Point(0, 0), SCREEN)
    box = Box(PANEL_AREA.x + 1, 168, PANEL_AREA.w - 3, 46)
    plate(canvas, box, palette.INK, palette.GOLD)
    for row, line in enumerate(
        ["PAUSED", "Esc: go on", f"{STEP_KEY}: a tick", f"{GRID_KEY}: no grid"]
    ):
        canvas.text(line, box.x + 4, box.y + 4 + 10 * row, palette.SILVER if row else palette.GOLD)


class DebugView:
    """What the debug keys have switched on."""

    def __init__(self) -> None:
        self.grid = False
        self.shapes = False
        self._frames = 0
        self._counting_since = perf_counter()
        self._frame_rate = 0

    def read_keys(self, keys: list[str]) -> None:
        """Switch the grid and the plain shapes on or off."""
        if GRID_KEY in keys:
            self.grid = not self.grid
            self._frames, self._counting_since = 0, perf_counter()
        if SHAPES_KEY in keys:
            self.shapes = not self.shapes

    def draw(self, canvas: Canvas, world: World) -> None:
        """Draw over the actors, in field coordinates."""
        if not self.grid:
            return
        view = world.view
        for x in range(int(view.x) // TILE_SIZE * TILE_SIZE, int(view.right), TILE_SIZE):
            canvas.rect(Box(x, view.y, HAIRLINE, view.h), palette.SLATE)
        for y in range(int(view.y) // TILE_SIZE * TILE_SIZE, int(view.bottom), TILE_SIZE):
            canvas.rect(Box(view.x, y, view.w, HAIRLINE), palette.SLATE)
        for mover in world.movers_near(view):
            outline(canvas, mover.box, palette.PINK, 2 * HAIRLINE)

        self._count_frame()
        self._draw_figures(canvas, world)

    def _draw_figures(self, canvas: Canvas, world: World) -> None:
        """Write in a bottom corner, where nothing spawns. It is the one without player one."""
        lines = [f"{self._frame_rate} FPS", f"tick {world.tick}"]
        tank = world.players[0].tank if world.players else None
        if tank:
            lines.append(f"{tank.box.x:g},{tank.box.y:g}")
        view = world.view
        width = max(FIGURES_LETTERS, *map(len, lines)) * CHAR_WIDTH + 3
        height = len(lines) * LINE_HEIGHT + 2
        box = Box(view.right - width, view.bottom - height - FIGURES_RAISED, width, height)
        if tank and tank.box.right > box.x and tank.box.bottom > box.y:
            box = box._replace(x=view.x)
        canvas.shade(box, palette.INK, 0.8)
        for number, line in enumerate(lines):
            canvas.text(line, box.x + 2, box.y + 2 + number * LINE_HEIGHT, palette.LIME)

    def _count_frame(self) -> None:
        self._frames += 1
        seconds = perf_counter() - self._counting_since
        if seconds >= 0.5:
            self._frame_rate = round(self._frames / seconds)
            self._frames, self._counting_since = 0, perf_counter()
