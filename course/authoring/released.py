"""Record the files that an earlier release gave, so that `tanks init` can bring them up to date."""

import argparse
import json
from pathlib import Path

from course.curriculum.installed import COURSE
from course.runner.compiling import decode
from course.upgrading.fingerprints import RELEASES, fingerprint, line_prints


def main() -> None:
    """Write the fingerprints of a fresh workspace to `releases/`."""
    parser = argparse.ArgumentParser(
        prog="python -m course.authoring.released", description=__doc__
    )
    parser.add_argument("version", help="such as 1.0.0")
    parser.add_argument(
        "workspace", type=Path, help="made by that release's `tanks init --github --playground`"
    )
    parser.add_argument(
        "--rewritten",
        action="append",
        default=[],
        metavar="PATTERN",
        help="files such as wiring.py, whose changed copies need more than mended imports",
    )
    args = parser.parse_args()

    task_files = {
        f"lessons/{unit.folder}/{task.file}" for unit in COURSE.stages for task in unit.tasks
    }
    files, rewritten = {}, {}
    for path in sorted(path for path in args.workspace.rglob("*") if path.is_file()):
        name = path.relative_to(args.workspace).as_posix()
        if not (name in task_files or name.startswith((".tanks/", "playground/stage"))):
            files[name] = fingerprint(name, path.read_bytes())
            if any(map(path.match, args.rewritten)):
                rewritten[name] = " ".join(line_prints(decode(path.read_bytes())))
    text = json.dumps({"files": files, "rewritten": rewritten}, indent=1) + "\n"
    (RELEASES / f"{args.version}.json").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
