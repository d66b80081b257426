"""Fork native boxes. This process never sees a student's file, so a box inherits nobody's."""

import contextlib
import gc
import json
import os
import signal
import socket
import sys
from importlib import import_module
from typing import NoReturn

from course.boxes.limits import Limits
from course.boxes.native.files import confine_to
from course.boxes.native.syscalls import FILTER
from course.boxes.processes import take_standard_pipes
from course.boxes.unconfined import move_in, serve_process
from course.boxes.wire.vocabulary import known_in
from course.runner.shared import Shared

MAX_ORDER = 100_000


def main() -> None:
    """Fork a box for each order, until the judge has gone."""
    limits = Limits(*json.loads(sys.argv[1]))
    reader, writer = take_standard_pipes()
    writer.close()
    orders = socket.socket(fileno=os.dup(reader.fileno()))
    reader.close()
    box = 0
    while True:
        order, descriptors = b"", [0]
        with contextlib.suppress(OSError):
            order, descriptors, _, _ = socket.recv_fds(orders, MAX_ORDER, 1)
        if box:
            os.kill(box, signal.SIGKILL)
            os.waitpid(box, 0)
        if not order:
            os._exit(0)
        home, earlier, modules, _ = json.loads(order)
        _warm_up(modules)
        if (box := os.fork()) == 0:
            orders.close()
            _be_a_box(descriptors[0], home, earlier, limits)
        os.close(descriptors[0])
        orders.send(str(box).encode())


def _warm_up(modules: list[str]) -> None:
    """Do once what each box would otherwise do for itself."""
    if new := [module for module in modules if module not in _warm]:
        for module in new:
            import_module(module)
            if module.startswith("game."):
                known_in(module)
        _warm.update(new)
        Shared(new)
        if fonts := sys.modules.get("pygame.sysfont"):
            vars(fonts)["is_init"] = True  # SysFont then uses pygame's font, and starts no program.
        gc.freeze()  # The collector would otherwise touch, and so copy, every page after a fork.


_warm: set[str] = set()


def _be_a_box(descriptor: int, home: str, earlier: list[str], limits: Limits) -> NoReturn:
    try:
        os.dup2(1, 2)  # Standard output already leads nowhere.
        move_in(home)
        channel = socket.socket(fileno=descriptor)

        def confine() -> None:
            confine_to(home, earlier)
            FILTER.load()

        serve_process(channel.makefile("rb"), channel.makefile("wb"), limits, confine)
    finally:
        os._exit(0)
