"""Keys, timers and the close button, however a program asks for them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

import pygame
from pygame.event import Event

from course.runner.pretend.virtual_clock import VirtualClock

Kinds = int | Sequence[int] | None


@dataclass
class _Timer:
    event: Event
    period: int
    due: float
    loops: int


class EventQueue:
    """`on_pump` is called whenever the program lets pygame ask the computer for news."""

    def __init__(self, clock: VirtualClock, on_pump: Callable[[], None]) -> None:
        self._clock, self._on_pump = clock, on_pump
        self._arriving: list[Event] = []
        self._queue: list[Event] = []
        self._timers: dict[int, _Timer] = {}
        self._held: set[int] = set()
        self._just: dict[int, set[int]] = {pygame.KEYDOWN: set(), pygame.KEYUP: set()}

    def send(self, name: str, down: bool) -> None:
        """Press or release a key such as "UP" or "SPACE", or click on "CLOSE"."""
        if name == "CLOSE":
            self._arriving += [Event(pygame.WINDOWCLOSE, window=None), Event(pygame.QUIT)]
            return
        event = Event(
            pygame.KEYDOWN if down else pygame.KEYUP,
            key=getattr(pygame, f"K_{name}"),
            scancode=getattr(pygame, f"KSCAN_{name}"),
            unicode=" " if name == "SPACE" else "",
            mod=0,
            window=None,
        )
        self._arriving.append(event)

    def next_timer(self) -> float:
        """Return when a timer will next go off."""
        return min((timer.due for timer in self._timers.values()), default=inf)

    def fire_timers(self) -> None:
        """Send the event of each timer that is due."""
        for kind, timer in list(self._timers.items()):
            if timer.due <= self._clock.now:
                self._arriving.append(timer.event)
                timer.due += timer.period
                timer.loops -= 1
                if timer.loops == 0:
                    del self._timers[kind]

    def for_pygame(self) -> dict[str, Any]:
        """Return what takes the place of pygame's functions. They keep its parameters' names."""
        return {
            "event.pump": self.pump,
            "event.get": self.get,
            "event.poll": self.poll,
            "event.wait": self.wait,
            "event.peek": self.peek,
            "event.clear": self.get,
            "event.post": self.post,
            "time.set_timer": self.set_timer,
            "key.get_pressed": lambda: _keys(self._held),
            "key.get_just_pressed": lambda: _keys(self._just[pygame.KEYDOWN]),
            "key.get_just_released": lambda: _keys(self._just[pygame.KEYUP]),
        }

    def pump(self) -> None:
        if not pygame.display.get_init():
            raise pygame.error("video system not initialized")
        self._on_pump()
        self._just = {kind: set() for kind in self._just}
        for event in self._arriving:
            if event.type in self._just:
                self._just[event.type].add(event.key)
                (self._held.add if event.type == pygame.KEYDOWN else self._held.discard)(event.key)
        self._queue += self._arriving
        self._arriving = []

    def get(self, eventtype: Kinds = None, pump: bool = True, exclude: Kinds = None) -> list[Event]:
        if pump:
            self.pump()
        events, self._queue = self._queue, []
        taken: list[Event] = []
        for event in events:
            is_wanted = _is_among(event, eventtype) and not _is_among(event, exclude or ())
            (taken if is_wanted else self._queue).append(event)
        return taken

    def poll(self) -> Event:
        self.pump()
        return self._queue.pop(0) if self._queue else Event(pygame.NOEVENT)

    def wait(self, timeout: int = 0) -> Event:
        end = self._clock.now + timeout if timeout > 0 else inf
        while (event := self.poll()).type == pygame.NOEVENT and self._clock.now < end:
            self._clock.wait(1)
        return event

    def peek(self, eventtype: Kinds = None, pump: bool = True) -> bool:
        if pump:
            self.pump()
        return any(_is_among(event, eventtype) for event in self._queue)

    def post(self, event: Event, /) -> bool:
        self._queue.append(event)
        return True

    def set_timer(self, event: int | Event, millis: int, loops: int = 0) -> None:
        if not isinstance(millis, int):
            raise TypeError(f"'{type(millis).__name__}' object cannot be interpreted as an integer")
        event = Event(event) if isinstance(event, int) else event
        self._timers.pop(event.type, None)
        if millis > 0:
            self._timers[event.type] = _Timer(event, millis, self._clock.now + millis, loops)


def _is_among(event: Event, kinds: Kinds) -> bool:
    return kinds is None or event.type in ([kinds] if isinstance(kinds, int) else kinds)


def _keys(down: set[int]) -> defaultdict[int, bool]:
    return defaultdict(bool, dict.fromkeys(down, True))
