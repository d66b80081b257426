"""Open the level editor."""

import argparse
from pathlib import Path

from course.commands import add_whose
from course.curriculum.installed import COURSE
from course.playing import cartridge_in, chosen_stage, desktop_in
from game.desktop import launcher
from game.editor import Editor
from game.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        nargs="?",
        help="a level to open or to create (default: a new one, saved among your own levels)",
    )
    add_whose(parser)


def run(args: argparse.Namespace) -> int:
    args.stage = COURSE.stages[-1]
    with chosen_stage(args) as package:
        cartridge = cartridge_in(package, args.mod)
        editor = Editor(cartridge, args.file, Store(report=print).settings)
        launcher.run(cartridge, desktop_in(package), editor)
    return 0
