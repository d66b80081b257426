"""Cuts a level file into lines, and finds the grid among them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.levels.limits import (
    MAX_FILE_BYTES,
    MAX_SIDE,
    MAX_THINGS,
    Fault,
    at_most,
    check_size,
    quoted,
)
from game.tiles import TILE_TABLE

REMAKE_LETTERS = "#@~%-"
"""Brick, steel, water, forest and ice, as other remakes write them."""
FROM_REMAKES = str.maketrans(REMAKE_LETTERS, "BSWFI")
QUOTED_NAME = re.compile(r'\s*name\s*:\s*"(?:[^"\\]|\\.)*+"', re.IGNORECASE)
MAX_LINES = 10 * MAX_THINGS


class Line(NamedTuple):
    """A line of the file without its comment and its spaces, and where it stood."""

    number: int
    indent: int
    text: str


class LineFault(Fault):
    """A fault at one place in the file."""

    def __init__(self, message: str, line: Line, index: int | None = None) -> None:
        super().__init__(message)
        column = "" if index is None else f", column {line.indent + index + 1}"
        self.place = f"line {line.number}{column}"


def in_our_letters(row: str) -> str:
    """Return a row of the grid in the letters of `TILE_TABLE`."""
    return row.upper().translate(FROM_REMAKES)


def not_a_tile() -> re.Pattern[str]:
    ours = "".join(TILE_TABLE)
    return re.compile(f"[^{re.escape(ours + ours.lower() + REMAKE_LETTERS)}]")


def split_lines(text: str) -> Iterator[Line]:
    at_most(MAX_FILE_BYTES, len(text), "characters")
    at_most(MAX_LINES, max(text.count("\n"), text.count("\r")), "lines")
    for number, whole in enumerate(re.split("\r\n|\r|\n", text.removeprefix("\ufeff")), 1):
        name = QUOTED_NAME.match(whole)  # Between its quotes, a name may hold "//".
        comment = whole.find("//", name.end() if name else 0)
        kept = whole if comment < 0 else whole[:comment]
        if kept.strip():
            yield Line(number, len(kept) - len(kept.lstrip()), kept.strip())


def find_grid(lines: list[Line]) -> list[Line]:
    """Return the lines that are rows of tiles, having checked every letter and length."""
    if not lines:
        raise Fault(f"There is no grid. A level needs rows of the letters {''.join(TILE_TABLE)}")
    lengths = [len(line.text) for line in lines]
    width = sorted(lengths)[len(lengths) // 2]  # The middle one, so that the odd row is blamed.
    first = next((i for i, line in enumerate(lines) if not _is_title(line.text, width)), 0)
    grid = lines[first:]
    for line in grid:
        if stray := not_a_tile().search(line.text):
            legend = ", ".join(f"{letter} {kind.name}" for letter, kind in TILE_TABLE.items())
            raise LineFault(f"{quoted(stray[0])} is not a tile. Use {legend}.", line, stray.start())
    for line in grid:
        if len(line.text) != width:
            message = f"This row has {len(line.text)} tiles, but others have {width}."
            if line is grid[0]:
                message += " If it is a title, put 'name:' before it."
            raise LineFault(message, line, min(width, len(line.text)))
    check_size(width, len(grid))
    return grid


def _is_title(text: str, width: int) -> bool:
    """Tell a title from a first row with a slip in it, which must not be dropped in silence."""
    if len(text) > MAX_SIDE:
        return False
    strays = len(not_a_tile().findall(text))
    mostly_tiles = strays * 4 <= len(text) or text.count(".") * 2 > len(text)
    if len(text) == width and " " not in text:
        return False
    if strays == text.count(" ") and text == text.upper():  # Spaces typed for empty tiles.
        return False
    return strays > 0 and not (mostly_tiles and len(text) * 2 > width)
