"""The dialog with every brush that the level's mode has."""

from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, shortened
from game.editor.brushes import ERASER, PICKER_KEY, Brush, all_brushes
from game.editor.buttons import Widget, draw_frame
from game.editor.dialogs import TITLE_HEIGHT, Dialog, centred_box, confirms, goes_back
from game.editor.workbench import Workbench
from game.engine.mouse import LEFT_BUTTON, inside, wheel_turns
from game.engine.program import Inputs
from game.geometry import Box, Direction

ACROSS, MOST_ROWS = 10, 7
PITCH = 21
HEADING_WIDTH = 60


class Picker(Dialog):
    """Rows of brushes, with a heading beside the first row of each group."""

    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._rows = [
            ("" if first else heading, group[first : first + ACROSS])
            for heading, group in all_brushes(bench.level.mode).items()
            for first in range(0, len(group), ACROSS)
        ]
        self._shown = min(len(self._rows), MOST_ROWS)
        self._row = self._column = self._top_row = 0
        for row, (_, brushes) in enumerate(self._rows):
            if bench.spare in brushes:
                self._go_to(row, brushes.index(bench.spare))
        height = TITLE_HEIGHT + self._shown * PITCH + 28
        self.box = centred_box(HEADING_WIDTH + ACROSS * PITCH + 7, height)

    @property
    def brush(self) -> Brush:
        """The one that is marked."""
        return self._rows[self._row][1][self._column]

    def widgets(self) -> list[Widget]:
        """Return a button for each brush in view, which marks it."""
        left = self.box.x + HEADING_WIDTH
        return [
            Widget(
                Box(left + column * PITCH, self._top_of(row), PITCH - 1, PITCH - 1),
                partial(self._go_to, row, column),
                icon="eraser" if brush is ERASER else "",
                swatch=brush,
                chosen=brush == self.brush,
            )
            for row in range(self._top_row, self._top_row + self._shown)
            for column, brush in enumerate(self._rows[row][1])
        ]

    def tick(self, inputs: Inputs, steps: list[Direction]) -> None:
        clicked = LEFT_BUTTON in inputs.clicks
        under = [each for each in self.widgets() if inside(each.box, inputs.pointer)]
        for widget in under:
            widget.run()
        for step in steps:
            self._go_to((self._row + step.dy) % len(self._rows), self._column + step.dx)
        if turns := wheel_turns(inputs.clicks):
            self._scroll(turns)
        if goes_back(inputs) or PICKER_KEY in inputs.keys:
            self.close()
        elif (clicked and under) or confirms(inputs):
            self._bench.choose(self.brush)
            self.close()
        elif clicked and inside(self.box, inputs.pointer):
            self._scroll(1 if inputs.pointer and inputs.pointer.y > self.box.centre.y else -1)
        elif clicked:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        box, more = self.box, self._shown < len(self._rows)
        draw_frame(canvas, box, "Choose a brush" + " (scroll for more)" * more)
        for row in range(self._top_row, self._top_row + self._shown):
            canvas.text(self._rows[row][0], box.x + 7, self._top_of(row) + 7, palette.GREY)
        for widget in self.widgets():
            widget.draw(canvas, hovered=False)
        name, about = shortened(self.brush.name, 44), shortened(self.brush.about, 44)
        centred_text(canvas, name, box.centre.x, box.bottom - 24, palette.WHITE)
        centred_text(canvas, about, box.centre.x, box.bottom - 13, palette.SILVER)

    def _top_of(self, row: int) -> float:
        return self.box.y + TITLE_HEIGHT + (row - self._top_row) * PITCH

    def _scroll(self, rows: int) -> None:
        self._top_row = min(max(self._top_row + rows, 0), len(self._rows) - self._shown)

    def _go_to(self, row: int, column: int) -> None:
        self._row, self._column = row, min(max(column, 0), len(self._rows[row][1]) - 1)
        self._top_row = min(max(self._top_row, row - self._shown + 1), row)
