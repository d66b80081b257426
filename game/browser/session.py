"""One game on a page: passes the page's events to a console, and the console's frames back."""

from collections.abc import Sequence
from typing import Any

from game.actions import Button
from game.browser.calls import Json
from game.browser.canvas import ListCanvas
from game.browser.devices import Devices, key_name
from game.browser.media import media
from game.engine.console import Console
from game.engine.keys import SCANCODES
from game.engine.mouse import LEFT_BUTTON
from game.geometry import Point
from game.screen import Fit
from game.screens.practice import Practice

UNSTORED = "Not saved: this browser's storage is full or blocked. Press “Download my saves”."


class Session:
    """The events and the frames are described in `web/src/game/messages.ts`."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self._devices = Devices(console)
        self._canvas = ListCanvas()
        self._fit = Fit(1, 0, 0)
        self._whole_pixels = console.program.whole_pixels
        self._paused_by_leaving = False

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Handle the events, run the ticks that are due, and return what to show and play."""
        console, program = self.console, self.console.program
        for event in events:
            self._handle(event)
        console.advance(seconds)
        self._canvas.begin_frame()
        console.draw(self._canvas)
        is_sized = any(event[0] == "size" for event in events)  # The page makes its images anew.
        code, program.to_copy = program.to_copy, ""
        return {
            **({"levelCode": code} if code else {}),
            **({"media": media()} if is_sized else {}),
            "fit": self._fit,
            "strokes": self._canvas.strokes,
            "cues": console.take_cues(),
            "volume": program.volume,
            "ambience": console.ambience,
            "musicVolume": program.music_volume,
            "refit": program.whole_pixels != self._whole_pixels,
            "idle": program.idle,
            "fullScreen": program.full_screen,
            "unsaved": program.unsaved,
            "pausable": program.pausable,
            "wantsText": program.wants_text,
            "wantsWheel": program.wants_drags,
            "controlPlays": any(map(program.controls.job_of, ("ControlLeft", "ControlRight"))),
        }

    def _handle(self, event: Sequence[Any]) -> None:
        console, devices = self.console, self._devices
        match event:
            case ["size", width, height]:
                self._fit, self._canvas = console.fit(width, height), ListCanvas()
                self._whole_pixels = console.program.whole_pixels
            case ["key", code, down, control, *typed] if key_name(code) in SCANCODES:
                self._paused_by_leaving = False  # From here on, the keys decide.
                devices.key(key_name(code), down, control, *typed)
            case ["text", text]:
                console.inputs.text += text
            case ["paste", text]:
                console.inputs.pasted = text
            case ["line", text] if console.program.wants_text:
                console.inputs.keys += ["Ctrl+A", "Backspace"]
                console.inputs.text = text
            case ["touch", touch]:
                console.program.touch = touch
            case ["unstored"]:
                console.program.warn(UNSTORED)
            case ["pause"] if console.program.pausable:
                self._paused_by_leaving = False
                devices.touch_button(Button.PAUSE, True)
                devices.touch_button(Button.PAUSE, False)
            case ["mouse", x, y, button, down]:
                console.inputs.pointer = self._on_screen(x, y)
                if button:
                    console.click(button, down)
            case ["finger", phase, x, y] if console.program.wants_drags:
                console.inputs.pointer = self._on_screen(x, y)
                if phase != "move":
                    console.click(LEFT_BUTTON, down=phase == "down")
            case ["finger", phase, x, y]:
                devices.finger(phase, self._on_screen(x, y))
            case ["thumb", x, y]:
                devices.thumb(x, y)
            case ["button", name, down]:
                devices.touch_button(Button(name), down)
            case ["gamepad", player, x, y, pressed]:
                devices.gamepad(player, x, y, pressed)
            case ["focus", focused]:
                self._focus(focused)
            case ["fullScreen", full] if full != console.program.full_screen:
                console.program.toggle_full_screen()

    def _focus(self, focused: bool) -> None:
        program, self.console.focused = self.console.program, focused
        if not focused:
            self._paused_by_leaving |= isinstance(program, Practice) and not program.paused
            self.console.lose_focus()
            self._devices = Devices(self.console)
        elif self._paused_by_leaving and isinstance(program, Practice):
            # A reader goes to and fro between the lesson and the game, so one click is enough.
            program.paused = self._paused_by_leaving = False

    def _on_screen(self, x: float, y: float) -> Point:
        scale, left, top = self._fit
        return Point((x - left) / scale, (y - top) / scale)
