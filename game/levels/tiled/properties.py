"""Reads the custom properties of a map, which hold the level's settings."""

import re
from collections.abc import Iterator
from typing import Any

from game.kinds import ENEMY_KINDS
from game.level import OWN_SETTINGS
from game.levels import words
from game.levels.limits import MAX_THINGS, Fault, at_most, quoted
from game.levels.lookalikes import setting_meant
from game.levels.tiled.json_and_xml import Node

SETTINGS = ("name", "mode", "enemies", "number", "waves")
LISTS = {"enemies": ", ", "waves": ";"}
"""The settings that may be list properties, and what stands between their items in a text."""
COUNT_OF_A_KIND = re.compile(r"enem(?:y|ies)[ _.-]?([a-z]+)")


def settings_of(root: Node, layers: list[Node]) -> dict[str, str]:
    """Return the map's settings, each as the text that a string property would hold."""
    settings = {}
    misplaced = [name for layer in layers for name, _ in properties_of(layer)]
    for name, value in properties_of(root):
        if name in settings:
            raise Fault(f"The map has two properties called {quoted(name)}. Keep one.")
        if name in SETTINGS or name in OWN_SETTINGS:
            settings[name] = _as_text(name, value, LISTS.get(name))
        elif (meant := setting_meant(name[:20].strip("0123456789 _"), SETTINGS)) in LISTS:
            raise Fault(f"The property {quoted(name)} would be ignored. Call it '{meant}'.")
        elif isinstance(value, dict):
            misplaced += [member.lower() for member in value]
    if "enemies" not in settings and (counted := _counted_enemies(root)):
        settings["enemies"] = ", ".join(counted)
    for name in (*LISTS, "mode"):
        if name in misplaced and name not in settings:
            raise Fault(
                f"The property '{name}' is on a layer or inside a class, where it would be "
                "ignored. In Tiled, open Map > Map Properties, and add it there."
            )
    return settings


def _counted_enemies(root: Node) -> list[str]:
    """Return the queue that properties such as `enemy_fast: 4` ask for, with the kinds mixed."""
    spread: list[tuple[float, str]] = []
    for name, value in properties_of(root):
        word = found[1] if (found := COUNT_OF_A_KIND.fullmatch(name)) else ""
        if (kind := words.AMERICAN.get(word, word)) in ENEMY_KINDS:
            try:
                count = words.parse_count(str(value).strip())
            except Fault as fault:
                raise Fault(f"The property {quoted(name)}: {fault}") from None
            at_most(MAX_THINGS, len(spread) + count, "enemies")
            spread += [((place + 0.5) / count, kind) for place in range(count)]
    return [kind for _, kind in sorted(spread)]


def parse_waves(text: str) -> tuple[tuple[str, ...], ...]:
    """Read one wave from each line. A semicolon may stand for the end of a line."""
    waves = []
    enemies = 0
    for number, line in enumerate(re.finditer(r"[^;\s][^;\r\n]*", text), 1):
        try:
            waves.append(words.parse_enemies(line[0].strip()))
            enemies += len(waves[-1])
            at_most(MAX_THINGS, max(enemies, number), "or more enemies in the waves")
        except Fault as fault:
            raise Fault(f"Wave {number} of the property 'waves': {fault}") from None
    return tuple(waves)


def properties_of(node: Node) -> Iterator[tuple[str, Any]]:
    """Yield the name, in small letters, and the value of each custom property."""
    listed = node.get("properties", [])
    at_most(MAX_THINGS, len(listed), "properties")
    if isinstance(listed, dict):  # Tiled saved a dictionary before 1.2, and a list since.
        listed = [{"name": name, "value": value} for name, value in listed.items()]
    return ((each["name"].strip().lower(), each["value"]) for each in listed)


def _as_text(name: str, value: Any, between: str | None) -> str:
    if not isinstance(value, list | dict):
        return str(value).strip()
    if isinstance(value, dict) or not between:
        also = ", or a list of texts such as '3 basic'" if name in LISTS else ""
        raise Fault(f"The property '{name}' cannot be read. In Tiled, make it a string{also}.")
    # Each item is a property without a name. One wave may itself be a list.
    items = [each["value"] if isinstance(each, dict) else each for each in value]
    inner = LISTS["enemies"] if between == LISTS["waves"] else None
    return between.join(filter(None, (_as_text(name, item, inner) for item in items)))
