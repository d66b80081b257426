"""How far the player has got, and the best scores: `progress.json` and `scores.json`."""

from collections.abc import Mapping, Sequence

from game.difficulty import DIFFICULTIES
from game.modes import campaign_modes
from game.scores import LONGEST_NAME, Score
from game.storage.documents import Fields, Format, items, one_of, record, text, whole

MOST_POINTS = 10**12
LAST_LEVEL = 10_000
MOST_LINES = 100

Progress = Mapping[str, int]
"""The number of the furthest level reached in each mode."""

Tables = Mapping[str, Sequence[Score]]
"""The high scores of each mode, best first."""


def _read_progress(fields: Fields) -> Progress:
    found = record(fields.get("reached"), "reached")
    return {
        mode: whole(found.get(mode, 1), f"the {mode} level", 1, LAST_LEVEL)
        for mode in [*campaign_modes(), *found]
    }


def _write_progress(progress: Progress) -> Fields:
    return {"reached": progress}


def _read_tables(fields: Fields) -> Tables:
    found = record(fields.get("tables"), "tables")
    return {mode: _read_table(found.get(mode, [])) for mode in [*campaign_modes(), *found]}


def _read_table(value: object) -> list[Score]:
    lines = [record(line, "a score") for line in items(value, "a table", 0, MOST_LINES)]
    scores = [
        Score(
            text(line.get("name"), "a name")[:LONGEST_NAME],
            whole(line.get("points"), "points", 0, MOST_POINTS),
            whole(line.get("level"), "a level", 1, LAST_LEVEL),
            one_of(line.get("difficulty"), "a difficulty", DIFFICULTIES),
        )
        for line in lines
    ]
    return sorted(scores, key=lambda score: -score.points)


def _write_tables(tables: Tables) -> Fields:
    return {"tables": {mode: [score._asdict() for score in tables[mode]] for mode in tables}}


PROGRESS = Format("progress", 1, 2**20, _read_progress, _write_progress)
SCORES = Format("scores", 1, 2**20, _read_tables, _write_tables)
