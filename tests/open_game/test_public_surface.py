"""Workspaces and mods import these names, so `public_surface.txt` may grow but never shrink."""

import re
from importlib import import_module
from pathlib import Path

from course.authoring.site.reference import public_modules, reference_pages

ROOT = Path(__file__).parents[2]
LINES = Path(__file__).with_name("public_surface.txt").read_text(encoding="utf-8").splitlines()
PINNED = {module: names.split() for module, names in (line.split(": ") for line in LINES)}


def test_every_name_is_where_it_was():
    for module, names in PINNED.items():
        assert set(names) <= set(vars(import_module(f"game.{module}"))), module


def test_the_site_lists_just_these_modules():
    assert public_modules() == sorted(PINNED)
    page = reference_pages()["game/index.md"]
    assert all(f"| [{module}](" in page for module in PINNED)


def test_students_are_shown_no_other_module():
    patterns = ("solutions/*/*.py", "lessons/*/README.md", "notebooks/*.ipynb", "docs/mods/*.py")
    for path in (path for pattern in patterns for path in ROOT.glob(pattern)):
        if path.name not in ("wiring.py", "__main__.py"):
            imported = re.findall(r"from game\.([\w.]+) import", path.read_text(encoding="utf-8"))
            assert set(imported) <= set(PINNED), path
