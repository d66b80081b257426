"""Makes marks on an image: places are in a sketch's units, and thicknesses in image pixels."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, dist, sin

from PIL import Image, ImageDraw

from course.pictures.style import CARD, LINE_HEIGHT, STROKE, TEXT_SIZE, font
from game.geometry import Box
from game.palette import Color

XY = tuple[float, float]
DASH = 12
ARROW_HEAD = 20
SIDES = {"on": (0, 0), "above": (0, -1), "below": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Pen:
    """Draws with a sketch's (0, 0) at `origin`, and `scale` image pixels to its unit."""

    def __init__(self, image: Image.Image, origin: XY, scale: float) -> None:
        self._image, self._origin, self._scale = image, origin, scale
        self._draw = ImageDraw.Draw(image, "RGBA")

    def paste(self, image: Image.Image, box: Box) -> None:
        left, top, right, bottom = self._corners(box)
        image = image.resize((right - left, bottom - top), Image.Resampling.NEAREST)
        self._image.paste(image, (left, top), image if image.mode == "RGBA" else None)

    def fill(self, box: Box, color: Color, opacity: float) -> None:
        left, top, right, bottom = self._corners(box)
        if right > left and bottom > top:
            self._draw.rectangle((left, top, right - 1, bottom - 1), (*color, round(255 * opacity)))

    def line(self, points: Sequence[XY], color: Color, width: int, dashed: bool) -> None:
        pixels = [self._pixel(point) for point in points]
        if not dashed:
            self._draw.line(pixels, color, width, joint="curve")
            return
        for (x0, y0), (x1, y1) in pairwise(pixels):
            # An odd number of pieces puts a dash at both ends.
            count = int(dist((x0, y0), (x1, y1)) / DASH) | 1
            dx, dy = (x1 - x0) / count, (y1 - y0) / count
            ends = [(x0 + dx * i, y0 + dy * i) for i in range(count + 1)]
            for i in range(0, count, 2):
                self._draw.line(ends[i : i + 2], color, width)

    def arrow(self, start: XY, end: XY, color: Color) -> None:
        (x0, y0), (x1, y1) = self._pixel(start), self._pixel(end)
        angle, size = atan2(y1 - y0, x1 - x0), min(ARROW_HEAD, dist((x0, y0), (x1, y1)))

        def behind(distance: float, turn: float) -> XY:
            way = angle + turn
            return round(x1 - distance * cos(way)), round(y1 - distance * sin(way))

        shaft: list[XY] = [(x0, y0), behind(size * 0.8, 0)]
        shaft.sort()  # Pillow offsets a wide line by the direction in which it is drawn.
        self._draw.line(shaft, color, STROKE)
        self._draw.polygon([(x1, y1), behind(size, 0.45), behind(size, -0.45)], color)

    def circle(self, centre: XY, radius: float, color: Color, opacity: float) -> None:
        fill = (*color, round(255 * opacity))
        self._draw.circle(self._pixel(centre), radius * self._scale, fill, color, STROKE)

    def dot(self, centre: XY, color: Color) -> None:
        self._draw.circle(self._pixel(centre), 2.5 * STROKE, color, CARD, 2)

    def node(self, box: Box, color: Color) -> None:
        self._draw.rounded_rectangle(self._corners(box), 14, (*color, 36), color, STROKE - 1)

    def text(self, text: str, at: XY, color: Color, side: str, plate: bool) -> None:
        spacing = LINE_HEIGHT - TEXT_SIZE
        lines = text.split("\n")
        half_w = max(font().getlength(line) for line in lines) / 2 + 6
        half_h = len(lines) * LINE_HEIGHT / 2
        across, down = SIDES[side]
        at_x, at_y = self._pixel(at)
        x, y = at_x + across * (half_w + 6), at_y + down * (half_h + 6)
        if plate:
            corners = (x - half_w, y - half_h, x + half_w, y + half_h)
            self._draw.rounded_rectangle(corners, 8, CARD)
        self._draw.text((x, y), text, color, font(), "mm", spacing, "center")

    def _pixel(self, point: XY) -> tuple[int, int]:
        x, y = self._origin
        return round(x + point[0] * self._scale), round(y + point[1] * self._scale)

    def _corners(self, box: Box) -> tuple[int, int, int, int]:
        return *self._pixel((box.x, box.y)), *self._pixel((box.right, box.bottom))
