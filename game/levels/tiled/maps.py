"""Puts the terrain, the objects and the properties of a Tiled map together as a level."""

from collections.abc import Iterator
from pathlib import Path

from game.geometry import TILE_SIZE, Box, Point
from game.level import OBJECT_KINDS, OWN_SETTINGS, Level, MapObject, Mode
from game.levels import places, words
from game.levels.completing import complete
from game.levels.limits import MAX_NAME, MAX_NESTING, Fault, at_most, check_size, quoted
from game.levels.tiled.json_and_xml import LinkedFiles, Node, parse_document
from game.levels.tiled.objects import ObjectReader, Placed
from game.levels.tiled.properties import parse_waves, settings_of
from game.levels.tiled.tile_layers import terrain_rows
from game.levels.tiled.tilesets import Tilesets
from game.modes import MODES
from game.tiles import BASE, BRICK, EMPTY


def parse_map(text: str, path: Path, draft: bool) -> Level:
    """Return the level in `text`, which was read from `path`."""
    # Any value in the file may be missing or of the wrong type. That is caught here, once.
    try:
        level, given = _level(parse_document(text), path)
    except KeyError as error:
        raise Fault(f"This is not a whole Tiled map: {error} is missing.") from None
    except (TypeError, ValueError, AttributeError, ArithmeticError, OSError) as error:
        raise Fault(f"A value in the map is not one that Tiled writes: {error!s:.120}.") from None
    return complete(level, given, draft)


def _level(root: Node, path: Path) -> tuple[Level, set[str]]:
    """Return the level as the map gives it, and the names of the settings that it does give."""
    _check_kind_of_map(root)
    cols, rows = int(root["width"]), int(root["height"])
    check_size(cols, rows)
    layers = list(_layers(root | {"offsetx": 0, "offsety": 0, "visible": True}, depth=0))
    painted = [layer for layer in layers if layer["type"] == "tilelayer" and layer["visible"]]
    if not painted:
        raise Fault("The map has no visible tile layer, so it has no terrain.")
    files = LinkedFiles()
    tilesets = Tilesets(root.get("tilesets", []), path.parent, files)
    terrain = terrain_rows(painted, cols, rows, tilesets)
    field = Box(0, 0, cols * TILE_SIZE, rows * TILE_SIZE)
    scale = Point(TILE_SIZE / int(root["tilewidth"]), TILE_SIZE / int(root["tileheight"]))
    placed = ObjectReader(path.parent, files, tilesets, field, scale).read(layers)

    properties = settings_of(root, layers)
    mode = words.parse_mode(properties["mode"]) if "mode" in properties else _likely_mode(placed)
    journey = MODES[mode].has_journey
    not_objects = ("route", "spawn", "base", *(() if journey else ("player",)))
    players = [each for each in placed if each.kind == "player"]
    players.sort(key=lambda each: "2" in each.label)
    level = Level(
        name=properties.get("name", path.stem[:MAX_NAME]),
        rows=terrain,
        starts=tuple(each.points[0] for each in players),
        spawns=tuple(points[0] for kind, points, _ in placed if kind == "spawn"),
        enemies=words.parse_enemies(properties.get("enemies", "")),
        number=words.parse_count(properties.get("number", "1")),
        mode=mode,
        objects=tuple(MapObject(kind, *at[0]) for kind, at, _ in placed if kind not in not_objects),
        routes=tuple(points for kind, points, _ in placed if kind == "route"),
        waves=parse_waves(properties.get("waves", "")),
        settings=tuple(
            (name, words.parse_own_setting(name, properties[name]))
            for name in OWN_SETTINGS
            if name in properties
        ),
    )
    for kind, (corner, *_), label in placed:
        is_borrowed_start = kind in ("spawn", "player") and label.strip().lower() != kind
        if kind == "base":
            level = places.painted(level, corner, BASE.letter)
        elif is_borrowed_start and BRICK.letter in places.letters_under(level, corner):
            # Other games put them on brick, which the tank clears as it appears.
            level = places.painted(level, corner, EMPTY.letter)
    settings = {"players": level.starts, "spawns": level.spawns, "enemies": "enemies" in properties}
    return level, {key for key, value in settings.items() if value}


def _check_kind_of_map(root: Node) -> None:
    if root.get("type", "map") != "map":
        raise Fault(f"This file holds a {quoted(str(root['type']))}, not a Tiled map.")
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise Fault(
            f"The map is {quoted(str(root['orientation']))}, and tanks need square tiles. In "
            "Tiled, open Map > Map Properties and set Orientation to Orthogonal."
        )
    if root.get("infinite"):
        raise Fault(
            "The map is infinite. In Tiled, open Map > Map Properties, untick Infinite, "
            "and save again."
        )


def _layers(group: Node, depth: int) -> Iterator[Node]:
    """Yield every layer in `group`, lowest first, with the offset and visibility it inherits."""
    at_most(MAX_NESTING, depth, "or more group layers inside each other")
    for layer in group.get("layers", []):
        inherited = {key: group[key] + float(layer.get(key, 0)) for key in ("offsetx", "offsety")}
        layer = layer | inherited | {"visible": group["visible"] and layer.get("visible", True)}
        if layer["type"] == "group":
            yield from _layers(layer, depth + 1)
        else:
            yield layer


def _likely_mode(placed: list[Placed]) -> Mode:
    """Return the mode that a map's objects call for, when it does not name one."""
    kinds = {each.kind for each in placed}
    if "route" in kinds:
        return Mode.DEFENCE
    return Mode.EXPEDITION if kinds - {"player", "spawn", "base", *OBJECT_KINDS} else Mode.CLASSIC
