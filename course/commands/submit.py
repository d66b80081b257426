"""Make one zip of your code, to hand in."""

import argparse
from pathlib import Path

from rich.text import Text

from course.checking.remembered import results_for
from course.commands import add_work
from course.curriculum.installed import COURSE
from course.curriculum.own_files import started
from course.packs.adding import course_in
from course.packs.pack import packs_in
from course.submission import is_submission, pack
from course.tutor import views
from course.workspace import find_work, shown
from game.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    parser.add_argument(
        "--out", metavar="FILE", type=Path, help="default: submission.zip, beside the lessons"
    )


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    out: Path = (args.out or work.parent).resolve()
    out = out / "submission.zip" if out.is_dir() else out
    if out.exists() and not is_submission(out):
        raise UserError(
            f"{shown(out)} exists, and is not an earlier submission. Give another name with --out."
        )

    course = course_in(work, COURSE)
    out.write_bytes(pack(course, work))

    terminal = views.Terminal()
    terminal.show(
        views.progress(list(results_for(COURSE.stages, work))),
        views.progress(list(results_for([*started(course, work), *packs_in(course)], work))),
        Text.assemble("Hand in this file: ", (str(out), "bold cyan")),
    )
    return 0
