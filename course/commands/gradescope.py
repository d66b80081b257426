"""Write an autograder zip to upload to Gradescope. It carries this copy of the course."""

import argparse
import json
import secrets
import zipfile
from collections.abc import Iterator
from importlib.metadata import requires
from pathlib import Path

from course.commands import zip_to_write
from course.curriculum.installed import CHECKERS, COURSE, ROOT, files_under
from course.grading.settings import Settings, add_settings, settings_from
from course.packs.pack import Pack, files_of, packs_in, with_packs

FORMAT = b"tanchiki autograder 1"
SCRIPTS = ROOT / "course" / "grading" / "templates"
REPORTS_ONLY = ("jinja2",)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings(parser)
    parser.add_argument(
        "--out", metavar="FILE", type=Path, default="autograder.zip", help="default: %(default)s"
    )


def run(args: argparse.Namespace) -> int:
    course = with_packs(COURSE, args.pack)
    settings = settings_from(args, course)
    out = zip_to_write(args.out, "autograder.zip", FORMAT, "an autograder")
    with zipfile.ZipFile(out, "w") as archive:
        archive.comment = FORMAT
        for name, data in _contents(settings, packs_in(course)):
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, also on Windows: otherwise the mode is ignored.
            info.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    points = settings.max_score(course)
    print(f"Upload {out} under Configure Autograder, and set the points to {points}.")
    if args.pack:
        print("It holds your solution and your hidden checks, so give it to no student.")
    return 0


def _contents(settings: Settings, packs: list[Pack]) -> Iterator[tuple[str, bytes]]:
    for name in ("setup.sh", "run_autograder"):
        yield name, (SCRIPTS / name).read_text(encoding="utf-8").encode()  # Never with CRLF.
    chosen = {name: value for name, value in settings._asdict().items() if name != "sandbox"}
    yield "settings.json", json.dumps(chosen | {"secret seed": secrets.randbits(64)}).encode()
    needed = [
        line
        for line in requires("tanchiki") or ()
        if "extra ==" not in line and not line.startswith(REPORTS_ONLY)
    ]
    yield "requirements.txt", "".join(f"{line}\n" for line in needed).encode()
    for pack in packs:
        yield from ((f"packs/{pack.key}/{n}", data) for n, data in files_of(pack.home).items())
    for package in ("course", "game", "solutions"):
        for path in files_under(ROOT / package):
            if (package, path.parts[0]) != ("course", "data"):
                yield f"{package}/{path.as_posix()}", (ROOT / package / path).read_bytes()
    for path in files_under(CHECKERS):
        yield f"course/data/checkers/{path.as_posix()}", (CHECKERS / path).read_bytes()
