"""A teacher with a fresh copy of the example, and students who add it."""

import json
import textwrap
from pathlib import Path

import pytest

from course.cli import main
from course.curriculum.installed import COURSE
from course.curriculum.source import replace_body
from course.packs.adding import course_in
from course.packs.exporting import students_files, zipped
from course.packs.pack import read_pack

ANSWERS = {
    "blast_damage": "return 0 if distance > {REACH} else max(1, {POWER} - int(distance) // 8)",
    "hurt_by_blast": """
        for tank in world.tanks:
            damage = blast_damage(math.dist(centre, tank.box.centre))
            tank.health = max(0, tank.health - damage)
    """,
}


class School:
    def __init__(self, capsys):
        self.capsys = capsys
        self.tanks("pack", "new", "quiz")

    def tanks(self, *words, status=0):
        returned = main([str(word) for word in words])
        said = "".join(self.capsys.readouterr())
        assert returned == status, said
        return said

    def edit(self, file, old, new):
        """Change a file of the pack. With no `old`, add to it."""
        path = Path("quiz", file)
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        assert old in text
        path.parent.mkdir(exist_ok=True)
        path.write_text(text.replace(old, new, 1) if old else text + new, encoding="utf-8")

    def exported(self):
        return students_files(read_pack(Path("quiz"), COURSE))

    def hand_out(self):
        Path("quiz.zip").write_bytes(zipped(self.exported()))

    def enrol(self, name, calls_herself=None, **answers):
        """Add the pack to a student's folder in the class, and answer it."""
        self.hand_out()
        work = Path("class", name, "lessons").resolve()
        (work / COURSE[1].folder).mkdir(parents=True, exist_ok=True)
        self.tanks("pack", "add", "quiz.zip", "--work", work, "--student", calls_herself or name)
        constants, file = course_in(work, COURSE)["quiz"].constants, work / "quiz" / "blasts.py"
        text = file.read_text(encoding="utf-8")
        for task, body in (ANSWERS | answers).items():
            text = replace_body(text, task, textwrap.dedent(body).strip().format(**constants))
        file.write_text(text, encoding="utf-8")
        return file

    def grade(self, *options):
        self.said = self.tanks("grade", "class", "--out", "out", "--jobs", 1, *options)
        students = json.loads(Path("out", "results.json").read_bytes())["students"]
        return {student["student"]: student["score"] for student in students}


@pytest.fixture
def school(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    return School(capsys)
