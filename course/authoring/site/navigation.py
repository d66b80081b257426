"""The site's menu, made from the pages that there are."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from typing import Any

from course.authoring.site.lessons import lesson_title
from course.curriculum.installed import COURSE

Menu = dict[str, "list[str | Menu]"]

# A page goes to the first pattern that it matches, and so a new one needs no line here.
MENU: Menu = {
    "Home": ["index.md"],
    "Learn": [
        "start.md",
        {"Lessons": ["lessons/*"]},
        {"Notebooks": ["notebooks/*"]},
        "glossary.md",
    ],
    "Play": ["play.md", "playing.md", "editor.md", "levels.md", "mods.md", "stored-data.md"],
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


def navigation(paths: Iterable[str]) -> list[Any]:
    """Return the `nav` of mkdocs.yml for these files. An empty section is left out."""
    return _sections(MENU, sorted(path for path in paths if path.endswith(".md")))


def _sections(menu: Menu, unplaced: list[str]) -> list[Any]:
    sections = []
    for title, entries in menu.items():
        items = []
        for entry in entries:
            if isinstance(entry, dict):
                items += _sections(entry, unplaced)
                continue
            for path in [path for path in unplaced if fnmatchcase(path, entry)]:
                unplaced.remove(path)
                items.append(_item(path))
        if items:
            sections.append({title: items})
    return sections


def _item(path: str) -> str | dict[str, str]:
    place = PurePosixPath(path)
    if unit := COURSE.in_folder(place.parent.name) or COURSE.in_folder(place.stem):
        stage = unit.key
        return {f"{stage}. {lesson_title(stage)}": path}
    if place.parent.name == "game":
        return {"Overview" if place.stem == "index" else place.stem: path}
    return path
