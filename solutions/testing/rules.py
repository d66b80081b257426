"""Three functions for you to test. Each docstring is the whole contract.

These versions are right, and they are what `pytest` runs. The checker never runs this file:
it puts other versions in its place, some right and some broken.
"""


def medal(score: int) -> str:
    """Return the medal for a score.

    That is "gold" for 10000 or more, "silver" for 5000 to 9999, "bronze" for 1000 to 4999,
    and "none" for 0 to 999. A score below 0 raises `ValueError`.
    """
    if score < 0:
        raise ValueError("a score cannot be negative")
    for name, least in [("gold", 10_000), ("silver", 5000), ("bronze", 1000)]:
        if score >= least:
            return name
    return "none"


def move_towards(position: float, target: float, step: float) -> float:
    """Return `position`, moved by `step` towards `target`, which may be on either side of it.

    If the target is nearer than that, stop on the target. Any of the numbers may have a fraction,
    and `position` and `target` may be negative. A step of 0 moves nothing. A step below 0 raises
    `ValueError`.
    """
    if step < 0:
        raise ValueError("a step cannot be negative")
    if position < target:
        return min(position + step, target)
    return max(position - step, target)


def add_score(table: list[tuple[str, int]], name: str, score: int) -> list[tuple[str, int]]:
    """Return a new table of high scores, with `(name, score)` in its place.

    A table has at most 3 rows, with the highest score first, and it may be empty. A row that does
    not fit is left out. Among equal scores, the newest comes last, whatever the names are. A name
    may be in a table more than once. `table` itself is not changed.
    """
    rows = [*table, (name, score)]
    rows.sort(key=lambda row: row[1], reverse=True)
    return rows[:3]
