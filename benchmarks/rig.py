"""Works the real window by its keyboard and mouse, and times each tick and each frame."""

import gc
import os
from time import perf_counter, process_time, thread_time
from typing import NamedTuple

import pygame

from game.desktop.parts import Desktop
from game.desktop.session import Session
from game.desktop.speaker import JINGLE_CHANNEL
from game.engine.cartridge import Cartridge
from game.engine.console import Console
from game.engine.keys import SCANCODES
from game.engine.program import Program
from game.geometry import Point
from game.screens.arcade import LISTENING_TICKS
from game.timing import TICK_SECONDS

FRAME_RATE = 60
FRAMES_IN_A_TICK = round(FRAME_RATE * TICK_SECONDS)
IDLE_SECONDS = 2
CPU_TIME_VARIABLE = "BENCHMARK_CPU_TIME"

now = thread_time if os.environ.get(CPU_TIME_VARIABLE) else perf_counter


def _other_threads_time() -> float:
    return process_time() - thread_time()


class Timing(NamedTuple):
    ticked: bool
    rules_us: float
    drawing_us: float


class TimedSession(Session):
    """Notes the moment at which a frame's rules end and its drawing begins."""

    drawing_since = 0.0

    def draw(self) -> None:
        self.drawing_since = now()
        super().draw()


class Rig:
    """Runs frames as the main loop does, but with no waiting between them."""

    def __init__(self, cartridge: Cartridge, desktop: Desktop, window: pygame.Window) -> None:
        self.cartridge = cartridge
        cartridge.insert()  # It brings modes and levels, which a scene may ask for at once.
        self.tick_us: list[float] = []
        """Reading the events, the rules, recording and starting sounds."""
        self.frame_us: list[float] = []
        """Drawing and presenting. In a frame without a tick, reading the events too."""
        self._desktop, self._window = desktop, window
        self._held: set[str] = set()
        self._started_at, self._mixed = perf_counter(), _other_threads_time()

    def load(self, program: Program) -> None:
        """Put a program in the window, and show its first frame."""
        self._held = set()
        self._session = TimedSession(Console(self.cartridge, program), self._desktop, self._window)
        gc.collect()  # A real run has one session, so the last one must not count as its memory.
        self.step(counts=False)

    def hold(self, *keys: str) -> None:
        """Have these keys down, and no others."""
        for key in sorted(self._held ^ set(keys)):
            kind = pygame.KEYDOWN if key in keys else pygame.KEYUP
            pygame.event.post(pygame.Event(kind, scancode=SCANCODES[key], key=0, mod=0))
        self._held = set(keys)

    def tap(self, key: str) -> None:
        self.hold(key)
        self.hold()

    def click(self, point: Point) -> None:
        """Click at a point of the game's screen."""
        scale, left, top = self._session.console.fit(*self._window.size)
        place = (left + point.x * scale, top + point.y * scale)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=place, button=pygame.BUTTON_LEFT))

    def step(self, counts: bool = True) -> None:
        """Run a frame that has a tick in it, and then the frames that come before the next."""
        timings = [self._frame()]
        while not timings[-1].ticked:
            timings.append(self._frame())
        timings += [self._frame() for _ in range(FRAMES_IN_A_TICK - 1)]
        if not counts:
            return
        for ticked, rules_us, drawing_us in timings:
            if ticked:
                self.tick_us.append(rules_us)
            self.frame_us.append(drawing_us if ticked else rules_us + drawing_us)

    def _frame(self) -> Timing:
        session = self._session
        inputs = session.console.inputs  # A tick takes these, and leaves new ones.
        # An idle session would sleep until there is an event.
        get_events = pygame.event.get if session.console.program.idle else session.get_events
        start = now()
        session.do_frame(get_events(), 1 / FRAME_RATE)
        self._window.flip()
        middle, end = session.drawing_since, now()
        ticked = session.console.inputs is not inputs
        return Timing(ticked, (middle - start) * 1e6, (end - middle) * 1e6)

    def start_music(self) -> None:
        """Cut a level's jingle short. It plays in real time, so could outlast a whole scene."""
        pygame.mixer.Channel(JINGLE_CHANNEL).stop()
        for _ in range(LISTENING_TICKS):
            self.step(counts=False)
        self._started_at, self._mixed = perf_counter(), _other_threads_time()

    def mixing_ms(self) -> float:
        """Return what SDL's own thread has spent on a second of music and effects.

        It plays in real time, however fast the ticks run.
        """
        return 1000 * (_other_threads_time() - self._mixed) / (perf_counter() - self._started_at)

    def cpu_when_left_alone(self) -> float:
        """Run the real main loop in real time, and return the percentage of a core that it used."""
        session, start, used = self._session, perf_counter(), process_time()

        def get_events() -> list[pygame.Event]:
            over = perf_counter() - start > IDLE_SECONDS
            return [pygame.Event(pygame.QUIT)] if over else session.get_events()

        self._desktop.run_loop(
            self._window, session.clock, FRAME_RATE, get_events, session.do_frame
        )
        return 100 * (process_time() - used) / (perf_counter() - start)
