"""Check your code each time you save, and show one thing to do at a time."""

import argparse
import contextlib

from course.checking.supervisor import Supervisor
from course.commands import add_stage, add_work
from course.curriculum.installed import COURSE
from course.tutor.keys import keyboard
from course.tutor.position import current_stage
from course.tutor.session import Session
from course.workspace import find_work


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage(parser, default="the one that you are on")
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    with Supervisor() as supervisor, keyboard() as keys, contextlib.suppress(KeyboardInterrupt):
        stage = args.stage
        if stage is None:
            current = current_stage(COURSE, work, supervisor)
            stage = current.unit if current else COURSE.stages[-1]
        Session(COURSE, supervisor, work, stage).run(keys)
    return 0
