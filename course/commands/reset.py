"""Put a stage back to its starter files. Your own files are backed up first."""

import argparse

from course.commands import add_stage, add_work
from course.curriculum.installed import COURSE, SOLUTIONS
from course.curriculum.own_files import paths_of
from course.curriculum.starters import starter_files
from course.packs.adding import course_in
from course.tutor.position import forget_hints
from course.workspace import back_up, find_work, shown
from game.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_stage(parser, or_pack=True)
    parser.add_argument("file", metavar="FILE", nargs="?", help="only this file, such as boxes.py")
    add_work(parser)


def run(args: argparse.Namespace) -> int:
    work = find_work(args.work)
    if work == SOLUTIONS:
        raise UserError("That folder holds the course's solutions, which are never reset.")
    unit = course_in(work, COURSE).parse(args.stage)
    folder = work / unit.folder
    starters = {folder / name: text for name, text in starter_files(unit).items()}
    if args.file:
        chosen = (folder / args.file).name.removesuffix(".py")
        named = {path: text for path, text in starters.items() if chosen in (path.name, path.stem)}
        if not named:
            names = ", ".join(path.name for path in starters)
            raise UserError(f"{unit.label.capitalize()} has no file {args.file}. It has {names}.")
        starters = named

    changed = {
        path: text
        for path, text in starters.items()
        if not path.is_file() or path.read_bytes() != text.encode()
    }
    own = paths_of(unit, folder).values() if unit.is_open and not args.file else ()
    added = [path for path in own if path not in starters]
    if edited := [path for path in (*changed, *added) if path.is_file()]:
        print(f"Your files are backed up in {shown(back_up(work, edited))}")
    for path in added:
        path.unlink()
        print(f"Moved to the backup: {shown(path)}")
    for path, text in changed.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        print(f"Fresh starter: {shown(path)}")
    if not changed and not added:
        print("Nothing to reset: the starter has not been changed.")
    forget_hints([t for t in unit.tasks if folder / t.file in starters], work)
    return 0
