"""The topics that open a window: every mode beside other games, and the other scenes.

    python -m benchmarks game --peer "Other=python /path/to/driver.py"

A peer's driver starts its game, and plays the first level with no wait between frames. Its player
drives and fires at random, untimed, and only ticks with four enemies on the field count. It prints
one JSON object:

    size                   the window's width and height, at which Tanchiki is run too
    first_frame_at         `time.time()` when the title screen had been presented
    first_frame_cpu        `time.process_time()` at that moment
    tick_us, frame_us      lists of the microseconds of every tick (events, rules, starting sounds)
                           and frame (drawing, presenting); by `time.thread_time` if the variable
                           BENCHMARK_CPU_TIME is 1
    tick_rate, frame_rate  how many of each make a second of play
    mixing_ms              the CPU time of its other threads, for each real second of that play
    paused_cpu             the percentage of a core used while paused, if the game has a pause

`--peer` may be repeated. The first frame and the other modes are judged against the first peer.
The video driver is `dummy` unless SDL_VIDEODRIVER names another. `--cpu-time` misses an X server's
work, so leave it out there, and give the peers SDL_FRAMEBUFFER_ACCELERATION=0 as Tanchiki has:

    SDL_VIDEODRIVER=x11 xvfb-run -s "-screen 0 1280x1100x24 -noreset" python -m benchmarks game
"""

import json
import shlex
from collections.abc import Mapping, Sequence
from itertools import product
from statistics import median

from benchmarks.rig import FRAME_RATE
from benchmarks.running import python, watch
from benchmarks.scenes import FIRST_LEVEL, MODE_SCENES, OTHER_SCENES
from benchmarks.tables import Spread, Target, judge, print_head, print_row, spread
from game.screen import WINDOW_SIZE

TIMINGS = ("Tick in the window, µs", "Frame, µs")


class Contestant:
    """A command that prints the JSON described above, and all that it has printed."""

    def __init__(self, name: str, command: Sequence[str]) -> None:
        self.name, self._command = name, command
        self._figures: dict[str, list[float]] = {}

    def warm_up(self) -> tuple[int, int]:
        """Run once so that bytecode and files are cached, and return the window's size."""
        width, height = json.loads(watch(self._command).printed)["size"]
        return width, height

    def run(self) -> None:
        finished = watch(self._command)
        figures = json.loads(finished.printed)
        self.size = "{}x{}".format(*figures.pop("size"))
        figures["first_frame"] = figures.pop("first_frame_at") - finished.started_at
        figures["peak_mib"] = finished.peak_mib
        for name, value in figures.items():
            self._figures.setdefault(name, []).extend(value if isinstance(value, list) else [value])

    def has(self, name: str) -> bool:
        return name in self._figures

    def median(self, name: str) -> float:
        return median(self._figures[name])

    def spread(self, name: str) -> Spread:
        return spread(self._figures[name])

    def work_ms(self) -> float:
        """Return the milliseconds spent on one second of play. Games tick at different rates."""
        ticks = self.spread("tick_us").mean * self.median("tick_rate")
        frames = self.spread("frame_us").mean * self.median("frame_rate")
        return (ticks + frames) / 1000 + self.median("mixing_ms")


def ours(size: tuple[int, int], scene: str, *options: str) -> Contestant:
    return Contestant(scene, python("benchmarks.ours", *size, scene, *options))


def time_game(peers: Mapping[str, str], rounds: int, cpu_time: bool) -> bool:
    """Time every mode in turns with the peers, at their window sizes."""
    rivals = [Contestant(name, shlex.split(command)) for name, command in peers.items()]
    sizes = [rival.warm_up() for rival in rivals] or [WINDOW_SIZE]
    own = [ours(size, FIRST_LEVEL, "--race") for size in sizes]
    own[0].warm_up()
    modes = [ours(sizes[0], scene) for scene in MODE_SCENES]
    everyone = [*rivals, *own, *modes]
    for _ in range(rounds):
        for each in everyone:
            each.run()

    print_head("Game", "Window", *TIMINGS, "Mixing", "A second of play", "Peak memory")
    for each in everyone:
        timings = [each.spread(name) for name in ("tick_us", "frame_us")]
        costs = [f"{ms:.1f} ms" for ms in (each.median("mixing_ms"), each.work_ms())]
        print_row(each.name, each.size, *timings, *costs, f"{each.median('peak_mib'):.0f} MiB")
    start = "first_frame_cpu" if cpu_time else "first_frame"
    print_head("Game", "Window", "First frame", "CPU when paused")
    for each in (*rivals, *own):
        paused = f"{each.median('paused_cpu'):.1f}%" if each.has("paused_cpu") else "no pause"
        print_row(each.name, each.size, f"{each.median(start):.3f} s", paused)

    pairs = [*zip(own, rivals, strict=False), *product(modes, rivals[:1])]
    targets = [
        Target(f"{mine.name} ÷ {rival.name}'s", mine.work_ms() / rival.work_ms(), 0.5)
        for mine, rival in pairs
    ]
    for mine, rival in pairs[:1]:
        ratio = mine.median(start) / rival.median(start)
        targets.append(Target(f"First frame ÷ {rival.name}'s", ratio, 1))
    targets.append(Target("Peak memory, MiB", max(each.median("peak_mib") for each in own), 60))
    targets.append(Target("CPU when paused, %", max(each.median("paused_cpu") for each in own), 1))
    return judge(targets)


def time_scenes() -> bool:
    """Time each scene once, in the usual window."""
    print_head("Scene", *TIMINGS, "Peak memory")
    timed = {scene: ours(WINDOW_SIZE, scene) for scene in OTHER_SCENES}
    for scene, each in timed.items():
        each.run()
        timings = [each.spread(name) for name in ("tick_us", "frame_us")]
        print_row(scene, *timings, f"{each.median('peak_mib'):.0f} MiB")
    few, many = timed["20 tanks, 256x256"], timed["200 tanks, 256x256"]
    slowest = (many.spread("tick_us").p99 + many.spread("frame_us").p99) / 1000
    tick, frame = (many.median(name) / few.median(name) for name in ("tick_us", "frame_us"))
    return judge(
        [
            Target("200 tanks: p99 tick and p99 frame together, ms", slowest, 1000 / FRAME_RATE),
            Target("Tick with 200 tanks ÷ with 20", tick, 15),
            Target("Frame with 200 tanks ÷ with 20", frame, 2),
        ]
    )
