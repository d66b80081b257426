"""A supervisor for each kind of box, and a student's folder to hand to it."""

import shutil
import textwrap

import pytest

from course.boxes.choosing import choose, why_not
from course.boxes.limits import Limits
from course.checking.supervisor import Supervisor
from course.curriculum.installed import COURSE
from course.curriculum.source import replace_body
from course.curriculum.starters import starter_files

QUICK = Limits(cpu_seconds=0.4, sleep_seconds=0.4, memory_mb=300)


class Work:
    """A work folder, which holds the reference or the starters until a test changes them."""

    def __init__(self, home):
        self.path = home / "lessons"

    def finish(self, stage):
        ignore = shutil.ignore_patterns("__pycache__")
        unit = COURSE[stage]
        shutil.copytree(unit.reference, self.path / unit.folder, ignore=ignore, dirs_exist_ok=True)
        return self

    def start(self, stage):
        (self.path / COURSE[stage].folder).mkdir(parents=True, exist_ok=True)
        for name, text in starter_files(COURSE[stage]).items():
            self.file(stage, name).write_text(text, encoding="utf-8")
        return self

    def file(self, stage, name):
        return self.path / COURSE[stage].folder / name

    def write(self, stage, task, body):
        path = self.file(stage, COURSE[stage].task(task).file)
        text = replace_body(path.read_text("utf-8"), task, textwrap.dedent(body).strip("\n"))
        path.write_text(text, encoding="utf-8")
        return self

    def append(self, stage, name, text):
        with self.file(stage, name).open("a", encoding="utf-8") as file:
            file.write("\n" + textwrap.dedent(text) + "\n")
        return self


@pytest.fixture
def work(tmp_path):
    return Work(tmp_path)


@pytest.fixture(scope="session")
def supervisor_in():
    """Gives the one supervisor of a sandbox, which so meets many students, as in a class."""
    made = {}

    def supervisor(sandbox, limits=None):
        if sandbox and (reason := why_not(sandbox)):
            pytest.skip(reason)
        if (sandbox, limits) not in made:
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("TEACHERS_TOKEN", "hush")
                box = sandbox and choose(sandbox)
                made[sandbox, limits] = Supervisor(sandbox=box, limits=limits)
        return made[sandbox, limits]

    yield supervisor
    for each in made.values():
        each.close()


@pytest.fixture(params=["native", "wasm"])
def sandbox(request):
    return request.param


@pytest.fixture
def boxed(supervisor_in, sandbox):
    return supervisor_in(sandbox)


@pytest.fixture
def hasty(supervisor_in, sandbox):
    return supervisor_in(sandbox, QUICK)
