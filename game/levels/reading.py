"""Opens a level file and hands it to the right reader."""

import re
from pathlib import Path

from game.level import Level
from game.levels.decoding import read_text
from game.levels.limits import Fault, LevelError
from game.levels.text import parse_level

TILED = re.compile(r'\A\s*(\{\s*"|<\?xml|<!|<map\b|<tileset\b)|"tilewidth" ?:')


def read_level(path: Path, *, draft: bool = False) -> Level:
    """Return the level in a text file or a Tiled map. The contents tell which, not the name.

    With `draft`, a level that is well written but not yet fit to play is accepted too.
    """
    try:
        text = read_text(path)
        if not TILED.search(text):
            return parse_level(text, str(path), draft=draft)
        from game.levels.tiled import parse_map  # Slow to import, and most games never need it.

        return parse_map(text, path, draft)
    except Fault as fault:
        raise LevelError(f"{path}: {fault}") from None
