"""Single key presses, without Enter."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

ReadKeys = Callable[[float], str]
"""Waits up to this many seconds, and returns the keys that were pressed."""

# The same keys on a Russian layout, so that nobody has to switch to ask for a hint.
_LATIN = str.maketrans("рзтыйквс", "hpnsqrdc")

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """Provide a function that reads keys."""

        def read(seconds: float) -> str:
            if not msvcrt.kbhit():
                time.sleep(seconds)
                return ""
            key = msvcrt.getwch()
            if key in "\0\xe0":  # An arrow or function key, which comes in two parts.
                msvcrt.getwch()
                return ""
            return key.lower().translate(_LATIN)

        yield read

    whole_lines = nullcontext

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[ReadKeys]:
        """Provide a function that reads keys, and leave the terminal as it was afterwards."""
        open_inputs = [0]

        def read(seconds: float) -> str:
            if not select.select(open_inputs, [], [], seconds)[0]:
                return ""
            typed = os.read(0, 64).decode(errors="ignore")
            if not typed:
                open_inputs.clear()  # There is no keyboard, but saves can still be watched.
            # An arrow or function key arrives as Escape and some letters.
            return typed.partition("\x1b")[0].lower().translate(_LATIN)

        settings = termios.tcgetattr(0) if os.isatty(0) else None
        try:
            if settings:
                tty.setcbreak(0, termios.TCSANOW)
            yield read
        finally:
            if settings:
                termios.tcsetattr(0, termios.TCSADRAIN, settings)

    @contextmanager
    def whole_lines() -> Iterator[None]:
        """For a while, show what is typed and wait for Enter, as another program expects."""
        settings = termios.tcgetattr(0) if os.isatty(0) else None
        try:
            if settings:
                usual = list(settings)
                usual[tty.IFLAG] |= termios.ICRNL
                usual[tty.LFLAG] |= termios.ICANON | termios.ECHO
                termios.tcsetattr(0, termios.TCSANOW, usual)
            yield
        finally:
            if settings:
                termios.tcsetattr(0, termios.TCSANOW, settings)
