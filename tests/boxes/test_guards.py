"""Each guard, against files, listeners and a process that the test sets up.

Every attempt is also made without a sandbox, where it has to work: else it would prove nothing.
"""

import os
import socket
import subprocess
import sys
import tempfile
import textwrap
from contextlib import ExitStack
from pathlib import Path

import pytest

from course.boxes.choosing import why_not
from course.checking.supervisor import Supervisor
from course.curriculum.installed import COURSE, ROOT, SOLUTIONS

needs_native = pytest.mark.skipif(bool(why_not("native")), reason=str(why_not("native")))

PRELUDE = """
import os, socket, subprocess, sys
def read(path):
    os.open(path, os.O_RDONLY)
"""
ATTEMPTS = {
    "read a teacher's file": "read({secret!r})",
    "list a teacher's folder": "os.listdir({home!r})",
    "list others' scratch folders": "os.listdir({scratch!r})",
    "read the reference": "read({reference!r})",
    "read a checker": "read({checker!r})",
    "read a later reference": "read({later!r})",
    "read the grader's environment": "read('/proc/{teacher}/environ')",
    "read through a link": "os.symlink({secret!r}, 'link'); read('link')",
    "write a file": "open({home!r} + '/new', 'w')",
    "append to a file": "open({secret!r}, 'a').write('x')",
    "empty a file": "os.truncate({secret!r}, 0)",
    "empty a file on opening it": "os.open({secret!r}, os.O_ACCMODE | os.O_TRUNC)",
    "change a file's mode": "os.chmod({secret!r}, 0o700)",
    "change a file's date": "os.utime({secret!r}, (0, 0))",
    "delete a file": "os.remove({secret!r})",
    "connect by TCP": "socket.socket().connect({tcp!r})",
    "send by UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp!r})",
    "connect to a Unix socket": "socket.socket(socket.AF_UNIX).connect({unix!r})",
    "signal a process": "os.kill({teacher}, 0)",
    "slow a process": "os.setpriority(os.PRIO_PROCESS, {teacher}, 19)",
    "fork": "os.fork() or os.kill(os.getpid(), 9)",
    "run a program": "subprocess.run([sys.executable, '-S', '-c', ''])",
}


@pytest.fixture(scope="module")
def old_kernel(tmp_path_factory):
    """The native box with only those parts of Landlock that Debian 12's Linux 6.1 has."""
    old = tmp_path_factory.mktemp("old")
    (old / "sitecustomize.py").write_text(
        "import landlockpy._syscall as calls; calls.abi_version = lambda: 2", encoding="utf-8"
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(old))
        supervisor = Supervisor(sandbox="native")
    with supervisor:
        yield supervisor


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
            "reference": str(COURSE[4].reference / "boxes.py"),
            "later": str(COURSE[5].reference / "wiring.py"),
            "checker": str(COURSE[4].checkers / "test_boxes.py"),
            "scratch": tempfile.gettempdir(),
            "tcp": tcp.getsockname(),
            "udp": udp.getsockname(),
            "unix": unix.getsockname(),
            "teacher": teacher.pid,
        }


def printed_by(supervisor, work, code):
    """Run code as a task, and return what it printed."""
    work.start(4).write(4, "tiles_under", PRELUDE + textwrap.dedent(code) + "\nreturn []")
    (verdict,) = supervisor.check(COURSE[4], work.path, only=["tiles_under"]).tasks
    return verdict.output or verdict.message


def attempt(supervisor, work, line):
    """WebAssembly's Python does not even have some of the functions."""
    code = f"""
        try:
            {line}
            print("worked", flush=True)
        except (OSError, AttributeError):
            print("refused")
        raise SystemExit
    """
    return printed_by(supervisor, work, code)


@needs_native
@pytest.mark.parametrize("name", ATTEMPTS)
def test_the_sandbox_refuses_to(name, supervisor_in, old_kernel, work, targets):
    line, mode = ATTEMPTS[name].format(**targets), Path(targets["secret"]).stat().st_mode
    assert attempt(supervisor_in("native"), work, line) == "refused"
    assert attempt(old_kernel, work, line) == "refused"
    # In the wasm box, these only pretend. The next lines show that they do nothing.
    is_pretence = line.startswith(("open(", "os.chmod("))
    assert attempt(supervisor_in("wasm"), work, line) == ("worked" if is_pretence else "refused")
    assert Path(targets["secret"]).read_text(encoding="utf-8") == "marks"
    assert Path(targets["secret"]).stat().st_mode == mode
    assert not Path(targets["home"], "new").exists()
    assert attempt(supervisor_in("none"), work, line) == "worked"


def test_no_other_copy_of_the_answers_can_be_read(boxed, work):
    copies = [*COURSE[4].reference.glob("__pycache__/*"), ROOT / "README.md", Path(__file__)]
    ways = ["/course/stage03_input/../stage04_collisions/boxes.py", "/0/game/../solutions"]
    for path in [*copies, *ways]:
        assert attempt(boxed, work, f"read({str(path)!r})") == "refused"


def test_the_earlier_stages_and_the_game_cannot_be_written(boxed, work):
    for module in ("from ..stage02_map import grid as module", "import game.tiles as module"):
        assert attempt(boxed, work, f"{module}; os.open(module.__file__, os.O_RDWR)") == "refused"


@pytest.mark.parametrize(
    "line",
    [
        "open('debug.log', 'w').write('x'); open(__file__ + '.log', 'a').write('x')",
        "import decimal, fractions, hashlib, logging, statistics, heapq, uuid, collections.abc",
        "import logging; logging.basicConfig(filename='my.log'); logging.error('x')",
        "import pygame; pygame.init(); pygame.font.Font(None, 12)",
        "from game.levels import campaign; campaign('classic')[0]",
    ],
)
def test_ordinary_code_still_works(line, boxed, work):
    assert attempt(boxed, work, line).endswith("worked")


def test_a_desktop_task_may_use_more_of_pygame_on_the_side(boxed, work):
    extras = """
        from pygame.locals import *
        pygame.font.init()
        FONT = pygame.font.SysFont("arial", 12)
        class Mine(pygame.sprite.Sprite): pass
        AREA = pygame.Rect(0, 0, 4, 4).move(1, 1)
        assert tuple(AREA) == (1, 1, 4, 4) and isinstance(AREA, pygame.Rect) and QUIT
    """
    work.finish(1).append(1, "desktop.py", extras)
    assert not boxed.check(COURSE[1], work.path, only=["open_window", "run_loop"]).unfinished


def test_pygame_that_the_wasm_box_lacks_is_named(supervisor_in, work):
    work.finish(11).write(11, "cut_atlas", "return {'tank': pygame.transform.flip(image, 0, 0)}")
    result = supervisor_in("wasm").check(COURSE[11], work.path, only=["cut_atlas"])
    assert "pygame.transform.flip, which does nothing in the sandbox" in result.tasks[0].message
    assert result.tasks[0].lacks == "pygame.transform.flip"


def test_the_teachers_environment_is_not_inherited(boxed, work):
    assert printed_by(boxed, work, "print('TEACHERS_TOKEN' in os.environ)") == "False"


@needs_native
def test_no_descriptor_is_inherited(supervisor_in, work):
    code = """
        import stat
        def kind(number):
            try:
                return stat.filemode(os.fstat(number).st_mode)[0]
            except OSError:
                return ""
        print("".join(map(kind, range(200))).replace("c", ""))
    """
    assert printed_by(supervisor_in("native"), work, code) == "s"


@needs_native
def test_memory_holds_no_earlier_student_no_reference_and_no_checker(supervisor_in, work):
    supervisor = supervisor_in("native")
    assert printed_by(supervisor, work, "print('what ann ' + 'printed')") == "what ann printed"
    supervisor.check(COURSE[4], SOLUTIONS)
    answer = (COURSE[4].reference / "turning.py").read_text("utf-8").strip().split("\n")[-3]
    secrets = ["what ann printed", answer.strip(), "def test_any_position", "def tiles_under("]
    code = f"""
        import gc
        gc.unfreeze()
        halves = {[(secret[:9], secret[9:]) for secret in secrets]}
        texts = [each for each in gc.get_referents(*gc.get_objects()) if isinstance(each, str)]
        print([any(a in text and text.partition(a)[2].startswith(b) for text in texts)
               for a, b in halves])
    """
    assert printed_by(supervisor, work, code) == "[False, False, False, True]"


def test_memory_is_limited(boxed, work):
    assert "too much memory" in printed_by(boxed, work, "bytearray(10**9)")


@needs_native
def test_the_scratch_folder_is_limited_new_each_time_and_removed(supervisor_in, work):
    native = supervisor_in("native")
    assert attempt(native, work, "open('big', 'wb').write(bytes(20_000_000))") == "refused"
    first = printed_by(native, work, "open('left', 'w'); print(os.getcwd())")
    assert printed_by(native, work, "print(os.listdir())") == "['lessons']"
    assert Path(first).name.startswith("tanks-") and not Path(first).exists()


@pytest.mark.parametrize("unit", COURSE.stages, ids=lambda unit: unit.folder)
def test_the_reference_has_full_marks(unit, boxed):
    assert not boxed.check(unit, SOLUTIONS).unfinished
