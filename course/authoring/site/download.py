"""The course as a zip, so that the site is all that a student or a teacher has to find."""

import io
import posixpath
import zipfile
from collections.abc import Mapping
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder

from course.curriculum.installed import ROOT

DOWNLOAD = "tanchiki.zip"
BESIDES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore")


def course_zip() -> bytes:
    """Return the files of a source distribution, which leaves out any work in `lessons/`."""
    included = SdistBuilder(str(ROOT)).recurse_included_files()
    names = {Path(file.relative_path).as_posix() for file in included} | set(BESIDES)
    return zipped({f"tanchiki/{name}": (ROOT / name).read_bytes() for name in names})


def download_link(page: str) -> str:
    """Return the address of the zip, as seen from a page."""
    return posixpath.relpath(DOWNLOAD, posixpath.dirname(page) or ".")


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip with no dates in it, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()
