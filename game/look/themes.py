"""Each level's own ground and light. A theme changes what is shown, and nothing else."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game import palette
from game.art.atlas import SPRITE_FILES, frame_boxes
from game.canvas import Canvas
from game.chunks import Floor
from game.geometry import TILE_SIZE, Box, Cell
from game.level import Level
from game.palette import Color
from game.steps import TilePainter
from game.tiles import BASE, EMPTY, Part
from game.world import World

THEMES: dict[str, Color] = {
    "meadow": (60, 80, 46),
    "autumn": (68, 52, 42),
    "snow": (174, 186, 212),
    "desert": (140, 116, 78),
    "ash": (50, 36, 44),
    "marsh": (38, 58, 54),
    "town": (64, 66, 80),
    "night": (29, 37, 66),
}
"""The colour of each theme's floor. Its sprites are named like `snow_brick`."""

BLOCKS = ("meadow", "autumn", "snow", "desert", "ash")
BLOCK_LEVELS = 7

SCATTER = Random(1).choices([f"ground_{n}" for n in range(5)], weights=(20, 8, 8, 3, 1), k=997)
"""Which ground each cell has. The length is a prime, so that no pattern lines up with the rows."""


def theme_of(level: Level) -> str:
    """Return the theme that a level names, or else the one for its block of levels."""
    block = (level.number - 1) // BLOCK_LEVELS
    return level.setting("theme").lower() or BLOCKS[block % len(BLOCKS)]


def check_theme(text: str) -> None:
    """Refuse a level's `theme` setting if there is no such theme."""
    if text.lower() not in THEMES:
        raise ValueError(f"Use one of: {', '.join(THEMES)}.")


@dataclass(slots=True)
class Scenery:
    """How a world's map looks. Until `choose_theme` has run, that is plain."""

    frames: dict[str, str] = field(default_factory=dict)
    """The theme's own sprite for each plain name, if it has one."""
    marks: dict[Cell, str] = field(default_factory=dict)
    """The tracks and scorch marks: the plain name of what a cell shows in place of its ground."""

    def frame(self, name: str) -> str:
        """Return the sprite to draw for a plain name."""
        return self.frames.get(name, name)


def choose_theme(world: World) -> None:
    """Dress the world in its level's theme, except where a mod has pictures of its own."""
    if "ground_0" in SPRITE_FILES:
        return
    theme, scenery = theme_of(world.level), world.state(Scenery)
    world.state(Floor).color, prefix = THEMES[theme], f"{theme}_"
    names = [frame.removeprefix(prefix) for frame in frame_boxes() if frame.startswith(prefix)]
    scenery.frames = {name: prefix + name for name in names if name not in SPRITE_FILES}


def draw_themed_tile(canvas: Canvas, world: World, col: int, row: int, plain: TilePainter) -> None:
    """Draw one cell in the theme's colours. Walls cast their shadows down and to the right."""
    scenery, tiles = world.state(Scenery), world.terrain.tiles
    kind, frames, x, y = tiles[row][col].kind, scenery.frames, col * TILE_SIZE, row * TILE_SIZE
    if frames and (kind is EMPTY or kind is BASE):
        ground = scenery.marks.get((col, row)) or SCATTER[(col + 61 * row) % len(SCATTER)]
        if ground in frames:  # In most themes, `ground_0` is just the floor.
            canvas.sprite(frames[ground], x, y)
        above, left = tiles[row - 1][col], tiles[row][col - 1]
        if row and above.kind.stops_bullets and above.part is not Part.TOP:
            canvas.sprite(frames["shadow_top"], x, y)
        if col and left.kind.stops_bullets and left.part is not Part.LEFT:
            canvas.sprite(frames["shadow_left"], x, y)
    elif kind.name in frames:
        canvas.sprite(frames[kind.name], x, y)
    else:
        plain(canvas, world, col, row)


def draw_themed_damage(
    canvas: Canvas, world: World, col: int, row: int, plain: TilePainter
) -> None:
    """Let stage 6 draw a tile's damage, but with the theme's floor in the gap."""
    if world.terrain.tiles[row][col].part is not Part.WHOLE and not world.shapes:
        refloored: Any = _Refloored(canvas, world.state(Floor).color)
        canvas = refloored
    plain(canvas, world, col, row)


@dataclass
class _Refloored:
    """A canvas on which `palette.FLOOR` comes out as another colour."""

    canvas: Canvas
    floor: Color

    def rect(self, box: Box, color: Color) -> None:
        self.canvas.rect(box, self.floor if color == palette.FLOOR else color)

    def __getattr__(self, name: str) -> Callable[..., None]:
        method: Callable[..., None] = getattr(self.canvas, name)
        return method
