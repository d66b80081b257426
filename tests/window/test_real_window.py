"""Stage 8 in a real window under Xvfb, driven by real key presses and by a virtual gamepad."""

import ctypes
import os
import shutil
import subprocess
from pathlib import Path
from time import monotonic

import pygame
import pytest

from game.desktop.session import Session
from game.engine.console import Console
from game.engine.program import Launch
from game.geometry import Point
from game.level import Level
from game.screens.practice import Practice
from game.tiles import BRICK, EMPTY, Part, Tile
from solutions.stage08_kills.__main__ import CARTRIDGE, DESKTOP

ROWS = ("....BS..", "....BS..", "SSSSSSSS", "........", "........")
LEVEL = Level("test", ROWS, starts=(Point(0, 0),), spawns=(Point(0, 24),))
HAT_RIGHT = 2

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")) and not os.environ.get("CI"),
    reason="needs Xvfb and xdotool",
)


@pytest.fixture
def session(monkeypatch):
    server = subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True)
    pygame.quit()
    monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.init()
    pygame.joystick.init()
    console = Console(CARTRIDGE, Practice(CARTRIDGE, Launch(LEVEL, seed=1)))
    session = Session(console, DESKTOP, DESKTOP.open_window("Tanchiki", (800, 600)))
    xdotool("mousemove", "640", "512")  # Without a window manager, keys follow the mouse.
    run_until(session, pygame.key.get_focused)
    yield session
    session.window.destroy()
    pygame.quit()
    server.terminate()
    server.communicate()


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True)


def run_until(session, done):
    """Run frames of one tick each, leaving the X server time to deliver its events."""
    for _ in range(2000):
        session.do_frame(session.get_events(), 1 / 30)
        session.window.flip()
        if done():
            return
        pygame.time.wait(2)
    pytest.fail("it never happened")


def break_through(session, steer, fire):
    world = session.console.program.match.world
    tank, tiles = world.players[0].tank, world.terrain.tiles
    steer()
    run_until(session, lambda: tank.blocked)
    assert tank.box.right == 32
    fire()
    run_until(session, lambda: tiles[0][4] == Tile(BRICK, Part.RIGHT))
    run_until(session, lambda: tiles[0][4] == Tile(EMPTY))
    run_until(session, lambda: tank.box.right == 40 and tank.blocked)
    assert tank.box.y == 0


@pytest.mark.parametrize(("right", "fire"), [("Right", "Return"), ("d", "space")])
def test_keys_drive_and_fire(session, right, fire):
    break_through(session, lambda: xdotool("keydown", right), lambda: xdotool("keydown", fire))


def test_a_window_that_changes_under_a_resting_mouse_does_not_point(session, monkeypatch):
    pointers = []
    monkeypatch.setattr(
        session.console.program, "tick", lambda inputs: pointers.append(inputs.pointer)
    )
    now = monotonic() + 10
    monkeypatch.setattr("game.desktop.session.monotonic", lambda: now)
    motion = pygame.Event(pygame.MOUSEMOTION, pos=(400, 300))
    session.do_frame([motion, pygame.Event(pygame.WINDOWSIZECHANGED)], 1 / 30)
    session.do_frame([motion], 1 / 30)
    assert pointers and not any(pointers)
    now += 1
    session.do_frame([motion], 1 / 30)
    assert any(pointers)


def test_a_click_stays_where_it_was_made_when_the_mouse_moves_on_at_once(session, monkeypatch):
    monkeypatch.setattr("game.desktop.session.monotonic", lambda: monotonic() + 10)
    inputs = session.console.inputs
    click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(400, 300), button=1)
    session.do_frame([click, pygame.Event(pygame.MOUSEMOTION, pos=(700, 300))], 1 / 30)
    assert inputs.pointer.x == pytest.approx(144, abs=1)


@pytest.mark.parametrize("with_stick", [False, True])
def test_a_gamepad_plugged_in_late_drives_and_fires_and_can_be_pulled_out(session, with_stick):
    [library] = Path(pygame.__file__).parent.parent.glob("pygame_ce.libs/libSDL2-2*")
    sdl = ctypes.CDLL(str(library))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 2, 10, 1)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    run_until(session, lambda: True)

    def steer():
        if with_stick:
            sdl.SDL_JoystickSetVirtualAxis(pad, 0, 30000)
            sdl.SDL_JoystickSetVirtualAxis(pad, 1, 9000)
        else:
            sdl.SDL_JoystickSetVirtualHat(pad, 0, HAT_RIGHT)

    break_through(session, steer, lambda: sdl.SDL_JoystickSetVirtualButton(pad, 0, 1))
    sdl.SDL_JoystickDetachVirtual(index)
    player = session.console.program.match.world.players[0]
    run_until(session, lambda: player.action.direction is None and not player.action.fire)
