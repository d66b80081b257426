"""Make one zip of your code, to hand in."""

import argparse
import io
import zipfile
from pathlib import Path

from rich.text import Text

from course.checking.remembered import results_for
from course.commands import add_work
from course.manifest import stages_with_tasks
from course.stages import FOLDERS
from course.tutor import views
from course.workspace import find_work, shown
from game.errors import UserError

FORMAT = b"tanchiki submission 1"
"""The zip's comment, which also tells an earlier submission from someone's other zip."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_work(parser)
    parser.add_argument(
        "--out", metavar="FILE", type=Path, help="default: submission.zip, beside the lessons"
    )


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    out: Path = (args.out or work.parent).resolve()
    out = out / "submission.zip" if out.is_dir() else out
    if out.exists() and not _is_submission(out):
        raise UserError(
            f"{shown(out)} exists, and is not an earlier submission. Give another name with --out."
        )

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = FORMAT
        for folder in FOLDERS.values():
            for path in sorted((work / folder).glob("*.py")):
                if path.is_file() and not path.name.startswith("."):
                    archive.write(path, f"lessons/{folder}/{path.name}")
    out.write_bytes(packed.getvalue())

    terminal = views.Terminal()
    terminal.show(
        views.progress(list(results_for(stages_with_tasks(), work))),
        Text.assemble("Hand in this file: ", (str(out), "bold cyan")),
    )
    return 0


def _is_submission(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == FORMAT
    except zipfile.BadZipFile:
        return False
