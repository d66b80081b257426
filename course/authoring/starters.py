"""Write the starters into `lessons/`: `python -m course.authoring.starters [STAGE] [--check]`."""

import argparse
import sys

from course.curriculum.installed import COURSE, LESSONS
from course.curriculum.starters import PACKAGE_FILE, starter_files
from course.workspace import back_up


def main() -> int:
    """Write the starters into `lessons/`, or with `--check` list those that are stale."""
    parser = argparse.ArgumentParser(
        prog="python -m course.authoring.starters", description=main.__doc__
    )
    parser.add_argument("stage", nargs="?", type=COURSE.parse)
    parser.add_argument("--check", action="store_true", help="change nothing; exit 1 if stale")
    args = parser.parse_args()

    wanted: dict[str, str | None] = {"__init__.py": PACKAGE_FILE}
    for unit in [args.stage] if args.stage else COURSE:
        folder = unit.folder
        wanted |= {f"{folder}/{path.name}": None for path in (LESSONS / folder).glob("*.py")}
        wanted |= {f"{folder}/{name}": text for name, text in starter_files(unit).items()}

    stale = False
    for name, text in wanted.items():
        path = LESSONS / name
        if path.is_file() and path.read_text(encoding="utf-8") == text:
            continue
        stale = True
        if args.check:
            print(f"lessons/{name} is stale. Run: python -m course.authoring.starters")
            continue
        if path.is_file():
            back_up(LESSONS, [path])  # In a clone, this may be a student's work.
            path.unlink()
        if text is not None:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{'removed' if text is None else 'wrote'} lessons/{name}")
    return int(stale and args.check)


if __name__ == "__main__":
    sys.exit(main())
