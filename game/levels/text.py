"""Reads the text form of a level: `key: value` settings, and a grid of letters."""

import json
import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

from game.level import OWN_SETTINGS, Level, Mode
from game.levels import places, words
from game.levels.completing import complete
from game.levels.limits import (
    MAX_NAME,
    MAX_SIDE,
    MAX_THINGS,
    Fault,
    LevelError,
    at_most,
)
from game.levels.lines import (
    QUOTED_NAME,
    REMAKE_LETTERS,
    Line,
    LineFault,
    find_grid,
    in_our_letters,
    not_a_tile,
    split_lines,
)
from game.levels.lookalikes import looks_like_a_setting, setting_meant

SETTING = re.compile(r"([A-Za-z]+)\s*:\s*(.*)")
CLASSIC_SIDE = 26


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
    lines = list(split_lines(text))
    if lines and _is_title_with_colon(lines[0].text):
        del lines[0]
    for line in lines:
        if not_a_tile().search(line.text) and not SETTING.match(line.text):
            _refuse_if_a_setting(line)
    settings = _settings([line for line in lines if SETTING.match(line.text)])
    grid = find_grid([line for line in lines if not SETTING.match(line.text)])
    level = Level(
        name=settings.get("name", default_name),
        rows=tuple(in_our_letters(line.text) for line in grid),
        starts=settings.get("players", ()),
        spawns=settings.get("spawns", ()),
        enemies=settings.get("enemies", ()),
        number=settings.get("number", 1),
        mode=settings.get("mode", Mode.CLASSIC),
        objects=tuple(settings.get("object", ())),
        routes=tuple(settings.get("route", ())),
        waves=tuple(settings.get("wave", ())),
        settings=tuple((name, settings[name]) for name in OWN_SETTINGS if name in settings),
    )
    classic_size = len(grid) == len(grid[0].text) == CLASSIC_SIDE
    from_a_remake = any(letter in line.text for line in grid for letter in REMAKE_LETTERS)
    if classic_size and from_a_remake and level.base is None:
        level = places.painted(level, places.bottom_middle(level), "E")
    return complete(level, settings, draft)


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
    readers = READERS | {name: partial(words.parse_own_setting, name) for name in OWN_SETTINGS}
    listed = dict.fromkeys(REPEATABLE, 0)
    for line in lines:
        word, _, text = line.text.partition(":")
        try:
            key = words.one_of(list(readers), word, "a setting")
            value = readers[key](text.strip())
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


def _is_title_with_colon(text: str) -> bool:
    """Tell a title such as "Castle: part two" from a setting, even a misspelt one."""
    is_capitalised = SETTING.match(text[:MAX_SIDE]) and text[0].isupper()
    return bool(is_capitalised) and not looks_like_a_setting(text, [*READERS, *OWN_SETTINGS])


def _refuse_if_a_setting(line: Line) -> None:
    if looks_like_a_setting(line.text, [*READERS, *OWN_SETTINGS]):
        word = re.search("[A-Za-z]+", line.text[:MAX_SIDE])
        meant = word and setting_meant(word[0], [*READERS, *OWN_SETTINGS])
        example = f"{meant}: ..." if meant else "enemies: 3 basic, fast"
        raise LineFault(
            f"A setting needs a colon after its name, and one line to itself: '{example}'. "
            "If this is a title, put 'name:' before it.",
            line,
        )
