"""A still picture: a piece of the game or a blank diagram, with marks on it."""

from collections.abc import Callable, Iterable
from math import ceil, floor
from typing import Literal, Self

from PIL import Image

from course.pictures.pen import XY, Pen
from course.pictures.style import BAD, FOCUS, GOOD, MUTED, STROKE, TEXT
from game.geometry import TILE_SIZE, Box, Cell
from game.palette import SLATE, Color

Side = Literal["on", "above", "below", "left", "right"]


class Sketch:
    """A drawing of `area`, with y growing downwards. Every method returns it, so calls chain.

    It is magnified to fill its place, while lines and text keep the house size.
    """

    def __init__(self, area: Box) -> None:
        self.area = area
        self.bounds = area
        """The area, and any room made around it."""
        self.heading = ("", TEXT)
        self.footing = ""
        self.marks: list[Callable[[Pen], None]] = []

    def title(self, text: str, color: Color = TEXT) -> Self:
        """Put a heading above the picture."""
        self.heading = (text, color)
        return self

    def wrong(self, text: str) -> Self:
        """Head the picture as the way that fails."""
        return self.title(f"✗ {text}", BAD)

    def right(self, text: str) -> Self:
        """Head the picture as the way that works."""
        return self.title(f"✓ {text}", GOOD)

    def caption(self, text: str) -> Self:
        """Put words below the picture. They wrap to fit."""
        self.footing = text
        return self

    def pad(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Self:
        """Make room for labels around the picture."""
        x, y, w, h = self.bounds
        self.bounds = Box(x - left, y - top, w + left + right, h + top + bottom)
        return self

    def image(self, image: Image.Image, box: Box) -> Self:
        """Show a Pillow image in a box, with hard-edged pixels."""
        return self._mark(lambda pen: pen.paste(image, box))

    def grid(self, step: float = TILE_SIZE, numbers: bool = False) -> Self:
        """Rule the area into cells. `numbers` counts the columns above it and the rows beside."""
        x, y, right, bottom = self.area.x, self.area.y, self.area.right, self.area.bottom
        for col in range(ceil(x / step), floor(right / step) + 1):
            self.line((col * step, y), (col * step, bottom), color=SLATE, width=2)
            if numbers and col * step < right:
                self.label(str(col), ((col + 0.5) * step, y), MUTED, "above")
        for row in range(ceil(y / step), floor(bottom / step) + 1):
            self.line((x, row * step), (right, row * step), color=SLATE, width=2)
            if numbers and row * step < bottom:
                self.label(str(row), (x, (row + 0.5) * step), MUTED, "left")
        return self.pad(left=step * 0.6, top=step * 0.7) if numbers else self

    def shade(self, box: Box, color: Color = FOCUS, opacity: float = 0.35) -> Self:
        """Tint a box, from not at all (0) to solid (1)."""
        return self._mark(lambda pen: pen.fill(box, color, opacity))

    def cells(self, cells: Iterable[Cell], color: Color = FOCUS, opacity: float = 0.35) -> Self:
        """Tint cells of the map, each given as `(col, row)`."""
        for col, row in cells:
            self.shade(Box(col * TILE_SIZE, row * TILE_SIZE, TILE_SIZE, TILE_SIZE), color, opacity)
        return self

    def box(self, box: Box, color: Color = FOCUS, dashed: bool = False) -> Self:
        """Outline a box. By custom, a dashed one is somewhere a thing was or might be."""
        corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        return self.line(*corners, *corners[:2], color=color, dashed=dashed)

    def line(
        self, *points: XY, color: Color = FOCUS, dashed: bool = False, width: int = STROKE
    ) -> Self:
        """Join two or more points."""
        return self._mark(lambda pen: pen.line(points, color, width, dashed))

    def arrow(self, start: XY, end: XY, color: Color = FOCUS, both: bool = False) -> Self:
        """Point from `start` to `end`. With `both`, it shows the distance between them."""
        if both:
            start, back = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), start
            self.arrow(start, back, color)
        return self._mark(lambda pen: pen.arrow(start, end, color))

    def circle(self, centre: XY, radius: float, color: Color = FOCUS, opacity: float = 0) -> Self:
        """Outline a circle, and tint it if `opacity` is above 0."""
        return self._mark(lambda pen: pen.circle(centre, radius, color, opacity))

    def dot(self, at: XY, color: Color = FOCUS) -> Self:
        """Mark a point."""
        return self._mark(lambda pen: pen.dot(at, color))

    def label(
        self, text: str, at: XY, color: Color = TEXT, side: Side = "on", plate: bool = False
    ) -> Self:
        """Write on or beside a point. A `plate` behind the words sets them off from the game."""
        return self._mark(lambda pen: pen.text(text, at, color, side, plate))

    def node(self, text: str, box: Box, color: Color = FOCUS) -> Self:
        """Draw a rounded box with words in it, as in a flow chart."""
        return self._mark(lambda pen: pen.node(box, color)).label(text, box.centre)

    def _mark(self, mark: Callable[[Pen], None]) -> Self:
        self.marks.append(mark)
        return self

    def __repr__(self) -> str:
        return "<picture>"
