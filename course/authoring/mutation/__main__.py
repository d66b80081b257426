"""Test the checkers with mutants of the solutions."""

import argparse
import sys
import tomllib
from pathlib import Path

from course.authoring.mutation.judging import judge_stage
from course.curriculum.installed import COURSE

SURVIVORS = Path(__file__).with_name("survivors.toml")
LEAST_CAUGHT = 0.95


def listed_survivors(path: Path) -> set[tuple[str, str]]:
    """Return the task and name of each mutant that is listed with a reason."""
    return {
        (task, name)
        for task, groups in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for group in groups
        if group["why"]
        for name in group["mutants"]
    }


def main(arguments: list[str] | None = None, survivors: Path = SURVIVORS) -> int:
    """Fail if a mutant survives and is not listed, or is listed and does not survive."""
    parser = argparse.ArgumentParser(
        prog="python -m course.authoring.mutation", description=main.__doc__
    )
    parser.add_argument("stage", nargs="?", type=COURSE.parse)
    parser.add_argument("--seed", type=int, default=0, help="the seed of the generated cases")
    args = parser.parse_args(arguments)

    stages = [args.stage] if args.stage else [u for u in COURSE if u.is_workshop or not u.is_open]
    listed = listed_survivors(survivors)
    if args.stage:
        tasks = {task.name for task in args.stage.tasks} | {str(args.stage.key)}
        listed = {(task, name) for task, name in listed if task in tasks}

    faults = caught = total = 0
    for stage in stages:
        results = list(judge_stage(stage, args.seed))
        caught_here = sum(not survived for _, _, survived in results)
        caught, total = caught + caught_here, total + len(results)
        print(f"{stage.label.capitalize()}: {caught_here} of {len(results)} caught", flush=True)
        for task, mutant, survived in results:
            if survived and (task.name, mutant.name) in listed:
                listed.remove((task.name, mutant.name))
            elif survived:
                faults += 1
                print(f"  survived: {task.name}, {task.file}:{mutant.line}: {mutant.name}")
    for task_name, name in sorted(listed):
        print(f"  listed, but caught or gone: {task_name}: {name}")

    print(f"{caught} of {total} mutants caught ({caught / total:.1%}).")
    if faults or listed:
        print(f"Add a check for each survivor, or bring {survivors.name} up to date.")
        return 1
    if not args.stage and caught < LEAST_CAUGHT * total:
        print(f"At least {LEAST_CAUGHT:.0%} must be caught.")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
