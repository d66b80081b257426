"""A game that is ended from outside keeps what the player made."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from course.cli import main
from game.desktop import shutdown
from game.desktop.shutdown import Shutdown

# Runs `tanks` in earnest, with one click made for the player. Then it says that it is ready.
PLAYER = """
import sys
from course.cli import main
from game.desktop import session
from game.geometry import Point

do_frame, frames = session.Session.do_frame, []

def play(self, events, seconds):
    frames.append(1)
    self.console.inputs.pointer = Point(60, 60)
    if len(frames) in (3, 5):
        self.console.click(1, down=len(frames) == 3)
    do_frame(self, events, 1 / 30)
    if len(frames) == 8:
        print("ready", flush=True)

session.Session.do_frame, session.NAPS_IN_A_FRAME = play, 0
sys.exit(main(sys.argv[1:]))
"""


def interrupt(name, home, *words):
    if sys.platform == "win32":
        pytest.skip("needs Unix signals")
    with subprocess.Popen(
        [sys.executable, "-c", PLAYER, *map(str, words)],
        env=os.environ | {"TANCHIKI_HOME": str(home)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.Signals[name], signal.SIG_DFL),
    ) as game:
        assert game.stdout.readline() == b"ready\n", game.stderr.read()
        game.stdout.close()  # Nobody is left to read a farewell.
        for _ in range(2):
            game.send_signal(signal.Signals[name])
        assert b"Traceback" not in game.stderr.read()
        assert game.wait(30) != 0


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT"])
def test_an_unsaved_level_is_rescued(tmp_path, name):
    interrupt(name, tmp_path, "edit")
    assert len(list(tmp_path.rglob("rescued*"))) == 1


def test_a_recording_is_saved_and_plays_out_the_same(tmp_path):
    interrupt("SIGHUP", tmp_path, "play", 8, "--record", tmp_path / "game.replay")
    assert main(["replay", str(tmp_path / "game.replay"), "--check"]) == 0


def test_windows_waits_for_the_save_when_its_console_is_closed():
    order = []
    with pytest.raises(SystemExit), Shutdown() as ending:
        assert not ending.on_console_event(0)  # Ctrl-C is left to Python.
        windows = threading.Thread(target=lambda: order.append(ending.on_console_event(2)))
        windows.start()
        while not ending.asked:
            windows.join(0.01)
        windows.join(0.05)
        order.append("saved")
    windows.join()
    assert order == ["saved", True]


def test_an_endless_loop_is_still_stopped(monkeypatch):
    monkeypatch.setattr(shutdown, "PATIENCE_SECONDS", 0.05)
    with pytest.raises(SystemExit), Shutdown():
        signal.raise_signal(signal.SIGTERM)
        while True:
            pass
