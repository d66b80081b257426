"""Where the sprites are. `python -m course.authoring.assets` builds it from `art/source/`."""

import json
from functools import cache
from pathlib import Path

from game.geometry import Box

ART = Path(__file__).parent


@cache
def frame_boxes() -> dict[str, Box]:
    """Return where in `atlas.png` each frame is, by name."""
    atlas = json.loads((ART / "atlas.json").read_text(encoding="utf-8"))
    return {name: Box(**frame) for name, frame in atlas["frames"].items()}
