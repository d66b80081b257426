"""Opens a level file and hands it to the right reader."""

import json
import re
from pathlib import Path

from game.level import Level
from game.levels.limits import MAX_FILE_BYTES, Fault, LevelError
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


def read_text(path: Path) -> str:
    """Return the text of a file in UTF-8 or UTF-16, with or without a byte order mark."""
    try:
        if not path.is_file():
            raise Fault("This is not a file." if path.exists() else "There is no such file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Fault(f"The file is larger than the limit of {MAX_FILE_BYTES // 2**20} MiB.")
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except OSError as error:
        raise Fault(f"The file cannot be opened: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Fault("This is not text in UTF-8 or UTF-16. Save it again as UTF-8.") from None
