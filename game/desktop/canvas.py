"""The canvas that draws on a pygame surface."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import floor

import pygame

from game.canvas import Canvas
from game.desktop.images import Sprites, text_image, tint_image
from game.geometry import Box, Point
from game.palette import INK, Color
from game.screen import SCREEN, Fit

TOP_LEFT = Point(0, 0)


class SurfaceCanvas:
    """A `Canvas` that magnifies as it draws, which is far quicker than magnifying each frame."""

    def __init__(self, surface: pygame.Surface, fit: Fit, sprites: Sprites) -> None:
        self.surface = surface
        self.fit = fit
        self._sprites = sprites
        self._scale = fit.scale
        self._left, self._top = fit.left, fit.top
        self._pictures: dict[Hashable, pygame.Surface] = {}
        self._last_frames_pictures: dict[Hashable, pygame.Surface] = {}

    def clear(self) -> None:
        """Blank the whole surface, the margins round the screen too."""
        self.surface.set_clip(None)
        self.surface.fill(INK)

    def begin_frame(self) -> None:
        """Start a frame, and let go of the pictures that the last one did not show."""
        self._last_frames_pictures, self._pictures = self._pictures, {}
        self.place(TOP_LEFT, SCREEN)

    def place(self, origin: Point, clip: Box) -> None:
        scale, left, top = self.fit
        self.surface.set_clip(_clip_in_pixels(clip, scale, left, top))
        self._left = left + floor(origin.x * scale + 0.5)
        self._top = top + floor(origin.y * scale + 0.5)

    def rect(self, box: Box, color: Color) -> None:
        pygame.draw.rect(self.surface, color, _in_pixels(box, self._scale, self._left, self._top))

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        area = _in_pixels(box, self._scale, self._left, self._top).clip(self.surface.get_clip())
        tint = tint_image(color, opacity)
        for y in range(area.top, area.bottom, tint.height):
            for x in range(area.left, area.right, tint.width):
                self.surface.blit(tint, (x, y), (0, 0, area.right - x, area.bottom - y))

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        middle = _in_pixels(Box(*centre, 0, 0), self._scale, self._left, self._top).topleft
        pygame.draw.circle(self.surface, color, middle, round(radius * self._scale))

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        self._blit(text_image(text, color, size * self._scale), x, y)

    def sprite(self, name: str, x: float, y: float) -> None:
        self._blit(self._sprites.get(name, self._scale), x, y)

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        image = self._last_frames_pictures.get(key) or self._pictures.get(key)
        if image is None:
            image = self._paint_picture(area, paint, opaque)
        self._pictures[key] = image
        self._blit(image, area.x, area.y)

    def forget(self, key: Hashable) -> None:
        self._pictures.pop(key, None)
        self._last_frames_pictures.pop(key, None)

    def _paint_picture(
        self, area: Box, paint: Callable[[Canvas], None], opaque: bool
    ) -> pygame.Surface:
        pixels = _in_pixels(area, self._scale, self._left, self._top)
        if opaque:
            image = pygame.Surface(pixels.size, 0, self.surface)
        else:
            image = pygame.Surface(pixels.size, pygame.SRCALPHA)
        fit = Fit(self._scale, self._left - pixels.x, self._top - pixels.y)
        paint(SurfaceCanvas(image, fit, self._sprites))
        if not opaque:
            # Run-length encoding lets a blit skip the empty stretches between the trees.
            image.set_alpha(255, pygame.RLEACCEL)
        return image

    def _blit(self, image: pygame.Surface, x: float, y: float) -> None:
        scale = self._scale
        corner = self._left + floor(x * scale + 0.5), self._top + floor(y * scale + 0.5)
        self.surface.blit(image, corner)


def _in_pixels(box: Box, scale: float, left: int, top: int) -> pygame.Rect:
    # Rounding both corners, and not the size, leaves no seam between neighbours.
    x, y, w, h = box
    near_x, near_y = floor(x * scale + 0.5), floor(y * scale + 0.5)
    far_x, far_y = floor((x + w) * scale + 0.5), floor((y + h) * scale + 0.5)
    return pygame.Rect(left + near_x, top + near_y, far_x - near_x, far_y - near_y)


_clip_in_pixels = lru_cache(maxsize=8)(_in_pixels)
"""Every frame uses the same few clips."""
