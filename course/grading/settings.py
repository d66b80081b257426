"""What is graded and how, with the options that `tanks grade` and `tanks gradescope` share."""

import argparse
from pathlib import Path
from typing import NamedTuple

from course.boxes.choosing import Sandbox
from course.curriculum import Curriculum, Key, Task, Unit
from course.packs.pack import packs_in
from game.errors import UserError


class Settings(NamedTuple):
    """A grading folder keeps these, as a list."""

    stages: list[Key]
    seed: int = 0
    skip_desktop: bool = False
    sandbox: Sandbox = "native"

    def graded(self, course: Curriculum) -> dict[Unit, list[Task]]:
        """Return the units that count, and the tasks that count in each."""
        return {
            unit: [task for task in unit.tasks if not (self.skip_desktop and task.needs_desktop)]
            for unit in map(course.__getitem__, self.stages)
            if unit not in self.left_out(course)
        }

    def left_out(self, course: Curriculum) -> list[Unit]:
        """Return the units that were asked for, but cannot be checked in this sandbox."""
        units = map(course.__getitem__, self.stages)
        return [unit for unit in units if self.sandbox == "wasm" and unit.needs_pygame]

    def grade_alike(self, other: "Settings") -> bool:
        """Return whether both give the same scores, in whichever sandbox."""
        return self._replace(sandbox=other.sandbox) == other

    def max_score(self, course: Curriculum) -> int:
        """Return full marks."""
        return sum(task.points for tasks in self.graded(course).values() for task in tasks)


def add_settings(parser: argparse.ArgumentParser) -> None:
    """Add --stages, --pack, --seed and --skip-desktop."""
    parser.add_argument(
        "--stages", metavar="LIST", help="such as 4-6 or 1,3,w4 (default: the thirteen)"
    )
    parser.add_argument(
        "--pack",
        metavar="DIR",
        type=Path,
        action="append",
        default=[],
        help="grade your own tasks, and only those stages that --stages names",
    )
    parser.add_argument(
        "--seed", metavar="N", type=int, help="draw other generated cases than students saw"
    )
    parser.add_argument(
        "--skip-desktop",
        action="store_true",
        help="leave out the tasks in desktop.py files, for a class that has only browsers",
    )


def settings_from(
    args: argparse.Namespace, course: Curriculum, defaults: Settings | None = None
) -> Settings:
    """Return the settings that were given, with `defaults` for the rest."""
    defaults = defaults or Settings([stage.key for stage in course.stages])
    homes = [path.resolve() for path in args.pack]
    chosen = course.parse_list(args.stages) if args.stages else []
    chosen += [p for p in packs_in(course) if p.home in homes and p not in chosen]
    settings = Settings(
        [unit.key for unit in course if unit in chosen] or defaults.stages,
        defaults.seed if args.seed is None else args.seed,
        args.skip_desktop or defaults.skip_desktop,
    )
    if not settings.max_score(course):
        raise UserError("With --skip-desktop, these stages have no tasks left.")
    return settings
