"""What a student's code may use, and the parts of that which a process enforces on itself."""

import _thread
import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from course.problems import Forbidden
from course.runner.stopwatch import SECONDS_PER_TASK, Stopwatch

TICK = 0.05
MEGABYTE = 1024 * 1024
GRACE = 1.0
"""How long after a limit a process has to report it by itself, with a line number."""
MAX_CALLBACKS = 100_000
"""How often one call of a task may call out of a box. The reference needs a thousand at most."""
LAST_RESORT_SECONDS = 600
WASM_STACK_BYTES = 16 * MEGABYTE
"""For a thread that runs the wasm box."""


class Limits(NamedTuple):
    """The times are for each task."""

    cpu_seconds: float = SECONDS_PER_TASK
    sleep_seconds: float = 3.0
    """Time spent asleep. Waiting for a turn on a busy processor does not count."""
    wall_seconds: float = 120.0
    """A last resort."""
    memory_mb: int = 512
    file_mb: int = 16


@contextlib.contextmanager
def ticking(stopwatch: Stopwatch, *, portable: bool = False) -> Iterator[None]:
    """Let `stopwatch` interrupt the main thread. `portable` does it without Unix timers."""
    if sys.platform != "win32" and not portable:
        before = signal.signal(signal.SIGPROF, lambda *_: stopwatch.interrupt_if_late())
        signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
            signal.signal(signal.SIGPROF, before)
        return

    done = threading.Event()

    def tick() -> None:
        while not done.wait(TICK):
            _thread.interrupt_main(signal.SIGTERM)  # Calls the handler; sends no real signal.

    before = signal.signal(signal.SIGTERM, lambda *_: stopwatch.interrupt_if_late())
    thread = threading.Thread(target=tick, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
        signal.signal(signal.SIGTERM, before)


def restrict_this_process(limits: Limits) -> None:
    """Set the limits that a Unix kernel can hold. The monitor holds them everywhere else."""
    if sys.platform == "win32":
        return
    import resource

    for kind, amount in {
        resource.RLIMIT_DATA: limits.memory_mb * MEGABYTE,
        resource.RLIMIT_FSIZE: limits.file_mb * MEGABYTE,
        resource.RLIMIT_CORE: 0,
        # This one ends a loop even if the monitor has been killed.
        resource.RLIMIT_CPU: LAST_RESORT_SECONDS,
    }.items():
        with contextlib.suppress(ValueError, OSError):  # A lower limit is already in force.
            resource.setrlimit(kind, (amount, amount))


def forbid_reading(folders: Sequence[Path], but: Sequence[Path]) -> None:
    """Refuse, for the rest of this process's life, to let Python open a file in `folders`.

    This stops the easy ways of loading the answers. Only a sandbox stops them all.
    """
    forbidden, allowed = (
        tuple(os.path.normcase(folder) + os.sep for folder in some) for some in (folders, but)
    )

    def audit(event: str, args: tuple[object, ...]) -> None:
        if event == "open" and isinstance(args[0], str | bytes | os.PathLike):
            path = os.path.normcase(os.path.realpath(os.fsdecode(args[0])))
            if path.startswith(forbidden) and not path.startswith(allowed):
                raise Forbidden(
                    "Your code opens the course's solutions, which earns nothing: "
                    "the points are for your own code."
                )

    sys.addaudithook(audit)
