"""Load the stage that `tanks play` and `tanks simulate` run."""

import argparse
import contextlib
import re
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from course.curriculum import Unit
from course.curriculum.installed import COURSE, ROOT
from course.workspace import PLAYGROUND, find_work, shown
from game.engine.cartridge import Cartridge
from game.engine.mods import with_mod
from game.errors import UserError

if TYPE_CHECKING:
    from game.desktop.parts import Desktop

OWN_FIELD = re.compile(r"'(World|Tank|Bullet|Player|Turret)' object has no attribute")


def is_mine(args: argparse.Namespace) -> bool:
    """Return whether the code in `lessons/` is to be run. `--work` alone implies `--mine`."""
    return args.mine or (args.work is not None and not args.playground)


@contextmanager
def chosen_stage(args: argparse.Namespace, with_workshops: bool = True) -> Iterator[str]:
    """Give the name of the stage's package. A crash of the student's code becomes a message.

    An open unit is played as a mod of the stage that it builds on, so it is added to `args.mod`.
    So are the student's finished workshops, in their full game, unless `with_workshops` is off.
    """
    unit = stage = args.stage or COURSE.stages[-1]
    if unit.is_open:
        if unit.manifest.plays_as != "mod" or not unit.builds_on:
            raise UserError(f"That cannot play {unit.label}. Its lesson says how to run it.")
        stage, args.mod = unit.builds_on, [first_file(unit, args), *args.mod]
    mods = [path.resolve() if path.is_dir() else path.resolve().parent for path in args.mod]
    if not (is_mine(args) or args.playground):
        with _crashes_reported(mods) if mods else nullcontext():
            yield f"solutions.{stage.folder}"
        return

    from course import mine  # The course's own game starts without.
    from course.upgrading.refreshing import require_upgrade

    work = find_work(args.work)
    if args.playground:
        work = work.parent / PLAYGROUND
        copied = [unit for unit in COURSE.stages if (work / unit.folder).is_dir()]
        stage = stage if args.stage else (copied or COURSE.stages[:1])[-1]
    require_upgrade(COURSE, work)
    if args.playground:
        package, sentences = mine.mount_playground(stage, work)
    else:
        package, sentences = mine.mount_mine(unit, work)
        is_full_game = with_workshops and unit == COURSE.stages[-1]
        if is_full_game and (finished := mine.finished_workshops(COURSE, work)):
            args.mod = [*(first_file(each, args) for each in finished), *args.mod]
            sentences.append(f"With your workshops: {', '.join(w.title for w in finished)}.")
    print(*sentences, sep="\n", file=sys.stderr)
    advice = "" if args.playground else f"\n`tanks check {unit.key}` may tell you more."
    with _crashes_reported([work, *mods], advice):
        yield f"{package}.{stage.folder}"


def first_file(unit: Unit, args: argparse.Namespace) -> Path:
    """Return the file that an open unit starts from: the student's, or else the course's."""
    folder = find_work(args.work) / unit.folder if is_mine(args) else unit.reference
    if not (path := folder / unit.tasks[0].file).is_file():
        raise UserError(f"{shown(path)} is missing. `tanks init` puts its starter back.")
    return path


@contextmanager
def _crashes_reported(folders: Sequence[Path], advice: str = "") -> Iterator[None]:
    """Turn a crash into a message that shows the last lines run in `folders`."""
    try:
        yield
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if _is_own(Path(frame.filename), folders)]
        # Ending the program is one way for a main loop to quit. Anywhere else it is a slip.
        if isinstance(error, SystemExit) and (not own or own[-1].name == "run_loop"):
            raise
        raise UserError(_crash_report(error, own) + advice) from error


def _is_own(file: Path, folders: Sequence[Path]) -> bool:
    # A mod may lie in a folder that holds Python and the course too.
    ours = (Path(contextlib.__file__).parent, ROOT / "game", ROOT / "course")
    return any(map(file.is_relative_to, folders)) and not any(map(file.is_relative_to, ours))


def next_task(args: argparse.Namespace) -> str:
    """Return the task to name first in the window's note, when the student's code is played."""
    if not is_mine(args) or (args.stage and args.stage.is_open):
        return ""
    from course.mine import first_unwritten

    return first_unwritten(args.stage or COURSE.stages[-1], find_work(args.work))


def cartridge_in(package: str, mods: Sequence[Path] = ()) -> Cartridge:
    """Return a stage's cartridge, inserted, as `mods` extend it. This needs no pygame."""
    cartridge: Cartridge = import_module(f"{package}.wiring").CARTRIDGE
    for path in mods:
        from course.runner.forgiving import ForgivingLoader  # The plain game starts without.

        cartridge = with_mod(cartridge, path, package.partition(".")[0], ForgivingLoader)
    cartridge.insert()
    return cartridge


def desktop_in(package: str) -> "Desktop":
    """Return a stage's device code."""
    desktop: Desktop = import_module(f"{package}.__main__").DESKTOP
    return desktop


def _crash_report(error: BaseException, own: list[traceback.FrameSummary]) -> str:
    lines = ["The game stopped with an error."]
    for frame in own[-3:]:
        lines += [f"  {shown(Path(frame.filename))}:{frame.lineno}", f"    {frame.line}"]
    lines.append("".join(traceback.format_exception_only(error)).rstrip())
    if isinstance(error, AttributeError) and OWN_FIELD.match(str(error)):
        lines.append("If that is not misspelt, keep data of your own with `.state(YourClass)`.")
    return "\n".join(lines)
