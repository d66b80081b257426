"""Check your code each time you save, and show one thing to do at a time."""

import argparse
import contextlib

from course.checking.supervisor import Supervisor
from course.commands import add_stage, add_work
from course.curriculum.installed import COURSE
from course.packs.adding import course_in
from course.tutor.keys import keyboard
from course.tutor.position import current_stage
from course.tutor.session import Session
from course.workspace import find_work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage(parser, default="the one that you are on", or_pack=True)
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    course = course_in(work, COURSE)
    stage = course.parse(args.stage) if args.stage else None
    with Supervisor() as supervisor, keyboard() as keys, contextlib.suppress(KeyboardInterrupt):
        if stage is None:
            current = current_stage(course, work, supervisor)
            stage = current.unit if current else course.stages[-1]
        Session(course, supervisor, work, stage).run(keys)
    return 0
