"""The map as it is now, damage included."""

from dataclasses import dataclass, field

from game.geometry import Cell
from game.tiles import Tile, TileKind


@dataclass(eq=False, repr=False)
class Terrain:
    """A grid of tiles that remembers which of them changed.

    Read `tiles[row][col]`, but change a tile with `put`, or the screen will not notice.
    """

    tiles: list[list[Tile]]
    rows: int = field(init=False)
    cols: int = field(init=False)
    changed: set[Cell] = field(init=False, default_factory=set)
    """The cells that have changed since the map was last drawn."""
    _kinds: set[TileKind] = field(init=False, default_factory=set)

    def __post_init__(self) -> None:
        self.rows = len(self.tiles)
        self.cols = len(self.tiles[0]) if self.tiles else 0

    @property
    def kinds(self) -> set[TileKind]:
        """Every kind of tile that is on the map, and perhaps some that have gone from it."""
        if not self._kinds:
            self._kinds = {tile.kind for row in self.tiles for tile in row}
        return self._kinds

    def put(self, col: int, row: int, tile: Tile) -> None:
        """Replace the tile in one cell."""
        if self.tiles[row][col] != tile:
            self.tiles[row][col] = tile
            self.changed.add((col, row))
            if self._kinds:
                self._kinds.add(tile.kind)
