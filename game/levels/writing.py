"""Writes a level in the standard text form, which `parse_level` reads back unchanged."""

import json
from collections.abc import Iterable
from itertools import groupby

from game.geometry import Point
from game.level import Level, Mode
from game.levels.words import VERSION, show_point
from game.modes import MODES


def format_level(level: Level) -> str:
    """Return the text of a level file that holds everything in `level`."""
    queue = MODES[level.mode].has_queue
    lines = [f"version: {VERSION}", f"name: {_name(level.name)}"]
    if level.mode != Mode.CLASSIC:
        lines.append(f"mode: {level.mode}")
    if level.number != 1:
        lines.append(f"number: {level.number}")
    lines.append(f"players: {_points(level.starts)}")
    if queue or level.spawns:
        lines.append(f"spawns: {_points(level.spawns)}")
    if queue or level.enemies:
        lines.append(f"enemies: {_enemies(level.enemies)}")
    lines += [f"{name}: {text}" for name, text in level.settings]
    lines += [f"object: {kind} {show_point(Point(x, y))}" for kind, x, y in level.objects]
    lines += [f"route: {_points(route)}" for route in level.routes]
    lines += [f"wave: {_enemies(wave)}" for wave in level.waves]
    return "\n".join([*lines, "", *level.rows, ""])


def _name(name: str) -> str:
    """Put a name in quotes if it would not survive as bare text."""
    bare = name.isprintable() and name == name.strip() and "//" not in name and '"' not in name
    return name if name and bare else json.dumps(name, ensure_ascii=not name.isprintable())


def _points(points: Iterable[Point]) -> str:
    return " ".join(map(show_point, points)) or "none"


def _enemies(kinds: Iterable[str]) -> str:
    runs = [(kind, len(list(run))) for kind, run in groupby(kinds)]
    return ", ".join(kind if count == 1 else f"{count} {kind}" for kind, count in runs) or "none"
