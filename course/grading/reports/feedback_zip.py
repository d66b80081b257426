"""Pack the students' pages in one zip, named so that Canvas or Moodle hands each to its owner."""

import gzip
import io
import tarfile
import zipfile
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from course.grading.intake.class_sheet import Sheet
from course.grading.intake.entries import ARCHIVE
from course.grading.marks.grades import Grade
from course.spelling import squeezed

FILE = "feedback.zip"
PAGE = "feedback.html"


class Packed(NamedTuple):
    """The zip, if any page can go back in one."""

    data: bytes | None
    left_out: list[str]
    """Those who need theirs sent in another way."""


def pack(
    pages: Sequence[tuple[Grade, bytes]], sheet: Sheet | None, as_text: Callable[[Grade], str]
) -> Packed:
    """`pages` has each grade with its page. `as_text` gives the same feedback as plain text.

    For group work, give no `sheet`.
    """
    files: dict[str, bytes] = {}
    left_out: list[str] = []
    for grade, page in pages:
        if grade.submission.system == "canvas":
            found = _for_canvas(grade, page, as_text)
        else:
            found = _for_moodle(grade, page, sheet)
        files |= found
        if not found:
            left_out.append(grade.title)
    return Packed(_zip(files), left_out) if files else Packed(None, [])


def _for_canvas(grade: Grade, page: bytes, as_text: Callable[[Grade], str]) -> dict[str, bytes]:
    """Canvas goes by the first two numbers in the name: the student's, and that of their upload.

    It then gives our file the name of that upload, so the file must be of the same kind.
    """

    def suitability(number: str) -> tuple[bool, ...]:
        name = uploads[number].lower()
        return name.endswith(".zip"), bool(ARCHIVE.search(name)), name.endswith((".py", ".txt"))

    uploads = grade.submission.attachments
    if not uploads or not any(suitability(number := max(uploads, key=suitability))):
        return {}
    id, name = grade.submission.id, uploads[number].lower()
    start = f"{id}_{number}" if id.startswith("anon_") else f"feedback_{id}_{number}"
    if name.endswith(".zip"):
        return {f"{start}_page.zip": _zip({PAGE: page})}
    if name.endswith(".tar"):
        return {f"{start}_page.tar": _tar(page)}
    if ARCHIVE.search(name):
        return {f"{start}_page.tar.gz": gzip.compress(_tar(page), mtime=0)}
    comments = "".join(f"# {line}".rstrip() + "\n" for line in as_text(grade).splitlines())
    return {f"{start}_page.txt": comments.encode()}


def _for_moodle(grade: Grade, page: bytes, sheet: Sheet | None) -> dict[str, bytes]:
    """Moodle goes by the number after the first underscore. In group work that is a group's.

    So the number of the student's own folder is always right, and that of their row in the
    `sheet` only when there are no groups.
    """
    id = grade.submission.id if grade.submission.system == "moodle" else ""
    rows = [person.row for person in grade.people if person.row is not None]
    if not id and rows and sheet and sheet.system == "moodle":
        id = sheet.ids[rows[0]]
    name = squeezed(grade.name)[:40] or "student"
    return {f"{name}_{id}_assignfeedback_file_{PAGE}": page} if id else {}


def _zip(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            info = zipfile.ZipInfo(name)  # It has no date, so the same pages make the same zip.
            info.external_attr = 0o644 << 16
            is_packed = bool(ARCHIVE.search(name))
            archive.writestr(info, data, None if is_packed else zipfile.ZIP_DEFLATED, 1)
    return packed.getvalue()


def _tar(page: bytes) -> bytes:
    packed, member = io.BytesIO(), tarfile.TarInfo(PAGE)
    member.size = len(page)
    with tarfile.open(fileobj=packed, mode="w") as archive:
        archive.addfile(member, io.BytesIO(page))
    return packed.getvalue()
