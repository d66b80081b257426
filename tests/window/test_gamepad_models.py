"""Pads number their buttons differently. SDL's virtual ones stand in for two common layouts."""

import ctypes
from pathlib import Path

import pygame
import pytest
from pygame._sdl2 import controller

from game.actions import Binding, Button
from game.desktop.gamepads import Gamepads
from game.engine.console import Console
from game.engine.program import Launch
from game.screens.practice import Practice
from solutions.stage03_input.desktop import DESKTOP
from solutions.stage03_input.wiring import CARTRIDGE

LIBRARIES = list(Path(pygame.__file__).parent.parent.glob("pygame_ce.libs/libSDL2-2*"))
pytestmark = pytest.mark.skipif(not LIBRARIES, reason="needs pygame-ce's wheel for Linux")

PS4 = "a:b0,b:b1,back:b4,start:b6,leftstick:b7,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14"
XBOX = "a:b0,b:b1,back:b6,start:b7,leftstick:b9,dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2"


@pytest.fixture
def presses(monkeypatch):
    """Return a function that tries every button of a pad, and says what each one did."""
    pygame.quit()
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    pygame.display.init()
    controller.init()
    sdl = ctypes.CDLL(str(LIBRARIES[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p

    def try_all(mapping, rebound):
        index = sdl.SDL_JoystickAttachVirtual(1, 2, 15, 0)
        guid = pygame.joystick.Joystick(index).get_guid()
        assert sdl.SDL_GameControllerAddMapping(f"{guid},Pad,{mapping},".encode()) >= 0
        pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
        program = Practice(CARTRIDGE, Launch())
        for button, number in rebound.items():
            program.controls = program.controls.with_pad_button(Binding(0, button), number)
        console = Console(CARTRIDGE, program)
        gamepads, did = Gamepads(console, DESKTOP), {}
        gamepads.plug_in(index)
        for number in range(15):
            for down in (1, 0):
                sdl.SDL_JoystickSetVirtualButton(pad, number, down)
                pygame.event.pump()
                gamepads.poll()
            if console.inputs.pressed:
                did[number] = console.inputs.pressed.pop()
        return did

    yield try_all
    controller.quit()
    pygame.quit()


FACE = {0: Button.FIRE, 1: Button.BUILD, 2: Button.TOOL, 3: Button.WAVE}
D_PAD = {11: Button.UP, 12: Button.DOWN, 13: Button.LEFT, 14: Button.RIGHT}


@pytest.mark.parametrize(
    ("mapping", "others"), [(PS4, {6: Button.PAUSE} | D_PAD), (XBOX, {7: Button.PAUSE})]
)
def test_start_pauses_and_a_click_of_the_stick_does_not(presses, mapping, others):
    assert presses(mapping, {}) == FACE | others


@pytest.mark.parametrize(
    "rebound", [{Button.FIRE: 10}, {Button.PAUSE: 4}, {Button.FIRE: 6}, {Button.FIRE: 7}]
)
def test_a_button_that_a_player_chose_keeps_its_job(presses, rebound):
    did = presses(PS4, rebound)
    assert all(did[number] is button for button, number in rebound.items())
    assert Button.PAUSE in did.values()
