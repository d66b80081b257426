"""Test the checkers with mutants of the solutions."""

import argparse
import sys
import tomllib
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from course.authoring.mutation.judging import judge_stage
from course.curriculum import Unit
from course.curriculum.installed import COURSE

SURVIVORS = Path(__file__).with_name("survivors.toml")
LEAST_CAUGHT = 0.95
PROJECTS = ("snake", "testing")
"""Those that have rules to keep. In the others, a changed reference is still a right answer."""


def listed_survivors(path: Path) -> set[tuple[str, str]]:
    """Return the task and name of each mutant that is listed with a reason."""
    return {
        (task, name)
        for task, groups in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for group in groups
        if group["why"]
        for name in group["mutants"]
    }


def group_of(unit: Unit) -> str:
    """Each group must reach the floor by itself, so that the many stages cannot carry the rest."""
    return "Workshops" if unit.is_workshop else "Projects" if unit.is_open else "Stages"


def main(arguments: list[str] | None = None, survivors: Path = SURVIVORS) -> int:
    """Fail if a mutant survives and is not listed, or is listed and does not survive."""
    parser = argparse.ArgumentParser(
        prog="python -m course.authoring.mutation", description=main.__doc__
    )
    parser.add_argument("stage", nargs="?", type=COURSE.parse)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the generated cases")
    args = parser.parse_args(arguments)

    stages = [u for u in COURSE if u.is_workshop or not u.is_open or u.key in PROJECTS]
    listed = listed_survivors(survivors)
    if args.stage:
        if args.stage not in stages:
            parser.error(f"{args.stage.key} has no mutants: a changed answer is still right")
        stages = [args.stage]
        tasks = {task.name for task in args.stage.tasks} | {str(args.stage.key)}
        listed = {(task, name) for task, name in listed if task in tasks}

    faults = 0
    groups: dict[str, list[bool]] = defaultdict(list)
    for stage in stages:
        results = list(judge_stage(stage, args.seed))
        caught = [not survived for _, _, survived in results]
        groups[group_of(stage)] += caught
        print(f"{stage.label.capitalize()}: {sum(caught)} of {len(caught)} caught", flush=True)
        for task, mutant, survived in results:
            if survived and (task.name, mutant.name) in listed:
                listed.remove((task.name, mutant.name))
            elif survived:
                faults += 1
                print(f"  survived: {task.name}, {task.file}:{mutant.line}: {mutant.name}")
    for task_name, name in sorted(listed):
        print(f"  listed, but caught or gone: {task_name}: {name}")

    for group, caught in groups.items():
        print(f"{group}: {sum(caught)} of {len(caught)} mutants caught ({fmean(caught):.1%}).")
    if faults or listed:
        print(f"Add a check for each survivor, or bring {survivors.name} up to date.")
        return 1
    if not args.stage and min(map(fmean, groups.values())) < LEAST_CAUGHT:
        print(f"At least {LEAST_CAUGHT:.0%} must be caught in each group.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
