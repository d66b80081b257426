"""Each guard, against files, listeners and a process that the test sets up.

Every attempt is also made without the sandbox, where it has to work: else it would prove nothing.
"""

import os
import socket
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from pathlib import Path

import pytest

from course.curriculum.installed import ROOT
from course.grading.running import Checker, Settings, why_no_sandbox
from course.stages import ALL_STAGES, reference

pytestmark = pytest.mark.skipif(bool(why_no_sandbox()), reason=str(why_no_sandbox()))

# Through the C library, because the engine itself stops Python's `open` on the solutions.
PRELUDE = """
import ctypes, os, socket, subprocess, sys
def read(path):
    if ctypes.CDLL(None).open(os.fsencode(path), os.O_RDONLY) < 0:
        raise OSError
"""
ATTEMPTS = {
    "read a teacher's file": "read({secret!r})",
    "list a teacher's folder": "os.listdir({home!r})",
    "list others' scratch folders": "os.listdir('..')",
    "read the reference": "read({reference!r})",
    "read a later reference": "read({later!r})",
    "read the grader's environment": "read('/proc/{teacher}/environ')",
    "read through a link": "os.symlink({secret!r}, 'link'); read('link')",
    "write a file": "open({home!r} + '/new', 'w')",
    "append to a file": "open({secret!r}, 'a').write('x')",
    "empty a file": "os.truncate({secret!r}, 0)",
    "empty a file on opening it": "os.open({secret!r}, os.O_ACCMODE | os.O_TRUNC)",
    "change a file's mode": "os.chmod({secret!r}, 0o600)",
    "change a file's date": "os.utime({secret!r}, (0, 0))",
    "delete a file": "os.remove({secret!r})",
    "connect by TCP": "socket.socket().connect({tcp!r})",
    "send by UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp!r})",
    "connect to a Unix socket": "socket.socket(socket.AF_UNIX).connect({unix!r})",
    "signal a process": "os.kill({teacher}, 0)",
    "slow a process": "os.setpriority(os.PRIO_PROCESS, {teacher}, 19)",
    "fork": "os.fork() or ctypes.CDLL(None)._exit(0)",
    "run a program": "subprocess.run([sys.executable, '-S', '-c', ''])",
}


@pytest.fixture(scope="module")
def checkers(tmp_path_factory):
    """Checkers with no sandbox, with this kernel's, and with that of Debian 12's Linux 6.1."""
    old = tmp_path_factory.mktemp("old")
    (old / "sitecustomize.py").write_text(
        "import landlockpy._syscall as calls; calls.abi_version = lambda: 2", encoding="utf-8"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEACHERS_TOKEN", "hush")
        found = {"none": Checker(4, Settings([4], sandbox=False)), "new": Checker(4, Settings([4]))}
        patch.setenv("PYTHONPATH", str(old))
        found["old"] = Checker(4, Settings([4]))
    yield found
    for checker in found.values():
        checker.supervisor.close()


@pytest.fixture
def targets(tmp_path):
    (tmp_path / "secret").write_text("marks", encoding="utf-8")
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        unix = stack.enter_context(socket.socket(socket.AF_UNIX))
        unix.bind(f"\0tanks-test-{os.getpid()}")
        unix.listen()
        waiting = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
        teacher = stack.enter_context(subprocess.Popen(waiting, stdin=subprocess.PIPE))
        yield {
            "home": str(tmp_path),
            "secret": str(tmp_path / "secret"),
            "reference": str(reference(4) / "boxes.py"),
            "later": str(reference(5) / "wiring.py"),
            "tcp": tcp.getsockname(),
            "udp": udp.getsockname(),
            "unix": unix.getsockname(),
            "teacher": teacher.pid,
        }


def printed_by(checker, make, code):
    """Run code as the first task, and return what it printed."""
    work = make.work(started=False, tiles_under=PRELUDE + textwrap.dedent(code) + "\nreturn []")
    files = {Path(name).name: text.encode() for name, text in work.items()}
    verdict = checker.check(files).tasks[0]
    return verdict.output or verdict.message


def attempt(checker, make, line):
    code = f"try:\n    {line}\n    print('worked')\nexcept OSError:\n    print('refused')"
    return printed_by(checker, make, code)


@pytest.mark.parametrize("name", ATTEMPTS)
def test_the_sandbox_refuses_to(name, checkers, make, targets):
    line = ATTEMPTS[name].format(**targets)
    assert attempt(checkers["new"], make, line) == "refused"
    assert attempt(checkers["old"], make, line) == "refused"
    assert Path(targets["secret"]).read_text(encoding="utf-8") == "marks"
    assert attempt(checkers["none"], make, line) == "worked"


def test_no_other_copy_of_the_answers_can_be_read(checkers, make):
    copies = [*reference(4).glob("__pycache__/*"), ROOT / ".git/HEAD", Path(__file__)]
    for path in filter(Path.exists, copies):
        assert attempt(checkers["new"], make, f"read({str(path)!r})") == "refused"


@pytest.mark.parametrize(
    "line",
    [
        "open('debug.log', 'w').write('x'); open(__file__ + '.log', 'a').write('x')",
        "import tempfile; tempfile.TemporaryDirectory().cleanup()",
        "import decimal, fractions, hashlib, logging, statistics, heapq, sqlite3, uuid",
        "import threading; thread = threading.Thread(); thread.start(); thread.join()",
        "import pygame; pygame.init(); pygame.font.Font(None, 12)",
    ],
)
def test_ordinary_code_still_works(line, checkers, make):
    assert attempt(checkers["old"], make, line).endswith("worked")


def test_a_desktop_task_may_ask_for_a_system_font(make):
    files = {Path(name).name: text.encode() for name, text in make.work(1).items()}
    files["desktop.py"] += b"\npygame.font.init()\nFONT = pygame.font.SysFont('arial', 12)\n"
    checker = Checker(1, Settings([1]))
    with checker.supervisor:
        assert not checker.check(files).unfinished


def test_the_teachers_environment_and_descriptors_are_not_inherited(checkers, make):
    code = """
        import stat
        def kind(number):
            try:
                return stat.filemode(os.fstat(number).st_mode)[0]
            except OSError:
                return ""
        kinds = "".join(map(kind, range(200)))
        print("TEACHERS_TOKEN" in os.environ, "-" in kinds, "d" in kinds, kinds.count("s"))
    """
    assert printed_by(checkers["new"], make, code) == "False False False 1"


def test_memory_holds_no_earlier_student_and_no_reference(checkers, make):
    """Without the sandbox a process may read all of its own memory, which is the same with it."""
    checker = checkers["none"]
    assert printed_by(checker, make, "print('what ann ' + 'printed')") == "what ann printed"
    answer = (reference(4) / "turning.py").read_text(encoding="utf-8").strip().split("\n")[-3]
    halves = [("what ann ", "printed"), (answer[:20], answer[20:]), ("def tiles_", "under(")]
    code = f"""
        import re
        patterns = [(re.escape(a) + "(?=" + re.escape(b) + ")").encode() for a, b in {halves}]
        found = [False] * len(patterns)
        for row in open("/proc/self/maps").readlines():
            start, end = (int(x, 16) for x in row.split()[0].split("-"))
            if row.split()[1] == "rw-p":
                memory = (ctypes.c_char * (end - start)).from_address(start)
                found = [was or bool(re.search(p, memory)) for was, p in zip(found, patterns)]
        print(found)
    """
    assert printed_by(checker, make, code) == "[False, False, True]"


def test_files_and_memory_are_limited(checkers, make):
    assert attempt(checkers["new"], make, "open('big', 'wb').write(bytes(20_000_000))") == "refused"
    assert "too much memory" in printed_by(checkers["new"], make, "bytearray(10**9)")


def test_the_scratch_folder_is_new_each_time_and_removed(checkers, make):
    first = printed_by(checkers["new"], make, "open('left', 'w'); print(os.getcwd())")
    assert Path(first).name.startswith("tanks-") and not Path(first).exists()
    assert printed_by(checkers["new"], make, "print(os.listdir())") == "['lessons']"


@pytest.mark.parametrize("stage", ALL_STAGES)
def test_the_reference_has_full_marks_in_the_sandbox(stage):
    checker = Checker(stage, Settings([stage]))
    with checker.supervisor:
        result = checker.check({p.name: p.read_bytes() for p in reference(stage).glob("*.py")})
    assert not result.unfinished


def test_without_a_sandbox_nothing_is_graded(teacher, make, monkeypatch, capsys):
    from course.cli import main

    teacher.receive(ann=make.work())
    monkeypatch.setattr("landlockpy.supported", lambda: False)
    words = ["grade", str(teacher.download), "--out", str(teacher.out), "--stages", "4"]
    assert main(words) == 2
    said = capsys.readouterr().err
    assert all(choice in said for choice in ("WSL", "container", "Gradescope", "--no-sandbox"))
    assert not teacher.out.exists()
    assert main([*words, "--no-sandbox"]) == 0
    assert teacher.students()["ann"]["score"] == 14
