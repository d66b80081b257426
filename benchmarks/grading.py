"""How long `tanks grade` takes on a generated class, beside running pytest once per student.

    python -m benchmarks.grading [--students 40] [--stages 4]
    python -m benchmarks.grading --students 300 --stages 1-13 --no-pytest

No two submissions have a file of tasks in common, so nothing is answered
from an earlier result. Exits with 1 if a target is missed or the boxes disagree about a score.
"""

import argparse
import ast
import json
import sys
import tempfile
import zipfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from benchmarks.running import Finished, python, watch
from benchmarks.tables import Target, judge, print_head, print_row
from course.boxes.choosing import SANDBOXES, Sandbox, choose, why_not
from course.curriculum import Unit
from course.curriculum.installed import CHECKERS, COURSE, ROOT
from course.curriculum.source import replace_body

TARGETS = {"native": 0.5, "wasm": 1.0}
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


def time_grader(home: Path, stages: str, sandbox: Sandbox, weigh: bool) -> Finished:
    """Grade the class afresh. Weighing all of its processes' memory takes time too."""
    choose(sandbox)  # The wasm box is built only once in a teacher's life.
    words = ["grade", home / "class", "--out", home / sandbox, "--stages", stages]
    return watch(python("course", *words, "--sandbox", sandbox), whole_family=weigh)


def time_pytest(stages: str) -> float:
    """Return the seconds that pytest takes at its fastest: on the reference, with no sandbox."""
    # Whatever other plugins are installed would only slow it down.
    plugins = ["--disable-plugin-autoload", "-pcourse.checking.plugin", "-pno:cacheprovider"]
    return watch(python("pytest", "-q", *plugins, CHECKERS, "--stage", stages)).seconds


def scores_in(out: Path) -> list[float]:
    """Return each student's score."""
    return [one["score"] for one in json.loads((out / "results.json").read_bytes())["students"]]


def main() -> int:
    """Print the times and the ratios."""
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--students", type=int, default=40)
    parser.add_argument("--stages", default="4")
    parser.add_argument("--sandbox", choices=SANDBOXES, help="default: each that there is")
    parser.add_argument("--no-pytest", action="store_true", help="give memory, and no ratio")
    args = parser.parse_args()
    boxes = [args.sandbox] if args.sandbox else [box for box in SANDBOXES if not why_not(box)]

    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary)
        write_class(home / "class", args.students, COURSE.parse_list(args.stages))
        runs = {box: time_grader(home, args.stages, box, args.no_pytest) for box in boxes}
        if any(scores_in(home / box) != scores_in(home / boxes[0]) for box in boxes):
            sys.exit("The boxes disagree about a score.")

    heading = f"{args.students} students, stages {args.stages}"
    print_head(heading, "Seconds", *["Peak memory"] * args.no_pytest)
    for box, run in runs.items():
        memory = [f"{run.peak_mib:.0f} MiB"] * args.no_pytest
        print_row(f"`tanks grade`, {box}", f"{run.seconds:.2f}", *memory)
    if args.no_pytest:
        return 0
    plain = sum(time_pytest(args.stages) for _ in range(args.students))
    print_row("Plain pytest, once for each", f"{plain:.2f}")
    targets = [Target(f"{box} ÷ pytest", runs[box].seconds / plain, TARGETS[box]) for box in boxes]
    return int(not judge(targets))


if __name__ == "__main__":
    sys.exit(main())
