"""Lets a game save when it is ended from outside: by Ctrl-C, a closed terminal or a shutdown."""

import _thread
import signal
import sys
import threading
from types import FrameType, TracebackType
from typing import Any, Self

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
"""No system has all of them."""

PATIENCE_SECONDS = 2
"""A frame that takes longer than this is stuck, perhaps in a student's endless loop."""

WINDOWS_CLOSING_EVENTS = (2, 5, 6)  # The console is closed, the user logs off, Windows shuts down.
WINDOWS_SECONDS = 4.5  # It ends the process after five.


class Shutdown:
    """Inside its `with`, a request to end only sets `asked`. It takes effect on leaving.

    Stopping in the middle of a tick would leave a replay that does not play out the same.
    """

    def __init__(self) -> None:
        self.asked: signal.Signals | None = None
        self.saving = False
        """Set this when the loop has ended. From then on nothing interrupts."""
        self._overdue = False
        self._timer = threading.Timer(PATIENCE_SECONDS, self._insist)
        self._over = threading.Event()
        self._handlers: dict[signal.Signals, Any] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in [getattr(signal, name) for name in SIGNALS if hasattr(signal, name)]:
                if signal.getsignal(number) not in (signal.SIG_IGN, None):  # As under `nohup`.
                    self._handlers[number] = signal.signal(number, self._on_signal)
        if sys.platform == "win32":
            import ctypes

            self._callback = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(self.on_console_event)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(self._callback, True)
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self._timer.cancel()
        self._over.set()
        if sys.platform == "win32":
            import ctypes

            if not self.asked:  # Or else the callback may be running, and holds Windows' lock.
                ctypes.windll.kernel32.SetConsoleCtrlHandler(self._callback, False)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        if error is None:
            self._end()

    def on_console_event(self, event: int) -> bool:
        """Windows calls this on a thread of its own, and ends the process when it returns."""
        if event not in WINDOWS_CLOSING_EVENTS:
            return False
        _thread.interrupt_main(signal.SIGTERM)
        self._over.wait(WINDOWS_SECONDS)
        return True

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        if not self.asked:  # A terminal that closes sends several.
            self.asked = signal.Signals(number)
            self._timer.start()
        elif self._overdue and not self.saving:
            self._end()

    def _insist(self) -> None:
        self._overdue = True
        _thread.interrupt_main(self.asked or signal.SIGINT)

    def _end(self) -> None:
        if self.asked is signal.SIGINT:
            raise KeyboardInterrupt
        if self.asked:
            raise SystemExit(128 + self.asked)
