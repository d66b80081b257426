"""Finds out what the tile numbers of a map stand for."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from game.levels.limits import MAX_LINKED_FILES, Fault, at_most
from game.levels.tiled.json_and_xml import LinkedFiles, Node

WITHOUT_FLIPS = 0x0FFFFFFF
"""The top four bits of a tile's number say how it is flipped, which changes nothing here."""


class Tile(NamedTuple):
    """One tile of a tileset. `node` is what the tileset says of it, which may be nothing."""

    node: Node
    id: int
    tileset: str
    alignment: str


class Tilesets:
    """The tilesets of a map or of a template."""

    def __init__(self, listed: list[Node], folder: Path, files: LinkedFiles) -> None:
        at_most(MAX_LINKED_FILES, len(listed), "tilesets")
        self.by_first = {
            int(each["firstgid"]): files.open(folder, each["source"]) if "source" in each else each
            for each in listed
        }
        self.firsts = sorted(self.by_first)
        self.described: dict[int, dict[int, Node]] = {}

    def tile(self, number: int) -> Tile:
        """Return the tile that a layer or an object calls `number`."""
        number &= WITHOUT_FLIPS
        place = bisect_right(self.firsts, number) - 1
        if place < 0:
            raise Fault(f"The map uses tile {number}, but has no tileset that holds it.")
        first = self.firsts[place]
        tileset = self.by_first[first]
        if first not in self.described:
            self.described[first] = _by_id(tileset)
        return Tile(
            node=self.described[first].get(number - first, {}),
            id=number - first,
            tileset=str(tileset.get("name", "")),
            alignment=str(tileset.get("objectalignment", "")),
        )


def _by_id(tileset: Node) -> dict[int, Node]:
    tiles = tileset.get("tiles", [])
    if isinstance(tiles, dict):  # As Tiled saved them before 1.2.
        return {int(key): tile for key, tile in tiles.items()}
    return {int(tile["id"]): tile for tile in tiles}
