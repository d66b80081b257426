"""One module per command, each with `add_arguments(parser)` and `run(args) -> int`.

The arguments and the small habits that several commands share are defined here.
"""

import argparse
from pathlib import Path

from course.curriculum.installed import COURSE
from game.errors import UserError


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
    add_mods(parser, "extend the game with a mod")


def add_mods(parser: argparse.ArgumentParser, purpose: str) -> None:
    """Add `--mod`, which arrives as a list of paths."""
    parser.add_argument(
        "--mod",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help=f"{purpose} (may be repeated)",
    )


def add_gradebook(parser: argparse.ArgumentParser) -> None:
    """Add the options about the teacher's own sheet."""
    parser.add_argument(
        "--gradebook", metavar="FILE", type=Path, help="your Canvas or Moodle CSV, to be filled in"
    )
    parser.add_argument("--column", metavar="TITLE", help="the gradebook's column for the scores")
    parser.add_argument(
        "--replace-marks", action="store_true", help="also over marks that you entered yourself"
    )


def add_encoding(parser: argparse.ArgumentParser) -> None:
    """Add `--encoding`, for the names in a class's download."""
    parser.add_argument(
        "--encoding",
        metavar="NAME",
        type=_encoding,
        help="of the names in a zip from Windows: cp866 if Russian",
    )


def _encoding(name: str) -> str:
    try:
        "".encode(name or "utf-8")
    except LookupError:
        raise UserError(f"There is no encoding {name}. Russian Windows has cp866.") from None
    return name


def zip_to_write(out: Path, usual_name: str, comment: bytes, what: str) -> Path:
    """Return the file that `--out` means. It may replace only a zip with the same `comment`."""
    out = out / usual_name if out.is_dir() else out
    if out.exists() and not out.read_bytes().endswith(comment):  # A zip ends with its comment.
        raise UserError(f"{out} exists, and is not {what}. Give another name with --out.")
    return out


def as_argument(path: Path | str) -> str:
    """Return a path as it has to be typed in a command."""
    return f'"{path}"' if " " in str(path) else str(path)
