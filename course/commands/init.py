"""Make a workspace for the course. Run again, it adds what is missing and overwrites nothing."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from course.curriculum.installed import COURSE, LESSONS, NOTEBOOKS, TEMPLATE
from course.curriculum.starters import LOOK_HERE_LAST, PACKAGE_FILE, starter_files
from course.stages import ALL_STAGES, FOLDERS
from course.workspace import find_work, shown
from game.errors import UserError

IGNORED = "__pycache__/\n.ipynb_checkpoints/\n.tanks/\n.venv/\nsubmission.zip\n"

WORKFLOW = Path(".github/workflows/check.yml")

Files = Iterable[tuple[Path, bytes]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", nargs="?", help="default: the workspace that you are in"
    )
    parser.add_argument(
        "--github", action="store_true", help="add a GitHub Actions workflow that checks each push"
    )
    parser.add_argument(
        "--playground", action="store_true", help="copy your stages to playground/, to experiment"
    )


def run(args: argparse.Namespace) -> int:
    home = Path(args.folder).expanduser().resolve() if args.folder else find_work().parent
    if home.exists() and not home.is_dir():
        raise UserError(f"{args.folder} is a file. Give the name of a folder, new or old.")
    is_new = not (home / "lessons").is_dir()

    added = _add(home, _course_files())
    if args.github:
        added += _add(home, [(WORKFLOW, (TEMPLATE / "check.yml").read_bytes())])
    if args.playground:
        added += _add(home, _playground(home / "lessons"))

    if is_new:
        place = shown(home)
        go_there = f'  cd "{place}"\n' if " " in place else f"  cd {place}\n"
        print(f"Your workspace is ready in {home}\n\nTo begin:\n")
        print(f"{go_there if place != '.' else ''}  tanks learn\n")
        print(f"The first lesson is lessons/{FOLDERS[1]}/README.md")
    elif added:
        for path in added[:10]:
            print(f"Added {shown(path)}")
        more = f"Added {len(added) - 10} more. " if len(added) > 10 else ""
        print(f"{more}No file of yours was changed.")
    else:
        print("Nothing is missing from this workspace.")
    return 0


def _add(home: Path, files: Files) -> list[Path]:
    """Write those of the files that are not there yet, and return them."""
    added = []
    for name, contents in files:
        path = home / name
        if not (path.exists() or path.is_symlink()):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents)
            added.append(path)
    return added


def _course_files() -> Files:
    yield Path("lessons/__init__.py"), PACKAGE_FILE.encode()
    for stage in ALL_STAGES:
        for name, text in starter_files(COURSE[stage]).items():
            yield Path("lessons", FOLDERS[stage], name), text.encode()
    for folder in FOLDERS.values():
        # Only these: in a clone, other files beside them may be a student's.
        for path in (LESSONS / folder / "README.md", *(LESSONS / folder).glob("img/*.png")):
            yield "lessons" / path.relative_to(LESSONS), path.read_bytes()
        yield Path("notebooks", f"{folder}.ipynb"), (NOTEBOOKS / f"{folder}.ipynb").read_bytes()
    for name in ("README.md", "playground/README.md"):
        yield Path(name), (TEMPLATE / name).read_bytes()
    yield Path(".gitignore"), IGNORED.encode()


def _playground(work: Path) -> Files:
    """Yield a copy of the game that `--mine` would play, up to the last stage that is started."""
    from course.checking.remembered import results_for
    from course.stages import reference

    results = list(results_for(COURSE.stages, work))
    started = [int(r.stage) for r in results if any(task.status != "todo" for task in r.tasks)]
    last = max(started, default=1)
    package_file = f'"""Experiments. Nothing here is graded."""\n{LOOK_HERE_LAST}'
    yield Path("playground/__init__.py"), package_file.encode()
    for stage in range(1, last + 1):
        source = work / FOLDERS[stage] if stage in (*started, last) else reference(stage)
        for path in source.glob("*.py"):
            yield Path("playground", FOLDERS[stage], path.name), path.read_bytes()
