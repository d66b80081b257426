"""The students' copy of a pack. It is made of what they may see, and not by deleting the rest."""

import ast
import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from course.curriculum.starters import starter_files
from course.packs.contents import (
    CHECKS,
    LESSON,
    PICTURES,
    STARTER,
    defined_by,
    is_hidden,
    is_secret,
)
from course.packs.description import STUDENTS, text_of
from course.packs.pack import Pack, files_of
from game.errors import UserError

FORMAT = b"tanchiki pack 1"
"""The zip's comment."""

PICTURE_KINDS = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")


def students_files(pack: Pack) -> dict[str, bytes]:
    """Return each file of the students' copy, by its path."""
    starters = {
        name: _without_secrets(text, pack, name) for name, text in starter_files(pack).items()
    }
    if not pack.lesson.is_file():
        raise UserError(f"{pack.lesson} is missing. It is the page that students read first.")
    lesson = text_of(pack.lesson)
    _require_constants_told(pack, lesson, starters)
    return {
        STUDENTS: pack.description.to_json(),
        LESSON: lesson.encode(),
        **{f"{STARTER}/{name}": text.encode() for name, text in starters.items()},
        **{name: data for name, data in files_of(pack.home).items() if _is_public(Path(name))},
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return the zip to hand out. The same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = FORMAT
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def given_names(pack: Pack, starter: bytes) -> list[str]:
    """Return what a starter defines besides its tasks, and students so get as it stands."""
    tasks = {task.name for task in pack.tasks}
    names = map(defined_by, ast.parse(starter).body)
    return [name for name in names if name and name not in tasks]


def _is_public(path: Path) -> bool:
    """An editor's backup, such as test_rules.py~, may hold what has since been hidden."""
    folder, kind = path.parts[0], path.suffix.lower()
    is_check = folder == CHECKS and kind in (".py", ".txt", ".json", ".csv", ".tmj")
    return (is_check and not is_hidden(path)) or (folder == PICTURES and kind in PICTURE_KINDS)


def _without_secrets(starter: str, pack: Pack, file: str) -> str:
    """Leave out an exam's constants, `_private` names, and comments at the end of an answer."""
    lines, body = starter.split("\n"), ast.parse(starter).body
    secrets = {name for name in map(defined_by, body) if name and is_secret(name, pack.constants)}
    gone: set[int] = set()
    start, is_gone = 0, False
    for node in body:
        end = node.end_lineno or node.lineno
        # A bare string below a constant is its docstring.
        is_gone = defined_by(node) in secrets or (is_gone and isinstance(node, ast.Expr))
        if is_gone:
            gone.update(range(start, end))
        elif used := [name for name in _names_in(node) if is_secret(name, pack.constants)]:
            raise UserError(
                f"Students do not get {used[0]}, so {file} may use it only inside an answer, "
                f"and not in `{lines[node.lineno - 1].strip()}`."
            )
        if is_gone or any(task.name == defined_by(node) for task in pack.tasks):
            gone.update(_comments_below(lines, end))
        start = end
    kept = [line for number, line in enumerate(lines) if number not in gone]
    return "\n".join(kept).strip("\n") + "\n"


def _names_in(statement: ast.stmt) -> list[str]:
    """Return the names that a statement imports, or takes from the top level of its file."""
    if isinstance(statement, ast.ImportFrom):
        return [alias.name for alias in statement.names] * (statement.level == 1)
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
    return [node.id for node in names if node.id not in own]


def _comments_below(lines: list[str], start: int) -> Iterator[int]:
    """Yield the comments between a statement and the next, but for those that head the next."""
    end = start
    while end < len(lines) and (not lines[end].strip() or lines[end].lstrip().startswith("#")):
        end += 1
    while start < end < len(lines) and lines[end - 1].startswith("#"):
        end -= 1
    comments = [number for number in range(start, end) if lines[number].strip()]
    yield from range(start, comments[-1] + 1) if comments else ()


def _require_constants_told(pack: Pack, lesson: str, starters: Mapping[str, str]) -> None:
    trees = [ast.parse(text) for text in starters.values()]
    documented = (ast.Module, ast.FunctionDef)
    nodes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, documented)]
    told = "\n".join([lesson, *(ast.get_docstring(node) or "" for node in nodes)])
    for name in pack.constants:
        if f"{{{name}}}" not in told:
            raise UserError(
                f"Students are never told their {name}. Write {{{name}}} in a docstring or in "
                f"{LESSON}, and each gets their own value there."
            )
    hints = [hint for task in pack.tasks for hint in task.hints]
    for name in re.findall(r"\{([A-Z][A-Z0-9_]+)\}", "\n".join([told, *hints])):
        if pack.is_exam and name not in pack.constants:
            raise UserError(f"Students would read {{{name}}}, which is none of the [constants].")
