"""The canvas that draws nothing itself: it lists what the page should draw."""

from collections.abc import Callable, Hashable
from functools import cache
from itertools import count

from game.art.atlas import SPRITE_FILES, frame_boxes
from game.art.font import Glyph, lit_pixels
from game.canvas import Canvas
from game.geometry import Box, Point
from game.palette import Color
from game.screen import SCREEN

Stroke = tuple[object, ...]
"""The name of a method of the page's painter, and then its arguments."""

_picture_numbers = count(1)


class ListCanvas:
    """A `Canvas` for `web/src/game/painter.ts`, which must be given every frame.

    Boxes and colours are unpacked here, so that a wrong one fails on the line that passed it.
    """

    def __init__(self, letters_sent: set[str] | None = None) -> None:
        self.strokes: list[Stroke] = []
        self._letters_sent = set() if letters_sent is None else letters_sent
        self._pictures: dict[Hashable, int] = {}
        self._last_frames_pictures: dict[Hashable, int] = {}

    def begin_frame(self) -> None:
        """Start a frame, and let go of the pictures that the last one did not show."""
        self.strokes = []
        self._last_frames_pictures, self._pictures = self._pictures, {}
        self.place(Point(0, 0), SCREEN)

    def place(self, origin: Point, clip: Box) -> None:
        self.strokes.append(("place", origin.x, origin.y, *clip))

    def rect(self, box: Box, color: Color) -> None:
        x, y, w, h = box
        self.strokes.append(("rect", x, y, w, h, _css(*color)))

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        x, y, w, h = box
        self.strokes.append(("shade", x, y, w, h, _css(*color), opacity))

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        x, y = centre
        self.strokes.append(("circle", x, y, radius, _css(*color)))

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        if not self._letters_sent.issuperset(text):
            new: dict[str, Glyph] = {c: lit_pixels(c) for c in set(text) - self._letters_sent}
            self.strokes.append(("learn", new))
            self._letters_sent.update(new)
        self.strokes.append(("text", text, x, y, _css(*color), size))

    def sprite(self, name: str, x: float, y: float) -> None:
        if file := SPRITE_FILES.get(name):
            self.strokes.append(("ownSprite", str(file.path), file.quarter_turns, x, y))
        elif name in frame_boxes():
            self.strokes.append(("sprite", frame_boxes()[name], x, y))
        else:
            raise LookupError(f"There is no sprite called {name}, and no {name}.png.")

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        number = self._last_frames_pictures.get(key) or self._pictures.get(key)
        if number is None:
            number = next(_picture_numbers)
            self.strokes.append(("remember", number, *area, opaque, self._strokes_of(paint)))
        self._pictures[key] = number
        self.strokes.append(("picture", number, area.x, area.y))

    def retouch(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        if number := self._last_frames_pictures.get(key):
            self.strokes.append(("retouch", number, self._strokes_of(paint)))

    def forget(self, key: Hashable) -> None:
        self._pictures.pop(key, None)
        self._last_frames_pictures.pop(key, None)

    def _strokes_of(self, paint: Callable[[Canvas], None]) -> list[Stroke]:
        # If `paint` fails its strokes are never sent, and nor are the letters among them.
        inner = ListCanvas(set(self._letters_sent))
        paint(inner)
        self._letters_sent |= inner._letters_sent
        return inner.strokes


@cache
def _css(red: int, green: int, blue: int) -> str:
    return f"#{int(red):02x}{int(green):02x}{int(blue):02x}"
