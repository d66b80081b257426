"""The command-line options that `tanks play` and `python -m` share."""

import argparse
from pathlib import Path

from game.engine.program import Launch
from game.levels import read_level
from game.replays.saving import check_destination


def positive(text: str) -> int:
    """Read a whole number above 0, for argparse."""
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def add_level_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that choose what is played."""
    parser.add_argument(
        "--level", type=Path, metavar="FILE", help="a text level, a Tiled map, or a level's code"
    )
    parser.add_argument("--players", type=int, choices=(1, 2), help="how many play")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same luck")


def add_play_options(parser: argparse.ArgumentParser) -> None:
    """Add the options for playing in a window."""
    add_level_options(parser)
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="save a replay, for `tanks replay`"
    )
    parser.add_argument(
        "--fps", type=positive, metavar="N", help="frames a second (default: the display's rate)"
    )


def launch_from(args: argparse.Namespace) -> Launch:
    """Return what the options of `add_play_options` ask for."""
    level = read_level(args.level) if args.level else None
    if args.record:
        check_destination(args.record)
    return Launch(level, args.players, args.seed, args.record)
