"""Read pack.toml, which a teacher types, or the pack.json of a student's copy."""

import json
import keyword
import re
import sys
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

from course.curriculum import Task
from game.errors import UserError

TEACHERS, STUDENTS = "pack.toml", "pack.json"
VERSION = 1
MAX_TEXT_BYTES = 200_000

Value = int | float | str

_TAKEN = re.compile(
    r"(stage|w)\d.*|lessons|solutions?|stages|playground|game|course|tests|checks|notebooks|docs"
    r"|benchmarks|web|lib|pygame|total|bonus|comment|late|excused|con|prn|aux|nul"
)
"""These mean something else in a workspace, in a submission, in overrides.csv or on Windows."""


class Description(NamedTuple):
    """The tasks have no `file` yet."""

    name: str
    title: str
    after: int
    tasks: tuple[Task, ...]
    choices: dict[str, list[Value]]
    """For each of an exam's constants, the values that a student may get."""
    student: str = ""

    def to_json(self) -> bytes:
        """Return pack.json. Unlike a copy of pack.toml, it has none of the teacher's comments."""
        fields = ("name", "points", "hints", "changes")
        data = {
            "version": VERSION,
            "name": self.name,
            "title": self.title,
            "after": self.after,
            "tasks": [{field: getattr(task, field) for field in fields} for task in self.tasks],
            "constants": self.choices,
            "student": self.student,
        }
        return json.dumps(data, indent=1).encode()


def text_of(path: Path) -> str:
    """Return the text of one of a pack's files."""
    if path.stat().st_size > MAX_TEXT_BYTES:
        raise UserError(f"{path} is too large: the limit is {MAX_TEXT_BYTES // 1000} kB.")
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} is not UTF-8 text. Save it with the encoding UTF-8.") from None


def read_description(path: Path) -> Description:
    """Return what the file says. A mistake is named with its line, or with its task."""
    text = text_of(path).replace("\xa0", " ")  # Text copied from a page has such spaces.
    try:
        data = json.loads(text) if path.name == STUDENTS else tomllib.loads(text)
        json.dumps(data, ensure_ascii=False, default=str).encode()  # JSON can hold half a letter.
    except (ValueError, RecursionError) as error:
        advice = 'Write `name = value`, with text in straight quotes, as in title = "Mines".'
        raise UserError(f"{path} cannot be read: {error}. {advice}") from None
    try:
        return _description(data, ("version", "student") if path.name == STUDENTS else ())
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def check_name(name: str) -> str:
    """Return the name, if a pack may have it. It becomes that of a Python package."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,29}", name):
        raise UserError(
            f"{name!r} cannot name a pack. Use up to 30 small Latin letters, digits and "
            "underscores, starting with a letter, as in quiz_1."
        )
    if _TAKEN.fullmatch(name) or keyword.iskeyword(name) or name in sys.stdlib_module_names:
        raise UserError(f"{name!r} cannot name a pack, since it already means something else.")
    return name


def _description(data: Any, more: Collection[str]) -> Description:
    if isinstance(data, dict) and more and data.get("version") != VERSION:
        raise UserError("It was made by a newer Tanchiki. Please upgrade.")
    _only(data, ("name", "title", "after", "tasks", "constants", *more))
    listed = _field(data, "tasks", list, "a line [[tasks]], with two brackets, above each task")
    tasks = tuple(_task(fields, number) for number, fields in enumerate(listed, start=1))
    names = [task.name for task in tasks]
    if not names:
        raise UserError("It has no tasks.")
    if twice := [name for name in names if names.count(name) > 1]:
        raise UserError(f"The task {twice[0]} is here twice.")
    constants = _field(data, "constants", dict, "a line [constants] above them", {})
    return Description(
        check_name(_field(data, "name", str, 'a word in quotes, as in name = "quiz"').strip()),
        " ".join(_field(data, "title", str, 'text in quotes, as in title = "Mines"').split()),
        _field(data, "after", int, "the number of the last stage that it may use, or 0"),
        tasks,
        {name: _choices(name, values) for name, values in constants.items()},
        _field(data, "student", str, "a name", ""),
    )


def _task(fields: Any, number: int) -> Task:
    try:
        _only(fields, ("name", "points", "hints", "changes"))
        points = _field(fields, "points", int, "a whole number from 1 to 1000, without quotes")
        if not 1 <= points <= 1000:
            raise UserError("`points` needs a whole number from 1 to 1000.")
        name = _field(fields, "name", str, "the function's name, in quotes").strip()
        return Task(name, "", points, _texts(fields, "hints"), _texts(fields, "changes"))
    except UserError as error:
        raise UserError(f"In task {number}, {error}") from None


def _choices(name: str, values: Any) -> list[Value]:
    if not re.fullmatch(r"[A-Z][A-Z0-9_]*", name):
        raise UserError(f"`{name}` is below [constants], where names are in CAPITALS.")
    is_list = isinstance(values, list) and all(type(v) in (int, float, str) for v in values)
    if not is_list or len(set(values)) < 2:
        raise UserError(f"{name} needs a list of different numbers or texts, as in [24, 32, 40].")
    return list(values)


def _only(fields: Any, known: Collection[str]) -> None:
    if not isinstance(fields, dict):
        raise UserError("lines such as `name = value` are needed.")
    for name in fields:
        if name not in known:
            close = get_close_matches(name.lower(), known, n=1)
            advice = f"Did you mean `{close[0]}`?" if close else f"Choices: {', '.join(known)}."
            raise UserError(f"`{name}` means nothing here. {advice}")


def _field(fields: dict[str, Any], name: str, kind: type, needs: str, default: Any = None) -> Any:
    if type(value := fields.get(name, default)) is not kind:
        raise UserError(f"`{name}` {'' if name in fields else 'is missing. It '}needs {needs}.")
    return value


def _texts(fields: dict[str, Any], name: str) -> tuple[str, ...]:
    texts = fields.get(name, [])
    texts = texts if isinstance(texts, list) else [texts]
    if not all(isinstance(text, str) for text in texts):
        raise UserError(f'`{name}` needs a list of texts, as in ["One", "Two"].')
    return tuple(" ".join(text.split()) for text in texts)
