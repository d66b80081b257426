"""A canvas in plain Python, so that drawing is judged by the picture and not by the calls."""

import textwrap
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from math import dist, floor, sqrt

from course.kit.failures import Words, fail
from course.kit.pictures import WIDTH, side_by_side
from game import palette
from game.canvas import Canvas
from game.geometry import Box, Point
from game.palette import Color
from game.screen import SCREEN

SHOWN = 16
"""The most pixels that a failure shows across and down."""

_NAMES = {value: name for name, value in vars(palette).items() if isinstance(value, tuple)}


class PixelCanvas:
    """Keeps the pixels inside `area`, at `scale` to a game pixel. Unpainted ones are None.

    A small area is much quicker. Sprites are not painted, but listed in `sprites`.
    """

    def __init__(self, area: Box = SCREEN, scale: int = 2) -> None:
        self.area = area
        self.scale = scale
        self.width, self.height = round(area.w * scale), round(area.h * scale)
        self.rows: list[list[Color | None]] = [[None] * self.width for _ in range(self.height)]
        self.sprites: list[tuple[str, float, float]] = []
        """The name and screen position of each sprite drawn, in order."""
        self.remembered: dict[Hashable, PixelCanvas] = {}
        self.forgotten: list[Hashable] = []
        self.place(Point(0, 0), area)

    def color_at(self, x: float, y: float) -> Color | None:
        """Return the colour of the screen just right of and below (x, y)."""
        col, row = floor((x - self.area.x) * self.scale), floor((y - self.area.y) * self.scale)
        return self.rows[row][col] if 0 <= col < self.width and 0 <= row < self.height else None

    def place(self, origin: Point, clip: Box) -> None:
        """See `Canvas`, for this and the methods below."""
        self.origin, self.clip = origin, clip
        left, top = self._pixel(clip.x - origin.x, clip.y - origin.y)
        right, bottom = self._pixel(clip.right - origin.x, clip.bottom - origin.y)
        self._bounds = max(left, 0), max(top, 0), min(right, self.width), min(bottom, self.height)

    def rect(self, box: Box, color: Color) -> None:
        x, y, w, h = box
        self._fill(*self._pixel(x, y), *self._pixel(x + w, y + h), color)

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        left, top, right, bottom = self._clipped(
            *self._pixel(box.x, box.y), *self._pixel(box.right, box.bottom)
        )
        for row in self.rows[top:bottom]:
            mixed = {old: _mix(old or (0, 0, 0), color, opacity) for old in set(row[left:right])}
            row[left:right] = [mixed[old] for old in row[left:right]]

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        x, y = centre
        middle_x, middle_y = self._pixel(x, y)
        reach = round(radius * self.scale, 6)
        for row in range(self._bounds[1], self._bounds[3]):
            if (rise := abs(row + 0.5 - middle_y)) < reach:
                half = round(sqrt(reach**2 - rise**2))
                self._fill(middle_x - half, row, middle_x + half, row + 1, color)

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        from game.art.font import lit_pixels

        for dx, dy in lit_pixels(text):
            self.rect(Box(x + dx * size, y + dy * size, size, size), color)

    def sprite(self, name: str, x: float, y: float) -> None:
        self.sprites.append((name, x + self.origin.x, y + self.origin.y))

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        if key not in self.remembered:
            self.remembered[key] = PixelCanvas(area, self.scale)
            paint(self.remembered[key])
        picture = self.remembered[key]
        x, y = self._pixel(area.x, area.y)
        left, top, right, bottom = self._clipped(x, y, x + picture.width, y + picture.height)
        for row in range(top, bottom):
            new = picture.rows[row - y][left - x : right - x]
            old = self.rows[row][left:right]
            self.rows[row][left:right] = [a or b for a, b in zip(new, old, strict=True)]
        for sprite in picture.sprites:
            self.sprite(*sprite)

    def retouch(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        if key in self.remembered:
            paint(self.remembered[key])

    def forget(self, key: Hashable) -> None:
        self.forgotten.append(key)
        self.remembered.pop(key, None)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        # The small extra keeps a rounding error from tipping a tie the other way.
        return (
            floor((x + self.origin.x - self.area.x) * self.scale + 0.500001),
            floor((y + self.origin.y - self.area.y) * self.scale + 0.500001),
        )

    def _clipped(self, left: int, top: int, right: int, bottom: int) -> tuple[int, int, int, int]:
        min_x, min_y, max_x, max_y = self._bounds
        left, top, right, bottom = (
            max(left, min_x),
            max(top, min_y),
            min(right, max_x),
            min(bottom, max_y),
        )
        return (left, top, right, bottom) if left < right and top < bottom else (0, 0, 0, 0)

    def _fill(self, left: int, top: int, right: int, bottom: int, color: Color) -> None:
        red, green, blue = color
        left, top, right, bottom = self._clipped(left, top, right, bottom)
        run = [(red, green, blue)] * (right - left)
        for row in self.rows[top:bottom]:
            row[left:right] = run


def _mix(old: Color, new: Color, share: float) -> Color:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(old, new, strict=True))
    return red, green, blue


def expect_picture(
    yours: PixelCanvas,
    expected: PixelCanvas,
    situation: Words,
    advice: str,
    *,
    mistakes: Iterable[tuple[PixelCanvas, str]] = (),
) -> None:
    """Fail, showing where they differ, unless two canvases of one size have the same pixels."""
    if yours.rows == expected.rows:
        return
    if any(map(any, yours.rows)):
        advice = next((words for wrong, words in mistakes if yours.rows == wrong.rows), advice)
    else:  # Too many mistakes leave a blank for it to show which one this is.
        advice = f"Nothing was drawn here. {advice}"
    different = [
        (col, row)
        for row, (mine, right) in enumerate(zip(yours.rows, expected.rows, strict=True))
        if mine != right
        for col in range(yours.width)
        if mine[col] != right[col]
    ]
    # Show whole game pixels, unless the difference is finer than that.
    step = yours.scale if any(c % yours.scale == r % yours.scale == 0 for c, r in different) else 1
    different = [(col, row) for col, row in different if col % step == row % step == 0]
    top = different[0][1]
    left = min(col for col, row in different if row < top + (SHOWN - 2) * step)
    cols, rows = _window(left, yours.width, step), _window(top, yours.height, step)

    letters: dict[Color | None, str] = {None: "."}
    pictures = {}
    for title, canvas in (("expected", expected), ("yours", yours)):
        pictures[title] = "\n".join(
            " ".join(_letter(canvas.rows[row][col], letters) for col in cols) for row in rows
        )
    key = ", ".join(f"{letter} {_name(c)}".replace(" ", "~") for c, letter in letters.items() if c)
    x, y = yours.area.x + cols[0] / yours.scale, yours.area.y + rows[0] / yours.scale
    caption = f"From ({x:g}, {y:g}), {step / yours.scale:g} px to a letter: {key}"
    caption = textwrap.fill(caption, WIDTH - 2).replace("~", " ")
    fail(situation, advice, picture=f"{side_by_side(pictures)}\n\n{caption}")


@cache
def _name(color: Color) -> str:
    """Return a colour's name in the palette, or else that of the nearest shade of one."""
    if color in _NAMES:
        return _NAMES[color]
    shades = {
        _mix(base, towards, tenths / 10): f"{word} {name}"
        for word, towards in (("dark", (0, 0, 0)), ("pale", (255, 255, 255)))
        for base, name in _NAMES.items()
        for tenths in range(1, 7)
    }
    return shades[min(shades, key=lambda shade: dist(shade, color))]


def _window(first: int, size: int, step: int) -> range:
    start = max(0, min(first - 2 * step, (size // step - SHOWN) * step))
    return range(start, size, step)[:SHOWN]


def _letter(color: Color | None, letters: dict[Color | None, str]) -> str:
    if color not in letters:
        choices = (_name(color) if color else "").replace(" ", "") + "abcdefghijklmnopqrstuvwxyz"
        letters[color] = next((c for c in choices if c not in letters.values()), "?")
    return letters[color]
