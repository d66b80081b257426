"""The map as it is now, damage included."""

from functools import cached_property

from game.geometry import TILE_SIZE, Box, Cell
from game.tiles import EMPTY, Tile, TileKind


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
        self.refused: set[tuple[Box, bool]] = set()
        """Where a tank, with or without a boat, has been found not to fit since the last change."""

    @cached_property
    def kinds(self) -> set[TileKind]:
        """Every kind of tile that is on the map, and perhaps some that have gone from it."""
        return {tile.kind for row in self.tiles for tile in row}

    def is_bare(self, left: int, top: int, right: int, bottom: int) -> bool:
        """Return whether these pixels, both ends included, are all on the map and all `EMPTY`."""
        last_col, last_row = right // TILE_SIZE, bottom // TILE_SIZE
        if left < 0 or top < 0 or last_col >= self.cols or last_row >= self.rows:
            return False
        for row in self.tiles[top // TILE_SIZE : last_row + 1]:
            for tile in row[left // TILE_SIZE : last_col + 1]:
                if tile.kind is not EMPTY:
                    return False
        return True

    def put(self, col: int, row: int, tile: Tile) -> None:
        """Replace the tile in one cell."""
        if self.tiles[row][col] != tile:
            self.tiles[row][col] = tile
            self.changed.add((col, row))
            self.kinds.add(tile.kind)
            self.refused.clear()
