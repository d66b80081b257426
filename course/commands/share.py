"""Pack your game for a friend: one file to run with Python, or a folder for the web."""

import argparse
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from course.checking.remembered import results_for
from course.commands import add_mods, add_work
from course.curriculum import Unit
from course.curriculum.installed import COURSE
from course.curriculum.own_files import started
from course.sharing.opening import slug
from course.sharing.packing import (
    MARK,
    Files,
    chosen,
    contents_of,
    game_files,
    is_shareable,
    one_file,
    unit_files,
    zipped,
)
from course.sharing.rehearsal import WOULD_STOP
from course.sharing.web import player_files, web_page
from course.workspace import PLAYGROUND, find_work, shown
from game.errors import UserError
from game.storage.files import write_atomically

REHEARSAL_SECONDS = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--web", action="store_true", help="make a folder for a web site")
    parser.add_argument("--playground", action="store_true", help="share your playground's stages")
    add_mods(parser, "add a mod, and the pictures and sounds beside it")
    parser.add_argument(
        "--out", type=Path, metavar="PATH", help="default: the game's title, beside the lessons"
    )
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    if args.playground:
        files = unit_files(COURSE.stages, work.parent / PLAYGROUND)
    else:
        files = unit_files(_own_units(work), work)
    for path in args.mod:
        files |= _mod_files(path)
    if not files:
        raise UserError("There is nothing of yours to share yet. Finish a stage, or give a --mod.")

    game = one_file(files)
    title = _rehearse(game)
    print(contents_of(files, title), end="\n\n")
    if args.web:
        _write_folder(args.out or work.parent / f"{slug(title)}-web", files, title)
    else:
        out = args.out or work.parent
        _write_file(out / f"{slug(title)}.pyz" if out.is_dir() else out, game)
    return 0


def _own_units(work: Path) -> list[Unit]:
    begun = [unit for unit in started(COURSE, work) if is_shareable(unit)]
    done = [
        result.unit
        for result in results_for([*COURSE.stages, *begun], work)
        if all(task.status == "passed" and not task.message for task in result.tasks)
    ]
    return chosen(COURSE, done, begun)


def _mod_files(path: Path) -> Files:
    """Return a mod as a package, so that a lone file does not bring along all that is near it."""
    if (path / "__init__.py").is_file():
        return game_files(path, path.resolve().name)
    if path.suffix != ".py" or not path.is_file():
        raise UserError(f"{path} is not a mod: give a .py file, or a folder with __init__.py.")
    beside = (each for each in path.parent.iterdir() if each.suffix.lower() in (".png", ".wav"))
    files = {f"{path.stem}/{each.name}": each.read_bytes() for each in beside}
    return files | {f"{path.stem}/__init__.py": path.read_bytes()}


def _rehearse(game: bytes) -> str:
    """Start the packed game as a friend would, far from the workspace, and return its title."""
    with TemporaryDirectory() as folder:
        Path(folder, "game.pyz").write_bytes(game)
        # With -I and -S, Python sees nothing that is installed on this computer alone.
        command = [sys.executable, "-I", "-S", "-X", "utf8", "game.pyz", "--rehearse"]
        try:
            run = subprocess.run(
                command,
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                timeout=REHEARSAL_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise UserError("Nothing was shared, because the game hangs as it starts.") from None
    if run.returncode or not run.stdout:
        raise UserError(run.stderr.rstrip() or WOULD_STOP)
    return run.stdout.splitlines()[-1]


def _write_file(out: Path, game: bytes) -> None:
    _keep_unless_ours(out)
    write_atomically(out, game)
    print(f"Send {shown(out.resolve())} to a friend who has Python 3.11 or later. They run:\n")
    print(f"  python -m pip install pygame-ce\n  python {out.name}")


def _write_folder(out: Path, files: Files, title: str) -> None:
    if out.is_file():
        raise UserError(f"{out} is a file. With --web, --out names a folder.")
    out = out.resolve()
    archive = out.with_name(f"{out.name}.zip")
    _keep_unless_ours(out / "index.html")
    _keep_unless_ours(archive)
    site = {"index.html": web_page(files, title).encode(), **player_files()}
    for name, data in site.items():
        write_atomically(out / name, data, durable=False)
    write_atomically(archive, zipped(site, MARK))
    print(f'Try it:        python -m http.server --bind localhost -d "{shown(out)}"')
    print(f"GitHub Pages:  put what is in {shown(out)} in a repository, and turn on Pages")
    print(f"itch.io:       upload {shown(archive)} as an HTML game")


def _keep_unless_ours(path: Path) -> None:
    if path.exists() and MARK not in path.read_bytes():
        raise UserError(
            f"{shown(path.resolve())} is not a shared game. Give another name with --out."
        )
