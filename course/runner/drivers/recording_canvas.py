"""A canvas that paints nothing, but lists what was drawn, for a checker to paint."""

from collections.abc import Callable, Hashable
from typing import Any
from zlib import crc32

from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.geometry import TANK_SIZE, Box, Point
from game.palette import Color
from game.screen import FIELD_AREA, SCREEN
from game.world import World


class RecordingCanvas:
    """Keeps the strokes that touch one area of the field, and every text that is on the screen.

    A stroke is a method of `Canvas` by name, and its arguments in the field's coordinates.
    """

    def __init__(self, world: World, area: Box) -> None:
        self.strokes: list[tuple[Any, ...]] = []
        self.texts: list[str] = []
        self._world, self._area = world, area
        self.place(Point(0, 0), SCREEN)

    def place(self, origin: Point, clip: Box) -> None:
        """See `Canvas`, for this and the methods below."""
        view = self._world.view
        self._clip = clip.shifted(-origin.x, -origin.y)
        self._shift = origin.x - FIELD_AREA.x + view.x, origin.y - FIELD_AREA.y + view.y

    def rect(self, box: Box, color: Color) -> None:
        box = Box(*box).shifted(*self._shift)
        self._keep(box, color, "rect", box)

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        box = Box(*box).shifted(*self._shift)
        self._keep(box, color, "shade", box, after=(opacity,))

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        box = Box.around(Point(*centre), 2 * radius).shifted(*self._shift)
        self._keep(box, color, "circle", box.centre, radius)

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        box = Box(x, y, len(text) * CHAR_WIDTH * size, 8 * size)
        if _touch(box, self._clip):
            self.texts.append(text)
        box = box.shifted(*self._shift)
        self._keep(box, color, "text", text, box.x, box.y, after=(size,))

    def sprite(self, name: str, x: float, y: float) -> None:
        """A square stands for it, in a colour that goes by its name."""
        red, green, blue, _ = crc32(name.encode()).to_bytes(4)
        self.rect(Box(x, y, TANK_SIZE, TANK_SIZE), (red, green, blue))

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        if _touch(area.shifted(*self._shift), self._area):
            paint(self)

    def retouch(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        pass

    def forget(self, key: Hashable) -> None:
        pass

    def _keep(self, box: Box, color: Color, *stroke: Any, after: tuple[Any, ...] = ()) -> None:
        if isinstance(color, str) or len(color) != 3:
            raise TypeError(f"a colour is (red, green, blue), such as palette.RED, not {color!r}")
        if _touch(box, self._area):
            self.strokes.append((*stroke, tuple(color), *after))


def _touch(a: Box, b: Box) -> bool:
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
