"""Record the replays of the testing project's bug reports, on its starters and their bugs.

Run `python -m course.authoring.bug_reports`, and then `python -m course.authoring.starters`.
"""

from pathlib import Path

from course.curriculum.installed import COURSE
from course.pictures import Run
from course.playing import cartridge_in
from game.levels import parse_level
from game.replays.recorder import Recorder
from game.replays.replay_format import REPLAY
from game.replays.tape import Replay
from solutions.stage13_full_game.wiring import TASKS

STARTER = COURSE["testing"].starter
SCRIPTS = {
    "shells": "wait 15, right 85, fire, wait 20, fire, wait 59, wait 90, left 40, wait 10, up, "
    "fire, wait 9, fire, wait 7, fire, wait 7, fire, wait 12, fire, wait 10, fire, wait 30",
    "coins": "wait 20, up 16, right 112, wait 15, up 53, wait 10, left 53, wait 20, down 30, "
    "wait 25, up 30, left 53, wait 10, down 30, wait 45",
    "bombs": "wait 10, up 84, right 10, build, right 25, build, right 14, build, down 20, wait 70, "
    "right 35, up 20, build, right 6, wait 8, build, right 6, wait 8, build, down 30, wait 150",
}


def yard_with(mod: str, folder: Path = STARTER) -> Run:
    """Return a game in the yard, with one of the mods in `folder`."""
    cartridge = cartridge_in(f"solutions.{COURSE[8].folder}", [folder / f"{mod}.py"])
    return Run(cartridge, parse_level((STARTER / "yard.txt").read_text(encoding="utf-8"), "Yard"))


def reports() -> dict[Path, bytes]:
    """Return what each replay file should hold."""
    files = {}
    for number, (mod, script) in enumerate(SCRIPTS.items(), start=1):
        run, recorder = yard_with(mod), Recorder(TASKS.record_actions)
        recorder.watch(run.match)
        run.play(script)
        files[STARTER / f"report{number}.replay"] = REPLAY.encode(Replay(8, recorder.so_far(), mod))
    return files


if __name__ == "__main__":
    for path, data in reports().items():
        path.write_bytes(data)
