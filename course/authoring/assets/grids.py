"""Pictures written as text, one letter to a pixel."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from game.errors import UserError
from game.palette import Color

Grid = list[str]
TRANSPARENT = "."


def read_grids(path: Path, letters: str) -> dict[str, Grid]:
    """Return a file's pictures by name. They may use only `letters` and the full stop.

    Blank lines separate blocks. A block is a line of names, and under it a picture for each,
    side by side. Lines that start with `#` are comments.
    """
    grids: dict[str, Grid] = {}
    names: list[str] = []
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(f"{path.name} must be saved as UTF-8.") from error
    for number, line in enumerate(text.splitlines(), start=1):
        place = f"{path.name}, line {number}"
        words = line.split()
        if not words:
            names = []
        elif words[0].startswith("#"):
            continue
        elif not names:
            names = words
            for name in names:
                if name in grids:
                    raise UserError(f"{place}: there is already a picture called {name}.")
                grids[name] = []
        elif len(words) != len(names):
            raise UserError(f"{place}: expected one row for each of {', '.join(names)}.")
        else:
            for name, row in zip(names, words, strict=True):
                _add_row(grids[name], row, letters, f"{place}, in {name}")
    if not grids:
        raise UserError(f"{path.name} has no pictures in it.")
    for name, grid in grids.items():
        if not grid:
            raise UserError(f"{path.name}: there is no picture under the name {name}.")
    return grids


def _add_row(grid: Grid, row: str, letters: str, place: str) -> None:
    if grid and len(row) != len(grid[0]):
        raise UserError(f"{place}: this row is {len(row)} wide and the first is {len(grid[0])}.")
    if unknown := set(row) - set(letters + TRANSPARENT):
        raise UserError(f"{place}: the letter {min(unknown)!r} has no colour in art.toml.")
    grid.append(row)


def turned(grid: Grid, quarters: int) -> Grid:
    """Return the grid after that many quarter turns clockwise."""
    for _ in range(quarters):
        grid = ["".join(column) for column in zip(*reversed(grid), strict=True)]
    return grid


def to_image(grid: Grid, colours: Mapping[str, Color]) -> Image.Image:
    """Return the grid as an RGBA image."""
    image = Image.new("RGBA", (len(grid[0]), len(grid)))
    for y, row in enumerate(grid):
        for x, letter in enumerate(row):
            if letter != TRANSPARENT:
                image.putpixel((x, y), colours[letter])
    return image
