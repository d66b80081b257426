"""Make, check and export a teacher's own tasks, or add them to a workspace."""

import argparse
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from rich.text import Text

from course.boxes.choosing import SANDBOXES, choose
from course.checking.supervisor import Supervisor
from course.commands import add_work, as_argument, zip_to_write
from course.curriculum import Curriculum
from course.curriculum.installed import COURSE, ROOT
from course.packs import adding
from course.packs.contents import CHECKS, STARTER
from course.packs.description import TEACHERS, check_name
from course.packs.exporting import FORMAT, given_names, zipped
from course.packs.pack import Pack, files_of, read_pack
from course.tutor import views
from course.vetting import HARMLESS, Finding, Vetting
from course.workspace import find_work, shown
from game.errors import UserError

EXAMPLE = ROOT / "course" / "packs" / "example"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True)
    new = actions.add_parser("new", help="start a pack from a working example")
    check = actions.add_parser("check", help="try its solution, its starter and small faults")
    export = actions.add_parser("export", help="write the zip for students")
    add = actions.add_parser("add", help="as a student, add that zip to your workspace")
    for action, act in {new: _new, check: _check, export: _export, add: _add}.items():
        action.set_defaults(act=act)

    new.add_argument("folder", metavar="DIR", type=Path, help="a new folder, such as quiz_1")
    for action in (check, export):
        action.add_argument(
            "folder", metavar="DIR", type=Path, nargs="?", default=Path(), help="default: this one"
        )
        action.add_argument("--sandbox", choices=SANDBOXES, help="as for `tanks grade`")
    check.add_argument(
        "--work", metavar="DIR", help="instead, say why one student's work fails, hidden checks too"
    )
    export.add_argument("--out", metavar="FILE", type=Path, help="default: NAME-for-students.zip")
    add.add_argument("zip", metavar="FILE", type=Path, help="from your teacher")
    add.add_argument("--student", metavar="NAME", default="", help="your full name, for an exam")
    add_work(add)


def run(args: argparse.Namespace) -> int:
    return int(args.act(args))


def _new(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    name = check_name(re.sub(r"[- .]+", "_", folder.resolve().name.lower()))
    if any(name in (unit.key, unit.folder) for unit in COURSE):
        raise UserError(f"The course has a {name} of its own. Choose another name.")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise UserError(f"{folder} exists already. Give the name of a new folder.")
    for path, data in files_of(EXAMPLE).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data.replace(b"example_pack", name.encode()))
    print(f"{folder} holds a working example. It is public, so put your own tasks in its place.\n")
    print(f"  {TEACHERS:<12}the tasks, their points and hints, and an exam's constants")
    print("  README.md   what students read first")
    print("  solution/   your answers, from which the starters are made")
    print("  checks/     the checkers; a file with `hidden` in its name stays with you\n")
    print(f"Then run `tanks pack check {as_argument(folder)}`.")
    return 0


def _check(args: argparse.Namespace) -> int:
    pack = read_pack(args.folder, COURSE)
    if args.work:
        return _explain(pack, args)
    with Vetting(pack, COURSE, choose(args.sandbox)) as vetting:
        if not _all_hold(vetting.essentials()):
            return 1
        if not _all_hold(vetting.small_faults()):
            print("\nAdd a case that tells each of those from the right answer.")
            print(f"If one is just as right, end that line of the solution with `{HARMLESS}`.")
            return 1
    export = f"tanks pack export {as_argument(args.folder)}"
    print(f"\nAll is well. `{export}` writes the zip for students.")
    return 0


def _explain(pack: Pack, args: argparse.Namespace) -> int:
    work = find_work(args.work, Curriculum((*COURSE, pack)))
    paper = (pack.with_hidden_checks or pack).as_written_in(work)
    with Supervisor(sandbox=choose(args.sandbox)) as supervisor:
        result = supervisor.check(paper, work)
    terminal = views.Terminal()
    failures = [views.details(task, work, terminal.width) for task in result.unfinished]
    terminal.show(views.heading(result), views.task_list(result), *failures)
    return int(bool(result.unfinished))


def _export(args: argparse.Namespace) -> int:
    pack = read_pack(args.folder, COURSE)
    out = zip_to_write(args.out or Path(), f"{pack.key}-for-students.zip", FORMAT, "a pack")
    with Vetting(pack, COURSE, choose(args.sandbox)) as vetting:
        if not _all_hold(vetting.essentials()):
            print("\nNothing was exported.")
            return 1
    out.write_bytes(zipped(files := vetting.exported))
    print("\nStudents get:")
    for name, data in files.items():
        given = given_names(pack, data) if name.startswith(STARTER) else []
        print(f"  {name}" + f", with your own {', '.join(given)}" * bool(given))
    if kept := [n for n in files_of(pack.home) if n.startswith(CHECKS) and n not in files]:
        print(f"They do not get {', '.join(kept)}.")
    own_name = ' --student "Their Name"' * pack.is_exam
    print(
        f"\nHand out {out}. Each of them runs:\n  tanks pack add {as_argument(out.name)}{own_name}"
    )
    return 0


def _add(args: argparse.Namespace) -> int:
    work, files = find_work(args.work), adding.files_in(args.zip)
    try:
        pack, remarks = adding.add(files, work, COURSE, args.student)
    except adding.NeedsName as error:
        if not sys.stdin.isatty():
            raise UserError(f'{error} Add --student "Your Name" to the command.') from None
        pack, remarks = adding.add(files, work, COURSE, input(f"{error}\nName: "))
    whose = f", made out to {pack.description.student}" * pack.is_exam
    print(f"Added {pack.title}{whose}: {pack.points} points.", *remarks, sep="\n")
    print(f"Read {shown(work / pack.folder / pack.lesson.name)}, and run `tanks learn {pack.key}`.")
    return 0


def _all_hold(findings: Iterable[Finding]) -> bool:
    terminal, all_hold = views.Terminal(), True
    for claim, faults in findings:
        mark, color, _ = views.LOOKS["failed" if faults else "passed"]
        lines = [views.prose(fault, terminal.width, "    ") for fault in faults]
        terminal.show(Text("\n").join([Text.assemble((mark, color), f" {claim}"), *lines]))
        all_hold &= not faults
    return all_hold
