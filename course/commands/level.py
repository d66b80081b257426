"""Check a level file or a Tiled map, and print it in the standard text form."""

import argparse
import sys
from pathlib import Path

from course.commands import add_whose
from course.curriculum.installed import COURSE
from course.playing import cartridge_in, chosen_stage
from game.levels import format_level, read_level
from game.levels.codes import code_for
from game.levels.playability import problems
from game.levels.reading import is_code


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a text level, a Tiled map, or a level's code"
    )
    parser.add_argument("--code", action="store_true", help="print its code instead, for sharing")
    add_whose(parser)


def run(args: argparse.Namespace) -> int:
    """Print the level. What would spoil a game on it goes to standard error, as warnings."""
    args.stage = COURSE.stages[-1]
    with chosen_stage(args) as package:
        cartridge = cartridge_in(package, args.mod)
        assert cartridge.reachable is not None
        level = read_level(args.file)
        print(f"{code_for(level)}\n" if args.code else format_level(level), end="", flush=True)
        source = level.name if is_code(args.file) else args.file
        for problem in problems(level, cartridge.reachable):
            print(f"{source}: warning: {problem}", file=sys.stderr)
    return 0
