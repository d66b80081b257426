"""Play a class's bots against each other, and write a page for the projector and a gradebook."""

import argparse
import json
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from course.arena import publishing
from course.arena.class_bots import ClassBot, read_bots
from course.arena.crew import box_for, crew_of, progress_bar
from course.arena.entrants import Entrant
from course.arena.journal import FOLDER, Journal, claimed, seed_of_class
from course.arena.league import League
from course.arena.publishing import GRADEBOOK, PAGE, Row
from course.commands import add_encoding
from course.grading.intake.layouts import LAYOUTS
from course.grading.out_folder import RESCUED
from game.desktop.command_line import positive
from game.errors import UserError

MOST_LISTED = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="PATH", help="a download, or a folder with everyone's work")
    add("--out", type=Path, required=True, metavar="DIR", help="where to write, or to carry on")
    add("--aliases", action="store_true", help="show made-up names on the page")
    add("--title", default="Tanchiki tournament", help="the page's heading")
    add("--seed", type=int, metavar="N", help="for arenas and luck (default: made from the bots)")
    add("--layout", choices=LAYOUTS, help="what kind of download it is (default: recognise it)")
    add_encoding(parser)
    add("--jobs", type=positive, default=os.cpu_count() or 1, metavar="N", help="cores to use")
    add("--json", action="store_true", help="print one JSON document")


def run(args: argparse.Namespace) -> int:
    bots, unplaced = read_bots(args.path, args.out, args.layout, args.encoding)
    entrants = [Entrant(bot.student.label, bot.source) for bot in bots if bot.source]
    if len(entrants) < 2:
        found = f"A tournament needs two bots, and {args.path} has {len(entrants)}."
        raise UserError("\n".join([found, *_remarks(bots, [], unplaced)[:MOST_LISTED]]))
    seed = seed_of_class(entrants) if args.seed is None else args.seed
    names = [entrant.name for entrant in entrants]
    league = League(len(entrants))
    with claimed(args.out):
        journal = Journal(args.out, entrants, seed, box_for(entrants))
        with crew_of(args.jobs) as crew, progress_bar(league.total) as advance:
            league.run(partial(journal.play, crew=crew, advance=advance))
        shown = publishing.aliases(len(names), seed) if args.aliases else names
        table = publishing.table_of(league, shown)
        rows = publishing.gradebook_rows(bots, table)
        publishing.write_page(args.out, args.title, league, table)
        for path in publishing.write_gradebook(args.out, rows):
            print(RESCUED.format(path), file=sys.stderr)
        journal.tidy()

    winner = league.bracket[-1][0].winner
    if args.json:
        counts = {"matches": league.total, "reused": journal.reused, "unplaced": unplaced}
        print(json.dumps({"bots": rows, "winner": names[winner], "seed": seed, **counts}))
        return 0
    print(f"{'':>3}  {'Rating':>10}  {'Won':>3} {'Drew':>4} {'Lost':>4}")
    for row in table[:MOST_LISTED]:
        record = f"{row.wins:>3} {row.draws:>4} {row.losses:>4}"
        print(f"{row.rank:>3}  {row.rating:>4} ± {row.uncertainty:<3}  {record}  {row.name}")
    kept = f", {journal.reused} of them kept from before" * bool(journal.reused)
    print(f"\n{shown[winner]} won the final. {league.total} matches{kept}. Seed {seed}.")
    if remarks := _remarks(bots, table, unplaced):
        print("\nNeeds a look:", *remarks, sep="\n  ")
    print(f"\nFor the class: {args.out / PAGE}, with the folder `{FOLDER}` beside it.")
    print(f"For you alone: {args.out / GRADEBOOK}, which has the real names and the flags.")
    return 0


def _remarks(bots: Sequence[ClassBot], table: Sequence[Row], unplaced: Sequence[str]) -> list[str]:
    labels = [bot.student.label for bot in bots if bot.source]
    return [
        *(f"{student.label}: {flag}" for student, *_ in bots for flag in student.flags),
        *(
            f"{labels[row.bot]}: forfeited {len(row.forfeits)} of {len(row.matches)}. {reason}"
            for row in table
            for reason in row.forfeits[:1]
        ),
        *unplaced,
    ]
