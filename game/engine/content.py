"""What a cartridge adds to the game's tables.

The stages' tasks read tables such as `ENEMY_KINDS` directly. So, as in a real console, one
cartridge is inserted at a time: its rows go into the tables, and those of the last one come out.
"""

import re
from collections.abc import Iterator, MutableMapping
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from game.art.atlas import SPRITE_FILES, SpriteFile
from game.geometry import DIRECTIONS
from game.sound import SOUND_FILES

TANK_LOOKS = ("", "flash", "star1", "star2", "star3", "1", "2", "3")
"""The endings that stage 11's `tank_frame` gives to the name of a kind."""


class Row(NamedTuple):
    """One thing that a cartridge adds, and where it goes."""

    table: MutableMapping[str, Any]
    key: str
    value: object


Content = tuple[Row, ...]

_inserted: Content = ()
_covered: list[Row] = []
"""What the tables held before, with None for nothing."""


def insert(content: Content) -> None:
    """Make the tables hold the game's own rows and those of `content`, and no other cartridge's."""
    global _inserted
    if content is _inserted:
        return
    while _covered:
        table, key, value = _covered.pop()
        if value is None:
            table.pop(key, None)
        else:
            table[key] = value
    for table, key, value in content:
        _covered.append(Row(table, key, table.get(key)))
        table[key] = value
    _inserted = content


def level_word(name: str) -> str:
    """Return the name of something new, having made sure that a level file can hold it."""
    if not re.fullmatch("[a-z]+", name):
        raise ValueError(f"A level file could not name {name!r}. Use only the letters a to z.")
    return name


def files_in(folder: Path, tanks: set[str]) -> Iterator[Row]:
    """Yield a sound for each WAV in a folder, and a sprite for each PNG.

    A PNG that is named after one of `tanks` shows it facing up, and gives all its frames.
    """
    paths = sorted(folder.iterdir())
    pictures = [path for path in paths if path.suffix.lower() == ".png"]
    for path in pictures:
        if path.stem in tanks:
            for look, (turns, way), tread in product(TANK_LOOKS, enumerate(DIRECTIONS), (0, 1)):
                frame = f"{path.stem}{look}_{way.name.lower()}_{tread}"
                yield Row(SPRITE_FILES, frame, SpriteFile(path, turns))
    yield from (Row(SPRITE_FILES, path.stem, SpriteFile(path)) for path in pictures)
    yield from (
        Row(SOUND_FILES, path.stem, path) for path in paths if path.suffix.lower() == ".wav"
    )
