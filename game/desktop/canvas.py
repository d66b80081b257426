"""The canvas that draws on a pygame surface."""

from collections.abc import Callable, Hashable
from math import floor
from typing import NamedTuple

import pygame

from game.canvas import Canvas
from game.desktop.images import Sprites, text_image, tint_image
from game.geometry import Box, Point
from game.palette import INK, Color
from game.screen import SCREEN, Fit


class Picture(NamedTuple):
    """A remembered picture, cropped to what was painted, and how much was cropped off."""

    image: pygame.Surface
    left: int
    top: int


class SurfaceCanvas:
    """A `Canvas` that magnifies as it draws, which is far quicker than magnifying each frame."""

    def __init__(self, surface: pygame.Surface, fit: Fit, sprites: Sprites) -> None:
        self.surface = surface
        self.fit = fit
        self._sprites = sprites
        self._scale = fit.scale
        self._left, self._top = fit.left, fit.top
        self._pictures: dict[Hashable, Picture] = {}
        self._last_frames_pictures: dict[Hashable, Picture] = {}

    def clear(self) -> None:
        """Blank the whole surface, the margins round the screen too."""
        self.surface.set_clip(None)
        self.surface.fill(INK)

    def begin_frame(self) -> None:
        """Start a frame, and let go of the pictures that the last one did not show."""
        self._last_frames_pictures, self._pictures = self._pictures, {}
        self.place(Point(0, 0), SCREEN)

    def place(self, origin: Point, clip: Box) -> None:
        self._left, self._top = self.fit.left, self.fit.top
        self.surface.set_clip(self._pixels(clip))
        self._left, self._top = self._pixel(origin.x, origin.y)

    def rect(self, box: Box, color: Color) -> None:
        pygame.draw.rect(self.surface, color, self._pixels(box))

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        area = self._pixels(box).clip(self.surface.get_clip())
        self.surface.blit(tint_image(area.size, color, opacity), area)

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        pygame.draw.circle(self.surface, color, self._pixel(*centre), round(radius * self._scale))

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        self.surface.blit(text_image(text, color, size * self._scale), self._pixel(x, y))

    def sprite(self, name: str, x: float, y: float) -> None:
        self.surface.blit(self._sprites.get(name, self._scale), self._pixel(x, y))

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        picture = self._last_frames_pictures.get(key) or self._pictures.get(key)
        if picture is None:
            picture = self._paint_picture(area, paint, opaque)
        self._pictures[key] = picture
        x, y = self._pixel(area.x, area.y)
        self.surface.blit(picture.image, (x + picture.left, y + picture.top))

    def forget(self, key: Hashable) -> None:
        self._pictures.pop(key, None)
        self._last_frames_pictures.pop(key, None)

    def _paint_picture(self, area: Box, paint: Callable[[Canvas], None], opaque: bool) -> Picture:
        pixels = self._pixels(area)
        if opaque:
            image = pygame.Surface(pixels.size, 0, self.surface)
        else:
            image = pygame.Surface(pixels.size, pygame.SRCALPHA)
        fit = Fit(self._scale, self._left - pixels.x, self._top - pixels.y)
        paint(SurfaceCanvas(image, fit, self._sprites))
        if opaque:
            return Picture(image, 0, 0)
        painted = image.get_bounding_rect()
        image = image.subsurface(painted).copy()
        # Run-length encoding lets a blit skip the empty stretches between the trees.
        image.set_alpha(255, pygame.RLEACCEL)
        return Picture(image, painted.x, painted.y)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        scale = self._scale
        return self._left + floor(x * scale + 0.5), self._top + floor(y * scale + 0.5)

    def _pixels(self, box: Box) -> pygame.Rect:
        # Rounding both corners, and not the size, leaves no seam between neighbours.
        x, y, w, h = box
        left, top = self._pixel(x, y)
        right, bottom = self._pixel(x + w, y + h)
        return pygame.Rect(left, top, right - left, bottom - top)
