"""Pieces of the game's atlas, as Pillow images."""

from PIL import Image

from game.art.atlas import ART, frame_boxes
from game.geometry import Box


def cut(box: Box) -> Image.Image:
    """Return any part of the atlas."""
    with Image.open(ART / "atlas.png") as atlas:
        return atlas.crop((box.x, box.y, box.right, box.bottom))


def sprite(name: str) -> Image.Image:
    """Return one frame of it."""
    return cut(frame_boxes()[name])
