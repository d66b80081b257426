"""The words of a level file, and the short lists that are written with them."""

import re
from collections.abc import Callable, Sequence

from game.geometry import Point
from game.kinds import ENEMY_KINDS
from game.level import OBJECT_KINDS, OWN_SETTINGS, MapObject
from game.levels.limits import MAX_THINGS, Fault, at_most, quoted
from game.modes import MODES
from game.pick_ups import PICK_UPS
from game.tiles import TILE_TABLE

VERSION = 1
"""The version of the text format that this release writes, and the newest that it reads."""

AMERICAN = {"armor": "armour", "defense": "defence"}

USUAL_COUNT = 20
USUAL_MIX = (
    "basic",
    "basic",
    "fast",
    "basic",
    "power",
    "basic",
    "fast",
    "basic",
    "power",
    "armour",
)

NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]{1,30})?(?:e-[0-9]{1,3})?"
POINT = re.compile(rf"\(?\s*({NUMBER})\s*,\s*({NUMBER})\s*\)?[\s,;]*")
SQUAD = re.compile(
    r"(?:([0-9]{1,9})\s*(?:[x*]\s*)?)?([a-z]+)(?:\s*[x*]\s*([0-9]{1,9}))?[\s,;]*", re.IGNORECASE
)


def terrain_letters() -> dict[str, str]:
    """Return the letter of each kind of tile, by its name."""
    return {kind.name: letter for letter, kind in TILE_TABLE.items()}


def object_names() -> list[str]:
    """Return the name of everything that a level may place."""
    return ["player", *ENEMY_KINDS, *PICK_UPS, "exit", *OBJECT_KINDS]


def one_of(known: Sequence[str], word: str, what: str) -> str:
    """Return `word` as it is spelt in `known`, whatever its case."""
    plain = word.strip().lower()
    plain = AMERICAN.get(plain, plain)
    if plain not in known:
        raise Fault(f"{quoted(word)} is not {what}. Use one of: {', '.join(known)}.")
    return plain


def parse_mode(text: str) -> str:
    """Read the name of a mode."""
    return MODES[one_of(list(MODES), text, "a mode")].name


def parse_count(text: str) -> int:
    """Read a whole number."""
    if not re.fullmatch("[0-9]{1,9}", text):
        raise Fault(f"{quoted(text)} is not a whole number of at most nine digits.")
    return int(text)


def parse_own_setting(name: str, text: str) -> str:
    """Return the text of a setting that a cartridge has added, if that accepts it."""
    # A Tiled property may hold what one line of a text level, and so a replay, could not.
    text = " ".join(text.split())
    if "//" in text:
        raise Fault(f"'{name}' cannot hold //, which starts a comment in a text level.")
    try:
        OWN_SETTINGS[name](text)
    except ValueError as error:
        advice = f" {error}" if str(error).startswith("Use ") else ""
        raise Fault(f"{quoted(text)} is not a value that '{name}' can have.{advice}") from None
    return text


def number_between(least: int, most: int) -> Callable[[str], None]:
    """Return the check for a cartridge's setting that is a whole number."""

    def check(text: str) -> None:
        if not (re.fullmatch("[0-9]{1,9}", text) and least <= int(text) <= most):
            raise ValueError(f"Use a whole number from {least} to {most}.")

    return check


def usual_enemies(count: int = USUAL_COUNT) -> tuple[str, ...]:
    """Return the enemies of a level that does not list its own."""
    at_most(MAX_THINGS, count, "enemies")
    return tuple(USUAL_MIX[index % len(USUAL_MIX)] for index in range(count))


def parse_enemies(text: str) -> tuple[str, ...]:
    """Read a list such as `3 basic, fast, 2 armour`, or a bare number of mixed enemies."""
    if text.isdecimal():
        return usual_enemies(parse_count(text))
    kinds: list[str] = []
    for before, word, after in _items(SQUAD, text, "3 basic, fast, 2 armour"):
        count = int(before or 1) * int(after or 1)
        at_most(MAX_THINGS, len(kinds) + count, "enemies")
        kinds += [one_of(list(ENEMY_KINDS), word, "a kind of enemy")] * count
    return tuple(kinds)


def parse_points(text: str) -> tuple[Point, ...]:
    """Read a list such as `64,192 128,192`."""
    pairs = _items(POINT, text, "64,192 128,192 (x,y in pixels)")
    return tuple(Point(tidy(float(x)), tidy(float(y))) for x, y in pairs)


def parse_object(text: str) -> MapObject:
    """Read a kind and a place, such as `medkit 40,96`."""
    word, *place = text.split(maxsplit=1) or [""]
    kind = one_of(object_names(), word, "a kind of object")
    points = parse_points("".join(place))
    if len(points) != 1:
        raise Fault(f"An object has one place. Write it like this: {kind} 40,96.")
    return MapObject(kind, *points[0])


def tidy(number: float) -> float:
    """Return 8 for 8.0, so that a position looks the same whichever file it came from."""
    return int(number) if number == int(number) else number


def show_point(point: Point) -> str:
    """Write a position as `parse_points` reads it."""
    return f"{tidy(point.x)},{tidy(point.y)}"


def _items(pattern: re.Pattern[str], text: str, example: str) -> list[tuple[str, ...]]:
    """Return the groups of each match of `pattern`. The matches must make up all of `text`."""
    items: list[tuple[str, ...]] = []
    position = len(text) if text.lower() == "none" else 0
    while position < len(text):
        match = pattern.match(text, position)
        if match is None:
            raise Fault(f"{quoted(text[position:])} cannot be read. Write it like this: {example}.")
        items.append(match.groups(""))
        at_most(MAX_THINGS, len(items), "or more items in the list")
        position = match.end()
    return items
