"""What teachers and students bring to the commands, made up on the spot and of any size."""

import shutil
from pathlib import Path
from random import Random

from course.curriculum.installed import COURSE

TASK = '''
def damage_{n}(distance: int) -> int:
    """Return {n} less `distance`, but at least 1. Further out than 50 it is 0."""
    if distance > 50:
        return 0
    return max(1, {n} - distance)
'''
CHECK = """
@task("damage_{n}")
def test_damage_{n}(code):
    for distance in range(60):
        wanted = 0 if distance > 50 else max(1, {n} - distance)
        expect(code.damage_{n}(distance), wanted, f"damage_{n}({{distance}})", "Look again.")
"""


def pack(home: Path, tasks: int) -> Path:
    """Write a pack of small tasks, and return its folder."""
    folder, numbers = home / f"quiz_{tasks}", range(5, 5 + tasks)
    openings_and_parts = {
        "pack.toml": (
            f'name = "{folder.name}"\ntitle = "Quiz"\nafter = 4\n',
            '[[tasks]]\nname = "damage_{n}"\npoints = 1\n',
        ),
        "README.md": ("# Quiz\n", ""),
        "solution/damage.py": ('"""Damage."""\n', TASK),
        "checks/test_damage.py": ("from course.kit import expect, task\n", CHECK),
    }
    for name, (opening, part) in openings_and_parts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = opening + "".join(part.format(n=n) for n in numbers)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def term(home: Path, students: int, assignments: int) -> list[Path]:
    """Write a sheet of scores for each assignment, and return them. One score in 20 is missing."""
    dice, folder = Random(0), home / f"class_{students}"
    folder.mkdir()
    words = ["".join(dice.choices("aeioudlmnrst", k=7)).title() for _ in range(2 * students)]
    names = [f"{first} {last}" for first, last in zip(words[::2], words[1::2], strict=True)]
    sheets = [folder / f"week{number}.csv" for number in range(assignments)]
    for sheet in sheets:
        rows = [f"{name},{dice.randint(8, 20)},20\n" for name in names if dice.random() > 0.05]
        sheet.write_text("student,score,max_score\n" + "".join(rows), encoding="utf-8")
    return sheets


def workspace(home: Path, units: str) -> Path:
    """Write a workspace in which some units, such as `1-13`, are finished, and return it."""
    work = home / f"student_{units}" / "lessons"
    for unit in COURSE.parse_list(units):
        shutil.copytree(unit.reference, work / unit.folder)
    return work
