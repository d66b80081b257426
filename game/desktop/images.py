"""Sprites and lines of text, magnified once and then kept."""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from math import ceil
from pathlib import Path

import pygame
from pygame.transform import rotate, scale_by, smoothscale

from game.art.atlas import ART, SpriteFile, frame_boxes
from game.art.font import CHAR_WIDTH, LINE_HEIGHT, lit_pixels
from game.desktop.parts import CutAtlas
from game.errors import UserError
from game.palette import Color


def magnified(image: pygame.Surface, scale: float) -> pygame.Surface:
    """Return `image` enlarged, with its pixels still square and all of one size."""
    whole = ceil(scale)
    if scale == whole:
        return scale_by(image, whole)
    # At 2.75 some pixels would be 3 wide and some 2. Shrinking from 3 softens only their edges.
    # Across and then down gives the same pixels as both at once, with less work and memory.
    width, height = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    wide = smoothscale(scale_by(image, (whole, 1)), (width, image.height))
    return smoothscale(scale_by(wide, (1, whole)), (width, height))


@lru_cache(maxsize=256)
def text_image(text: str, color: Color, scale: float) -> pygame.Surface:
    """Return a line of the pixel font."""
    image = pygame.Surface((max(1, len(text)) * CHAR_WIDTH, LINE_HEIGHT), pygame.SRCALPHA)
    image.fill((*color, 0))
    for pixel in lit_pixels(text):
        image.set_at(pixel, color)
    return magnified(image, scale)


@lru_cache(maxsize=8)
def tint_image(color: Color, opacity: float) -> pygame.Surface:
    """Return a see-through strip, to cover an area with. One as big as a window takes megabytes."""
    image = pygame.Surface((1024, 32), pygame.SRCALPHA)
    image.fill((*color, round(opacity * 255)))
    return image


class Sprites:
    """The frames of the atlas, cut by stage 11's code when the first is needed."""

    def __init__(self, cut_atlas: CutAtlas | None) -> None:
        self._cut_atlas = cut_atlas
        self.at_scale = lru_cache(maxsize=1)(self._at_scale)
        """Returns a function that gives each frame at one magnification, by its name and file."""

    def _at_scale(self, scale: float) -> Callable[[str, SpriteFile | None], pygame.Surface]:
        @cache
        def frame(name: str, file: SpriteFile | None) -> pygame.Surface:
            if file:
                return magnified(rotate(_load(file.path), -90 * file.quarter_turns), scale)
            if name not in frame_boxes():
                raise LookupError(f"There is no sprite called {name}, and no {name}.png.")
            return magnified(self._frames[name], scale)

        return frame

    @cached_property
    def _frames(self) -> dict[str, pygame.Surface]:
        if self._cut_atlas is None:
            raise LookupError("There are no sprites before stage 11.")
        return self._cut_atlas(_load(ART / "atlas.png"), dict(frame_boxes()))


def _load(path: Path) -> pygame.Surface:
    try:
        loaded = pygame.image.load(path)
    except pygame.error as error:
        raise UserError(f"{path} cannot be shown. Save it again as a PNG. ({error})") from None
    # Blitting is quickest from the usual order of colour channels, which a PNG does not have.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))
