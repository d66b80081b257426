"""Start native boxes."""

import contextlib
import json
import os
import signal
import socket
from functools import partial

from course.boxes.box import Box, Contents
from course.boxes.limits import Limits
from course.boxes.processes import start_python
from course.problems import CheckerFault


class NativeBoxes:
    """Each box is a fork of the nursery, with a socket of its own to the judge."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._orders, far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with far_end:
            words = "course.boxes.native.nursery", json.dumps(limits)
            self._nursery = start_python(*words, private=True, pipes=far_end.fileno())

    def start(self, contents: Contents) -> Box:
        """Return a box that waits for its first line."""
        order = json.dumps(contents, default=str).encode()
        near_end, far_end = socket.socketpair()
        with near_end, far_end:
            try:
                socket.send_fds(self._orders, [order], [far_end.fileno()])
                pid = int(self._orders.recv(100))
            except (OSError, ValueError):
                raise CheckerFault("The native sandbox did not start.") from None
            pipes = near_end.makefile("rb"), near_end.makefile("wb")
        return Box(pipes, pid, partial(_kill, pid), self._limits)

    def close(self) -> None:
        """Stop the nursery."""
        self._orders.close()
        self._nursery.wait()


def _kill(pid: int) -> None:
    """The number is still the box's: the nursery waits for a box only when it starts the next."""
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)
