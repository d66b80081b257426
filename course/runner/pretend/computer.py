"""The whole pretend computer. A `Person` sits at it, looks at the window and presses keys."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pygame
import pygame.freetype

from course.runner.devices import faked
from course.runner.pretend.event_queue import EventQueue
from course.runner.pretend.luck import chosen_rolls
from course.runner.pretend.media import Media
from course.runner.pretend.virtual_clock import FASTEST_FRAME_MS, VirtualClock

MOST_PARTS = 300
"""A frame may be shown part by part. More parts than this are a loop that reads no events."""

Orders = tuple[list[tuple[str, bool]], float, dict[int, int]]
"""Keys to press or release, the time at which to be asked again, and some chosen rolls."""
Person = Callable[[float, Any, int], Orders | None]
"""Is told the time, the last frame and the number of sounds, at any news. None switches off."""


class SwitchedOff(BaseException):
    """The person has seen enough."""


class Computer:
    """`read` turns the window's picture and its title into a plain value."""

    def __init__(
        self, person: Person, read: Callable[[pygame.Surface, str], Any], media: Media
    ) -> None:
        self._person, self._read, self._media = person, read, media
        self._clock = VirtualClock(self._next_alarm, self._catch_up)
        self._events = EventQueue(self._clock, self._pump)
        self._rolls: dict[int, int] = {}
        self._windows: list[pygame.Window] = []
        self._frame: Any = None
        self._told: object = None
        self._ask_at = 0.0
        self._frame_began = -float(FASTEST_FRAME_MS)
        self._shows = 0
        self._is_off = False

    @contextmanager
    def switched_on(self) -> Iterator[None]:
        """Put this computer in place of the real one, for a while."""
        clocks = self._clock.for_python()
        real_clocks = {name: vars(time)[name] for name in clocks}
        parts = (self._clock, self._events, self._media, self)
        fakes = {name: fake for part in parts for name, fake in part.for_pygame().items()}
        pygame.quit()
        vars(time).update(clocks)
        try:
            with faked(fakes, []), chosen_rolls(self._rolls):
                yield
        finally:
            vars(time).update(real_clocks)
            for window in self._windows:
                window.destroy()
            pygame.quit()

    def for_pygame(self) -> dict[str, Any]:
        """Return what takes the place of pygame's windows."""
        computer, set_mode = self, pygame.display.set_mode

        class Window(pygame.Window):
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                computer._windows.append(self)

            def flip(self) -> None:
                super().flip()
                computer._show(self.get_surface(), self.title)

        def init() -> tuple[int, int]:
            pygame.display.init()
            pygame.font.init()
            pygame.freetype.init()
            self._media.start_mixer()
            return 5, 0

        def flip() -> None:
            if not pygame.display.get_init():
                raise pygame.error("video system not initialized")
            if (surface := pygame.display.get_surface()) is None:
                raise pygame.error("Display mode not set")
            self._show(surface, pygame.display.get_caption()[0])

        return {
            "init": init,
            "Window": Window,
            # Flags such as SCALED need a real screen, and change nothing that the program draws.
            "display.set_mode": lambda size=(0, 0), *flags, **more: set_mode(size),
            "display.flip": flip,
            "display.update": lambda *areas: flip(),
        }

    def _show(self, surface: pygame.Surface, title: str) -> None:
        self._frame = self._read(surface, title)
        self._shows += 1
        if self._shows > MOST_PARTS:
            self._clock.wait(FASTEST_FRAME_MS)

    def _pump(self) -> None:
        self._clock.look()
        self._catch_up()
        if self._shows:
            self._clock.wait(self._frame_began + FASTEST_FRAME_MS - self._clock.now)
            self._frame_began, self._shows = self._clock.now, 0

    def _next_alarm(self) -> float:
        return min(self._ask_at, self._events.next_timer())

    def _catch_up(self) -> None:
        news = self._frame, self._media.played
        if not self._is_off and (news != self._told or self._clock.now >= self._ask_at):
            self._told = news
            orders = self._person(self._clock.now, *news)
            self._is_off = orders is None
            if orders:
                keys, self._ask_at, rolls = orders
                self._rolls.update(rolls)
                for name, down in keys:
                    self._events.send(name, down)
        if self._is_off:
            raise SwitchedOff
        self._events.fire_timers()
