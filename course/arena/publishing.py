"""A tournament's page, which is for everyone, and its gradebook, which is for the teacher."""

import base64
import json
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import jinja2

from course.arena.class_bots import ClassBot
from course.arena.league import League, Played
from course.grading.out_folder import Store
from course.grading.spreadsheets import to_csv
from game.art.atlas import ART
from game.storage.files import write_atomically
from game.tiles import TILE_TABLE
from game.timing import TICKS_PER_SECOND
from game.versus.rounds import ROUND_TICKS

PAGE, GRADEBOOK = "index.html", "grades.csv"
MAX_SCORE = 100
LARGEST_GRID = 32
POINTS_PER_MU = 40
"""openskill starts everyone at 25. The page shows that as 1000, to do without decimals."""

QUALITIES = "Amber Bold Brisk Copper Dusty Frosty Iron Jolly Lucky Mighty Nimble Quiet Rapid Rusty"
ANIMALS = (
    "Badger Beetle Bison Cobra Falcon Ferret Gecko Heron Hornet Ibex Jackal Lynx Marten Moose "
    "Narwhal Otter Panda Puffin Raven Rhino Stoat Tapir Walrus Wombat Yak"
)


class Row(NamedTuple):
    """One bot's line in the table."""

    bot: int
    rank: int
    name: str
    rating: int
    uncertainty: int
    """Two standard deviations of the rating."""
    score: float
    wins: int
    draws: int
    losses: int
    forfeits: list[str]
    matches: list[Played]

    def against(self, other: int) -> list[Played]:
        """Return its matches with another bot."""
        return [match for match in self.matches if other in match.sides and other != self.bot]


def aliases(count: int, seed: int) -> list[str]:
    """Return different names, in an order that says nothing of the class list."""
    names = [" ".join(pair) for pair in product(QUALITIES.split(), ANIMALS.split())]
    Random(seed).shuffle(names)
    laps = range(2, count // len(names) + 2)
    return [*names, *(f"{name} {lap}" for lap in laps for name in names)][:count]


def table_of(league: League, names: Sequence[str]) -> list[Row]:
    """Return the rows, from the first place to the last."""
    matches: list[list[Played]] = [[] for _ in names]
    for match in league.played:
        for bot in match.sides:
            matches[bot].append(match)
    rows = []
    for rank, bot in enumerate(league.ranking, 1):
        rating, own = league.ratings[bot], matches[bot]
        winners = [match.winner for match in own]
        wins, draws = winners.count(bot), winners.count(None)
        reasons = [match.fight.forfeits[match.sides.index(bot)] for match in own]
        points, spread = round(POINTS_PER_MU * rating.mu), round(2 * POINTS_PER_MU * rating.sigma)
        # A bot that never ran earns nothing, though a rating always leaves it some chance.
        score = 0 if all(reasons) else round(MAX_SCORE * league.strength(bot), 1)
        record = (wins, draws, len(own) - wins - draws, list(filter(None, reasons)))
        rows.append(Row(bot, rank, names[bot], points, spread, score, *record, own))
    return rows


def write_page(out: Path, title: str, league: League, table: Sequence[Row]) -> None:
    """Write the page. It has no flags, and none of a bot's own words."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("course.arena"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    setup = {
        "atlas": base64.b64encode((ART / "atlas.png").read_bytes()).decode(),
        "frames": json.loads((ART / "atlas.json").read_bytes())["frames"],
        "tiles": {letter: [kind.name, kind.above] for letter, kind in TILE_TABLE.items()},
        "ticksPerSecond": TICKS_PER_SECOND,
        "roundTicks": ROUND_TICKS,
    }
    page = templates.get_template("tournament.html").render(
        title=title,
        league=league,
        table=table,
        row_of={row.bot: row for row in table},
        grid=table[:LARGEST_GRID],
        lowest=min(row.rating - row.uncertainty for row in table),
        highest=max(row.rating + row.uncertainty for row in table),
        setup=setup,
    )
    write_atomically(out / PAGE, page.encode())


def gradebook_rows(bots: Sequence[ClassBot], table: Sequence[Row]) -> list[dict[str, object]]:
    """Return a row for every submission, under the student's real name."""
    entered = iter(sorted(table, key=lambda row: row.bot))
    rows = []
    for student, source, members in bots:
        row = next(entered) if source else None
        figures = ("rank", "rating", "uncertainty", "wins", "draws", "losses")
        rows.append(
            {
                "student": student.name,
                "id": student.id,
                "members": " | ".join(members),
                "score": row and row.score,
                "max_score": MAX_SCORE,
                "shown_as": row and row.name,
                **{name: row and getattr(row, name) for name in figures},
                "forfeits": row and len(row.forfeits),
                "first_forfeit": row and next(iter(row.forfeits), ""),
                "late": "late" if student.late else "",
                "flags": " ".join(map(str, student.flags)),
            }
        )
    return rows


def write_gradebook(out: Path, rows: Sequence[dict[str, object]]) -> list[Path]:
    """Write those rows as a CSV file. Return where the last one went, if it had been edited."""
    cells = [["" if cell is None else cell for cell in row.values()] for row in rows]
    with Store(out) as store:
        store.write(GRADEBOOK, to_csv([list(rows[0]), *cells]))
    return store.rescued
