"""Finds out what a tile or an object says it is, in our words or in another game's."""

import re
from collections.abc import Sequence

from game.levels.limits import MAX_NAME, Fault, quoted
from game.levels.tiled.json_and_xml import Node, class_of
from game.levels.tiled.properties import properties_of
from game.levels.words import AMERICAN, one_of

NAMING_PROPERTY = re.compile(r"(.*[^a-z]|tile|terrain|object|spawn)?(type|kind|terrain|material)")
FILLERS = {"tile", "wall", "block", "point", "position", "pos", "object"}
OTHER_WORDS = {
    "empty": ("floor", "ground", "none"),
    "brick": ("bricks",),
    "steel": ("concrete", "iron", "metal"),
    "water": ("river", "sea"),
    "forest": ("bush", "bushes", "jungle", "tree", "trees"),
    "base": ("eagle", "headquarters", "hq"),
    "spawn": ("enemy spawn", "enemy spawner", "enemy start", "spawn enemy", "spawner"),
    "player": ("p", "player spawn", "player start", "spawn player", "start"),
    "route": ("enemy path", "path"),
}
OUR_WORD = {other: ours for ours, others in OTHER_WORDS.items() for other in others} | AMERICAN


def labels_of(node: Node) -> list[str]:
    """Return what a tile or an object calls itself: its class, then properties like `tile_type`."""
    named = [value for name, value in properties_of(node) if NAMING_PROPERTY.fullmatch(name)]
    return [label for label in (class_of(node), *named) if label and isinstance(label, str)]


def terrain_in_properties(tile: Node, terrains: Sequence[str]) -> list[str]:
    """Return the terrain that a tile's other properties name, as `water: true` does."""
    said = [name if value in (True, "true") else value for name, value in properties_of(tile)]
    found = sorted({plain(each) for each in said if isinstance(each, str)}.intersection(terrains))
    if len(found) > 1:
        raise Fault(f"Its properties say both {quoted(found[0])} and {quoted(found[1])}.")
    return found


def first_known(labels: Sequence[str], known: Sequence[str], what: str) -> tuple[str, str]:
    """Return the first label that means one of `known`, after what it means."""
    for label in labels:
        for word in (label.strip().lower(), plain(label)):
            if word in known:
                return word, label
    if not labels:
        raise Fault(f"It has no class. In Tiled, give it one of: {', '.join(known)}.")
    return one_of(known, labels[-1], what), labels[-1]


def plain(label: str) -> str:
    """Return "spawn" for "EnemySpawnPoint2", and "forest" for "BUSH"."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", label[:MAX_NAME]).lower()
    words = " ".join(word for word in re.findall(r"[^\W\d_]+", spaced) if word not in FILLERS)
    return OUR_WORD.get(words, words)
