"""The options that say what is graded, which `tanks grade` and `tanks gradescope` share."""

import argparse

from course.grading.running import Settings
from course.stages import ALL_STAGES, parse_stages
from game.errors import UserError


def add_settings(parser: argparse.ArgumentParser) -> None:
    """Add --stages, --seed and --skip-desktop."""
    parser.add_argument(
        "--stages", metavar="LIST", type=parse_stages, help="such as 4, 4-6 or 1,3 (default: all)"
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="draw other generated cases than students saw"
    )
    parser.add_argument(
        "--skip-desktop",
        action="store_true",
        help="leave out the tasks in desktop.py files, for a class that has only browsers",
    )


def settings_from(args: argparse.Namespace, defaults: Settings | None = None) -> Settings:
    """Return the settings that were given, with `defaults` for the rest."""
    defaults = defaults or Settings(list(ALL_STAGES))
    settings = Settings(
        args.stages or defaults.stages,
        defaults.seed if args.seed is None else args.seed,
        args.skip_desktop or defaults.skip_desktop,
    )
    if not settings.max_score:
        raise UserError("With --skip-desktop, these stages have no tasks left.")
    return settings
