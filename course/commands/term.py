"""Join a term's assignments in one gradebook, and one page that shows who is falling behind."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from course.commands import add_gradebook
from course.curriculum.installed import COURSE
from course.grading.intake.class_file import ClassFile, class_file_for
from course.grading.marks.people import everyone
from course.grading.out_folder import RESCUED, Store
from course.grading.reports.gradebook import describe
from course.grading.reports.kept_sheet import KeptSheet
from course.grading.reports.terminal import show_files
from course.grading.term.joining import Register
from course.grading.term.sources import Source, paths_in, read_source
from course.grading.term.standings import standings
from course.grading.term.term_files import fill_sheet, write_term
from game.errors import UserError

MAX_NAMED = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        metavar="DIR",
        type=Path,
        nargs="*",
        help="an --out folder of `tanks grade` or `tanks tournament`, or a CSV of scores "
        "(default: those of the assignments in class.yaml)",
    )
    parser.add_argument(
        "--out", metavar="DIR", type=Path, default=Path("term"), help="default: term"
    )
    add_gradebook(parser)
    parser.add_argument("--json", action="store_true", help="print each student's standing")


def run(args: argparse.Namespace) -> int:
    paths = [path for path in args.paths if path.resolve() != args.out.resolve()]
    class_file = class_file_for(paths[0] if paths else Path("term"), COURSE)
    sources = _sources(paths or paths_in(class_file), class_file)
    if (args.out / "grades.csv").exists() and not _is_a_term(args.out):
        raise UserError(f"{args.out} holds an assignment. --out needs a folder of its own.")

    with Store(args.out) as store:
        store.put("is a term", True)
        # A sheet is remembered only for the same assignments, since its column is for their total.
        names = [source.name for source in sources]
        gradebook = KeptSheet(store, names, args.gradebook, args.column)
        register = Register(everyone(class_file.students, gradebook.sheet), sources)
        term = standings(register, sources, datetime.now())
        for key, value in gradebook.facts.items():
            store.put(key, value)
        notes = [
            *_notes(register, sources, class_file),
            *fill_sheet(gradebook, term, args.replace_marks),
        ]
        write_term(store, sources, term, notes)
    notes += [RESCUED.format(path) for path in store.rescued]
    for note in notes:
        print(note, file=sys.stderr)
    if args.json:
        print(json.dumps({"assignments": names, "students": [one.to_json() for one in term]}))
        return 0

    print(f"Joined {', '.join(names)} for {len(term)} students.")
    for name in names:
        if waiting := [one.person.name for one in term if name in one.waiting]:
            who = "; ".join(waiting) if len(waiting) <= MAX_NAMED else f"{len(waiting)} students"
            print(f"  No score yet in {name}: {who}")
    for one in term:
        if one.worries:
            print(f"  Falling behind: {one.person.name}. {' '.join(one.worries)}")
    if gradebook.sheet:
        print(describe(gradebook.sheet))
    show_files(
        args.out, {"Term page": "index.html", "Totals": "grades.csv", "To upload": "gradebook.csv"}
    )
    return 0


def _sources(paths: Sequence[Path], class_file: ClassFile) -> list[Source]:
    if not paths:
        raise UserError("Name the assignments' folders, as in `tanks term week3 week6`.")
    sources: list[Source] = []
    mistakes = []
    for path in dict.fromkeys(paths):
        try:
            sources.append(read_source(path, class_file))
        except UserError as error:
            mistakes.append(str(error))
    names = [source.name for source in sources]
    mistakes += [
        f"Two of these are called {n}. Rename one." for n in set(names) if names.count(n) > 1
    ]
    if mistakes:
        raise UserError("\n".join(mistakes))
    order = [assignment.name for assignment in class_file.assignments] or names
    return sorted(sources, key=lambda source: order.index(source.name))


def _is_a_term(folder: Path) -> bool:
    with Store(folder) as store:
        return bool(store.get("is a term"))


def _notes(register: Register, sources: Sequence[Source], class_file: ClassFile) -> Iterator[str]:
    for name, sentences in register.unmatched.items():
        yield (
            f"{name}: {' '.join(sentences)} Until class.yaml has these as students, other names "
            "or groups, nobody gets a 0 for it."
        )
    for source in (one for one in sources if one.disputed):
        yield (
            f"{source.name}: Your own sheet has another mark for {'; '.join(source.disputed)}. "
            "Enter it as their total, or grade again with a fresh export or --replace-marks."
        )
    joined = {source.name for source in sources}
    if rest := [one.name for one in class_file.assignments if one.name not in joined]:
        yield f"Not in these totals: {', '.join(rest)}."
