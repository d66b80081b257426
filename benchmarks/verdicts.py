"""How long a verdict takes, beside plain pytest on the same stage's checks.

    python -m benchmarks.verdicts [--stage 4] [--rounds 9]

Exits with 1 if a target is missed. The three are timed in turn in each round, so that a busy
machine slows them alike.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.tables import Target, judge, print_head, print_row
from course.curriculum.installed import CHECKERS, COURSE, ROOT

TARGETS = {"Save to verdict in `tanks learn`": 1 / 5, "Cold `tanks check`": 1.25}


def time_command(*words: str) -> float:
    """Return the seconds that `python -m ...` takes to pass."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", *words], cwd=ROOT, check=True, capture_output=True)
    return time.perf_counter() - start


def wait_for_screen(learn: subprocess.Popen[bytes]) -> None:
    """Read until `tanks learn` has drawn a whole screen, on which every task has passed."""
    assert learn.stdout
    screen = b""
    while b"[q] quit" not in screen:
        if not (letter := learn.stdout.read(1)):
            sys.exit("tanks learn ended")
        screen += letter
    assert b"complete!" in screen, screen


def measure(stage: int, rounds: int, work: Path) -> dict[str, float]:
    """Return the median seconds of each way to get a verdict on a finished stage."""
    shutil.copytree(COURSE[stage].reference, work / COURSE[stage].folder)
    edited = work / COURSE[stage].folder / COURSE[stage].tasks[0].file
    where = [str(stage), "--work", str(work)]
    # Only Tanchiki's plugin, so that whatever else is installed does not slow pytest down.
    plain = ["--disable-plugin-autoload", "-p", "course.checking.plugin"]
    plain += ["-q", str(CHECKERS / COURSE[stage].folder)]
    times = []
    with subprocess.Popen(
        [sys.executable, "-m", "course", "learn", *where],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as learn:
        try:
            wait_for_screen(learn)
            for number in range(rounds):
                pytest = time_command("pytest", *plain)
                cold = time_command("course", "check", *where)
                start = time.perf_counter()
                with edited.open("a", encoding="utf-8") as file:
                    file.write(f"# Save number {number}.\n")
                wait_for_screen(learn)
                times.append((pytest, time.perf_counter() - start, cold))
        finally:
            learn.communicate(b"q")
    medians = map(statistics.median, zip(*times, strict=True))
    return dict(zip(["Plain pytest", *TARGETS], medians, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description="Time verdicts beside plain pytest.")
    parser.add_argument("--stage", type=int, default=4)
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        seconds = measure(args.stage, args.rounds, Path(home, "lessons"))
    print_head(f"Stage {args.stage}", "Seconds")
    for name, taken in seconds.items():
        print_row(name, f"{taken:.3f}")
    plain = seconds["Plain pytest"]
    targets = [Target(f"{name} ÷ pytest", seconds[name] / plain, TARGETS[name]) for name in TARGETS]
    return int(not judge(targets))


if __name__ == "__main__":
    sys.exit(main())
