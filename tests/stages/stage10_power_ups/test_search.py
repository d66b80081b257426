"""Checkers for `search.py`. Any shortest way passes, and so does any choice among equals."""

from collections.abc import Mapping
from itertools import product

import pytest

from course.kit import expect, fail, side_by_side, steady, task

ARROWS = {(0, -1): "^", (1, 0): ">", (0, 1): "v", (-1, 0): "<"}
PATIENCE = 30_000
"""Far more questions than even a slow search asks about these small mazes."""


def steps_to(goal, is_open, limit):
    """The rule, ring by ring: the steps from each cell, until there are `limit` cells or more."""
    steps, ring = {}, {goal}
    while ring and len(steps) < limit:
        steps |= dict.fromkeys(ring, max(steps.values(), default=-1) + 1)
        around = {(col + dx, row + dy) for col, row in ring for dx, dy in ARROWS}
        ring = set(filter(is_open, around - steps.keys()))
    return steps


def drawn(goal, is_open, steps, signposts, cols, rows):
    def sign(cell):
        to = signposts[cell]
        step = (to[0] - cell[0], to[1] - cell[1]) if isinstance(to, tuple) else None
        return "G" if to == cell == goal else ARROWS.get(step, "?")

    def grid(cells, mark):
        return "\n".join(
            " ".join(
                f"{mark(cell) if cell in cells else '.' if is_open(cell) else '#':>{width}}"
                for cell in [(col, row) for col in cols]
            )
            for row in rows
        )

    width = len(str(max(steps.values())))
    return side_by_side(
        {"steps to the goal": grid(steps, steps.get), "yours": grid(signposts, sign)}
    )


def expect_signposts(code, goal, is_open, limit, cols, rows, advice):
    """`advice` is for a result with cells missing. `cols` and `rows` frame the picture."""
    situation = f"The goal is {goal}, the limit is {limit}, and # is not open."

    def give_up():
        fail(
            f"{situation} Your search asked about {PATIENCE:,} cells, and was stopped.",
            "Does it stop as soon as it has `limit` cells? Does it skip the cells that have a "
            "signpost already?",
        )

    framed = product(range(cols.start - 1, cols.stop + 1), range(rows.start - 1, rows.stop + 1))
    patient = steady(lambda cell: is_open(tuple(cell)), PATIENCE, give_up, likely=framed)
    signposts, steps = code.spread(goal, patient, limit), steps_to(goal, is_open, limit)
    if not isinstance(signposts, Mapping):
        fail(situation, "Return a dictionary, from each cell to the next one on its way.")

    def complain(finding, advice):
        picture = drawn(goal, is_open, steps, signposts, cols, rows)
        fail(f"{situation} {finding}", advice, picture=picture)

    if signposts.get(goal) != goal:
        complain(
            f"Your result has {signposts.get(goal)} for the goal.",
            "The goal is always there, open or not, and maps to itself. Never replace that.",
        )
    if closed := [cell for cell in signposts if cell != goal and not is_open(cell)]:
        complain(
            f"{closed[0]} is not open.",
            "Apart from the goal, only a cell for which `is_open` is true gets a signpost.",
        )
    for cell, to in signposts.items():
        if cell != goal and (to[0] - cell[0], to[1] - cell[1]) not in ARROWS:
            complain(
                f"The signpost of {cell} is {to}.",
                "A signpost is the very next cell on the way: one step up, right, down or left.",
            )
    wanted = min(limit, len(steps))
    if len(signposts) > limit:
        complain(
            f"Your result has {len(signposts)} cells.",
            "That is over the limit, which counts the goal too. One cell can have several new "
            "neighbours: do you look at the size before you add each one?",
        )
    if len(signposts) < wanted:
        complain(f"Your result has {len(signposts)} cells, and should have {wanted}.", advice)
    oldest = (
        "Every signpost lies on a shortest way, and the nearest cells come first. Do you take the "
        "oldest from the queue, with `popleft` and not `pop`? Do you ever replace a signpost?"
    )
    for cell, to in signposts.items():
        if cell != goal and cell in steps and steps.get(to) != steps[cell] - 1:
            complain(f"The signpost of {cell} leads to {to}, which is no nearer.", oldest)
    if sorted(steps.get(cell, 999) for cell in signposts) != sorted(steps.values())[:wanted]:
        complain("Those are not the nearest cells from which the goal can be reached.", oldest)


def expect_maze(code, text, advice, limit=500):
    """In a maze, `.` is open and `#` is not. `G` is an open goal, and `X` one that is not."""
    rows = ["".join(line.split()) for line in text.strip().splitlines()]
    cells = {(col, row): mark for row, line in enumerate(rows) for col, mark in enumerate(line)}
    (goal,) = (cell for cell, mark in cells.items() if mark in "GX")
    ground = {cell for cell, mark in cells.items() if mark in "G."}
    frame = range(len(rows[0])), range(len(rows))
    expect_signposts(code, goal, ground.__contains__, limit, *frame, advice)


@task("spread")
def test_a_goal_alone_maps_to_itself(code):
    situation = "No cell at all is open, and the goal is (3, 2). What is the result?"
    advice = "The goal is always there, open or not, and maps to itself."
    expect(code.spread((3, 2), lambda cell: False, 100), {(3, 2): (3, 2)}, situation, advice)


@task("spread")
def test_the_four_neighbours_point_at_the_goal(code):
    maze = """
        # . #
        . G .
        # . #
    """
    expect_maze(code, maze, "All four open neighbours get a signpost: up, right, down and left.")


@task("spread")
@pytest.mark.parametrize("goal", ["G", "X"])
def test_the_way_leads_round_corners_and_not_through_them(code, goal):
    maze = f"""
        {goal} # . . . # .
        .      # . # . # .
        .      . . # # . #
    """
    expect_maze(
        code,
        maze,
        "Every open cell that is joined to the goal gets a signpost. Do the neighbours of each new "
        "cell get their turn?",
    )


@task("spread")
def test_of_two_ways_the_shorter_wins(code):
    maze = """
        . . G . . .
        . # # # # .
        . . . . . .
    """
    expect_maze(
        code,
        maze,
        "Every open cell that is joined to the goal gets a signpost, however far round it is.",
    )


@task("spread")
@pytest.mark.parametrize("limit", [1, 2, 4, 5, 6, 15, 16])
def test_the_limit_keeps_the_nearest(code, limit):
    maze = """
        . . . . .
        . . G . .
        . . . . .
    """
    expect_maze(
        code,
        maze,
        "The result has `limit` cells, or all that can be reached if those are fewer.",
        limit,
    )


@task("spread")
def test_open_ground_may_have_no_end(code):
    advice = "Only `is_open` says where the ground ends. Columns and rows may be negative."
    expect_signposts(code, (0, 0), lambda cell: True, 30, range(-5, 6), range(-5, 6), advice)


@task("spread")
def test_a_large_limit(code):
    nearby = product(range(-1, 301), (-1, 0, 1))
    in_corridor = steady(lambda cell: cell[1] == 0 and 0 <= cell[0] < 320, likely=nearby)
    signposts = code.spread((0, 0), in_corridor, 300)
    situation = "A corridor has 320 open cells, and the limit is 300. How many get a signpost?"
    advice = (
        "Large numbers follow the same rule as small ones. Do you compare them with `is`? That "
        "fails above 256: use `==`."
    )
    expect(len(signposts), 300, situation, advice)


@task("spread")
def test_random_mazes(code, rng):
    for _ in range(12):
        rows = [rng.choices("...#", k=8) for _ in range(6)]
        rows[rng.randrange(6)][rng.randrange(8)] = rng.choice("GGX")
        advice = "Every open cell that is joined to the goal gets a signpost, up to the limit."
        limit = rng.choice([500, rng.randint(1, 30)])
        expect_maze(code, "\n".join(map("".join, rows)), advice, limit)
