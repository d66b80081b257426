"""Load the stage that `tanks play` and `tanks simulate` run."""

import argparse
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from course.commands import add_stage, add_work
from course.curriculum.installed import COURSE
from course.workspace import PLAYGROUND, find_work, shown
from game.engine.cartridge import Cartridge
from game.errors import UserError

if TYPE_CHECKING:
    from game.desktop.parts import Desktop


def add_stage_options(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that choose the stage, and whose code it runs."""
    add_stage(parser, default="the full game, or the playground's last stage")
    add_whose(parser)


def add_whose(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that run a student's code in place of the course's."""
    whose = parser.add_mutually_exclusive_group()
    whose.add_argument("--mine", action="store_true", help="run your own code")
    whose.add_argument("--playground", action="store_true", help="run your playground as it stands")
    add_work(parser)


def is_mine(args: argparse.Namespace) -> bool:
    """Return whether the code in `lessons/` is to be run. `--work` alone implies `--mine`."""
    return args.mine or (args.work is not None and not args.playground)


@contextmanager
def chosen_stage(args: argparse.Namespace) -> Iterator[str]:
    """Give the name of the stage's package. A crash of the student's code becomes a message."""
    stage = args.stage or COURSE.stages[-1]
    if not (is_mine(args) or args.playground):
        yield f"solutions.{stage.folder}"
        return

    from course.mine import mount_mine, mount_playground  # The course's own game starts without.

    work = find_work(args.work)
    if args.playground:
        work = work.parent / PLAYGROUND
        copied = [unit for unit in COURSE.stages if (work / unit.folder).is_dir()]
        stage = args.stage or (copied or COURSE.stages[:1])[-1]
    package, sentences = (mount_playground if args.playground else mount_mine)(stage, work)
    print(*sentences, sep="\n", file=sys.stderr)
    try:
        yield f"{package}.{stage.folder}"
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(work)]
        # Ending the program is one way for a main loop to quit. Anywhere else it is a slip.
        if isinstance(error, SystemExit) and (not own or own[-1].name == "run_loop"):
            raise
        advice = "" if args.playground else f"\n`tanks check {stage.key}` may tell you more."
        raise UserError(_crash_report(error, own) + advice) from error


def next_task(args: argparse.Namespace) -> str:
    """Return the task to name first in the window's note, when the student's code is played."""
    if not is_mine(args):
        return ""
    from course.mine import first_unwritten

    return first_unwritten(args.stage or COURSE.stages[-1], find_work(args.work))


def cartridge_in(package: str) -> Cartridge:
    """Return a stage's rules and painters. This needs no pygame."""
    cartridge: Cartridge = import_module(f"{package}.wiring").CARTRIDGE
    return cartridge


def desktop_in(package: str) -> "Desktop":
    """Return a stage's device code."""
    desktop: Desktop = import_module(f"{package}.__main__").DESKTOP
    return desktop


def _crash_report(error: BaseException, own: list[traceback.FrameSummary]) -> str:
    lines = ["The game stopped with an error."]
    for frame in own[-3:]:
        lines += [f"  {shown(Path(frame.filename))}:{frame.lineno}", f"    {frame.line}"]
    return "\n".join([*lines, "".join(traceback.format_exception_only(error)).rstrip()])
