"""The map as it is now, damage included."""

from functools import cached_property

from game.geometry import Cell
from game.tiles import Tile, TileKind


class Terrain:
    """A grid of tiles that remembers which of them changed.

    Read `tiles[row][col]`, but change a tile with `put`, or the screen will not notice.
    """

    def __init__(self, tiles: list[list[Tile]]) -> None:
        self.tiles = tiles
        self.rows = len(tiles)
        self.cols = len(tiles[0]) if tiles else 0
        self.changed: set[Cell] = set()
        """The cells that have changed since the map was last drawn."""

    @cached_property
    def kinds(self) -> set[TileKind]:
        """Every kind of tile that is on the map, and perhaps some that have gone from it."""
        return {tile.kind for row in self.tiles for tile in row}

    def put(self, col: int, row: int, tile: Tile) -> None:
        """Replace the tile in one cell."""
        if self.tiles[row][col] != tile:
            self.tiles[row][col] = tile
            self.changed.add((col, row))
            self.kinds.add(tile.kind)
