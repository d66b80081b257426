"""A student's folder to experiment on, made from the solutions and never from `lessons/`."""

import os
import shutil
import textwrap

import pytest

from course.boxes.limits import Limits
from course.checking.supervisor import Supervisor
from course.cli import main
from course.curriculum.installed import COURSE
from course.curriculum.source import replace_body
from course.curriculum.starters import starter_files


class Student:
    """Has finished stage 4, until a test changes that."""

    def __init__(self, home):
        self.home = home
        self.work = home / "lessons"
        self.folder = self.work / COURSE[4].folder
        self.finish(4)

    def finish(self, stage):
        ignore = shutil.ignore_patterns("__pycache__")
        folder = self.work / COURSE[stage].folder
        shutil.copytree(COURSE[stage].reference, folder, ignore=ignore, dirs_exist_ok=True)

    def start_afresh(self):
        for name, text in starter_files(COURSE[4]).items():
            self.save(name, text)

    def read(self, file):
        return (self.folder / file).read_text(encoding="utf-8")

    def save(self, file, text):
        (self.folder / file).write_text(text, encoding="utf-8")

    def write(self, task, body):
        file = COURSE[4].task(task).file
        self.save(file, replace_body(self.read(file), task, textwrap.dedent(body).strip("\n")))

    def replace(self, file, old, new):
        assert old in self.read(file)
        self.save(file, self.read(file).replace(old, new))

    def append(self, file, text):
        self.save(file, f"{self.read(file)}\n{text}\n")


@pytest.fixture
def student(tmp_path):
    return Student(tmp_path / os.fsdecode("my tanks é".encode()))


@pytest.fixture(scope="package")
def supervisors():
    """Gives a supervisor with short limits, forking (where that is the default) or portable."""
    limits = Limits(cpu_seconds=0.4, sleep_seconds=0.4, memory_mb=300)
    with (
        Supervisor([COURSE[4]], limits=limits) as default,
        Supervisor([COURSE[4]], limits=limits, portable=True) as portable,
    ):
        yield {"default": default, "portable": portable}


@pytest.fixture
def tanks(capsys, monkeypatch, student):
    """Runs a command in the student's workspace, and gives its exit status and its words."""
    monkeypatch.chdir(student.home)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*words):
        status = main([str(word) for word in words])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run
