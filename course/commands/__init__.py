"""One module per command, each with `add_arguments(parser)` and `run(args) -> int`.

The arguments that several commands share are defined here.
"""

import argparse

from course.stages import LAST, parse_stage


def add_stage(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    """Add STAGE, which arrives as the number `args.stage`.

    With `default`, which says in words what happens without it, it is optional and may be None.
    """
    parser.add_argument(
        "stage",
        metavar="STAGE",
        type=parse_stage,
        nargs="?" if default else None,
        help=f"a number from 1 to {LAST}" + (f" (default: {default})" if default else ""),
    )


def add_work(parser: argparse.ArgumentParser) -> None:
    """Add `--work`. Turn it into a folder with `course.workspace.find_work(args.work)`."""
    parser.add_argument(
        "--work",
        metavar="DIR",
        help="the folder that holds the stage folders (default: the nearest `lessons`)",
    )
