"""One open window: passes its events to a console, and the console's frames to it."""

from time import monotonic

import pygame

from game.desktop.display import Display
from game.desktop.gamepads import Gamepads
from game.desktop.images import Sprites
from game.desktop.parts import Desktop
from game.desktop.speaker import Speaker
from game.engine.console import Console
from game.engine.keys import FULL_SCREEN_KEY, KEY_NAMES, shortcut
from game.geometry import Point

NAP_MILLISECONDS = 33
"""A tick, which is how long a key may wait during play too."""
NAPS_IN_A_FRAME = 15
SETTLING_SECONDS = 0.4
"""A window that moves under a resting mouse is told that the mouse moved. That must be ignored."""


class Session:
    """Supplies the `get_events` and `do_frame` that stage 1's loop calls."""

    def __init__(
        self,
        console: Console,
        desktop: Desktop,
        window: pygame.Window,
        clock: pygame.Clock | None = None,
    ) -> None:
        self.console = console
        self.window = window
        self.clock = clock or pygame.Clock()
        self._desktop = desktop
        self._gamepads = Gamepads(console, desktop)
        self._speaker = Speaker(console, desktop)
        self._sprites = Sprites(desktop.cut_atlas)
        self._full_screen = False
        self._settled_at = 0.0
        self._size = (0, 0)
        self._whole_pixels = False
        self._display = self._new_display()

    def get_events(self) -> list[pygame.Event]:
        """Return the events since the last frame. QUIT comes only when the program agrees."""
        program = self.console.program
        events = pygame.event.get()
        if not events and program.idle:
            # Sleep instead of drawing the same frame over and over, and do not count the time.
            events = _wait_for_events()
            self.clock.tick()
        if events and any(event.type == pygame.QUIT for event in events):
            program.ask_to_quit()
            events = [event for event in events if event.type != pygame.QUIT]
        return [pygame.Event(pygame.QUIT)] if program.finished else events

    def do_frame(self, events: list[pygame.Event], seconds: float) -> None:
        """Handle the events, run the ticks that are due, and draw."""
        for event in events:  # First, since the mouse's event may come before the window's.
            if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
                self._settled_at = monotonic() + SETTLING_SECONDS
        for event in events:
            self._handle(event)
        self._gamepads.poll()
        self.console.advance(seconds)
        self._speaker.play()
        if self.console.program.to_copy:
            pygame.scrap.put_text(self.console.program.to_copy)
            self.console.program.to_copy = ""
        if self._full_screen != self.console.program.full_screen:
            self._toggle_full_screen()
        self.draw()

    def draw(self) -> None:
        """Draw a frame on the window's surface."""
        surface = self.window.get_surface()
        resized = surface is not self._display.surface or surface.size != self._size
        if resized or self._whole_pixels != self.console.program.whole_pixels:
            self._display = self._new_display()
        self._display.show(self.console.draw)

    def _new_display(self) -> Display:
        surface = self.window.get_surface()
        self._size, self._whole_pixels = surface.size, self.console.program.whole_pixels
        return Display(surface, self.console.fit(*surface.size), self._sprites)

    def _handle(self, event: pygame.Event) -> None:
        console = self.console
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                self._handle_key(event)
            case pygame.TEXTINPUT:
                console.inputs.text += event.text
            case pygame.MOUSEMOTION if monotonic() >= self._settled_at:
                if not console.inputs.clicks:  # A click counts where it was made.
                    console.inputs.pointer = self._on_screen(*event.pos)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                console.inputs.pointer = self._on_screen(*event.pos)
                console.click(event.button, down=event.type == pygame.MOUSEBUTTONDOWN)
            case pygame.JOYBUTTONDOWN:
                console.inputs.pad_buttons.append(event.button)
            case pygame.JOYDEVICEADDED:
                self._gamepads.plug_in(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._gamepads.unplug(event.instance_id)
            case pygame.WINDOWFOCUSLOST:
                console.lose_focus()
            case pygame.WINDOWFOCUSGAINED:
                console.focused = True
            case pygame.WINDOWSIZECHANGED:
                self._display = self._new_display()

    def _handle_key(self, event: pygame.Event) -> None:
        console = self.console
        if event.type == pygame.KEYDOWN and (name := KEY_NAMES.get(event.scancode)):
            if name == FULL_SCREEN_KEY:
                console.program.toggle_full_screen()
            if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
                name = shortcut(name, pygame.key.name(event.key), event.mod & pygame.KMOD_SHIFT > 0)
            console.inputs.keys.append(name)
            if name == "Ctrl+V":
                console.inputs.pasted = pygame.scrap.get_text()
        read_key, keymap = self._desktop.read_key, console.program.controls.keymap
        if read_key and (press := console.attempt(read_key, event, keymap)):
            console.press(press)

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self._settled_at = monotonic() + SETTLING_SECONDS

    def _on_screen(self, x: int, y: int) -> Point:
        # On a high-resolution screen the surface has more pixels than the mouse has positions.
        density = self._size[0] / self.window.size[0]
        scale, left, top = self._display.fit
        return Point((x * density - left) / scale, (y * density - top) / scale)


def _wait_for_events() -> list[pygame.Event]:
    # `pygame.event.wait` wakes up a thousand times a second, which a laptop's battery notices.
    for _ in range(NAPS_IN_A_FRAME):
        pygame.time.wait(NAP_MILLISECONDS)
        if events := pygame.event.get():
            return events
    return []
