"""Makes each theme's tiles: its own ground, and the usual walls and trees in its own light."""

from collections.abc import Iterator, Mapping

from PIL import Image, ImageChops

from course.authoring.assets.grids import Grid, to_image
from game.look.themes import THEMES
from game.palette import Color

SHADES = "012345"
FLOOR_SHADE = 3
LIT = ("brick", "steel", "forest", "road", "crack", "rock_", "cliff_")
"""How the names begin of the grids that a theme's light falls on."""
COPIED = (*LIT, "ice")
"""Those that every theme has a copy of. In a warm light, ice would pass for concrete."""


def themed_frames(
    theme: str,
    shades: list[Color],
    light: Color,
    colours: Mapping[str, Color],
    tiles: Mapping[str, Grid],
    grounds: Mapping[str, Grid],
) -> Iterator[tuple[str, Image.Image]]:
    """Yield a theme's frames. `tiles` are the usual grids, and `grounds` those of `themes.txt`."""
    shades = [*shades[:FLOOR_SHADE], THEMES[theme], *shades[FLOOR_SHADE:]]
    colours = {**colours, **dict(zip(SHADES, shades, strict=True))}
    grids = {name: grid for name, grid in tiles.items() if name.startswith(COPIED)}
    grids |= {name: grid for name, grid in grounds.items() if name.split("_")[0] not in THEMES}
    for name, grid in grounds.items():
        if name.startswith(f"{theme}_"):
            grids[name.removeprefix(f"{theme}_")] = grid
    for name, grid in grids.items():
        image = to_image(grid, colours)
        if name.startswith(LIT):
            image = ImageChops.multiply(image, Image.new("RGBA", image.size, light))
        yield f"{theme}_{name}", image
