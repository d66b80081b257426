"""Turns the tile layers of a map into rows of letters."""

import base64
import struct
import zlib
from collections.abc import Sequence

from game.levels.limits import MAX_LAYER_TILES, Fault, at_most, quoted
from game.levels.tiled.json_and_xml import Node
from game.levels.tiled.labels import first_known, labels_of, terrain_in_properties
from game.levels.tiled.tilesets import WITHOUT_FLIPS, Tilesets
from game.levels.words import terrain_letters

BYTES_PER_TILE = 4
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def terrain_rows(layers: list[Node], cols: int, rows: int, tilesets: Tilesets) -> tuple[str, ...]:
    """Return what is on top when `layers` are laid over each other, the lowest first."""
    at_most(MAX_LAYER_TILES, len(layers) * cols * rows, "tiles in all the layers together")
    letters = ["."] * (cols * rows)
    for layer in layers:
        try:
            numbers = _numbers(layer, cols * rows)
            legend = _legend(numbers, cols, tilesets)
        except Fault as fault:
            raise Fault(f"Layer {quoted(str(layer.get('name', '')))}: {fault}") from None
        letters = [legend[number] or below for number, below in zip(numbers, letters, strict=True)]
    return tuple("".join(letters[row * cols : (row + 1) * cols]) for row in range(rows))


def _legend(numbers: Sequence[int], cols: int, tilesets: Tilesets) -> dict[int, str]:
    """Return the letter for each tile number in use, and "" for the number that means no tile."""
    legend, letters = dict.fromkeys(numbers, ""), terrain_letters()
    for number in legend:
        if number & WITHOUT_FLIPS == 0:
            continue
        tile = tilesets.tile(number)
        try:
            labels = labels_of(tile.node) or terrain_in_properties(tile.node, list(letters))
            terrain, _ = first_known(labels, list(letters), "a terrain")
            legend[number] = letters[terrain]
        except Fault as fault:
            row, col = divmod(numbers.index(number), cols)
            which = f"Tile {tile.id} of the tileset {quoted(tile.tileset)}"
            raise Fault(f"{which} is used at ({col}, {row}). {fault}") from None
    return legend


def _numbers(layer: Node, count: int) -> Sequence[int]:
    """Return the layer's `count` tile numbers, row after row."""
    if layer["offsetx"] or layer["offsety"]:
        raise Fault("It is moved off the grid. In Tiled, set its offset back to 0.")
    data = layer["data"]
    if layer.get("encoding") == "base64":
        packed = _unpacked(data, layer.get("compression"), count * BYTES_PER_TILE)
        if len(packed) == count * BYTES_PER_TILE:
            return struct.unpack(f"<{count}I", packed)
    else:
        listed = data.split(",", count) if isinstance(data, str) else data
        if len(listed) == count:
            return list(map(int, listed))
    raise Fault(f"Its data does not hold the {count:,} tiles that the map's size calls for.")


def _unpacked(text: str, compression: str | None, size: int) -> bytes:
    if compression and compression not in ("zlib", "gzip"):
        raise Fault(
            f"It is compressed with {quoted(str(compression))}. In Tiled, open Map > Map "
            "Properties, set Tile Layer Format to CSV or to zlib, and save again."
        )
    try:
        data = base64.b64decode(text)
        if not compression:
            return data
        # Stop just past the right size: a few kilobytes can unpack to gigabytes.
        unpacker = zlib.decompressobj(ZLIB_OR_GZIP)
        data = unpacker.decompress(data, size + 1)
    except (ValueError, zlib.error):
        raise Fault("Its data is damaged.") from None
    return data if unpacker.eof else b""
