"""Open the level editor."""

import argparse
from pathlib import Path

from course.playing import cartridge_in, desktop_in
from course.stages import FOLDERS, LAST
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


def run(args: argparse.Namespace) -> int:
    package = f"solutions.{FOLDERS[LAST]}"
    cartridge = cartridge_in(package)
    editor = Editor(cartridge, args.file, Store(report=print).settings)
    launcher.run(cartridge, desktop_in(package), editor)
    return 0
