"""The topics that open a window: the game beside its peers, and each of its scenes."""

import json
import shlex
from collections.abc import Callable, Mapping, Sequence
from statistics import median

from benchmarks.rig import FRAME_RATE
from benchmarks.running import python, watch
from benchmarks.scenes import SCENES
from benchmarks.tables import Spread, Target, judge, print_head, print_row, spread
from game.screen import WINDOW_SIZE

TIMINGS = ("Tick in the window, µs", "Frame, µs")


class Contestant:
    """A command that prints the JSON described in docs/speed.md, and all that it has printed."""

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
        return (ticks + self.spread("frame_us").mean * self.median("frame_rate")) / 1000


COMPARED: dict[str, Callable[[Contestant], float]] = {
    "A second of play": Contestant.work_ms,
    "Frame": lambda game: game.median("frame_us"),
}


def ours(size: tuple[int, int], scene: str, *options: str) -> Contestant:
    return Contestant("Tanchiki", python("benchmarks.ours", *size, scene, *options))


def time_game(peers: Mapping[str, str], rounds: int) -> bool:
    """Time the first level in turns with each peer, at that peer's window size."""
    rivals = [Contestant(name, shlex.split(command)) for name, command in peers.items()]
    sizes = [rival.warm_up() for rival in rivals] or [WINDOW_SIZE]
    own = [ours(size, "Classic, first level", "--race") for size in sizes]
    own[0].warm_up()
    pairs = list(zip(own, rivals, strict=False))
    everyone = [each for pair in pairs for each in pair] or own
    for _ in range(rounds):
        for each in everyone:
            each.run()

    titles = ("A second of play", "First frame", "Peak memory", "CPU when paused")
    print_head("Game", "Window", *TIMINGS, *titles)
    for each in everyone:
        print_row(
            each.name,
            each.size,
            each.spread("tick_us"),
            each.spread("frame_us"),
            f"{each.work_ms():.1f} ms",
            f"{each.median('first_frame'):.3f} s",
            f"{each.median('peak_mib'):.0f} MiB",
            f"{each.median('paused_cpu'):.1f}%" if each.has("paused_cpu") else "no pause",
        )
    targets = [
        Target(f"{label} ÷ {rival.name}'s", measure(mine) / measure(rival), 0.5)
        for label, measure in COMPARED.items()
        for mine, rival in pairs
    ]
    if pairs:
        mine, rival = pairs[0]
        ratio = mine.median("first_frame") / rival.median("first_frame")
        targets.append(Target(f"First frame ÷ {rival.name}'s", ratio, 1))
    targets.append(Target("Peak memory, MiB", max(each.median("peak_mib") for each in own), 60))
    targets.append(Target("CPU when paused, %", max(each.median("paused_cpu") for each in own), 1))
    return judge(targets)


def time_scenes() -> bool:
    """Time each scene once, in the usual window."""
    print_head("Scene", *TIMINGS, "Bot's part of the tick, µs", "Peak memory")
    timed = {scene: ours(WINDOW_SIZE, scene) for scene in SCENES}
    for scene, each in timed.items():
        each.run()
        timings = [each.spread(name) for name in ("tick_us", "frame_us", "bot_us")]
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
