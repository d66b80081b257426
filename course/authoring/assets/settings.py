"""Reads the TOML files that describe the art and the sounds."""

import tomllib
from pathlib import Path
from typing import Any

from game.errors import UserError


def read_toml(path: Path) -> dict[str, Any]:
    """Return the file's tables, or say where it is broken."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{path.name} must be TOML, saved as UTF-8: {error}.") from error
