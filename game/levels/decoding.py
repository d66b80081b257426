"""Turns a level file, a tileset or a template into text."""

import json
from pathlib import Path

from game.levels.limits import MAX_FILE_BYTES, Fault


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
