"""Where the course's own files are, in a checkout and in an installed wheel.

A wheel carries the checkers, lessons and notebooks in `course/data/`. A checkout has no such
folder, so an editable install always reads the originals.
"""

from pathlib import Path

from course.curriculum.units import Curriculum, Shelf, open_units_on, stages_on

_PACKAGE = Path(__file__).resolve().parents[1]
_DATA = _PACKAGE / "data"

ROOT = _PACKAGE.parent
"""The folder that holds the packages `course`, `game` and `solutions`."""

IN_CHECKOUT = not _DATA.is_dir()

SOLUTIONS = ROOT / "solutions"
MANIFESTS = _PACKAGE / "curriculum" / "manifests"
TEMPLATE = _PACKAGE / "template"
CHECKERS = ROOT / "tests" / "stages" if IN_CHECKOUT else _DATA / "checkers"
NOTEBOOKS = ROOT / "notebooks" if IN_CHECKOUT else _DATA / "notebooks"
LESSONS = ROOT / "lessons" if IN_CHECKOUT else _DATA / "lessons"
"""The lessons' text and pictures. For pristine code use `starters`: in a checkout, the
Python files here may hold a student's work."""

_SHELF = Shelf(MANIFESTS, SOLUTIONS, CHECKERS, LESSONS, NOTEBOOKS)
_STAGES = list(stages_on(_SHELF))
COURSE = Curriculum((*_STAGES, *open_units_on(_SHELF, _STAGES)))


def files_under(folder: Path) -> list[Path]:
    """Return the files at any depth in `folder`, relative to it, without caches or hidden files."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(
        path for path in found if not any(p.startswith((".", "__pycache__")) for p in path.parts)
    )
