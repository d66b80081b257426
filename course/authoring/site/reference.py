"""The reference for `game/`: a page for each module, which mkdocstrings fills in."""

import ast
import re
from pathlib import Path

import game
from course.curriculum.installed import ROOT

PACKAGE_MAP = re.sub(r"`([a-z_]+)`", r"[\1](\1.md)", (game.__doc__ or "").partition("\n\n")[2])
INTRODUCTION = f"""# The game package

`game/` is what the stages are given: the data that your functions work on, and the surface that
they draw on. Most tasks need only [geometry](geometry.md), [entities](entities.md),
[world](world.md), [tiles](tiles.md) and [canvas](canvas.md).

{PACKAGE_MAP}
## The public surface

Tasks, lessons, notebooks and [mods](../mods.md) may rely on these modules, whose names stay where
they are from one release to the next. Anything else in `game/` may move.

| Module | What it is for |
| --- | --- |
"""
PUBLIC_IN_PACKAGES = (
    "defence.model",
    "desktop.offscreen",
    "desktop.parts",
    "engine.cartridge",
    "expedition.kinds",
    "levels",
    "look.actors",
    "replays.playback",
    "replays.tape",
    "versus.view",
)
EVERYDAY = ("geometry", "entities", "world", "tiles", "canvas")
UNUSED_BY_TASKS = ("browser", "editor", "screens", "storage")
"""Of these packages, the reference says only what each module is for."""
RANK_LOW = "---\nsearch:\n  boost: 0.1\n---\n\n"
"""Keeps the modules that few tasks need below the lessons in search results."""


def public_modules() -> list[str]:
    """Return the modules of the public surface, without `game.` before them."""
    return sorted([*(path.stem for path in (ROOT / "game").glob("[!_]*.py")), *PUBLIC_IN_PACKAGES])


def reference_pages() -> dict[str, str | bytes]:
    """Return the pages by their paths in the site. A subpackage's modules share one page."""
    index = INTRODUCTION
    for name in public_modules():
        path = ROOT / "game" / name.replace(".", "/")
        file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        about = ast.get_docstring(ast.parse(file.read_bytes())) or ""
        summary = about.partition("\n\n")[0].replace("\n", " ")
        index += f"| [{name}]({name.partition('.')[0]}.md) | {summary} |\n"
    packages = [path.parent for path in (ROOT / "game").glob("*/__init__.py")]
    paths = sorted([*(ROOT / "game").glob("[!_]*.py"), *packages])
    return {"game/index.md": index, **{f"game/{path.stem}.md": _page(path) for path in paths}}


def _page(path: Path) -> str:
    members = "\n      members: false" if path.stem in UNUSED_BY_TASKS else ""

    def section(module: str, level: int) -> str:
        options = f"    options:\n      heading_level: {level + 1}{members}"
        return f"{'#' * level} {module}\n\n::: {module}\n{options}\n\n"

    page = section(f"game.{path.stem}", level=1)
    for inner in sorted(path.rglob("[!_]*.py")) if path.is_dir() else []:
        page += section(".".join(inner.relative_to(ROOT).with_suffix("").parts), level=2)
    return page if path.stem in EVERYDAY else RANK_LOW + page
