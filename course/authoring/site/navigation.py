"""The site's menu, made from the pages that there are."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import Any

from course.authoring.site.lessons import lesson_title
from course.curriculum import Curriculum, Unit

Menu = dict[str, "list[str | Menu]"]

# A page goes to the first pattern that it matches, and so a new one needs no line here.
MENU: Menu = {
    "Home": ["index.md"],
    "Learn": [
        "start.md",
        {"Lessons": ["lessons/stage*"]},
        {"Workshops": ["lessons/w[0-9]*"]},
        {"Projects": ["lessons/*"]},
        {"Notebooks": ["notebooks/*"]},
        "pack.md",
        "cheat-sheet.md",
        "glossary.md",
    ],
    "Play": [
        *("play.md", "playing.md", "arena.md", "editor.md", "levels.md", "mods.md"),
        "stored-data.md",
    ],
    "Teach": [
        *(f"teaching/{page}.md" for page in ("index", "plans", "stages", "assessment", "grading")),
        "teaching/term.md",
        "teaching/sandbox.md",
        "teaching/*",
    ],
    "Contribute": [
        *(f"contributing/{page}.md" for page in ("index", "lessons", "checkers")),
        "contributing/*",
    ],
    "Reference": [
        "commands.md",
        "speed.md",
        {"The game package": ["game/index.md", "game/*"]},
        "*",
    ],
}


def navigation(paths: Iterable[str], course: Curriculum) -> list[Any]:
    """Return the `nav` of mkdocs.yml for these files. An empty section is left out."""
    places = {unit: place for place, unit in enumerate(course)}

    def order(path: str) -> tuple[int, str]:
        unit = _unit_of(path, course)
        return places[unit] if unit else -1, path

    return _sections(MENU, sorted((p for p in paths if p.endswith(".md")), key=order), course)


def _sections(menu: Menu, unplaced: list[str], course: Curriculum) -> list[Any]:
    sections = []
    for title, entries in menu.items():
        items = []
        for entry in entries:
            if isinstance(entry, dict):
                items += _sections(entry, unplaced, course)
                continue
            for path in [path for path in unplaced if fnmatchcase(path, entry)]:
                unplaced.remove(path)
                items.append(_item(path, course))
        if items:
            sections.append({title: items})
    return sections


def _unit_of(path: str, course: Curriculum) -> Unit | None:
    place = PurePosixPath(path)
    folder = {"lessons": place.parent.name, "notebooks": place.stem}.get(place.parts[0], "")
    return course.in_folder(folder)


def _item(path: str, course: Curriculum) -> str | dict[str, str]:
    place = PurePosixPath(path)
    if unit := _unit_of(path, course):
        number = f"{unit.key}. " if unit in course.stages else ""
        return {number + lesson_title(unit): path}
    if place.parent.name == "game":
        return {"Overview" if place.stem == "index" else place.stem: path}
    return path
