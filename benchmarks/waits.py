"""How long the commands without a window take, and the editor's slowest job."""

import shutil
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter, process_time

from benchmarks import coursework
from benchmarks.maps import town
from benchmarks.running import python, watch
from benchmarks.tables import print_head, print_row
from course.sharing.web import PLAYER
from game.bots.bot import Bot
from game.editor.checks import check
from game.engine.match import Match
from game.level import Mode
from game.levels import campaign, format_level, read_level
from game.replays.recorder import Recorder
from game.replays.saving import save_recording
from game.replays.tape import Replay
from game.timing import TICKS_PER_SECOND
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

REPLAY_TICKS = 10 * 60 * TICKS_PER_SECOND


def record(path: Path) -> None:
    """Save ten minutes of the bot playing one Classic level after another."""
    recorder, levels = Recorder(TASKS.record_actions), iter(campaign(Mode.CLASSIC))
    match = None
    for _ in range(REPLAY_TICKS):
        if match is None or match.world.outcome:
            match = Match(CARTRIDGE, next(levels))
            recorder.watch(match)
            bot = Bot(match)
        match.tick([bot.action()])
    recorder.stop()
    save_recording(path, Replay(CARTRIDGE.stage, recorder.reels))


def _course_commands(home: Path) -> dict[str, list[object]]:
    commands: dict[str, list[object]] = {}
    for tasks in (2, 30):
        pack = coursework.pack(home, tasks)
        commands[f"`tanks pack check`, {tasks} tasks"] = ["pack", "check", pack]
        commands[f"`tanks pack export`, {tasks} tasks"] = ["pack", "export", pack, "--out", home]
    for students, assignments in ((30, 4), (1000, 15)):
        sheets = coursework.term(home, students, assignments)
        name = f"`tanks term`, {students} students and {assignments} sheets"
        commands[name] = ["term", *sheets, "--out", sheets[0].with_name("term")]
    snake = coursework.workspace(home, "snake")
    commands["`tanks check snake`"] = ["check", "snake", "--work", snake]
    for stages in ("1", "1-13"):
        share: list[object] = ["share", "--work", coursework.workspace(home, stages)]
        commands[f"`tanks share`, stages {stages}"] = share
    if PLAYER.is_file() or shutil.which("npm"):
        commands["`tanks share --web`, stages 1-13"] = [*share, "--web"]
    return commands


def time_waits(home: Path, rounds: int) -> bool:
    """Print the median of each, after one run that fills the caches. None has a target."""
    level, tape, huge = town(512), home / "bot.replay", home / "huge.txt"
    huge.write_text(format_level(level), encoding="utf-8")
    record(tape)
    commands: dict[str, list[object]] = {
        "`tanks simulate`, 2,000 ticks": ["simulate"],
        "`tanks replay --check`, ten minutes of play": ["replay", tape, "--check"],
        "`tanks level`, 512x512": ["level", huge],
        **_course_commands(home),
    }
    jobs = {
        "Reading a 512x512 level and starting a match": lambda: Match(CARTRIDGE, read_level(huge)),
        "The editor's path check, 512x512": lambda: check(level, CARTRIDGE, however_large=True),
    }
    print_head("Wait", "Seconds", "CPU seconds")
    for name, words in commands.items():
        _warm_up, *runs = (watch(python("course", *words)) for _ in range(rounds + 1))
        _print_medians(name, [(run.seconds, run.cpu_seconds) for run in runs])
    for name, job in jobs.items():
        _print_medians(name, [_time(job) for _ in range(rounds)])
    return True


def _time(job: Callable[[], object]) -> tuple[float, float]:
    start, used = perf_counter(), process_time()
    job()
    return perf_counter() - start, process_time() - used


def _print_medians(name: str, runs: list[tuple[float, float]]) -> None:
    print_row(name, *(f"{median(column):.2f}" for column in zip(*runs, strict=True)))
