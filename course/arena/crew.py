"""Play many matches at once."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from course.arena.entrants import Entrant
from course.arena.fights import Fight, Fixture, fight
from course.boxes.choosing import why_not
from course.problems import CheckerFault
from game.errors import UserError

Crew = Callable[[Sequence[Fixture]], Iterator[Fight]]
"""Gives the result of each fixture, in order."""


@contextmanager
def crew_of(jobs: int) -> Iterator[Crew]:
    """Give a way to play on so many cores. With one, matches are played in this process."""
    if jobs == 1:
        yield partial(map, fight)
        return
    jobs = min(jobs, 61)  # Windows allows no more.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield partial(pool.map, fight)
    except BrokenExecutor:
        raise UserError("A worker was killed. Run it again, with fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and do not outlive it if it is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def box_for(entrants: Iterable[Entrant]) -> Path | None:
    """Return the wasm box if any of these needs it, having built it if this is the first time."""
    if all(entrant.path for entrant in entrants):
        return None
    if lack := why_not("wasm"):
        raise UserError(lack)
    from course.boxes.wasm.building import built

    try:
        return built(lambda: print("Building the sandbox, once. Allow a minute.", file=sys.stderr))
    except CheckerFault as fault:
        raise UserError(str(fault)) from None


@contextmanager
def progress_bar(total: int, wanted: bool = True) -> Iterator[Callable[[], None]]:
    """Give a function to call after each match. A log gets a line for every tenth of them."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    is_live = wanted and console.is_terminal
    with Progress(*columns, console=console, transient=True, disable=not is_live) as progress:
        task = progress.add_task("Playing", total=total)

        def advance() -> None:
            progress.advance(task)
            done = int(progress.tasks[0].completed)
            if wanted and not is_live and done * 10 // total > (done - 1) * 10 // total:
                print(f"Played {done} of {total} matches.", file=sys.stderr, flush=True)

        yield advance
