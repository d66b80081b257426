"""Grade a class: from the download to a gradebook, a class page and a page for each student."""

import argparse
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from course.boxes.choosing import SANDBOXES, choose
from course.curriculum.installed import COURSE
from course.grading.classroom import Request, grade_class
from course.grading.intake.archives import is_disk_full
from course.grading.intake.layouts import LAYOUTS
from course.grading.marks.grades import points
from course.grading.out_folder import Store
from course.grading.pool import all_cores
from course.grading.reports.gradebook import describe
from course.grading.reports.report_files import Outcome
from course.grading.reports.summary import Summary
from course.grading.settings import Settings, add_settings, settings_from
from game.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        metavar="PATH",
        type=Path,
        help="a Canvas or Moodle download, or a folder or zip with a folder or zip per student",
    )
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="for the reports")
    add_settings(parser)
    parser.add_argument("--layout", choices=LAYOUTS, help="what PATH is (default: go by its names)")
    parser.add_argument(
        "--groups", metavar="FILE", type=Path, help="a CSV that says who is in which group"
    )
    parser.add_argument(
        "--gradebook", metavar="FILE", type=Path, help="your Canvas or Moodle CSV, to be filled in"
    )
    parser.add_argument("--column", metavar="TITLE", help="the gradebook's column for the scores")
    parser.add_argument(
        "--replace-marks", action="store_true", help="also over marks that you entered yourself"
    )
    one = parser.add_mutually_exclusive_group()
    one.add_argument(
        "--student", metavar="NAME", help="lay PATH over this student's work, and keep the others'"
    )
    one.add_argument("--forget", metavar="NAME", help="drop the work given with --student NAME")
    parser.add_argument(
        "--jobs", metavar="N", type=int, default=all_cores(), help="default: one for each core"
    )
    box = parser.add_mutually_exclusive_group()
    box.add_argument("--sandbox", choices=SANDBOXES, help="default: the best that there is here")
    box.add_argument(
        "--no-sandbox", action="store_true", help="run students' code with all your own rights"
    )
    parser.add_argument("--json", action="store_true", help="print results.json")


def run(args: argparse.Namespace) -> int:
    if args.jobs < 1:
        raise UserError("--jobs needs a number from 1 up.")
    if args.out.resolve() == args.path.resolve():
        raise UserError("--out needs a folder of its own, not the one with the submissions.")
    if not args.path.exists():
        raise UserError(f"There is no folder or zip called {args.path}.")
    settings_from(args, COURSE)  # A slip in these is worth knowing before a sandbox is built.
    sandbox = choose("none" if args.no_sandbox else args.sandbox)

    with Store(args.out) as store:
        last = store.get("settings") if args.student else None
        settings = settings_from(args, COURSE, last and Settings(*last))
        settings = settings._replace(sandbox=sandbox)
        request = Request(
            COURSE,
            args.path,
            settings,
            args.jobs,
            student=args.student,
            forget=args.forget,
            layout=args.layout,
            groups=args.groups,
            sheet=args.gradebook,
            column=args.column,
            replace_marks=args.replace_marks,
        )
        try:
            outcome = grade_class(request, store)
        except KeyboardInterrupt:
            print("Stopped. The same command carries on from here.", file=sys.stderr)
            raise
        except OSError as error:
            if not is_disk_full(error):
                raise
            raise UserError(
                f"The disk is full. Make room in {args.out} and in {tempfile.gettempdir()}. "
                "Then run the same command: it carries on from here."
            ) from None
    for path in store.rescued:
        print(
            f"A file with your own changes was in the way, and is now {path}. "
            "Scores that should last belong in overrides.csv.",
            file=sys.stderr,
        )
    for note in outcome.notes + outcome.changes * args.json:
        print(note, file=sys.stderr)
    if args.json:
        sys.stdout.buffer.write((args.out / "results.json").read_bytes())
    else:
        _show(outcome, args.out, bool(args.student))
    return 0


def _show(outcome: Outcome, out: Path, one_student: bool) -> None:
    if not one_student:
        print(f"Read as {LAYOUTS[outcome.intake.layout]}. If that is wrong, use --layout.")
    summary = Summary(outcome.grades)
    median = f" Median: {points(summary.median)} of {summary.max_score}." if summary.scores else ""
    print(f"Graded {len(summary.scores)} of {len(outcome.grades)} submissions.{median}")
    for line in outcome.changes:
        print(f"  {line}")
    without_score = defaultdict(list)
    for grade, flag in summary.flags:
        if flag.kind in ("not graded", "gradebook", "override"):
            without_score[flag].append(grade.label)
    for flag, labels in without_score.items():
        print(f"  {'; '.join(labels)}: {flag}")
    for sentence in outcome.intake.unplaced:
        print(f"  Not placed: {sentence}")
    if outcome.absent:
        print(f"  In the gradebook, with no submission: {'; '.join(outcome.absent)}")
    if kinds := Counter(flag.kind for _, flag in summary.flags):
        print("Needs a look: " + ", ".join(f"{kind} {count}" for kind, count in kinds.items()))
    if outcome.sheet:
        print(describe(outcome.sheet))
    print()
    for purpose, name in {
        "Class page": "index.html",
        "Scores": "grades.csv",
        "To upload": "gradebook.csv",
        "To hand back": "feedback",
        "To change a score": "overrides.csv",
    }.items():
        if (out / name).exists():
            print(f"  {purpose:<19}{out / name}")
