"""The browser's Python and its build, as far as they can be tested without a browser."""

import json
import os
import shutil
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.browser.service import CourseService
from course.browser.zips import unpack
from course.curriculum.installed import COURSE, ROOT
from course.curriculum.source import replace_body
from game.actions import IDLE
from game.browser.saves import Saves
from game.browser.service import GameService
from game.browser.session import Session
from game.engine.console import Console
from game.engine.keys import SCANCODES
from game.engine.program import Program
from game.errors import UserError
from game.geometry import Direction
from game.storage.files import write_atomically
from solutions.stage13_full_game.wiring import CARTRIDGE

SIZE = ["size", 288, 216]


class Listener(Program):
    def tick(self, inputs):
        self.heard = inputs

    def draw(self, canvas, blend):
        pass


def heard_after(*frames):
    session = Session(Console(CARTRIDGE, Listener()))
    for events in frames:
        session.frame(0, events)
        session.console.tick()
    return session.console.program.heard


def call(service, method, *arguments):
    reply = json.loads(service.call(method, json.dumps(arguments)))
    assert "refusal" not in reply, reply
    return reply["value"]


def flattened(strokes):
    for stroke in strokes:
        yield from flattened(stroke[-1]) if stroke[0] == "remember" else [stroke]


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path / "saves"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    handler = signal.getsignal(signal.SIGINT)
    yield CourseService()
    signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize(
    "events",
    [
        [["key", "KeyA", True, False], ["key", "Space", True, False]],
        [["key", "ArrowLeft", True, False], ["key", "Enter", True, False]],
        [["gamepad", 0, -0.8, 0.1, [0]]],
        [["gamepad", 1, 0, 0, [0, 14]]],
        [["thumb", -1, 0.3], ["button", "fire", True]],
        [["finger", "down", 90, 90], ["finger", "move", 60, 95], ["button", "fire", True]],
    ],
)
def test_every_device_gives_the_same_action(events):
    [action] = heard_after(events, []).actions
    assert (action.direction, action.fire) == (Direction.LEFT, True)


def test_a_tap_is_a_click_and_a_swipe_is_not():
    down, up = ["finger", "down", 90, 90], ["finger", "up", 92, 91]
    assert heard_after([down, ["finger", "move", 92, 91], up]).clicks == [1]
    assert heard_after([down, ["finger", "move", 150, 91], up]).clicks == []
    assert heard_after([down, ["finger", "cancel", 90, 90]]).clicks == []


def test_start_on_a_gamepad_pauses():
    assert heard_after([["gamepad", 0, 0, 0, [9]]]).pause


CODES = ["KeyW", "KeyD", "ArrowUp", "ArrowDown", "Space", "Enter", "MediaPlay"]
AXIS, SPOT = st.floats(-1, 1), st.integers(0, 200)
EVENT = st.one_of(
    st.tuples(st.just("key"), st.sampled_from(CODES), st.booleans(), st.booleans()),
    st.tuples(st.just("thumb"), AXIS, AXIS),
    st.tuples(st.just("gamepad"), st.integers(0, 1), AXIS, AXIS, st.lists(st.integers(0, 16))),
    st.tuples(st.just("finger"), st.sampled_from(["down", "move", "up"]), SPOT, SPOT),
    st.tuples(st.just("button"), st.just("fire"), st.booleans()),
    st.tuples(st.just("focus"), st.booleans()),
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(EVENT, max_size=25))
def test_nothing_stays_held_once_everything_is_let_go(events):
    let_go = [["key", code, False, False] for code in CODES]
    let_go += [["gamepad", player, 0, 0, []] for player in (0, 1)]
    let_go += [["thumb", 0, 0], ["finger", "cancel", 0, 0], ["button", "fire", False]]
    assert heard_after(events, let_go, []).actions == [IDLE]


def test_keys_have_their_desktop_names():
    codes = ["KeyQ", "Digit1", "ArrowUp", "Numpad4", "ShiftRight", "BracketLeft", "F1"]
    keys = heard_after([["key", code, True, False] for code in codes]).keys
    assert len(keys) == len(codes)
    assert set(keys) <= set(SCANCODES)
    assert heard_after([["key", "KeyZ", True, True]]).keys == ["Ctrl+Z"]


@pytest.mark.parametrize(
    ("code", "printed", "shift", "means"),
    [("KeyW", "z", False, "Ctrl+Z"), ("KeyZ", "я", False, "Ctrl+Z"), ("KeyZ", "Z", True, "Ctrl+Y")],
    ids=["French", "Russian", "with Shift"],
)
def test_shortcuts_are_the_desktops(code, printed, shift, means):
    assert heard_after([["key", code, True, True, printed, shift]]).keys == [means]


def test_saves_report_only_what_the_game_changed(tmp_path):
    saves = Saves(tmp_path)
    saves.take_in({"scores.json": "e30=", "levels/old.txt": "e30="})
    assert saves.changes() == {}
    write_atomically(tmp_path / "scores.json", b"[]")
    (tmp_path / "levels" / "old.txt").unlink()
    assert saves.changes() == {"scores.json": "W10=", "levels/old.txt": None}
    assert saves.changes() == {}


@pytest.mark.parametrize("unit", COURSE.stages, ids=lambda unit: unit.folder)
def test_every_stage_plays_finished_and_previews_unwritten(course, unit):
    game = GameService()
    call(game, "start", f"solutions.{unit.folder}", {})
    call(course, "prepare_game", str(unit.key))
    call(course, "begin_preview", str(unit.key), [str(unit.key)], {})
    for service in (game, course):
        first = call(service, "frame", 0, [SIZE, ["key", "KeyW", True, False]])
        assert len(first["strokes"]) > 1
        for _ in range(5):
            call(service, "frame", 0.1, [])


def test_a_finger_paints_in_the_level_editor_and_the_page_hears_that_it_is_unsaved(course):
    game = GameService()
    call(game, "start", f"solutions.{COURSE[13].folder}", {})

    def after(*events):
        return [call(game, "frame", 0.04, [event]) for event in events][-1]

    strokes = flattened(after(SIZE)["strokes"])
    [(x, y)] = [stroke[2:4] for stroke in strokes if stroke[:2] == ["text", "Level editor"]]
    assert not after(["finger", "down", x, y], ["finger", "up", x, y])["unsaved"]
    drag = [["finger", "down", 60, 90], ["finger", "move", 120, 90], ["finger", "up", 120, 90]]
    assert after(*drag)["unsaved"]


@pytest.mark.parametrize(
    ("data", "says"), [(b"#" * 200_001, "200 kB"), (b"def overlaps(): \0", "UTF-8")]
)
def test_a_file_that_cannot_be_shown_is_refused(data, says):
    with pytest.raises(UserError, match=says):
        unpack("boxes.py", data)


def test_the_scripts_pass_their_type_check(node):
    from course.authoring.site.scripts import WEB, scripts

    scripts()
    command = [shutil.which("npm"), "run", "check"]
    run = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr


def test_without_node_the_site_keeps_its_pictures(monkeypatch, needs):
    needs("mkdocs")
    from course.authoring.site.staging import staged_site

    monkeypatch.setenv("PATH", "")
    site = staged_site(COURSE)
    assert "play.md" in site.files
    assert not [path for path in site.files if path.startswith(("live/", "sw."))]
    assert site.extra == {}


@pytest.mark.parametrize(("ci", "status", "word"), [("", 0, "SKIPPED"), ("true", 1, "ERROR")])
def test_without_node_the_tests_skip_but_not_in_ci(ci, status, word):
    pytest.importorskip("mkdocs")
    test = f"{__file__}::{test_the_scripts_pass_their_type_check.__name__}"
    command = [sys.executable, "-m", "pytest", "-rsE", "-p", "no:cacheprovider", test]
    environment = os.environ | {"PATH": "", "CI": ci}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == status
    assert word in run.stdout
    assert "Node and npm are not on the PATH" in run.stdout


def stage_4_with(task, body):
    files = {
        path.name: path.read_text(encoding="utf-8") for path in COURSE[4].reference.glob("*.py")
    }
    file = COURSE[4].task(task).file
    files[file] = replace_body(files[file], task, body)
    return {f"{COURSE[4].folder}/{name}": text for name, text in files.items()}


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return Point(0, 0)", "from game.geometry import Point"),
        ("return overlaps(tank, box)", "Did you mean its `box`?"),
    ],
)
def test_a_preview_explains_an_error_as_a_check_does(course, body, says):
    call(course, "prepare_game", "4")
    call(course, "begin_preview", "4", ["4"], stage_4_with("clear_of_tanks", body))
    with pytest.raises(UserError) as refusal:
        for _ in range(50):
            course.frame(0.1, [SIZE, ["key", "KeyW", True, False]])
    assert f"| {body}" in str(refusal.value)
    assert says in str(refusal.value)


def test_a_preview_names_first_the_task_to_write_first(course):
    call(course, "prepare_game", "4")
    call(course, "begin_preview", "4", ["4"], {})
    for _ in range(10):
        frame = call(course, "frame", 0.1, [SIZE, ["key", "KeyW", True, False]])
    assert "tiles_under" in json.dumps(frame["strokes"])
