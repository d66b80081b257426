"""Opens a level file and hands it to the right reader."""

import re
from os.path import lexists
from pathlib import Path

from game.level import Level
from game.levels.codes import CODE_OR_LINK, parse_code
from game.levels.decoding import read_text
from game.levels.limits import Fault, LevelError
from game.levels.text import parse_level

TILED = re.compile(r'\A\s*(\{\s*"|<\?xml|<!|<map\b|<tileset\b)|"tilewidth" ?:')


def is_code(path: Path) -> bool:
    """Return whether a level's code, or its link, was given in place of a file's name."""
    return bool(CODE_OR_LINK.match(str(path))) and not lexists(path)


def read_level(path: Path, *, draft: bool = False) -> Level:
    """Return the level in a text file, a Tiled map or a code. The contents tell which.

    With `draft`, a level that is well written but not yet fit to play is accepted too.
    """
    try:
        text = str(path) if is_code(path) else read_text(path)
        if CODE_OR_LINK.match(text):
            return parse_code(text, draft=draft)
        if not TILED.search(text):
            return parse_level(text, str(path), draft=draft)
        from game.levels.tiled import parse_map  # Slow to import, and most games never need it.

        return parse_map(text, path, draft)
    except Fault as fault:
        raise LevelError(f"{path}: {fault}") from None
