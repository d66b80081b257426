"""The atlas: every sprite in one image, and a list that says where each one is."""

from collections.abc import Mapping
from dataclasses import replace

import pygame

from game.errors import NotWrittenYet
from game.geometry import Box

from ..stage03_input import desktop as stage3


def cut_atlas(image: pygame.Surface, frames: Mapping[str, Box]) -> dict[str, pygame.Surface]:
    """Return a surface for each name in `frames`, showing the part of `image` inside its box.

    Each surface is as large as its box, and what is see-through in `image` stays see-through.
    `image.subsurface(rectangle)` gives such a part, and a `Box` will do for the rectangle.

    If any of a box lies outside the image, raise a `ValueError` whose message has that frame's
    name in it. pygame's own message would not say which of two hundred frames is wrong.
    """
    raise NotWrittenYet("cut_atlas")


DESKTOP = replace(stage3.DESKTOP, cut_atlas=cut_atlas)
