"""The surface that everything is drawn on, whether in a window, a notebook or a browser."""

from collections.abc import Callable, Hashable
from typing import Protocol

from game.geometry import Box, Point
from game.palette import Color


class Canvas(Protocol):
    """Something to draw on, in game pixels. Later drawing covers earlier drawing."""

    def place(self, origin: Point, clip: Box) -> None:
        """From now on, put (0, 0) at `origin` on the screen, and draw only inside `clip`.

        Both are in screen coordinates. Each frame begins with `place(Point(0, 0), SCREEN)`.
        """

    def rect(self, box: Box, color: Color) -> None:
        """Fill a box."""

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        """Tint a box, from not at all (0) to completely (1)."""

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        """Fill a circle."""

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        """Write one line in the pixel font, with its top left corner at (x, y)."""

    def sprite(self, name: str, x: float, y: float) -> None:
        """Draw a frame of the atlas, with its top left corner at (x, y)."""

    def picture(
        self, key: Hashable, area: Box, paint: Callable[["Canvas"], None], opaque: bool = False
    ) -> None:
        """Show what `paint` draws inside `area`, calling it only if `key` is not remembered.

        A picture is remembered for as long as every frame shows it. An `opaque` one is quicker,
        but `paint` must cover the whole area.
        """

    def retouch(self, key: Hashable, paint: Callable[["Canvas"], None]) -> None:
        """Let `paint` add to a remembered opaque picture, if there is one, before it is shown."""

    def forget(self, key: Hashable) -> None:
        """Drop a remembered picture, if there is one, so that it is painted afresh."""
