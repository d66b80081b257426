"""Reads the text form of a level: `key: value` settings, and a grid of letters."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import Any, NamedTuple

from game.level import Level, Mode
from game.levels import places, words
from game.levels.completing import complete
from game.levels.limits import (
    MAX_FILE_BYTES,
    MAX_NAME,
    MAX_SIDE,
    MAX_THINGS,
    Fault,
    LevelError,
    at_most,
    check_size,
    quoted,
)

OUR_LETTERS = "".join(words.TERRAIN.values())
REMAKE_LETTERS = "#@~%-"
"""Brick, steel, water, forest and ice, as other remakes write them."""
TO_OURS = str.maketrans(REMAKE_LETTERS + OUR_LETTERS.lower(), "BSWFI" + OUR_LETTERS)
NOT_A_TILE = re.compile(f"[^{re.escape(OUR_LETTERS + OUR_LETTERS.lower() + REMAKE_LETTERS)}]")
SETTING = re.compile(r"([A-Za-z]+)\s*:\s*(.*)")
QUOTED_NAME = re.compile(r'\s*name\s*:\s*"(?:[^"\\]|\\.)*+"', re.IGNORECASE)
CLASSIC_SIDE = 26
MAX_LINES = 10 * MAX_THINGS


class Line(NamedTuple):
    """A line of the file without its comment and its spaces, and where it stood."""

    number: int
    indent: int
    text: str


class LineFault(Fault):
    """A fault at one place in the file."""

    def __init__(self, message: str, line: Line, index: int | None = None) -> None:
        super().__init__(message)
        column = "" if index is None else f", column {line.indent + index + 1}"
        self.place = f"line {line.number}{column}"


def parse_level(text: str, source: str = "level", *, draft: bool = False) -> Level:
    """Return the level that `text` describes. `source` is the file's name, for messages.

    With `draft`, a level that is well written but not yet fit to play is accepted too.
    """
    try:
        return _parse(text, PurePath(source).stem[:MAX_NAME], draft)
    except LineFault as fault:
        raise LevelError(f"{source}, {fault.place}: {fault}") from None
    except Fault as fault:
        raise LevelError(f"{source}: {fault}") from None


def _parse(text: str, default_name: str, draft: bool) -> Level:
    lines = list(_lines(text))
    settings = _settings([line for line in lines if SETTING.match(line.text)])
    grid = _grid([line for line in lines if not SETTING.match(line.text)])
    level = Level(
        name=settings.get("name", default_name),
        rows=tuple(line.text.translate(TO_OURS) for line in grid),
        starts=settings.get("players", ()),
        spawns=settings.get("spawns", ()),
        enemies=settings.get("enemies", ()),
        number=settings.get("number", 1),
        mode=settings.get("mode", Mode.CLASSIC),
        objects=tuple(settings.get("object", ())),
        routes=tuple(settings.get("route", ())),
        waves=tuple(settings.get("wave", ())),
    )
    classic_size = len(grid) == len(grid[0].text) == CLASSIC_SIDE
    from_a_remake = any(letter in line.text for line in grid for letter in REMAKE_LETTERS)
    if classic_size and from_a_remake and level.base is None:
        level = places.painted(level, places.bottom_middle(level), "E")
    return complete(level, settings, draft)


def _lines(text: str) -> Iterator[Line]:
    at_most(MAX_FILE_BYTES, len(text), "characters")
    at_most(MAX_LINES, max(text.count("\n"), text.count("\r")), "lines")
    for number, whole in enumerate(re.split("\r\n|\r|\n", text.removeprefix("\ufeff")), 1):
        name = QUOTED_NAME.match(whole)  # Between its quotes, a name may hold "//".
        comment = whole.find("//", name.end() if name else 0)
        kept = whole if comment < 0 else whole[:comment]
        if kept.strip():
            yield Line(number, len(kept) - len(kept.lstrip()), kept.strip())


def _parse_name(text: str) -> str:
    if not QUOTED_NAME.fullmatch(f"name: {text}"):
        return text
    try:
        return str(json.loads(text))
    except ValueError:
        raise Fault("Inside quotes, write a backslash twice.") from None


def _parse_version(text: str) -> int:
    version = words.parse_count(text)
    if version > words.VERSION:
        raise Fault(f"This is a level of version {version}. Update Tanchiki to open it.")
    return version


READERS: dict[str, Callable[[str], object]] = {
    "name": _parse_name,
    "enemies": words.parse_enemies,
    "players": words.parse_points,
    "spawns": words.parse_points,
    "number": words.parse_count,
    "mode": words.parse_mode,
    "object": words.parse_object,
    "route": words.parse_points,
    "wave": words.parse_enemies,
    "version": _parse_version,
}
REPEATABLE = ("object", "route", "wave")


def _settings(lines: list[Line]) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    listed = dict.fromkeys(REPEATABLE, 0)
    for line in lines:
        word, _, text = line.text.partition(":")
        try:
            key = words.one_of(list(READERS), word, "a setting")
            value = READERS[key](text.strip())
            if key in REPEATABLE:
                settings.setdefault(key, []).append(value)
                listed[key] += len(value) if type(value) is tuple else 1
                at_most(MAX_THINGS, listed[key], f"items in the '{key}' lines so far")
            elif key in settings:
                raise Fault(f"'{key}' is set twice. Keep one of the two lines.")
            else:
                settings[key] = value
        except Fault as fault:
            raise LineFault(str(fault), line) from None
    return settings


def _grid(lines: list[Line]) -> list[Line]:
    """Return the lines that are rows of tiles, having checked every letter and length."""
    if not lines:
        raise Fault(f"There is no grid. A level needs rows of the letters {OUR_LETTERS}")
    lengths = [len(line.text) for line in lines]
    width = sorted(lengths)[len(lengths) // 2]  # The middle one, so that the odd row is blamed.
    first = next((i for i, line in enumerate(lines) if not _is_title(line.text, width)), 0)
    grid = lines[first:]
    for line in grid:
        if stray := NOT_A_TILE.search(line.text):
            legend = ", ".join(f"{letter} {name}" for name, letter in words.TERRAIN.items())
            raise LineFault(f"{quoted(stray[0])} is not a tile. Use {legend}.", line, stray.start())
    for line in grid:
        if len(line.text) != width:
            message = f"This row has {len(line.text)} tiles, but others have {width}."
            if line is grid[0]:
                message += " If it is a title, put 'name:' before it."
            raise LineFault(message, line, min(width, len(line.text)))
    check_size(width, len(grid))
    return grid


def _is_title(text: str, width: int) -> bool:
    """Tell a title from a first row with a slip in it, which must not be dropped in silence."""
    if len(text) > MAX_SIDE:
        return False
    strays = len(NOT_A_TILE.findall(text))
    mostly_tiles = strays * 4 <= len(text) or text.count(".") * 2 > len(text)
    if len(text) == width and " " not in text:
        return False
    return strays > 0 and not (mostly_tiles and len(text) * 2 > width)
