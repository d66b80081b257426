"""Opens Tiled's files. XML is given the shape of the JSON, so that there is one reader for both."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from game.levels.decoding import read_text
from game.levels.limits import (
    MAX_ELEMENTS,
    MAX_FILE_BYTES,
    MAX_LINKED_FILES,
    Fault,
    at_most,
    quoted,
)

Node = dict[str, Any]
"""A map, layer, tileset, tile or object, with the keys of Tiled's JSON format."""

OUR_TILESET = Path(__file__).parent.parent / "tanchiki.tsj"
LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
SWITCHES = ("visible", "infinite")


def parse_document(text: str) -> Node:
    """Return the map, tileset or template in `text`."""
    at_most(MAX_ELEMENTS, sum(map(text.count, "<{[")), "tags and brackets")
    if "<!ENTITY" in text:
        raise Fault("The file defines XML entities, which Tiled never writes.")
    try:
        if text.lstrip().startswith("<"):
            root = ElementTree.fromstring(text.lstrip())
            return _from_xml(root) | {"type": root.tag}
        return dict(json.loads(text))
    except (json.JSONDecodeError, ElementTree.ParseError) as error:
        raise Fault(f"The file is damaged or cut short: {error}.") from None
    except RecursionError:
        raise Fault("The file is nested too deeply to be a map.") from None


class LinkedFiles:
    """The tilesets and templates that one map names. Each is read once, within the limits."""

    def __init__(self) -> None:
        self.opened: dict[Path, Node] = {}
        self.characters = 0

    def open(self, folder: Path, name: str) -> Node:
        """Return the file called `name`, as seen from `folder`."""
        path = folder / name
        if path not in self.opened:
            at_most(MAX_LINKED_FILES, len(self.opened) + 1, "or more tilesets and templates")
            try:
                self.opened[path] = self._read(path, name)
            except Fault as fault:
                raise Fault(f"The map needs {quoted(name)}. {fault}") from None
        return self.opened[path]

    def _read(self, path: Path, name: str) -> Node:
        if name.replace("\\", "/").startswith("//"):
            raise Fault("That is on another computer. Copy it to the map's folder.")
        if path.name == OUR_TILESET.name and not path.exists():
            path = OUR_TILESET  # A map that uses our tileset can be passed on by itself.
        text = read_text(path)
        self.characters += len(text)
        at_most(MAX_FILE_BYTES, self.characters, "characters in its tilesets and templates")
        return parse_document(text)


def class_of(node: Node) -> str:
    """Return the class of a tile or an object. Tiled 1.9 saves it as "class", others as "type"."""
    return str(node.get("class") or node.get("type") or "")


def _from_xml(element: ElementTree.Element) -> Node:
    node: Node = dict(element.attrib)
    node.update({key: node[key] != "0" for key in SWITCHES if key in node})
    for child in element:
        if child.tag in LAYER_TYPES:
            layer = _from_xml(child) | {"type": LAYER_TYPES[child.tag]}
            node.setdefault("layers", []).append(layer)
        elif element.tag == "template":
            node[child.tag] = _from_xml(child)
        elif child.tag in ("tileset", "tile", "object"):
            node.setdefault(child.tag + "s", []).append(_from_xml(child))
        elif child.tag == "properties":
            node["properties"] = [_property(each) for each in child]
        elif child.tag == "data":
            node.update(child.attrib, data=_tile_data(child))
        elif child.tag in ("polyline", "polygon"):
            pairs = (pair.split(",") for pair in child.get("points", "").split())
            node[child.tag] = [{"x": x, "y": y} for x, y in pairs]
        elif child.tag == "text":
            node["text"] = child.attrib
    return node


def _property(element: ElementTree.Element) -> Node:
    """Return a property, or an item of a list property."""
    value: object = element.get("value", element.text or "")
    if element.get("type") == "list" or element.find("item") is not None:
        value = [_property(item) for item in element]
    elif element.get("type") == "class":
        value = {each.get("name", ""): _property(each)["value"] for each in element.iterfind("*/*")}
    return {**element.attrib, "value": value}


def _tile_data(data: ElementTree.Element) -> str | list[str]:
    if data.get("encoding"):
        return data.text or ""
    return [tile.get("gid", "0") for tile in data.findall("tile")]
