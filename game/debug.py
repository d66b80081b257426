"""The debug view: the grid, the hit boxes, and how fast frames are being drawn."""

from time import perf_counter

from game import palette
from game.canvas import Canvas
from game.drawing import outline
from game.geometry import TILE_SIZE, Box
from game.world import World

HAIRLINE = 0.4
GRID_KEY = "G"
SHAPES_KEY = "V"
STEP_KEY = "N"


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
        status = f"{self._frame_rate} FPS  tick {world.tick}"
        if world.players and (tank := world.players[0].tank):
            status += f"  {tank.box.x:g},{tank.box.y:g}"
        canvas.shade(view._replace(h=11), palette.INK, 0.8)
        canvas.text(status, view.x + 2, view.y + 2, palette.LIME)

    def _count_frame(self) -> None:
        self._frames += 1
        seconds = perf_counter() - self._counting_since
        if seconds >= 0.5:
            self._frame_rate = round(self._frames / seconds)
            self._frames, self._counting_since = 0, perf_counter()
