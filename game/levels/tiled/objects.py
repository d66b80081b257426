"""Turns the objects of a map into kinds and positions in our pixels."""

import cmath
import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.geometry import TANK_SIZE, TILE_SIZE, Box, Point
from game.levels.limits import MAX_THINGS, Fault, at_most, quoted
from game.levels.tiled.json_and_xml import LinkedFiles, Node, class_of
from game.levels.tiled.labels import first_known, labels_of, plain
from game.levels.tiled.tilesets import Tile, Tilesets
from game.levels.words import object_names

ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}
"""Which part of a tile object its x and y give, as shares of its width and height."""


class Placed(NamedTuple):
    """An object's kind, with its top left corner or, for a route, its waypoints."""

    kind: str
    points: tuple[Point, ...]
    label: str = ""
    """What the map calls it, such as `player_spawn_2`."""


@dataclass
class ObjectReader:
    """Reads the objects of one map."""

    folder: Path
    files: LinkedFiles
    tilesets: Tilesets
    field: Box
    scale: Point
    """Our pixels to one of the map's, across and down."""

    def __post_init__(self) -> None:
        self.template_tilesets: dict[str, Tilesets] = {}
        self.waypoints = 0

    def read(self, layers: list[Node]) -> list[Placed]:
        """Return the objects on `layers`. Text objects are notes, and are left out."""
        at_most(MAX_THINGS, sum(len(layer.get("objects", [])) for layer in layers), "objects")
        found = []
        for layer in layers:
            for node in layer.get("objects", []):
                try:
                    whole, tile = self._with_template(node)
                    if "text" not in whole:
                        found.append(self._place(whole, tile, layer))
                except Fault as fault:
                    which = f"Object {quoted(str(node.get('name') or node.get('id', '')))}"
                    where = f"layer {quoted(str(layer.get('name', '')))}"
                    raise Fault(f"{which} on {where}: {fault}") from None
        return found

    def _with_template(self, node: Node) -> tuple[Node, Tile | None]:
        """Return the object with what it inherits from its template, and its tile if any."""
        tilesets = self.tilesets
        if name := node.get("template"):
            template = self.files.open(self.folder, name)
            if "gid" not in node and "tileset" in template:
                if name not in self.template_tilesets:
                    folder = (self.folder / name).parent
                    own = Tilesets([template["tileset"]], folder, self.files)
                    self.template_tilesets[name] = own
                tilesets = self.template_tilesets[name]
            kind = class_of(node) or class_of(template["object"])
            node = template["object"] | node | {"class": kind}
        return node, tilesets.tile(int(node["gid"])) if "gid" in node else None

    def _place(self, node: Node, tile: Tile | None, layer: Node) -> Placed:
        kinds = [*object_names(), "spawn", "route", "base"]
        labels = labels_of(node) or (labels_of(tile.node) if tile else [])
        if not labels and plain(name := str(node.get("name", ""))) in kinds:
            labels = [name]
        kind, label = first_known(labels, kinds, "a kind of object")
        if kind == "route":
            return Placed(kind, self._route(node, layer))
        anchor = ANCHORS.get(tile.alignment, ANCHORS["bottomleft"]) if tile else ANCHORS["topleft"]
        return Placed(kind, (self._corner(node, layer, *anchor),), label)

    def _route(self, node: Node, layer: Node) -> tuple[Point, ...]:
        if "polyline" not in node:
            raise Fault("A route must be a polyline: use Insert Polygon, and leave the shape open.")
        self.waypoints += len(node["polyline"])
        at_most(MAX_THINGS, self.waypoints, "or more waypoints")
        points = (self._on_map(node, layer, float(p["x"]), float(p["y"])) for p in node["polyline"])
        return tuple(Point(round(x), round(y)) for x, y in points)

    def _corner(self, node: Node, layer: Node, across: float, down: float) -> Point:
        """Return the object's top left corner, moved to the nearest place where a tank fits."""
        width, height = float(node.get("width", 0)), float(node.get("height", 0))
        corners = [
            self._on_map(node, layer, (x - across) * width, (y - down) * height)
            for x in (0, 1)
            for y in (0, 1)
        ]
        left, top = min(x for x, _ in corners), min(y for _, y in corners)
        if not (-TILE_SIZE < left <= self.field.w and -TILE_SIZE < top <= self.field.h):
            raise Fault("It is outside the map.")
        return Point(_on_grid(left, self.field.w), _on_grid(top, self.field.h))

    def _on_map(self, node: Node, layer: Node, x: float, y: float) -> Point:
        """Return where a point of the object is, once the object is turned, moved and scaled."""
        turned = complex(x, y) * cmath.rect(1, math.radians(float(node.get("rotation", 0))))
        return Point(
            (layer["offsetx"] + float(node.get("x", 0)) + turned.real) * self.scale.x,
            (layer["offsety"] + float(node.get("y", 0)) + turned.imag) * self.scale.y,
        )


def _on_grid(position: float, side: float) -> float:
    return min(max(math.floor(position / TILE_SIZE + 0.5) * TILE_SIZE, 0), side - TANK_SIZE)
