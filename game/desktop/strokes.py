"""A frame as plain data: the strokes that make it up, in pixels, and how to carry them out."""

from collections.abc import Callable, Iterable
from math import floor
from typing import Any

import pygame
from pygame import Rect, Surface

from game.palette import Color

Tool = Callable[[Surface, Any, Rect], object]
"""Puts some ink, which is an image or a colour, in a rectangle of a surface."""

Stroke = tuple[Tool, Any, int, int, int, int]
"""A tool, its ink, and the x, y, width and height that it covers, from its layer's origin."""


class Layer:
    """The strokes that follow one call of `Canvas.place`, from the back to the front."""

    def __init__(self, scale: float, left: int, top: int, clip: Rect) -> None:
        self.scale, self.left, self.top, self.clip = scale, left, top, clip
        self.strokes: list[Stroke] = []
        self.areas: list[Rect] = []
        """Where each stroke is on the surface, before it is clipped."""

    def add(self, tool: Tool, ink: object, x: int, y: int, width: int, height: int) -> None:
        """Put a stroke in front of the others."""
        self.areas.append(Rect(self.left + x, self.top + y, width, height))
        self.strokes.append((tool, ink, x, y, width, height))

    def add_image(self, image: Surface, x: float, y: float, across: int = 0, down: int = 0) -> None:
        """Add an image at a point in game pixels, and then so many real pixels across and down."""
        scale, (width, height) = self.scale, image.size
        x, y = floor(x * scale + 0.5) + across, floor(y * scale + 0.5) + down
        self.areas.append(Rect(self.left + x, self.top + y, width, height))
        self.strokes.append((Surface.blit, image, x, y, width, height))


def draw_strokes(surface: Surface, layers: Iterable[Layer], patches: list[Rect]) -> None:
    """Draw what the layers have in each of `patches`, and leave the rest of the surface alone."""
    layers = [layer for layer in layers if layer.strokes]
    for patch in patches:
        for layer in layers:
            inside, strokes, areas = patch.clip(layer.clip), layer.strokes, layer.areas
            if touched := inside.collidelistall(areas):
                surface.set_clip(inside)
                for index in touched:
                    tool, ink, _, _, _, _ = strokes[index]
                    tool(surface, ink, areas[index])
    surface.set_clip(None)


def draw_disc(surface: Surface, color: Color, area: Rect) -> None:
    """Be the tool that fills the circle in a square."""
    pygame.draw.circle(surface, color, area.center, area.width // 2)


def draw_tint(surface: Surface, tint: Surface, area: Rect) -> None:
    """Be the tool that covers an area with copies of a see-through strip."""
    area = area.clip(surface.get_clip())
    for y in range(area.top, area.bottom, tint.height):
        for x in range(area.left, area.right, tint.width):
            surface.blit(tint, (x, y), (0, 0, area.right - x, area.bottom - y))
