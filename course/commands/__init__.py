"""One module per command, each with `add_arguments(parser)` and `run(args) -> int`.

The arguments that several commands share are defined here.
"""

import argparse

from course.curriculum import Curriculum as Curriculum
from course.curriculum import Key as Key
from course.curriculum import Task as Task
from course.curriculum import Unit as Unit
from course.curriculum.installed import COURSE


def add_stage(
    parser: argparse.ArgumentParser, default: str | None = None, or_pack: bool = False
) -> None:
    """Add STAGE, which arrives as the unit `args.stage`.

    With `default`, which says in words what happens without it, it is optional and may be None.
    With `or_pack` it arrives as text, since only a workspace knows its packs.
    """
    parser.add_argument(
        "stage",
        metavar="STAGE",
        type=str if or_pack else COURSE.parse,
        nargs="?" if default else None,
        help=f"a number from 1 to {len(COURSE.stages)}, or a workshop or project such as w4"
        + ", or a teacher's pack" * or_pack
        + (f" (default: {default})" if default else ""),
    )


def add_work(parser: argparse.ArgumentParser) -> None:
    """Add `--work`. Turn it into a folder with `course.workspace.find_work(args.work)`."""
    parser.add_argument(
        "--work",
        metavar="DIR",
        help="the folder that holds the stage folders (default: the nearest `lessons`)",
    )
