"""The note that names the tasks which are not written yet."""

from game import palette
from game.art.font import CHAR_WIDTH, LINE_HEIGHT
from game.canvas import Canvas
from game.drawing import outline
from game.geometry import Box, Point
from game.screen import FIELD_AREA, SCREEN

OPEN_SECONDS = 3
MOST_LINES = 3
LABEL = "To do: "


class Note:
    """A card for the first few seconds, and then one line that leaves the game in sight."""

    def __init__(self) -> None:
        self._seconds_left = float(OPEN_SECONDS)
        self._seen = False
        # A screenshot has no clock, and nobody to wait for the card to go.
        self._open = False

    def advance(self, seconds: float, idle: bool) -> None:
        """Let time pass. None passes while a program is `idle`, so then the card stays shut."""
        if self._seen:
            self._seconds_left -= seconds
        self._open = self._seconds_left > 0 and not idle

    def draw(self, canvas: Canvas, tasks: list[str]) -> None:
        """Name one or more tasks, of which the first matters most."""
        self._seen = True
        canvas.place(Point(0, 0), SCREEN)
        if self._open:
            _draw_card(canvas, _shortened(tasks, MOST_LINES))
        else:
            _draw_line(canvas, " ".join(_shortened(tasks, 1)))


def _shortened(tasks: list[str], most: int) -> list[str]:
    return tasks if len(tasks) <= most else [*tasks[:most], f"and {len(tasks) - most} more"]


def _draw_card(canvas: Canvas, lines: list[str]) -> None:
    box = Box(FIELD_AREA.x + 49, FIELD_AREA.y + 22, 110, (len(lines) + 1) * LINE_HEIGHT + 10)
    canvas.shade(box, palette.INK, 0.85)
    outline(canvas, box, palette.GOLD)
    canvas.text("Not written yet:", box.x + 7, box.y + 5, palette.GOLD)
    for number, line in enumerate(lines, start=1):
        canvas.text(line, box.x + 7, box.y + 6 + number * LINE_HEIGHT, palette.WHITE)


def _draw_line(canvas: Canvas, line: str) -> None:
    top = SCREEN.bottom - LINE_HEIGHT
    canvas.shade(Box(0, top, len(LABEL + line) * CHAR_WIDTH + 6, LINE_HEIGHT), palette.INK, 0.95)
    canvas.text(LABEL, FIELD_AREA.x, top + 1, palette.GOLD)
    canvas.text(line, FIELD_AREA.x + len(LABEL) * CHAR_WIDTH, top + 1, palette.WHITE)
