"""The canvas for a pygame surface. It lists strokes, and a `Display` draws those that it must."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from math import floor

import pygame
from pygame import Rect, Surface

from game.art.atlas import SPRITE_FILES
from game.canvas import Canvas
from game.desktop.images import Sprites, text_image, tint_image
from game.desktop.strokes import Layer, draw_disc, draw_strokes, draw_tint
from game.geometry import Box, Point
from game.palette import Color
from game.screen import SCREEN, Fit

TOP_LEFT = Point(0, 0)


@dataclass(slots=True)
class Picture:
    """A remembered picture."""

    image: Surface | None
    """None if nothing was painted."""
    fit: Fit | None = None
    """Where game pixels are on the image, if it is opaque and so can be retouched."""
    trimmed: tuple[int, int] = (0, 0)
    """How many blank columns and rows of pixels were cut off its left and top."""


class SurfaceCanvas:
    """A `Canvas` that magnifies each stroke, which is far quicker than magnifying each frame.

    Arguments become pixels and colours at once, so a wrong one fails on the line that passed it.
    """

    def __init__(self, size: tuple[int, int], fit: Fit, sprites: Sprites) -> None:
        self._size, self._fit, self._scale = size, fit, fit.scale
        self._sprites = sprites
        self._frames = sprites.at_scale(fit.scale)
        self._layer = Layer(*fit, Rect((0, 0), size))
        self.layers = [self._layer]
        """All that has been drawn in this frame."""
        self.retouched: dict[Surface, list[Rect]] = {}
        """The images of pictures that have changed, and where. Whoever shows them empties this."""
        self._pictures: dict[Hashable, Picture] = {}
        self._last_frames_pictures: dict[Hashable, Picture] = {}

    def begin_frame(self) -> None:
        """Start a frame, and let go of the pictures that the last one did not show."""
        self._last_frames_pictures, self._pictures = self._pictures, {}
        self.layers = []
        self.place(TOP_LEFT, SCREEN)

    def draw_on(self, surface: Surface) -> None:
        """Carry out every stroke."""
        draw_strokes(surface, self.layers, [surface.get_rect()])

    def place(self, origin: Point, clip: Box) -> None:
        (x, y), (scale, left, top) = origin, self._fit
        left, top = left + floor(x * scale + 0.5), top + floor(y * scale + 0.5)
        self._layer = Layer(scale, left, top, _clip_in_pixels(clip, self._fit, self._size))
        self.layers.append(self._layer)

    def rect(self, box: Box, color: Color) -> None:
        x, y, width, height = _in_pixels(box, self._scale)
        self._layer.add(pygame.draw.rect, tuple(pygame.Color(color)), x, y, width, height)

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        self._layer.add(draw_tint, tint_image(color, opacity), *_in_pixels(box, self._scale))

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        x, y, _, _ = _in_pixels(Box(*centre, 0, 0), self._scale)
        if (reach := round(radius * self._scale)) > 0:
            ink = tuple(pygame.Color(color))
            self._layer.add(draw_disc, ink, x - reach, y - reach, 2 * reach, 2 * reach)

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        self._layer.add_image(text_image(text, color, size * self._scale), x, y)

    def sprite(self, name: str, x: float, y: float) -> None:
        self._layer.add_image(self._frames(name, SPRITE_FILES.get(name)), x, y)

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        picture = self._last_frames_pictures.get(key) or self._pictures.get(key)
        if picture is None:
            picture = self._paint_picture(area, paint, opaque)
        self._pictures[key] = picture
        if picture.image:
            across, down = picture.trimmed
            self._layer.add_image(picture.image, area.x, area.y, across, down)

    def retouch(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        picture = self._last_frames_pictures.get(key)
        if picture and picture.image and picture.fit:
            inner = SurfaceCanvas(picture.image.size, picture.fit, self._sprites)
            paint(inner)
            inner.draw_on(picture.image)
            self.retouched.setdefault(picture.image, []).extend(inner._areas())

    def forget(self, key: Hashable) -> None:
        self._pictures.pop(key, None)
        self._last_frames_pictures.pop(key, None)

    def _paint_picture(self, area: Box, paint: Callable[[Canvas], None], opaque: bool) -> Picture:
        x, y, width, height = _in_pixels(area, self._scale)
        fit = Fit(self._scale, -x, -y)
        inner = SurfaceCanvas((width, height), fit, self._sprites)
        paint(inner)
        if opaque:
            image = Surface((width, height), depth=32)
            inner.draw_on(image)
            return Picture(image, fit)
        areas = inner._areas()
        if not areas:
            return Picture(None)
        image, used = Surface((width, height), pygame.SRCALPHA), areas[0].unionall(areas)
        inner.draw_on(image)
        if used.size != image.size:
            image = image.subsurface(used).copy()
        return Picture(image, trimmed=used.topleft)

    def _areas(self) -> list[Rect]:
        """Return the part of each stroke that can be seen, if any can."""
        areas = [area.clip(layer.clip) for layer in self.layers for area in layer.areas]
        return list(filter(None, areas))


def _in_pixels(box: Box, scale: float) -> tuple[int, int, int, int]:
    # Rounding both corners, and not the size, leaves no seam between neighbours.
    x, y, w, h = box
    near_x, near_y = floor(x * scale + 0.5), floor(y * scale + 0.5)
    far_x, far_y = floor((x + w) * scale + 0.5), floor((y + h) * scale + 0.5)
    return near_x, near_y, far_x - near_x, far_y - near_y


@lru_cache(maxsize=8)
def _clip_in_pixels(clip: Box, fit: Fit, size: tuple[int, int]) -> Rect:
    """Return the part of a surface that a clip allows. Every frame uses the same few."""
    return Rect(_in_pixels(clip, fit.scale)).move(fit.left, fit.top).clip((0, 0), size)
