"""Copies are flagged, and answers that only converge are not."""

import ast
import textwrap
from pathlib import Path

import pytest

from course.curriculum.installed import COURSE
from course.grading.intake.choosing import task_files
from course.grading.intake.handed_in import Submission
from course.grading.marks.review import Review

BANK = Path(__file__).parents[1] / "answers"

# Three ways of following the hints to the letter. Four of the seven tasks come out the same.
SHORT = {
    "overlaps": "return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom",
    "can_enter": """
        if tile.kind == WATER and tank.has_boat:
            return True
        return not tile.kind.stops_tanks
    """,
    "clear_of_walls": """
        for col, row in tiles_under(box):
            if not can_enter(tank, tile_at(world.terrain, col, row)):
                return False
        return True
    """,
    "clear_of_tanks": """
        for other in world.tanks_near(box):
            if other is not tank and overlaps(box, other.box):
                return False
        return True
    """,
}
ANN = SHORT | {
    "tiles_under": """
        cells = []
        for col in range(floor(box.x / TILE_SIZE), ceil(box.right / TILE_SIZE)):
            for row in range(floor(box.y / TILE_SIZE), ceil(box.bottom / TILE_SIZE)):
                cells.append((col, row))
        return cells
    """,
    "nearest_line": """
        past = position % TILE_SIZE
        if past < TILE_SIZE / 2:
            return position - past
        if past > TILE_SIZE / 2 or forward == 1:
            return position - past + TILE_SIZE
        return position - past
    """,
    "turn_and_snap": """
        old = tank.facing
        tank.facing = direction
        if direction == old or direction == old.opposite:
            return
        if old.dx != 0:
            box = tank.box._replace(x=nearest_line(tank.box.x, old.dx))
        else:
            box = tank.box._replace(y=nearest_line(tank.box.y, old.dy))
        if fits(world, tank, box):
            tank.box = box
    """,
}
BOB = SHORT | {
    "tiles_under": """
        cols = range(floor(box.x / TILE_SIZE), ceil(box.right / TILE_SIZE))
        rows = range(floor(box.y / TILE_SIZE), ceil(box.bottom / TILE_SIZE))
        return [(col, row) for col in cols for row in rows]
    """,
    "nearest_line": """
        rest = position % TILE_SIZE
        before = position - rest
        if rest == TILE_SIZE / 2:
            return before + TILE_SIZE if forward > 0 else before
        return before if rest < TILE_SIZE / 2 else before + TILE_SIZE
    """,
    "turn_and_snap": """
        was = tank.facing
        tank.facing = direction
        if direction == was or direction == was.opposite:
            return
        x, y, w, h = tank.box
        if was.dx != 0:
            x = nearest_line(x, was.dx)
        else:
            y = nearest_line(y, was.dy)
        if fits(world, tank, tank.box._replace(x=x, y=y)):
            tank.box = tank.box._replace(x=x, y=y)
    """,
}
CY = ANN | {
    "nearest_line": """
        low = position // TILE_SIZE * TILE_SIZE
        high = low + TILE_SIZE
        if position - low < high - position:
            return low
        elif position - low > high - position:
            return high
        elif forward == 1:
            return high
        return low
    """,
    "turn_and_snap": BOB["turn_and_snap"].replace(
        "== was or direction ==", "is was or direction is"
    ),
}


def files_of(work):
    return {Path(name).name: text.encode() for name, text in work.items()}


def flags(stage=4, **students):
    work = [Submission(name, stages={stage: files_of(w)}) for name, w in students.items()]
    review = Review(work, {COURSE[stage]: COURSE[stage].tasks})
    list(review.steps())
    return {name: " ".join(map(str, found)) for name, found in review.flags.items() if found}


def disguised(work):
    """Rename every variable, drop the comments, lay the code out anew and reorder the functions."""
    changed = {}
    for name, text in work.items():
        tree = ast.parse(text)
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
            own = {node.id for node in names if isinstance(node.ctx, ast.Store)}
            for node in names:
                node.id = f"my_{node.id}_value" if node.id in own else node.id
        tree.body.reverse()
        changed[name] = ast.unparse(tree)
    return changed


def bank_answers(stage):
    """Return the first differently written right answer to each task."""
    tree = ast.parse((BANK / f"{COURSE[stage].folder}.py").read_text(encoding="utf-8"))
    return {
        node.decorator_list[0].args[0].value: "\n".join(map(ast.unparse, node.body))
        for node in reversed(tree.body)
        if isinstance(node, ast.FunctionDef) and node.decorator_list[0].func.id == "right"
    }


def test_following_the_hints_is_not_copying(make):
    assert flags(ann=make.work(**ANN), bob=make.work(**BOB), cy=make.work(**CY)) == {}


def test_starters_and_short_tasks_are_not_copying(make):
    begun, fresh = make.work(started=False, **SHORT), make.work(started=False)
    assert flags(ann=begun, bob=begun, cy=make.work(**CY), dee=fresh, eve=fresh) == {}


def test_a_copy_with_other_names_is_flagged(make):
    ann = make.work(**ANN)
    found = flags(ann=ann, bob=make.work(**BOB), dee=disguised(ann))
    assert found == {
        "ann": "similar: Close to dee in stage 4 (100%).",
        "dee": "similar: Close to ann in stage 4 (100%).",
    }


def test_a_copy_with_a_task_rewritten_or_broken_is_flagged(make):
    for body in ("return tank.has_boat if tile.kind is WATER else tile.kind.open", "if ("):
        copy = make.work(**{task: ANN[task] for task in ANN if task != "can_enter"}, can_enter=body)
        assert set(flags(ann=make.work(**ANN), bob=make.work(**BOB), dee=copy)) == {"ann", "dee"}


def test_a_large_ring_is_flagged_although_each_copy_differs(make):
    changes = [{"can_enter": f"return tile.kind.code == {n} + tank.code * {n}"} for n in range(12)]
    ring = {f"s{n}": make.work(**ANN | change) for n, change in enumerate(changes)}
    assert set(flags(**ring, bob=make.work(**BOB))) == set(ring)


def test_where_every_answer_is_common_only_a_whole_copy_is_flagged(make):
    styles = (ANN, bank_answers(4))
    work = {
        f"s{n}": make.work(**{task: styles[n >> bit & 1][task] for bit, task in enumerate(ANN)})
        for n in range(0, 128, 5)
    }
    assert set(flags(**work, dee=disguised(work["s35"]))) == {"s35", "dee"}


@pytest.mark.parametrize("stage", [unit.key for unit in COURSE.stages])
def test_in_every_stage_only_the_copy_of_the_solutions_is_flagged(stage, make):
    other = make.work(stage, **bank_answers(stage))
    found = flags(stage, ann=other, bob=disguised(make.work(stage)))
    assert list(found) == ["bob"] and "the published solutions" in found["bob"]


@pytest.mark.parametrize("file", ["__init__.py", "helpers.py", "__main__.py"])
@pytest.mark.parametrize("above", ["", "if True:\n"], ids=["plain", "indented"])
def test_the_solutions_are_noticed_and_shown_in_any_file(teacher, make, file, above):
    unit = COURSE[4]
    texts = [(unit.reference / name).read_text(encoding="utf-8") for name in task_files(unit)]
    pasted = above + textwrap.indent("\n".join(texts), "    " * bool(above))
    work = make.work(started=False) | {f"lessons/{unit.folder}/{file}": pasted}
    if file != "__init__.py":
        work[f"lessons/{unit.folder}/boxes.py"] += f"from .{file[:-3]} import overlaps"
    teacher.receive(ann=work)
    ann = teacher.grade()["ann"]
    assert any("the published solutions" in flag for flag in ann["flags"])
    assert f"<code>{file}</code>" in teacher.read(ann["feedback"])
