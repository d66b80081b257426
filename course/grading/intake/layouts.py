"""How Canvas and Moodle name what students hand in, and which of them made a download."""

import math
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from course.grading.intake.entries import is_packed, without_additions, without_ending
from game.errors import UserError

Layout = Literal["canvas", "moodle", "folders"]
LAYOUTS: dict[Layout, str] = {
    "canvas": "a Canvas download",
    "moodle": "a Moodle download",
    "folders": "one folder or archive per student",
}

# Those who are in no team make a default one, which has no number.
_MOODLE = re.compile(
    r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_(file|onlinetext)_?(?P<file>.*)"
)
_CANVAS = re.compile(
    r"(?P<name>.*?)(?P<late>_?(LATE|late(?<=_late)))?_?(?P<id>anon_[A-Za-z0-9]+|(?<=_)\d+)_"
    r"((?P<upload>\d+)_(?P<file>.+)|(?P<typed>(text|link)\.html))"
)
_AFTER_A_NUMBERED_NAME = re.compile(r"(?P<upload>[1-9]\d*)_(?P<file>.+)|(text|link)\.html")
SMALL = 100
"""People number their teams and lessons below this. Canvas numbers a whole school's files."""


class Upload(NamedTuple):
    """What a name in a download says."""

    name: str
    id: str
    file: str
    """What the student called the file. Empty for Moodle's folder around their files."""
    number: int = 0
    late: bool = False


def recognise(names: Collection[str], holders: Collection[str]) -> Layout:
    """Return the layout of a folder. `holders` are those of its names that hold code."""
    if any(map(_MOODLE.fullmatch, names)):
        return "moodle"
    found = uploads("canvas", names)
    owners = Counter(id for id, _ in {(one.id, one.name) for one in found.values()})
    packed = Counter((one.id, one.number) for one in found.values() if is_packed(one.file))
    sure = {
        name: one
        for name, one in found.items()
        if owners[one.id] == 1 and packed[one.id, one.number] < 2 and not _is_date(one)
    }
    # Go by the majority, because one name may fit by chance.
    if len(sure) <= len(set(holders) - set(sure)):
        return "folders"
    _refuse_to_guess({name: one for name, one in sure.items() if name in holders})
    return "canvas"


def uploads(
    layout: Layout, names: Collection[str], known_ids: Collection[str] = ()
) -> dict[str, Upload]:
    """Return what each name says, if it fits the layout. `known_ids` are from the gradebook."""
    if layout == "moodle":
        matches = filter(None, map(_MOODLE.fullmatch, names))
        return {m.string: Upload(m["name"], m["id"] or "", m["file"]) for m in matches}
    readings = {name: list(_canvas_readings(name)) for name in names if layout == "canvas"}
    clear = [found[0].number for found in readings.values() if len(found) == 1 and found[0].number]
    usual = statistics.median(clear) if clear else None
    return {name: _likeliest(found, known_ids, usual) for name, found in readings.items() if found}


def _canvas_readings(text: str) -> Iterator[Upload]:
    """A team's name may end with a number, and a file's name may start with one."""
    if not (found := _CANVAS.fullmatch(text)):
        return
    name, late, file = found["name"], bool(found["late"]), found["file"] or found["typed"]
    yield Upload(name or "anonymous", found["id"], file, int(found["upload"] or 0), late)
    rest = _AFTER_A_NUMBERED_NAME.fullmatch(file)
    if rest and found["upload"] and found["id"].isdigit() and not late:
        name = f"{name}_{found['id']}"
        yield Upload(name, found["upload"], rest["file"] or file, int(rest["upload"] or 0))


def _likeliest(readings: list[Upload], known_ids: Collection[str], usual: float | None) -> Upload:
    readings = [one for one in readings if one.id in known_ids] or readings
    first, last = readings[0], readings[-1]
    if first is last or not last.number:
        return last
    if usual:  # The files of one assignment arrive within weeks, so their numbers are near.
        return min(readings, key=lambda one: abs(math.log((one.number or 1) / usual)))
    return last if int(first.id) < SMALL <= min(first.number, last.number) else first


def _is_date(one: Upload) -> bool:
    """Such as `2026_10_01_Ivanov`, `1_10_2026_Ivanov` or `ivanov_2026_10_final`."""
    in_a_year = re.fullmatch(r"20\d\d", one.id) and 0 < one.number <= 31
    return bool(in_a_year) or one.id.startswith("0") or not any(map(str.isalpha, one.name))


def _refuse_to_guess(found: dict[str, Upload]) -> None:
    """`lab_4_1_ann.zip` and `lab_4_2_bob.zip` could be two uploads by the student with ID 4."""
    parcels: dict[str, dict[str, str]] = defaultdict(dict)
    for name, one in found.items():
        parcels[one.id][without_additions(without_ending(one.file))] = name
    merged = [list(names.values()) for names in parcels.values() if len(names) > 1]
    for first, second, *_ in merged:
        if 2 * len(merged) > len(parcels) or found[first].number < SMALL:
            raise UserError(
                f"Are {first} and {second} two students' work? Then add --layout folders. "
                "If they are one student's uploads to Canvas, add --layout canvas."
            )
