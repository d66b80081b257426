"""Run a task's failing case again, and stop on its first line."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType

from course.checking.debugging import OwnCodeDebugger, debug
from course.commands import add_work
from course.curriculum import Unit
from course.curriculum.installed import COURSE
from course.packs.adding import course_in
from course.tutor import views
from course.tutor.naming import task_meant
from course.workspace import find_work
from game.errors import UserError

KEYS = """\
Your code is paused, at the line with the arrow. Type one of these, then Enter:
  n        run that line          p NAME   print a variable, or any expression
  s        step into a call       a        print the arguments
  c        run on to the end      ll       list the function
  q        quit"""
SCENE_KEYS = """
This check runs your code many times. To get to the part that matters, set a
breakpoint, and then type c:
  b 20              stop at line 20 of this file
  b 20, CONDITION   stop there only when the condition is true"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", metavar="TASK", nargs="?", help="default: the task that you are on")
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    if not (meant := task_meant(course_in(work, COURSE), args.task, work)):
        raise UserError("Every task there has passed. To step through one anyway: tanks debug TASK")
    unit, verdict = meant
    terminal = views.Terminal()
    terminal.show(views.details(verdict, work, terminal.width))
    if verdict.status != "passed" and not verdict.check:
        print("\nThere is nothing to step through until the task can be run.")
        return 1

    if debugpy := sys.modules.get("debugpy"):
        # VS Code's debugger is watching. Let it see only the call that fails.
        debugpy.trace_this_thread(False)
        debug(unit, work, verdict, partial(_in_editor, debugpy))
    else:
        debug(unit, work, verdict, partial(_in_terminal, unit, work))
    return 0


def _in_terminal(unit: Unit, work: Path, call: Callable[[], object]) -> None:
    keys = KEYS + SCENE_KEYS if unit.is_open else KEYS
    debugger = OwnCodeDebugger(work, f"\n{keys}\n", unit.manifest.plays_as == "program")
    try:
        debugger.runcall(call)
    finally:
        if not debugger.has_stopped:
            print("\nThis check ran none of your functions, so there is nothing to step through.")


def _in_editor(debugpy: ModuleType, call: Callable[[], object]) -> None:
    print("\nRunning this case. To stop in it, click to the left of a line's number first.")
    debugpy.trace_this_thread(True)
    call()
