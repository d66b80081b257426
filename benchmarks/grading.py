"""How long `tanks grade` takes on a generated class, beside running pytest once per student.

    python -m benchmarks.grading [--students 40] [--stages 4]
    python -m benchmarks.grading --students 300 --stages 1-13 --no-pytest

The sandbox is on, and no two submissions have a file of tasks in common, so nothing is answered
from an earlier result. Exits with 1 if the target is missed or the two disagree about a score.
"""

import argparse
import ast
import json
import re
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.running import python, watch
from benchmarks.tables import Target, judge, print_head, print_row
from course.curriculum import Unit
from course.curriculum.installed import CHECKERS, COURSE, ROOT
from course.curriculum.source import replace_body

TARGET = 0.25
WRONG_SHARE = 0.1


@cache
def answer_bank(stage: Unit) -> dict[tuple[str, str], list[str]]:
    """Return the bodies in tests/answers, by `right` or `wrong` and by task."""
    source = (ROOT / "tests" / "answers" / f"{stage.folder}.py").read_text(encoding="utf-8")
    bank = defaultdict(list)
    for node in ast.parse(source).body:
        match node:
            case ast.FunctionDef(
                decorator_list=[ast.Call(func=ast.Name(id=kind), args=[ast.Constant(str(task))])]
            ):
                bank[kind, task].append("\n".join(map(ast.unparse, node.body)))
    return bank


def generate_work(number: int, stages: list[Unit]) -> dict[str, str]:
    """Return one student's files: a mixture of the reference, other right answers and mistakes."""
    rng = Random(number)
    files: dict[str, str] = {}
    for stage in stages:
        texts = {p.name: p.read_text(encoding="utf-8") for p in stage.reference.glob("*.py")}
        for task in stage.tasks:
            kind = "wrong" if rng.random() < WRONG_SHARE else "right"
            bodies = [*answer_bank(stage)[kind, task.name], *[""] * (kind == "right")]
            if body := rng.choice(bodies):
                texts[task.file] = replace_body(
                    texts[task.file], task.name, f"_ = {number}\n{body}"
                )
            texts[task.file] += f"# Student {number}\n"
        files |= {f"lessons/{stage.folder}/{name}": text for name, text in texts.items()}
    return files


def write_class(folder: Path, students: int, stages: list[Unit]) -> None:
    """Write a zip for each student, as `tanks submit` does."""
    folder.mkdir()
    for number in range(students):
        with zipfile.ZipFile(folder / f"s{number:04}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for name, text in generate_work(number, stages).items():
                archive.writestr(name, text)


def time_grader(home: Path, stages: str) -> tuple[float, float]:
    """Return the seconds that it takes, and the most MiB that its main process has."""
    words = ["grade", home / "class", "--out", home / "out", "--stages", stages]
    run = watch(python("course", *words))
    return run.seconds, run.peak_mib


def time_pytest(*words: str | Path) -> tuple[float, int]:
    """Return the seconds that one run of the checkers takes, and the points that it gives."""
    start = time.perf_counter()
    # Whatever other plugins are installed would only slow pytest down.
    plugins = [
        "--disable-plugin-autoload",
        "-p",
        "course.checking.plugin",
        "-p",
        "no:cacheprovider",
    ]
    command = [sys.executable, "-m", "pytest", "-q", *plugins, CHECKERS, *words]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, check=False).stdout
    return time.perf_counter() - start, int(re.findall(rb"Total: (\d+)/", printed)[-1])


def main() -> int:
    """Print the times and the ratios."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--students", type=int, default=40)
    parser.add_argument("--stages", default="4")
    parser.add_argument("--no-pytest", action="store_true", help="time only tanks grade")
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary)
        write_class(home / "class", args.students, COURSE.parse_list(args.stages))
        ours, peak = time_grader(home, args.stages)
        print_head(f"{args.students} students, stages {args.stages}", "Seconds", "Peak memory")
        print_row("`tanks grade`", f"{ours:.2f}", f"{peak:.0f} MiB")
        if args.no_pytest:
            return 0
        on_work = in_process = 0.0
        for student in json.loads((home / "out" / "results.json").read_bytes())["students"]:
            work = home / student["student"]
            with zipfile.ZipFile(home / "class" / f"{work.name}.zip") as archive:
                archive.extractall(work)
            seconds, score = time_pytest("--stage", args.stages, "--work", work)
            if score != student["score"]:
                sys.exit(f"{work.name}: pytest gives {score}, tanks grade {student['score']}")
            on_work += seconds
            in_process += time_pytest("--stage", args.stages)[0]

    # With --work, pytest starts a second process to hold the limits. Without, it is at its fastest.
    print_row("`pytest --work`, once for each", f"{on_work:.2f}", "")
    print_row("`pytest` on the reference, once for each", f"{in_process:.2f}", "")
    ratio = ours / min(on_work, in_process)
    return int(not judge([Target("`tanks grade` ÷ the quicker pytest", ratio, TARGET)]))


if __name__ == "__main__":
    sys.exit(main())
