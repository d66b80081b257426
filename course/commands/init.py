"""Make a workspace. Run again, it adds what is missing and brings the course's files up to date."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

from course.commands import as_argument
from course.curriculum.installed import COURSE
from course.upgrading.fingerprints import history
from course.upgrading.given import WORKFLOW, Files, optional_files, workspace_files
from course.upgrading.refreshing import Change, change_to, code_changes, left_to_do
from course.upgrading.vs_code import vs_code_files
from course.workspace import PLAYGROUND, back_up, find_work, shown
from game.errors import UserError
from game.storage.files import write_atomically

MOST_NAMED = 10

NEWS = {
    "mend": "Mended the imports in {}.",
    "replace": (
        "Replaced {}, which you had changed: its old form cannot run any more.\n"
        "  Your lines are in a comment at its foot, which says how to put them back."
    ),
    "keep": "Kept {}, which you have changed. For the new one, rename it and run this again.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", nargs="?", help="default: the workspace that you are in"
    )
    parser.add_argument(
        "--github", action="store_true", help="add a GitHub Actions workflow that checks each push"
    )
    parser.add_argument(
        "--playground", action="store_true", help="copy your stages to playground/, to experiment"
    )


def run(args: argparse.Namespace) -> int:
    work = Path(args.folder).expanduser().resolve() if args.folder else find_work()
    home = work if args.folder else work.parent
    if home.exists() and not home.is_dir():
        raise UserError(f"{args.folder} is a file. Give the name of a folder, new or old.")
    is_new = not (home / "lessons").is_dir()
    folders = list(dict.fromkeys([home / "lessons", home / PLAYGROUND, work]))

    files, optional = workspace_files(COURSE), optional_files()
    changes = dict(_other_changes(home, files | optional))
    for folder in folders:
        changes.update(code_changes(COURSE, folder))
    news = _upgrade(home, changes)

    added = _add(home, [*files.items(), *vs_code_files().items(), *_new_in_playground(home)])
    if args.github:
        added += _add(home, [(WORKFLOW, optional[WORKFLOW])])
    if args.playground:
        package_file = f"{PLAYGROUND}/__init__.py"
        added += _add(
            home, [(package_file, optional[package_file]), *_playground(home / "lessons")]
        )

    if is_new:
        print(*news, _welcome(home), sep="\n")
    elif added or news:
        for path in added[:MOST_NAMED]:
            print(f"Added {shown(path)}")
        more = [f"Added {len(added) - MOST_NAMED} more."] if added[MOST_NAMED:] else []
        print(*more, *news or ["No file of yours was changed."], sep="\n")
    else:
        print("Nothing is missing from this workspace.")
    if to_do := [sentence for folder in folders for sentence in left_to_do(COURSE, folder)]:
        print("\nThese imports are yours to change:", *to_do, sep="\n  ")
    return 0


def _welcome(home: Path) -> str:
    place = shown(home)
    go_there = "" if place == "." else f"  cd {as_argument(place)}\n"
    return (
        f"Your workspace is ready in {home}\n\nTo begin:\n\n"
        f"{go_there}  tanks learn\n\n"
        f"The first lesson is lessons/{COURSE.stages[0].folder}/README.md"
    )


def _other_changes(home: Path, files: Files) -> Iterator[tuple[Path, Change]]:
    """Yield the changes to all but the stages' code: lessons, pictures, notebooks and the rest."""
    own = (*home.glob("notebooks/*.ipynb"), *home.glob(f"{PLAYGROUND}/*.py"))
    for name in sorted({*history(), *(path.relative_to(home).as_posix() for path in own)}):
        path = home / name
        is_stage_code = path.suffix == ".py" and COURSE.in_folder(path.parent.name)
        if is_stage_code or not path.is_file():
            continue
        if change := change_to(name, path.read_bytes(), files.get(name)):
            yield path, change


def _upgrade(home: Path, changes: dict[Path, Change]) -> list[str]:
    """Make the changes, and return sentences on them."""
    due = {path: change for path, change in changes.items() if change.action != "keep"}
    if not due:
        return []
    routine = [path for path, change in due.items() if change.action in ("refresh", "remove")]
    news = [f"Brought {len(routine)} of the course's files up to date."] if routine else []
    news += [NEWS[c.action].format(shown(path)) for path, c in changes.items() if c.action in NEWS]
    # A notebook that was only run counts as unchanged, but its results may be wanted.
    if precious := [path for path in due if path not in routine or path.suffix == ".ipynb"]:
        backup = back_up(home / "lessons", precious, under=home)
        news.append(f"Your notebooks and changed files, as they were, are in {shown(backup)}")
    for path, change in due.items():
        if change.action == "remove":
            path.unlink()
        else:
            write_atomically(path, change.data)
    return [*news, "No file with your tasks in it was touched."]


def _add(home: Path, files: Iterable[tuple[str, bytes]]) -> list[Path]:
    """Write those of the files that are not there yet, and return them."""
    added = []
    for name, contents in files:
        path = home / name
        if not (path.exists() or path.is_symlink()):
            write_atomically(path, contents, durable=False)
            added.append(path)
    return added


def _new_in_playground(home: Path) -> Iterator[tuple[str, bytes]]:
    """Yield the given files that no earlier release had, for the stages in the playground."""
    for unit in (unit for unit in COURSE.stages if (home / PLAYGROUND / unit.folder).is_dir()):
        for path in unit.reference.glob("*.py"):
            name = f"{unit.folder}/{path.name}"
            has_tasks = any(task.file == path.name for task in unit.tasks)
            if not has_tasks and f"lessons/{name}" not in history():
                yield f"{PLAYGROUND}/{name}", path.read_bytes()


def _playground(work: Path) -> Iterator[tuple[str, bytes]]:
    """Yield a copy of the game that `--mine` would play, up to the last stage that is started."""
    from course.checking.remembered import results_for

    results = list(results_for(COURSE.stages, work))
    started = [r.unit for r in results if any(task.status != "todo" for task in r.tasks)]
    last = (started or COURSE.stages[:1])[-1]
    for unit in [*last.earlier, last]:
        source = work / unit.folder if unit in (*started, last) else unit.reference
        for path in source.glob("*.py"):
            yield f"{PLAYGROUND}/{unit.folder}/{path.name}", path.read_bytes()
