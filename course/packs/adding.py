"""Put the students' copy of a pack into a workspace, and find it there again."""

import io
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from course.curriculum import Curriculum
from course.curriculum.installed import files_under
from course.curriculum.starters import starter_files
from course.packs import papers
from course.packs.contents import LESSON, PICTURES, STARTER
from course.packs.description import STUDENTS, TEACHERS, read_description, text_of
from course.packs.pack import (
    Pack,
    files_of,
    packs_in,
    read_students_copy,
    require_own_names,
    require_within_limits,
)
from course.spelling import letters
from course.workspace import back_up, shown, state_folder
from game.errors import UserError
from game.storage.files import write_atomically

OUTDATED = (
    "Your {file} is kept, but the pack's starter for it has changed. "
    "`tanks reset {pack} {file}` backs yours up, and gives you the new one."
)


class NeedsName(UserError):
    """The pack is an exam, and nobody has said whose paper it is to be."""


def packs_folder(work: Path) -> Path:
    """Return the folder that holds the packs of a workspace, each in a folder of its own."""
    return state_folder(work) / "packs"


def course_in(work: Path, course: Curriculum) -> Curriculum:
    """Return the course, and after it the packs that have been added to a workspace."""
    packs = []
    for path in sorted(packs_folder(work).glob(f"[!.]*/{STUDENTS}")):
        try:
            packs.append(read_students_copy(path.parent, course))
        except UserError as error:
            advice = f"Add the pack again with `tanks pack add`, or delete {path.parent}."
            raise UserError(f"{error} {advice}") from None
    return Curriculum((*course, *packs))


def files_in(path: Path) -> dict[str, bytes]:
    """Return the files of a students' copy. Some browsers unzip what they download."""
    files = files_of(path) if path.is_dir() else unzipped(path.name, path.read_bytes())
    return _students_copy(path.name, files)


def unzipped(name: str, data: bytes) -> dict[str, bytes]:
    """Return the files of a students' copy, which may have been zipped again inside a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            require_within_limits(name, [entry.file_size for entry in entries])
            files = {entry.filename: archive.read(entry) for entry in entries}
    except UserError:
        raise
    except Exception:  # Each way to compress, and each field of a zip, has its own error.
        raise UserError(f"{name} is not a zip, or is damaged. Download it again.") from None
    tops = [path for path in files if PurePosixPath(path).name in (STUDENTS, TEACHERS)]
    top = min(tops, key=len, default="").removesuffix(STUDENTS).removesuffix(TEACHERS)
    inside = {path.removeprefix(top): data for path, data in files.items() if path.startswith(top)}
    for path in inside:
        if {"", ".."} & set(path.split("/")) or {"\\", ":"} & set(path):
            raise UserError(f"{name} is not a pack: it has a file called {path!r}.")
    return _students_copy(name, inside)


def unpack(files: Mapping[str, bytes], folder: Path, course: Curriculum, student: str) -> Pack:
    """Keep a pack in `folder`, in place of an earlier edition. An exam is made out to `student`."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
        new = Path(scratch, "pack")
        for name, data in files.items():
            try:
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).write_bytes(data)
            except OSError as error:
                raise UserError(f"The pack's {name!r} cannot be kept: {error.strerror}.") from None
        pack = read_students_copy(new, course)
        home = folder / pack.folder
        others = [unit for unit in course if not (isinstance(unit, Pack) and unit.key == pack.key)]
        require_own_names(pack, Curriculum(tuple(others)))
        if pack.is_exam:
            with suppress(OSError, UserError):  # A newer edition is for the same student.
                student = student or read_description(home / STUDENTS).student
            _make_out(pack, " ".join(student.split()))
        if home.exists():
            home.rename(Path(scratch, "old"))
        new.rename(home)
    return read_students_copy(home, course)


def lessons_files(pack: Pack) -> dict[str, bytes]:
    """Return what a student's own folder for the pack starts with."""
    pages = [Path(LESSON), *(PICTURES / path for path in files_under(pack.home / PICTURES))]
    files = {path.as_posix(): (pack.home / path).read_bytes() for path in pages}
    return files | {name: text.encode() for name, text in starter_files(pack).items()}


def add(
    files: Mapping[str, bytes], work: Path, course: Curriculum, student: str
) -> tuple[Pack, list[str]]:
    """Add a pack to a workspace, or bring it up to date. Return it, and remarks."""
    known, before = course, {}
    with suppress(UserError):  # Adding a pack again is how a damaged one is mended.
        known = course_in(work, course)
        before = {pack.key: lessons_files(pack) for pack in packs_in(known)}
    pack = unpack(files, packs_folder(work), known, student)
    old, remarks = before.get(pack.key, {}), []
    for name, data in lessons_files(pack).items():
        path = work / pack.folder / name
        own = path.read_bytes() if path.is_file() else None
        if own not in (None, data, old.get(name)):
            if any(task.file == name for task in pack.tasks):
                remarks += [OUTDATED.format(pack=pack.key, file=name)] * (data != old.get(name))
                continue
            remarks.append(f"Your {name} is backed up in {shown(back_up(work, [path]))}")
        write_atomically(path, data, durable=False)
    return pack, remarks


def _students_copy(name: str, files: dict[str, bytes]) -> dict[str, bytes]:
    if TEACHERS in files:
        raise UserError(
            f"{name} is the teacher's own folder, with the answers in it. "
            "`tanks pack export` makes the zip for students."
        )
    if STUDENTS not in files or LESSON not in files:
        raise UserError(f"{name} is not a pack. Ask your teacher for the zip with the tasks.")
    return files


def _make_out(pack: Pack, student: str) -> None:
    if not letters(student) or len(student) > 100 or not student.isprintable():
        raise NeedsName(
            "Each student gets their own numbers in this pack. "
            "Give your full name, as it is on the class list."
        )
    description = pack.description
    values = pack.paper_of(student).constants
    tasks = [
        task._replace(hints=tuple(papers.filled_in(hint, values) for hint in task.hints))
        for task in pack.tasks
    ]
    made_out = description._replace(tasks=tuple(tasks), student=student)
    (pack.home / STUDENTS).write_bytes(made_out.to_json())
    pack.lesson.write_bytes(papers.filled_in(text_of(pack.lesson), values).encode())
    for path in (pack.home / STARTER).glob("*.py"):
        has_tasks = any(task.file == path.name for task in pack.tasks)
        top = papers.heading(description.choices, student) if has_tasks else ""
        path.write_bytes((top + papers.filled_in(text_of(path), values)).encode())
