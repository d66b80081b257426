"""The reference for `game/`: a page for each module, which mkdocstrings fills in."""

import ast

import game
from course.resources import ROOT

PACKAGE_MAP = (game.__doc__ or "").partition("\n\n")[2]
INTRODUCTION = f"""# The game package

`game/` is what the stages are given: the data that your functions work on, and the surface that
they draw on. Most tasks need only [geometry](geometry.md), [entities](entities.md),
[world](world.md), [tiles](tiles.md) and [canvas](canvas.md).

{PACKAGE_MAP}
| Module | What it is for |
| --- | --- |
"""
EVERYDAY = ("geometry", "entities", "world", "tiles", "canvas")
RANK_LOW = "---\nsearch:\n  boost: 0.1\n---\n\n"
"""Keeps the modules that few tasks need below the lessons in search results."""


def reference_pages() -> dict[str, str | bytes]:
    """Return the pages by their paths in the site. A subpackage's modules share one page."""
    pages: dict[str, str | bytes] = {}
    index = INTRODUCTION
    for path in sorted((ROOT / "game").iterdir()):
        first = path / "__init__.py" if path.is_dir() else path
        if first.suffix != ".py" or not first.is_file() or path.name.startswith("_"):
            continue
        about = ast.get_docstring(ast.parse(first.read_bytes())) or ""
        index += (
            f"| [{path.stem}]({path.stem}.md) | {' '.join(about.split(chr(10) * 2)[0].split())} |\n"
        )
        page = f"# game.{path.stem}\n\n::: game.{path.stem}\n"
        for inner in sorted(path.rglob("[!_]*.py")) if path.is_dir() else []:
            module = ".".join(inner.relative_to(ROOT).with_suffix("").parts)
            page += f"\n## {module}\n\n::: {module}\n    options:\n      heading_level: 3\n"
        pages[f"game/{path.stem}.md"] = page if path.stem in EVERYDAY else RANK_LOW + page
    return pages | {"game/index.md": index}
