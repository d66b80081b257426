"""Reads maps made with Tiled (mapeditor.org), saved as JSON or as XML."""

from game.levels.tiled.maps import parse_map

__all__ = ["parse_map"]
