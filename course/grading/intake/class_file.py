"""Read class.yaml: who is in the class, and the rules for each assignment."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from course.curriculum import Curriculum, Key, Unit
from course.grading.intake.name_lists import Member, Names, read_groups, read_students
from course.grading.intake.outline import Item, read_outline
from course.packs.pack import with_packs
from course.spelling import Directory, plain, squeezed
from game.errors import UserError

FILES = ("class.yaml", "class.yml", "class.yaml.txt")
FOR_ALL = ("groups", "late", "skip desktop")
"""These may stand at the top, for every assignment that has none of its own."""
FOR_ONE = ("stages", "seed", "weight", "due", "extensions", "excused", "drop", "rubric", "column")
RESERVED = ("total", "bonus", "comment", "late", "excused")
"""What else overrides.csv can set, and so no names for a rubric's rows."""

_LATE = re.compile(
    r"(?P<each>\d+([.,]\d+)?) ?%(?P<daily> ?(a|per|each|/) ?day)?"
    r"(,? (at most|up to|max) (?P<most>\d+) ?%)?\.?"
)


class LateRule(NamedTuple):
    """In percent of full marks."""

    per_day: float = 0
    most: float = 0

    def percent(self, days: float) -> float:
        """Return what work loses that is so many days late."""
        return min(self.most, self.per_day * days)


@dataclass
class Assignment:
    """Without a class file, a run has one with these defaults."""

    name: str = ""
    stages: list[Key] | None = None
    seed: int | None = None
    skip_desktop: bool | None = None
    weight: float | None = None
    due: datetime | None = None
    late: LateRule = field(default_factory=LateRule)
    extensions: list[tuple[Item, datetime]] = field(default_factory=list)
    excused: list[Item] = field(default_factory=list)
    drop: list[Item] = field(default_factory=list)
    rubric: dict[str, float] = field(default_factory=dict)
    groups: list[Member] = field(default_factory=list)
    column: str | None = None

    @property
    def policy(self) -> str:
        """A text that changes with anything that bears on the assignment's scores."""
        names = [[item.text for item in items] for items in (self.excused, self.drop)]
        extensions = [(name.text, until) for name, until in self.extensions]
        groups = [member[:3] for member in self.groups]
        what = self.stages, self.seed, bool(self.skip_desktop), self.rubric, groups
        return repr((what, self.due, self.late, names, extensions))


@dataclass
class ClassFile:
    """Every part is optional, and so is the file."""

    course: Curriculum
    """With the packs that the file names."""
    path: Path | None = None
    students: list[Names] = field(default_factory=list)
    assignments: list[Assignment] = field(default_factory=list)
    default: Assignment = field(default_factory=Assignment)

    def assignment(self, name: str) -> Assignment:
        """Return the assignment that a folder is named after."""
        for assignment in self.assignments:
            if squeezed(assignment.name) == squeezed(name):
                return assignment
        if not self.assignments:
            return self.default
        names = ", ".join(assignment.name for assignment in self.assignments)
        raise UserError(
            f"{self.path} has no assignment called {name}. Add the line `{name}:` under "
            f"`assignments`, or name the folder after one of these: {names}."
        )


def class_file_for(out: Path, course: Curriculum) -> ClassFile:
    """Return the class file that is beside an output folder, or in a folder above it."""
    paths = (folder / name for folder in out.resolve().parents for name in FILES)
    if not (path := next(filter(Path.is_file, paths), None)):
        return ClassFile(course)
    here = Path.cwd().resolve()
    return read_class_file(path.relative_to(here) if path.is_relative_to(here) else path, course)


def read_class_file(path: Path, course: Curriculum) -> ClassFile:
    """Read it all. A mistake is named with its line."""
    top = read_outline(path).fields(("students", "packs", "assignments", *FOR_ALL))
    for item in top.pop("packs").items() if "packs" in top else []:
        try:
            course = with_packs(course, [path.parent / item.text.replace("\\", "/")])
        except UserError as error:
            raise item.mistake(error) from None
    students = _students(top.pop("students")) if "students" in top else []
    listed = top.pop("assignments").pairs() if "assignments" in top else []
    for name, _ in listed:
        if plain(name.text) in (*FOR_ONE, *FOR_ALL, "name"):
            raise name.mistake(
                "A name such as `week3:` belongs here, with its settings indented below."
            )
    assignments = [
        _assignment(name.text, top | fields.fields(FOR_ONE + FOR_ALL), course)
        for name, fields in listed
    ]
    if any(one.weight is not None for one in assignments):
        for (name, _), one in zip(listed, assignments, strict=True):
            if one.weight is None:
                raise name.mistake(f"{name.text} needs a weight, as the others have. It may be 0.")
    if students:
        _check_names(assignments, students)
    return ClassFile(course, path, students, assignments, _assignment("", top, course))


def _students(item: Item) -> list[Names]:
    """A name below a CSV file adds aliases to the student in it, if there is one."""
    files = [_file(name) for name, _ in item.pairs() if _is_file(name)]
    imported = [names for file in files for names in read_students(file)]
    directory = Directory(enumerate(imported))
    typed = []
    for name, aliases in item.pairs():
        if _is_file(name):
            continue
        names = [name.text, *(alias.text for alias in aliases.items())]
        if len(same := directory.find(name.text)) > 1:
            raise name.mistake(f"{name.text} fits several students. Write their ID or login.")
        if same:
            imported[min(same)] += names
        else:
            typed.append(names)
    return imported + typed


def _assignment(name: str, fields: dict[str, Item], course: Curriculum) -> Assignment:
    one = Assignment(name)
    for key, item in fields.items():
        match key:
            case "stages":
                one.stages = _stages(item, course)
            case "seed":
                one.seed = int(item.number())
            case "skip desktop":
                one.skip_desktop = item.is_yes()
            case "weight":
                one.weight = item.number()
            case "due":
                one.due = item.moment()
            case "late":
                one.late = _late_rule(item)
            case "extensions":
                due = fields["due"].moment() if "due" in fields else None
                one.extensions = [(who, _extended(until, due)) for who, until in item.pairs()]
            case "excused":
                one.excused = [who for who, _reason in item.pairs()]
            case "drop":
                one.drop = item.items()
            case "groups":
                one.groups = read_groups(_file(item)) if _is_file(item) else list(_groups(item))
            case "column":
                one.column = item.text
    if "rubric" in fields:
        one.stages = one.stages or []
        one.rubric = dict(_rubric(fields["rubric"], [course[key] for key in one.stages]))
    return one


def _stages(item: Item, course: Curriculum) -> list[Key]:
    text = ",".join(re.sub(r" ?[-–—] ?| to ", "-", part.text) for part in item.items())
    try:
        return [unit.key for unit in course.parse_list(text)]
    except UserError as error:
        raise item.mistake(error) from None


def _late_rule(item: Item) -> LateRule:
    if plain(item.text) in ("0", "no", "none"):
        return LateRule()
    found = _LATE.fullmatch(plain(item.text))
    if not found or (each := float(found["each"].replace(",", "."))) > 100:
        raise item.mistake(
            "Write `late: 20%`, `late: 10% a day` or `late: 10% a day, at most 50%`."
        )
    return LateRule(each, float(found["most"] or 100) if found["daily"] else each)


def _extended(until: Item, due: datetime | None) -> datetime:
    if days := re.fullmatch(r"\+?(\d{1,3}) ?days?", plain(until.text)):
        if not due:
            raise until.mistake("An extension by days needs the assignment's `due` date.")
        if datetime.max - due < timedelta(int(days[1])):
            raise until.mistake("This extension ends after the year 9999.")
        return due + timedelta(int(days[1]))
    if due and until.moment() < due:
        raise until.mistake("This extension ends before the assignment is due.")
    return until.moment()


def _rubric(item: Item, units: list[Unit]) -> Iterator[tuple[str, float]]:
    taken = {*RESERVED, *(name for unit in units for name in (unit.label, str(unit.key)))}
    taken |= {task.name for unit in units for task in unit.tasks}
    for row, most in item.pairs():
        if plain(row.text) in taken:
            raise row.mistake(f"`{row.text}` is a name in overrides.csv already. Choose another.")
        if not most.text or not most.number():
            raise row.mistake(f"Give this row its points, as in `{row.text}: 3`.")
        yield row.text, most.number()


def _groups(item: Item) -> Iterator[Member]:
    seen = set()
    for group, members in item.pairs():
        if not members.items():
            raise group.mistake(f"Name its members, as in `{group.text}: Jane Doe, Max Roe`.")
        for member in members.items():
            if plain(member.text) in seen:
                raise member.mistake(f"{member.text} is in a group already.")
            seen.add(plain(member.text))
            yield Member(group.text, member.text, where=str(member.mistake("")))


def _check_names(assignments: list[Assignment], students: list[Names]) -> None:
    """Find a slip now, and not in the week when its assignment is graded."""
    directory = Directory(enumerate(students))
    for one in assignments:
        groups = {squeezed(member.group) for member in one.groups}
        for who in [*one.excused, *(who for who, _ in one.extensions)]:
            if squeezed(who.text) in groups:
                continue
            # Any other name may be a team's, which only a Moodle worksheet can tell.
            is_ours_to_tell = groups or directory.find(who.text) or directory.nearest(who.text)
            if is_ours_to_tell and (doubt := directory.doubt(who.text)):
                raise who.mistake(doubt)
        for member in one.groups:
            if member.where and (doubt := directory.doubt(member.name)):
                raise UserError(member.where + doubt)


def _is_file(item: Item) -> bool:
    return item.is_text and item.text.lower().endswith(".csv")


def _file(item: Item) -> Path:
    if not (path := item.path.parent / item.text).is_file():
        raise item.mistake(f"There is no file {path}.")
    return path
