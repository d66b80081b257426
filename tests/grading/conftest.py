"""Classes to grade, made from the solutions and never from `lessons/`."""

import contextlib
import csv
import io
import json
import os
import tarfile
import textwrap
import zipfile

import pytest

from course.cli import main
from course.curriculum.installed import COURSE
from course.curriculum.source import replace_body
from course.curriculum.starters import starter_files


class Make:
    """A tree is a dict from paths to text or bytes."""

    @staticmethod
    def work(stage=4, under="lessons/", started=True, **bodies):
        """Return a finished stage, or its starter, with the bodies of some tasks replaced."""
        files = starter_files(COURSE[stage])
        if started:
            files = {
                name: (COURSE[stage].reference / name).read_text(encoding="utf-8") for name in files
            }
        for task, body in bodies.items():
            file = COURSE[stage].task(task).file
            files[file] = replace_body(files[file], task, textwrap.dedent(body).strip("\n"))
        return {f"{under}{COURSE[stage].folder}/{name}": text for name, text in files.items()}

    @staticmethod
    def zip(tree):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in tree.items():
                archive.writestr(name, data)
        return packed.getvalue()

    @staticmethod
    def tar(tree, mode="w:gz", extra=()):
        """`extra` holds members with no contents, such as links."""
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode=mode) as archive:
            for name, text in tree.items():
                data = text if isinstance(text, bytes) else text.encode()
                member = tarfile.TarInfo(name)
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
            for member in extra:
                archive.addfile(member)
        return packed.getvalue()

    @staticmethod
    def folder(root, tree):
        for name, data in tree.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return root


@pytest.fixture(scope="session")
def make():
    return Make


class Teacher:
    def __init__(self, home, capsys):
        self.download, self.out, self.capsys = (
            home / os.fsdecode("class é".encode()),
            home / "out",
            capsys,
        )

    def receive(self, **students):
        Make.folder(self.download, {f"{name}.zip": Make.zip(t) for name, t in students.items()})

    def grade(self, *options, stages="4", status=0):
        words = ["grade", self.download, "--out", self.out, *options]
        words += ["--stages", stages] * bool(stages)
        returned = main([str(word) for word in words])
        self.said = "".join(self.capsys.readouterr())
        assert returned == status, self.said
        return self.students() if status == 0 else None

    def run(self, *words, status=0):
        """Run any command, in the folder that holds the class file."""
        with contextlib.chdir(self.out.parent):
            returned = main([str(word) for word in words])
        self.printed, errors = self.capsys.readouterr()
        self.said = self.printed + errors
        assert returned == status, self.said

    def file(self, name, data):
        """Put a file beside the download, and return its path."""
        return Make.folder(self.out.parent, {name: data}) / name

    def mail(self, student, name, data, **how):
        """Grade one student from a file, or from the folder that it is in."""
        self.file(name, data)
        download, self.download = self.download, self.out.parent / name.partition("/")[0]
        graded = self.grade("--student", student, **how)
        self.download = download
        return graded

    def students(self):
        results = json.loads((self.out / "results.json").read_bytes())
        return {student["student"]: student for student in results["students"]}

    def rows(self, name="grades.csv", delimiter=","):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file, delimiter=delimiter))

    def read(self, name):
        return (self.out / name).read_text(encoding="utf-8")


@pytest.fixture
def teacher(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path / "Downloads")
    return Teacher(tmp_path, capsys)
