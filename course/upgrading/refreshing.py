"""Decide what an upgrade does to each file of a workspace. Nothing here writes one."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal, NamedTuple

from course.curriculum import Curriculum, Unit
from course.runner.compiling import decode
from course.upgrading.fingerprints import fingerprint, history, line_prints
from course.upgrading.old_imports import mend, mend_file, what_to_change
from course.workspace import shown
from game.errors import UserError

YOUR_LINES = """
# You had changed this file, and an upgrade has since replaced it. These lines were yours, and the
# whole of your file is in .tanks/backups/. To put a change back, add it to the end of CARTRIDGE,
# as in `.with_step(my_step, after="move_tanks")`, `.with_painter(my_painter)` or `.swap(old, new)`.
# `tanks wiring` lists the steps and painters that there are.
#
"""

Action = Literal["refresh", "remove", "mend", "replace", "keep"]


class Change(NamedTuple):
    """What becomes of one file."""

    action: Action
    """An unchanged copy is refreshed, or removed if the course has it no longer. A changed one has
    its imports mended or, if that would not make it work, is replaced. Or else it is kept, though
    the course has a newer one."""
    data: bytes


def change_to(name: str, data: bytes, newest: bytes | None) -> Change | None:
    """Return what to do with a file that holds no task, if anything.

    `name` is its path in a workspace, and `newest` is what the course now gives for that path.
    """
    past = history().get(name)
    found, wanted = fingerprint(name, data), newest is not None and fingerprint(name, newest)
    if found == wanted:
        return None
    if past and found in past.prints:
        return Change("remove", b"") if newest is None else Change("refresh", newest)
    if past and newest is not None:
        for old in past.rewritten:
            if replacement := _replacement(decode(data), old, decode(newest)):
                return Change("replace", replacement.encode())
    if name.endswith((".py", ".ipynb")) and (mended := mend_file(name, data)) != data:
        return Change("mend", mended)
    return Change("keep", data) if past and wanted and past.prints != {wanted} else None


def _replacement(text: str, old: list[str], newest: str) -> str | None:
    """If `text` is a changed copy of `old`, return `newest` with the changed lines as comments."""
    lines, new = line_prints(text), line_prints(newest)
    if len({*lines} & {*old} - {*new}) <= len({*lines} & {*new} - {*old}):
        return None
    matcher = SequenceMatcher(None, old, lines, autojunk=False)
    changed = [
        "\n".join(text.split("\n")[start:end]).strip("\n")
        for kind, _, _, start, end in matcher.get_opcodes()
        if kind != "equal"
    ]
    yours = mend("\n\n".join(filter(None, changed))).split("\n")
    comments = "".join(f"# {line}".rstrip() + "\n" for line in yours)
    return f"{newest}\n{YOUR_LINES}{comments}" if any(yours) else newest


def upgraded(unit: Unit, file: str, data: bytes) -> Change | None:
    """Return what to do with a Python file in a unit's folder. A task file needs nothing."""
    if unit.is_open or any(task.file == file for task in unit.tasks):
        return None
    given = unit.reference / file
    newest = given.read_bytes() if given.is_file() else None
    return change_to(f"lessons/{unit.folder}/{file}", data, newest)


def upgraded_text(unit: Unit, file: str, text: str) -> str:
    """Return a Python file of a unit's folder as `tanks init` would leave it."""
    change = upgraded(unit, file, text.encode(errors="replace"))
    return decode(change.data) if change else text


def code_changes(course: Curriculum, work: Path) -> Iterator[tuple[Path, Change]]:
    """Yield the changes to the Python files in a folder of stages."""
    for unit in course:
        for path in sorted((work / unit.folder).glob("*.py")):
            if path.is_file() and (change := upgraded(unit, path.name, path.read_bytes())):
                yield path, change


def left_to_do(course: Curriculum, work: Path) -> Iterator[str]:
    """Yield a sentence on each import in a folder of stages that its owner has to mend."""
    for unit in course:
        for path in sorted((work / unit.folder).glob("*.py")):
            for sentence in what_to_change(decode(path.read_bytes())) if path.is_file() else []:
                yield f"{shown(path)}, {sentence}."


def reminder(course: Curriculum, work: Path) -> str:
    """Return a sentence that asks for `tanks init`, if the code in a folder of stages needs it."""
    if all(change.action == "keep" for _, change in code_changes(course, work)):
        return ""
    home = work.parent if work.name in ("lessons", "playground") else work
    command = "tanks init" if Path.cwd().is_relative_to(home) else f'tanks init "{shown(home)}"'
    return (
        f"{shown(work)} has files from an earlier release. Run `{command}` to bring them up to "
        "date. It never touches a file with your tasks in it."
    )


def require_upgrade(course: Curriculum, work: Path) -> None:
    """Refuse to go on with code that cannot run until it is upgraded."""
    if sentence := reminder(course, work):
        raise UserError(sentence)
