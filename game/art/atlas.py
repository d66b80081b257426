"""Where the sprites are. `python -m course.authoring.assets` builds it from `art/source/`."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.geometry import Box

ART = Path(__file__).parent


class SpriteFile(NamedTuple):
    """A picture from outside the atlas, and how far clockwise to turn it."""

    path: Path
    quarter_turns: int = 0


SPRITE_FILES: dict[str, SpriteFile] = {}
"""The sprites that a cartridge has added or replaced, by name."""


def has_sprite(name: str) -> bool:
    """Return whether `canvas.sprite` can draw this. If not, draw a shape."""
    return name in frame_boxes() or name in SPRITE_FILES


@cache
def frame_boxes() -> dict[str, Box]:
    """Return where in `atlas.png` each frame is, by name."""
    atlas = json.loads((ART / "atlas.json").read_text(encoding="utf-8"))
    return {name: Box(**frame) for name, frame in atlas["frames"].items()}
