"""The course as a zip, so that the site is all that a student or a teacher has to find."""

import posixpath
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder

from course.curriculum.installed import ROOT
from course.sharing.packing import zipped
from course.sharing.web import PLAYER

DOWNLOAD = "tanchiki.zip"
BESIDES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore")


def course_zip(player: bytes | None = None) -> bytes:
    """Return the files of a source distribution, which leaves out any work in `lessons/`."""
    included = SdistBuilder(str(ROOT)).recurse_included_files()
    names = {Path(file.relative_path).as_posix() for file in included} | set(BESIDES)
    files = {name: (ROOT / name).read_bytes() for name in names}
    if player:  # With this, `tanks share --web` needs no Node.
        files[PLAYER.relative_to(ROOT).as_posix()] = player
    return zipped({f"tanchiki/{name}": data for name, data in files.items()})


def download_link(page: str) -> str:
    """Return the address of the zip, as seen from a page."""
    return posixpath.relpath(DOWNLOAD, posixpath.dirname(page) or ".")
