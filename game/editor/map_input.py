"""Works the map with the mouse, the keyboard or a gamepad."""

from game.actions import Button
from game.editor import overview
from game.editor.view import MAP_AREA
from game.editor.workbench import Workbench
from game.engine.mouse import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, inside, wheel_turns
from game.engine.program import Inputs
from game.geometry import TILE_SIZE, Direction, Point, cell_at

WHEEL_PIXELS = 3 * TILE_SIZE
EDGE = 4
"""A stroke that comes this near to the edge of the view scrolls the map."""
EDGE_PIXELS = 6
IGNORED_BUILD_KEY = "ShiftRight"
"""It is player two's build button, but nobody expects Shift to change the brush."""


class MapInput:
    """Remembers which button began a drag, so that the drag ends when that one comes up."""

    def __init__(self, bench: Workbench) -> None:
        self.pointer: Point | None = None
        """Where the mouse is, unless the keyboard has taken over."""
        self._scrolling = False
        self._bench = bench
        self._painting_with: int | Button | None = None
        self._on_overview = False
        self._grabbed: Point | None = None
        """The point of the map that the middle button holds."""
        self._panned = False

    @property
    def busy(self) -> bool:
        """Whether it needs another tick, even if nothing more is pressed."""
        # A quick tap of fire counts as held for one tick, and only the next one sees it end.
        return self._scrolling or self._painting_with is Button.FIRE

    def let_go(self) -> None:
        self._bench.release()
        self._painting_with = self._grabbed = None
        self._on_overview = self._scrolling = False

    def read_buttons(self, inputs: Inputs, steps: list[Direction]) -> None:
        bench = self._bench
        holding = any(action.fire for action in inputs.actions)
        if self._painting_with is Button.FIRE and not holding:
            self.let_go()
        if Button.FIRE in inputs.pressed:
            self.pointer, self._painting_with = None, Button.FIRE
            bench.press()
        for direction in steps:
            self.pointer = None
            bench.step(direction)
        if Button.BUILD in inputs.pressed and IGNORED_BUILD_KEY not in inputs.keys:
            bench.next_brush(1)

    def read_mouse(self, inputs: Inputs) -> None:
        self.pointer = inputs.pointer or self.pointer
        self._scrolling = False
        if self.pointer:
            self._scroll(inputs, self.pointer)
            self._paint(inputs, self.pointer)
            self._pan(inputs, self.pointer)
        if isinstance(self._painting_with, int) and self._painting_with not in inputs.dragging:
            self.let_go()

    def _scroll(self, inputs: Inputs, pointer: Point) -> None:
        bench = self._bench
        if turns := wheel_turns(inputs.clicks):
            tall = bench.level.field.h > MAP_AREA.h
            bench.scroll(0 if tall else turns * WHEEL_PIXELS, turns * WHEEL_PIXELS)
        if LEFT_BUTTON in inputs.clicks:
            self._on_overview = inside(overview.AREA, pointer)
        if self._on_overview:
            bench.look_at(overview.point_on_map(bench.level, pointer))
            self._on_overview = LEFT_BUTTON in inputs.dragging
        if isinstance(self._painting_with, int):
            calm, before = MAP_AREA.grown(-EDGE), bench.view
            dx = (pointer.x >= calm.right) - (pointer.x < calm.x)
            dy = (pointer.y >= calm.bottom) - (pointer.y < calm.y)
            bench.scroll(dx * EDGE_PIXELS, dy * EDGE_PIXELS)
            self._scrolling = bench.view != before

    def _paint(self, inputs: Inputs, pointer: Point) -> None:
        bench = self._bench
        # A mouse that lies still leaves the cursor wherever a key has put it.
        stirred = inputs.pointer or inputs.clicks
        if (stirred and inside(MAP_AREA, pointer)) or isinstance(self._painting_with, int):
            bench.move_to(cell_at(self._on_map(pointer)))
        for button in (LEFT_BUTTON, RIGHT_BUTTON):
            on_map = inside(MAP_AREA, pointer) and inside(bench.level.field, self._on_map(pointer))
            if button in inputs.clicks and on_map:
                self._painting_with = button
                bench.press(erase=button == RIGHT_BUTTON)

    def _pan(self, inputs: Inputs, pointer: Point) -> None:
        """Drag the map with the middle button. A click that does not move is the eyedropper."""
        here = self._on_map(pointer)
        if MIDDLE_BUTTON in inputs.clicks and inside(MAP_AREA, pointer):
            self._grabbed, self._panned = here, False
        if self._grabbed:
            dx, dy = self._grabbed.x - here.x, self._grabbed.y - here.y
            self._panned = self._panned or abs(dx) + abs(dy) > 2
            if self._panned:
                self._bench.scroll(dx, dy)
            if MIDDLE_BUTTON not in inputs.dragging:
                self._grabbed = None
                if not self._panned:
                    self._bench.pick()

    def _on_map(self, pointer: Point) -> Point:
        """Return the point of the map under the pointer, or the nearest one that is in view."""
        x = min(max(pointer.x - MAP_AREA.x, 0), MAP_AREA.w - 1)
        y = min(max(pointer.y - MAP_AREA.y, 0), MAP_AREA.h - 1)
        view = self._bench.view
        return Point(view.x + x, view.y + y)
