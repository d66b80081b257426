"""The canvas that draws on a pygame surface.

Copying a whole window takes longer than all the rest of a frame, and little of it changes from one
frame to the next. So the canvas lists the rectangles that it draws in, its *marks*. An opaque
picture that has not moved is copied again only where a mark has spoiled it.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from math import floor

import pygame

from game.canvas import Canvas
from game.desktop.images import Sprites, text_image, tint_image
from game.geometry import Box, Point
from game.palette import INK, Color
from game.screen import SCREEN, Fit

TOP_LEFT = Point(0, 0)
BLANK = pygame.Surface((0, 0))

PIXELS_PER_BLIT = 3000
"""Starting a blit takes about as long as copying this many pixels."""


@dataclass(slots=True)
class Picture:
    """A remembered picture, and how it was last shown."""

    image: pygame.Surface
    trimmed: tuple[int, int] = (0, 0)
    """How many blank columns and rows of pixels were cut off its left and top."""
    canvas: "SurfaceCanvas | None" = None
    """What draws on it, if it is opaque."""
    placing: object = None
    """The area, origin and clip that it was given."""
    rect: pygame.Rect = field(default_factory=pygame.Rect)
    earlier_marks: int = 0
    """How many of that frame's marks were made before it was done."""


class SurfaceCanvas:
    """A `Canvas` that magnifies as it draws, which is far quicker than magnifying each frame.

    Nothing else may draw on its surface.
    """

    def __init__(self, surface: pygame.Surface, fit: Fit, sprites: Sprites) -> None:
        self.surface = surface
        self.fit = fit
        self._sprites = sprites
        self._frames = sprites.at_scale(fit.scale)
        self._scale = fit.scale
        self._left, self._top = fit.left, fit.top
        self._clip: Box | None = None
        self._pictures: dict[Hashable, Picture] = {}
        self._last_frames_pictures: dict[Hashable, Picture] = {}
        self._marks: list[pygame.Rect] = []
        self._last_frames_marks: list[pygame.Rect] = []

    def clear(self) -> None:
        """Blank the whole surface, the margins round the screen too."""
        self.surface.set_clip(None)
        self._marks.append(self.surface.fill(INK))

    def begin_frame(self) -> None:
        """Start a frame, and let go of the pictures that the last one did not show."""
        self._last_frames_pictures, self._pictures = self._pictures, {}
        self._last_frames_marks, self._marks = self._marks, []
        self.place(TOP_LEFT, SCREEN)

    def place(self, origin: Point, clip: Box) -> None:
        self._clip = clip
        self._left, self._top, pixels = _placed(origin, clip, self.fit)
        self.surface.set_clip(pixels)

    def rect(self, box: Box, color: Color) -> None:
        pixels = _in_pixels(box, self._scale, self._left, self._top)
        self._marks.append(pygame.draw.rect(self.surface, color, pixels))

    def shade(self, box: Box, color: Color, opacity: float) -> None:
        area = _in_pixels(box, self._scale, self._left, self._top).clip(self.surface.get_clip())
        tint = tint_image(color, opacity)
        for y in range(area.top, area.bottom, tint.height):
            for x in range(area.left, area.right, tint.width):
                self.surface.blit(tint, (x, y), (0, 0, area.right - x, area.bottom - y))
        self._marks.append(area)

    def circle(self, centre: Point, radius: float, color: Color) -> None:
        middle, reach = self._pixel(*centre), round(radius * self._scale)
        self._marks.append(pygame.draw.circle(self.surface, color, middle, reach))

    def text(self, text: str, x: float, y: float, color: Color, size: int = 1) -> None:
        image = text_image(text, color, size * self._scale)
        self._marks.append(self.surface.blit(image, self._pixel(x, y)))

    def sprite(self, name: str, x: float, y: float) -> None:
        self._marks.append(self.surface.blit(self._frames(name), self._pixel(x, y)))

    def picture(
        self, key: Hashable, area: Box, paint: Callable[[Canvas], None], opaque: bool = False
    ) -> None:
        picture = self._last_frames_pictures.get(key) or self._pictures.get(key)
        if picture is None:
            picture = self._paint_picture(area, paint, opaque)
        self._pictures[key] = picture
        if picture.image is BLANK:
            return
        placing = (area, self._left, self._top, self._clip)
        if placing != picture.placing:
            picture.placing = placing
            picture.rect = picture.image.get_rect(topleft=self._pixel(area.x, area.y))
            picture.rect.move_ip(picture.trimmed)
            self._copy(picture)
        elif opaque:
            # All that has been drawn since it was last shown: after it then, and before it now.
            marks = self._last_frames_marks[picture.earlier_marks :] + self._marks
            if spoiled := picture.rect.collidelistall(marks):
                self._mend(picture, [marks[index] for index in spoiled])
        else:
            self._copy(picture)
        picture.earlier_marks = len(self._marks)

    def retouch(self, key: Hashable, paint: Callable[[Canvas], None]) -> None:
        picture = self._last_frames_pictures.get(key)
        if picture and (inner := picture.canvas):
            inner._marks = []
            paint(inner)
            # To the screen, it is as if something had been drawn over those parts.
            self._marks += [mark.move(picture.rect.topleft) for mark in inner._marks]

    def forget(self, key: Hashable) -> None:
        self._pictures.pop(key, None)
        self._last_frames_pictures.pop(key, None)

    def _copy(self, picture: Picture) -> None:
        self._marks.append(self.surface.blit(picture.image, picture.rect))

    def _mend(self, picture: Picture, marks: list[pygame.Rect]) -> None:
        x, y, width, height = picture.rect
        if len(marks) * PIXELS_PER_BLIT > width * height:
            self._copy(picture)
            return
        patches = [(picture.image, mark, mark.move(-x, -y)) for mark in marks]
        self._marks += self.surface.blits(patches) or []

    def _paint_picture(self, area: Box, paint: Callable[[Canvas], None], opaque: bool) -> Picture:
        pixels = _in_pixels(area, self._scale, self._left, self._top)
        if opaque:
            image = pygame.Surface(pixels.size, 0, self.surface)
        else:
            image = pygame.Surface(pixels.size, pygame.SRCALPHA)
        fit = Fit(self._scale, self._left - pixels.x, self._top - pixels.y)
        inner = SurfaceCanvas(image, fit, self._sprites)
        paint(inner)
        if opaque:
            return Picture(image, canvas=inner)
        marks = [mark for mark in inner._marks if mark]
        if not marks:
            return Picture(BLANK)
        painted = marks[0].unionall(marks)
        image = image.subsurface(painted).copy()
        # Run-length encoding lets a blit skip the empty stretches between the trees.
        image.set_alpha(255, pygame.RLEACCEL)
        return Picture(image, painted.topleft)

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        scale = self._scale
        return self._left + floor(x * scale + 0.5), self._top + floor(y * scale + 0.5)


def _in_pixels(box: Box, scale: float, left: int, top: int) -> pygame.Rect:
    # Rounding both corners, and not the size, leaves no seam between neighbours.
    x, y, w, h = box
    near_x, near_y = floor(x * scale + 0.5), floor(y * scale + 0.5)
    far_x, far_y = floor((x + w) * scale + 0.5), floor((y + h) * scale + 0.5)
    return pygame.Rect(left + near_x, top + near_y, far_x - near_x, far_y - near_y)


@lru_cache(maxsize=8)
def _placed(origin: Point, clip: Box, fit: Fit) -> tuple[int, int, pygame.Rect]:
    """Return the origin's x and y, and the clip, in pixels. Every frame uses the same few."""
    left, top = _in_pixels(Box(*origin, 0, 0), *fit).topleft
    return left, top, _in_pixels(clip, *fit)
