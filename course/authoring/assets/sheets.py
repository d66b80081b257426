"""Lays frames out as the atlas, the Tiled tileset and the contact sheet."""

import json
from pathlib import Path

from PIL import Image

from course.authoring.assets.sprites import Frames
from game import palette
from game.geometry import TILE_SIZE

ATLAS_WIDTH = 512
TILESET = (None, "brick", "steel", "water_0", "forest", "ice", "base_tile")


def write_art(frames: Frames, folder: Path) -> None:
    """Write `atlas.png`, `atlas.json`, `tiles.png` and `icon.png`."""
    atlas, places = _pack(frames, gap=1)
    atlas.save(folder / "atlas.png", optimize=True)
    # One frame to a line, because students open this file to see how an atlas works.
    lines = ",\n".join(f'  "{name}": {json.dumps(place)}' for name, place in places.items())
    index = '{"frames": {\n' + lines + "\n}}\n"
    (folder / "atlas.json").write_text(index, encoding="utf-8", newline="\n")

    tiles = Image.new("RGBA", (TILE_SIZE * len(TILESET), TILE_SIZE))
    for column, name in enumerate(TILESET):
        if name:
            tiles.paste(frames[name], (column * TILE_SIZE, 0))
    tiles.save(folder / "tiles.png", optimize=True)
    frames["window_icon"].save(folder / "icon.png", optimize=True)


def write_contact_sheet(frames: Frames, path: Path) -> None:
    """Write every frame on the floor's colour at twice its size, for people to look at."""
    packed, _ = _pack(frames, gap=5)
    sheet = Image.new("RGB", (packed.width + 8, packed.height + 12), palette.FLOOR)
    sheet.paste(packed, (6, 6), packed)
    sheet = sheet.resize((sheet.width * 2, sheet.height * 2), Image.Resampling.NEAREST)
    sheet.save(path, optimize=True)


def _pack(frames: Frames, gap: int) -> tuple[Image.Image, dict[str, dict[str, int]]]:
    """Put the frames in rows, shortest first, and return the image and where each one went."""
    places = {}
    x = y = bottom = 0
    for name, frame in sorted(frames.items(), key=lambda item: item[1].height):
        if x + frame.width > ATLAS_WIDTH:
            x, y = 0, bottom + gap
        places[name] = {"x": x, "y": y, "w": frame.width, "h": frame.height}
        x += frame.width + gap
        bottom = y + frame.height
    image = Image.new("RGBA", (ATLAS_WIDTH, bottom))
    for name, place in places.items():
        image.paste(frames[name], (place["x"], place["y"]))
    return image, {name: places[name] for name in frames}
