"""Turns the grids in `game/art/source` into named frames."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageColor

from course.authoring.assets.grids import Grid, read_grids, to_image, turned
from course.authoring.assets.settings import read_toml
from course.authoring.assets.themes import SHADES, themed_frames
from game import palette
from game.errors import UserError
from game.palette import Color

Frames = dict[str, Image.Image]

DIRECTIONS = ("up", "right", "down", "left")
HEIGHTS = "012345"
TREAD = "t"
TREAD_STRIPES = "gp"
SPECIAL_FILES = ("tanks", "turrets", "shots", "themes")


def draw_frames(source: Path) -> Frames:
    """Return every frame of the atlas by name."""
    try:
        return _draw(source, read_toml(source / "art.toml"))
    except KeyError as error:
        raise UserError(f"The art needs a grid, paint or table called {error}.") from error


def _draw(source: Path, art: dict[str, Any]) -> Frames:
    colours = {letter: _colour(name) for letter, name in art["letters"].items()}
    letters = "".join(colours)
    frames: Frames = {}

    def painted(grid: Grid, paint: str) -> Image.Image:
        if len(art["paints"][paint]) != len(HEIGHTS):
            raise UserError(f"art.toml: the paint {paint} needs {len(HEIGHTS)} colours.")
        shades = dict(zip(HEIGHTS, map(_colour, art["paints"][paint]), strict=True))
        return to_image(_lit(grid), colours | shades)

    tanks = read_grids(source / "tanks.txt", letters + HEIGHTS + TREAD)
    for kind, (shape, paint) in art["tanks"].items():
        for quarters, direction in enumerate(DIRECTIONS):
            for step in (0, 1):
                grid = turned(_with_treads(tanks[shape], step), quarters)
                frames[f"{kind}_{direction}_{step}"] = painted(grid, paint)

    turrets = read_grids(source / "turrets.txt", letters + HEIGHTS)
    for kind, paint in art["turrets"].items():
        for name, grid in _eight_ways(turrets, kind):
            frames[name] = painted(grid, paint)

    shots = read_grids(source / "shots.txt", letters)
    for kind in ("bullet", "bullet2", "enemy_bullet", "flash"):
        for quarters, direction in enumerate(DIRECTIONS):
            frames[f"{kind}_{direction}"] = to_image(turned(shots[kind], quarters), colours)
    for name, grid in (*_eight_ways(shots, "rocket"), *_eight_ways(shots, "dart")):
        frames[name] = to_image(grid, colours)

    plain: dict[str, Grid] = {}
    for path in sorted(source.glob("*.txt")):
        if path.stem not in SPECIAL_FILES:
            plain |= read_grids(path, letters)
    frames |= {name: to_image(grid, colours) for name, grid in plain.items()}

    grounds = read_grids(source / "themes.txt", letters + SHADES)
    for name, theme in art["themes"].items():
        if len(theme["shades"]) != len(SHADES) - 1:
            raise UserError(f"art.toml: the theme {name} needs {len(SHADES) - 1} shades.")
        own = colours | {letter: _colour(each) for letter, each in theme["letters"].items()}
        shades, light = [*map(_colour, theme["shades"])], _colour(theme["light"])
        frames.update(themed_frames(name, shades, light, own, plain, grounds))
    return frames


def _colour(name: str) -> Color:
    try:
        colour = ImageColor.getrgb(name) if name.startswith("#") else getattr(palette, name)
    except (AttributeError, ValueError) as error:
        raise UserError(f"art.toml: {name} is neither #rrggbb nor in the palette.") from error
    return colour[0], colour[1], colour[2]


def _eight_ways(grids: dict[str, Grid], kind: str) -> Iterator[tuple[str, Grid]]:
    """Yield `kind_0` to `kind_7`, clockwise from up, by turning the two that are drawn."""
    for eighths in range(8):
        yield f"{kind}_{eighths}", turned(grids[f"{kind}_{eighths % 2}"], eighths // 2)


def _with_treads(grid: Grid, step: int) -> Grid:
    """Stripe the treads. The stripes swap places between the two steps, so they seem to roll."""
    return [row.replace(TREAD, TREAD_STRIPES[(y + step) % 2]) for y, row in enumerate(grid)]


def _lit(grid: Grid) -> Grid:
    """Light the heights from the top left. Done after turning, so the sun stays where it is."""
    heights = {
        (x, y): int(letter)
        for y, row in enumerate(grid)
        for x, letter in enumerate(row)
        if letter in HEIGHTS
    }

    def shade(x: int, y: int) -> str:
        here = heights[x, y]
        # Coloured details, such as lamps, lie flush with whatever is next to them.
        left, above, right, below = (
            heights.get(spot, here if _is_detail(grid, *spot) else 0)
            for spot in ((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1))
        )
        faces_the_sun = min(left, above) < here
        faces_away = min(right, below) < here
        return HEIGHTS[min(here + faces_the_sun - faces_away, len(HEIGHTS) - 1)]

    return [
        "".join(shade(x, y) if (x, y) in heights else letter for x, letter in enumerate(row))
        for y, row in enumerate(grid)
    ]


def _is_detail(grid: Grid, x: int, y: int) -> bool:
    inside = 0 <= y < len(grid) and 0 <= x < len(grid[y])
    return inside and grid[y][x] not in ".k" + TREAD_STRIPES
