"""Grade a class: from the download to a gradebook, a class page and a page for each student."""

import argparse
import sys
import tempfile
from pathlib import Path

from course.boxes.choosing import NEEDS_PYGAME, SANDBOXES, choose
from course.commands import add_encoding, add_gradebook
from course.curriculum import Curriculum
from course.curriculum.installed import COURSE
from course.grading.classroom import Request, grade_class
from course.grading.intake.archives import is_disk_full
from course.grading.intake.class_file import Assignment, class_file_for
from course.grading.intake.layouts import LAYOUTS
from course.grading.out_folder import RESCUED, Store
from course.grading.pool import all_cores
from course.grading.reports.report_files import subtitle
from course.grading.reports.terminal import show_files, show_outcome
from course.grading.settings import Settings, add_settings, settings_from
from course.packs.pack import with_packs
from game.errors import UserError

FILES = {
    "Class page": "index.html",
    "Scores": "grades.csv",
    "To upload": "gradebook.csv",
    "To hand back": "feedback.zip",
    "Students' pages": "feedback",
    "Oral sheets": "oral.html",
    "Marks by hand": "overrides.csv",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        metavar="PATH",
        type=Path,
        nargs="?",
        help="a Canvas or Moodle download, or a folder or zip with a folder or zip per student "
        "(default: the work of the last run)",
    )
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="for the reports")
    add_settings(parser)
    parser.add_argument("--layout", choices=LAYOUTS, help="what PATH is (default: go by its names)")
    add_encoding(parser)
    add_gradebook(parser)
    parser.add_argument(
        "--oral", action="store_true", help="write questions on each one's own code"
    )
    parser.add_argument(
        "--play", action="store_true", help="then play students' mods, safely, in your browser"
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
    _refuse_slips(args)
    packs = args.pack or _packs_of_last_run(args)
    class_file = class_file_for(args.out, with_packs(COURSE, packs))
    course = class_file.course
    assignment = class_file.assignment(args.out.resolve().name)
    settings = _settings(args, course, assignment)  # Know of a slip before a sandbox is built.
    if not (args.path or args.out.exists()) and settings.stages:
        raise UserError(f"{args.out} has no class yet, so give the download.")
    if args.oral and not settings.stages:
        raise UserError("--oral asks about code, so use it with an assignment that has stages.")
    sandbox = choose("none" if args.no_sandbox or not settings.stages else args.sandbox)

    with Store(args.out) as store:
        last = store.get("settings") if args.student or not args.path else None
        settings = _settings(args, course, assignment, last and Settings(*last))
        settings = settings._replace(sandbox=sandbox)
        left_out = [NEEDS_PYGAME.format(unit.label) for unit in settings.left_out(course)]
        if left_out and not settings.max_score(course):
            raise UserError(" ".join(["There is nothing to grade.", *left_out]))
        store.put("packs", [str(path.resolve()) for path in packs])
        request = Request(
            course,
            args.path,
            settings,
            args.jobs,
            assignment,
            class_file.students,
            student=args.student,
            forget=args.forget,
            layout=args.layout,
            encoding=args.encoding,
            sheet=args.gradebook,
            column=args.column,
            replace_marks=args.replace_marks,
            oral=args.oral,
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
            RESCUED.format(path),
            "Enter marks that should last on the class page, or in overrides.csv.",
            file=sys.stderr,
        )
    for note in left_out + outcome.notes + (outcome.changes if args.json else []):
        print(note, file=sys.stderr)
    if args.json:
        sys.stdout.buffer.write((args.out / "results.json").read_bytes())
    else:
        if class_file.path:
            which = f", for {assignment.name}" if assignment.name else ""
            print(f"Following {class_file.path}{which}.")
        if args.path and not args.student:
            print(f"Read as {LAYOUTS[outcome.intake.layout]}. If that is wrong, use --layout.")
        show_outcome(outcome)
        show_files(args.out, FILES)
    if args.play:
        from course.grading.trying_mods import play_mods  # Only this needs the web player.

        play_mods(outcome.grades, subtitle(assignment.name, settings))
    return 0


def _refuse_slips(args: argparse.Namespace) -> None:
    if args.jobs < 1:
        raise UserError("--jobs needs a number from 1 up.")
    if not args.path and (args.student or args.forget):
        raise UserError("--student needs the work, and --forget the class's download, as PATH.")
    if args.path and args.out.resolve() == args.path.resolve():
        raise UserError("--out needs a folder of its own, not the one with the submissions.")
    if args.path and not args.path.exists():
        raise UserError(f"There is no folder or zip called {args.path}.")


def _packs_of_last_run(args: argparse.Namespace) -> list[Path]:
    """An appeal, or a run without PATH, has the last run's settings."""
    if (args.path and not args.student) or not args.out.is_dir():
        return []
    with Store(args.out) as store:
        return [Path(path) for path in store.get("packs") or () if Path(path).is_dir()]


def _settings(
    args: argparse.Namespace,
    course: Curriculum,
    assignment: Assignment,
    last: Settings | None = None,
) -> Settings:
    """The class file outranks the last run, and the command may not contradict it."""
    usual = last or Settings([stage.key for stage in course.stages])
    stages = usual.stages if assignment.stages is None else assignment.stages
    seed = usual.seed if assignment.seed is None else assignment.seed
    skips = usual.skip_desktop if assignment.skip_desktop is None else assignment.skip_desktop
    usual = Settings(stages, seed, skips)
    settings = settings_from(args, course, usual) if stages or args.stages or args.pack else usual
    has_other_stages = assignment.stages not in (None, settings.stages)
    if has_other_stages or assignment.seed not in (None, settings.seed):
        raise UserError(
            f"The class file gives {assignment.name} other stages or another seed. "
            "Change them there, and leave out --stages and --seed."
        )
    return settings
