"""The files that the course puts in a workspace, by their paths in it."""

from collections.abc import Iterator

from course.curriculum import Curriculum, Unit
from course.curriculum.installed import TEMPLATE
from course.curriculum.starters import LOOK_HERE_LAST, PACKAGE_FILE, starter_files

IGNORED = "__pycache__/\n.ipynb_checkpoints/\n.tanks/\n.venv/\n.vscode/\nsubmission.zip\n*.pyz\n"

WORKFLOW = ".github/workflows/check.yml"

Files = dict[str, bytes]


def workspace_files(course: Curriculum) -> Files:
    """Return what every workspace has."""
    files = {"lessons/__init__.py": PACKAGE_FILE.encode(), ".gitignore": IGNORED.encode()}
    for unit in course:
        files.update(_of_unit(unit))
    for name in ("README.md", "CHEATSHEET.md", "playground/README.md"):
        files[name] = (TEMPLATE / name).read_bytes()
    return files


def optional_files() -> Files:
    """Return what a workspace has only if its owner asked for it."""
    package_file = f'"""Experiments. Nothing here is graded."""\n{LOOK_HERE_LAST}'
    return {
        WORKFLOW: (TEMPLATE / "check.yml").read_bytes(),
        "playground/__init__.py": package_file.encode(),
    }


def _of_unit(unit: Unit) -> Iterator[tuple[str, bytes]]:
    for name, text in starter_files(unit).items():
        yield f"lessons/{unit.folder}/{name}", text.encode()
    # Only these: in a clone, other files beside them may be a student's.
    for path in (unit.lesson, *sorted(unit.lesson.parent.glob("img/*.png"))):
        name = path.relative_to(unit.lesson.parent).as_posix()
        yield f"lessons/{unit.folder}/{name}", path.read_bytes()
    if unit.notebook.is_file():
        yield f"notebooks/{unit.notebook.name}", unit.notebook.read_bytes()
