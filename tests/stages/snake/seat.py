"""Sit at a student's program: wait, look and press keys.

The program's own loop is in charge, and calls back when there is news. So a script is a generator,
and `yield from seat.wait(...)` lets the program run on.
"""

from course.kit import fail

from .board import Frame

ENDED = (
    "Only a click on the close button may end the program. Is there a game loop, and does it go "
    "on until a QUIT event comes?"
)


class Seat:
    def __init__(self):
        self.now, self.frame, self.sounds = 0, None, 0
        self.has_ended = False
        self.if_it_ends = "Your program ended by itself.", ENDED
        self.rolls = {}
        """For the program's next choice among so many things, which one it gets."""
        self._keys, self._held, self._wake = [], None, 0

    def run(self, code, script):
        """Start the program, and follow the script to its end."""
        failures = []

        def person(now, frame, sounds):
            self.now, self.frame, self.sounds = now, frame and Frame(*frame), sounds
            try:
                next(script)
            except StopIteration:
                return None
            except BaseException as failure:  # The program must not be able to catch it.
                failures.append(failure)
                return None
            orders = self._keys, self._wake, self.rolls
            self._keys, self.rolls = [], {}
            return orders

        code.play(person)
        if failures:
            raise failures[0]
        self.has_ended = True
        for _ in script:
            pass

    def wait(self, milliseconds, until=lambda: False):
        """Let time pass, and return whether `until` came true in it."""
        end = self.now + milliseconds
        while not until():
            if self.has_ended:
                fail(*self.if_it_ends)
            if self.now >= end:
                return False
            self._wake = end
            yield
        return True

    def hold(self, key):
        """Let go of the last key, and hold this one down, or none."""
        if self._held:
            self._keys.append((self._held, False))
        if key:
            self._keys.append((key, True))
        self._held = key

    def close(self, when):
        self._keys.append(("CLOSE", True))
        if not (yield from self.wait(3000, until=lambda: self.has_ended)):
            fail(
                f"The close button was clicked {when}, and 3 seconds later your program was "
                "still running.",
                "Does every loop that waits read the events, and end the program on pygame.QUIT? "
                "A `break` inside `for event in ...` leaves only that inner loop.",
            )
