"""A window, a clock and a player for `run_loop`, which write down what the loop does."""

from typing import NamedTuple


class Frame(NamedTuple):
    """What the clock and the player have in store for one frame."""

    milliseconds: int
    events: list


class Call(NamedTuple):
    name: str
    arguments: tuple = ()


class Runaway(BaseException):
    """The loop should have ended by now. A student's `except Exception` does not catch this."""


class Devices:
    """Plays out `frames`, and stops a loop that goes on for much longer."""

    def __init__(self, frames):
        self.frames = frames
        self.calls = []
        self.clock, self.window = Clock(self), Window(self)

    def note(self, name, *arguments):
        """Write a call down, and return the frame that it belongs to."""
        number = sum(call.name == name for call in self.calls)
        self.calls.append(Call(name, arguments))
        if number > len(self.frames) + 2:
            raise Runaway
        return self.frames[number] if number < len(self.frames) else Frame(16, [])

    def get_events(self):
        return list(self.note("get_events").events)

    def do_frame(self, events, seconds):
        self.note("do_frame", list(events) if isinstance(events, list | tuple) else events, seconds)


class Clock:
    def __init__(self, devices):
        self._devices = devices
        self._milliseconds = 0

    def tick(self, *frame_rate):
        self._milliseconds = self._devices.note("clock.tick", *frame_rate).milliseconds
        return self._milliseconds

    def get_time(self):
        return self._milliseconds

    def get_fps(self):
        return 1000 / self._milliseconds if self._milliseconds else 0.0


class Window:
    title, size = "Tanchiki", (800, 600)

    def __init__(self, devices):
        self._devices = devices

    def flip(self):
        self._devices.note("window.flip")

    def destroy(self):
        """Closing the window on the way out does no harm."""
