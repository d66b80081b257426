"""Time what users wait for, and print Markdown tables. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from benchmarks.rig import CPU_TIME_VARIABLE
from benchmarks.running import python, set_environment
from benchmarks.waits import time_waits
from benchmarks.window import time_game, time_scenes
from game.desktop.command_line import positive

SCRIPTS = ("verdicts", "grading", "browser", "contests")
"""The topics that are also commands of their own, with more options."""
TOPICS = ("game", "scenes", "waits", *SCRIPTS)


def run_script(name: str) -> bool:
    return subprocess.run(python(f"benchmarks.{name}"), check=False).returncode == 0


def peer(text: str) -> tuple[str, str]:
    name, _, command = text.partition("=")
    if not (name and command):
        raise argparse.ArgumentTypeError(f"{text!r} is not NAME=COMMAND")
    return name, command


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("topics", nargs="*", metavar="TOPIC", help=f"of {', '.join(TOPICS)}")
    parser.add_argument(
        "--peer",
        type=peer,
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="another game to time in turns with this one, as benchmarks/window.py describes",
    )
    parser.add_argument("--rounds", type=positive, default=5, help="for game and waits")
    parser.add_argument(
        "--cpu-time", action="store_true", help="for a busy machine: time the window by CPU"
    )
    args = parser.parse_args()
    os.environ[CPU_TIME_VARIABLE] = "1" if args.cpu_time else ""
    if unknown := set(args.topics) - set(TOPICS):
        parser.error(f"there is no topic {min(unknown)!r}; choose from {', '.join(TOPICS)}")

    with tempfile.TemporaryDirectory() as home:
        set_environment(Path(home))
        topics: dict[str, Callable[[], bool]] = {
            "game": partial(time_game, dict(args.peer), args.rounds, args.cpu_time),
            "scenes": time_scenes,
            "waits": partial(time_waits, Path(home), args.rounds),
            **{name: partial(run_script, name) for name in SCRIPTS},
        }
        clock = "CPU" if args.cpu_time else "real"
        print(
            f"{platform.system()} on {os.cpu_count()} cores, Python {platform.python_version()}, "
            f"pygame-ce {version('pygame-ce')}, video driver {os.environ['SDL_VIDEODRIVER']}. "
            f"Ticks and frames are median / mean / p99, in {clock} time."
        )
        passed = []
        for name in args.topics or TOPICS:
            print(f"\n## {name}", flush=True)
            passed.append(topics[name]())
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
