"""Runs a command as a user's machine would, and watches its time and memory from outside."""

import os
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from course.curriculum.installed import ROOT


class Finished(NamedTuple):
    started_at: float
    """By `time.time()`, which other processes can read too."""
    seconds: float
    cpu_seconds: float
    """With the processes that it waited for. Windows does not tell, so there it is 0."""
    peak_mib: float
    printed: str


def python(module: str, *words: object) -> list[str]:
    """Return the command that runs a module."""
    return [sys.executable, "-m", module, *map(str, words)]


def watch(command: Sequence[str], whole_family: bool = False) -> Finished:
    """Run a command to its end, and exit if it fails. It may count its other processes' memory."""
    with tempfile.TemporaryFile() as output:
        started_at, peak, cpu = time.time(), 0, _childrens_cpu()
        with psutil.Popen(list(command), stdout=output, cwd=ROOT) as process:
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    peak = max(
                        peak, _family_memory(process) if whole_family else process.memory_info().rss
                    )
                time.sleep(0.5 if whole_family else 0.01)
        seconds, cpu = time.time() - started_at, _childrens_cpu() - cpu
        if process.returncode:
            sys.exit(f"This failed: {' '.join(command)}")
        output.seek(0)
        return Finished(started_at, seconds, cpu, peak / 2**20, output.read().decode())


def _childrens_cpu() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _family_memory(process: psutil.Process) -> int:
    """Count a page that several of the processes share once, where the system can tell."""
    sizes = [each.memory_full_info() for each in [process, *process.children(recursive=True)]]
    return sum(getattr(size, "pss", size.rss) for size in sizes)


def set_environment(home: Path) -> None:
    """Keep what follows away from the user's saves and speakers, and let it cache bytecode."""
    os.environ["TANCHIKI_HOME"] = str(home / "saves")
    os.environ["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
