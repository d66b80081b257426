"""The verdicts of the in-process engine on the things that students really do to their files."""

import builtins
import math
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from course.boxes.limits import ticking
from course.checking.engine import check_stage
from course.curriculum.installed import COURSE
from course.runner.stopwatch import Stopwatch
from game.kinds import BASIC, ENEMY_KINDS


def lost(student, **options):
    return {
        v.name: v for v in check_stage(COURSE[4], student.work, **options) if v.status != "passed"
    }


def statuses(student):
    return {name: verdict.status for name, verdict in lost(student).items()}


def test_each_call_sees_the_files_as_they_are_now(student):
    assert statuses(student) == {}
    student.write("turn_and_snap", "pass")
    assert statuses(student) == {"turn_and_snap": "failed"}
    student.finish(4)
    assert statuses(student) == {}


def test_a_failure_names_the_line_and_shows_what_was_printed(student):
    student.write("nearest_line", "print('at', position)\nreturn 0")
    verdict = lost(student)["nearest_line"]
    assert (
        student.read(verdict.file.split("/")[1]).split("\n")[verdict.line - 1].startswith("def n")
    )
    assert verdict.output == "at 10.5"
    assert "expected  8\n  yours     0" in verdict.message


@pytest.mark.parametrize(
    "body, status, words",
    [
        ("print(8)", "failed", "forget `return`"),
        ("return positon", "error", "Did you mean `position`?"),
        ("return range(position)", "error", "whole number"),
        ("return 1 / 0", "error", "divided by zero"),
        ("raise ValueError('\\x1b[2J')", "error", "ValueError: ?[2J"),
        ("raise NotWrittenYet('nearest_line')", "todo", "not written yet"),
        ("raise NotWrittenYet('nearest_line')\nreturn 8", "todo", "Delete that line"),
        ("from lessons.stage04_collisions import boxes\nboxes", "error", "`from .file import ...`"),
        ("import boxes\nboxes", "error", "needs a dot"),
        ("from ..stage05_shooting import guns\nguns", "error", "only earlier stages"),
        ("from solutions.stage04_collisions import turning\nturning", "error", "earns nothing"),
    ],
)
def test_a_slip_gets_a_plain_sentence(student, body, status, words):
    import solutions.stage04_collisions.turning  # noqa: F401 (being loaded already is no way in)

    student.append("turning.py", "from game.errors import NotWrittenYet")
    student.write("nearest_line", body)
    verdicts = lost(student)
    assert verdicts["nearest_line"].status == status
    assert words in verdicts["nearest_line"].message
    assert "waiting for nearest_line" in verdicts["turn_and_snap"].message
    assert len(verdicts) == 2


def test_a_right_answer_above_a_leftover_raise_passes(student):
    student.start_afresh()
    answer = "return forward * ((forward * position + 4) // 8 * 8)"
    student.write("nearest_line", f"{answer}\nraise NotWrittenYet('nearest_line')")
    assert "nearest_line" not in lost(student)


def test_a_result_of_the_wrong_kind_is_shown(student):
    student.write("tiles_under", "return 4")
    assert "list[Cell], but it returned this:\n\n  4" in lost(student)["tiles_under"].message


def test_returning_the_examples_answers_fails(student):
    student.write(
        "nearest_line",
        """
        known = {10.5: 8, 14: 16, 16: 16, 19.5: 16, 20.5: 24}
        return known.get(position, position + 4 * forward)
        """,
    )
    first, again, other = (lost(student, seed=seed)["nearest_line"] for seed in (1, 1, 2))
    assert first.check == "test_turning.py::test_any_position"
    assert first == again != other


def test_a_task_that_does_without_an_unfinished_one_passes(student):
    student.write("overlaps", "return True")
    assert statuses(student) == {"overlaps": "failed", "clear_of_tanks": "waiting"}
    student.write(
        "clear_of_tanks",
        """
        boxes = [other.box for other in world.tanks if other is not tank]
        return all(abs(b.x - box.x) >= 16 or abs(b.y - box.y) >= 16 for b in boxes)
        """,
    )
    assert statuses(student) == {"overlaps": "failed"}


@pytest.mark.parametrize(
    "old, new",
    [
        ("in world.tanks_near(box):", "in world.tanks_near(box)"),
        ("in world.tanks_near(box):", "in world.tanks_near(box:"),
        ("        if other is not", "\tif other is not"),
        ("    for other in", "for other in"),
        ("    for other in", "<<<<<<< HEAD\n    for other in"),
        ('nothing.\n    """\n    for other', "nothing.\n    for other"),
        ("def clear_of_tanks(world: World,", "def clear_of_tanks(world World,"),
        ("def clear_of_tanks(", "  def clear_of_tanks("),
        ("def clear_of_tanks(", "deff clear_of_tanks("),
        ("def clear_of_tanks(", "clear_of_tanks("),
    ],
)
def test_a_syntax_error_costs_only_its_function(student, old, new):
    student.replace("obstacles.py", old, new)
    (verdict,) = lost(student).values()
    assert (verdict.name, verdict.status) == ("clear_of_tanks", "error")
    assert f"syntax error on line {verdict.line} of obstacles.py" in verdict.message


@settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.data())
def test_no_typo_in_one_body_costs_the_tasks_around_it(student, data):
    source = (COURSE[4].reference / "obstacles.py").read_text(encoding="utf-8")
    start = source.index('"""', source.index("def clear_of_walls"))
    at = data.draw(st.integers(start, source.index("\n\ndef clear_of_tanks") - 5))
    typo = data.draw(st.text("()[]:'\"\\\n\t =x“", max_size=3))
    student.save("obstacles.py", source[:at] + typo + source[at + data.draw(st.integers(0, 4)) :])
    stopwatch = Stopwatch()
    with ticking(stopwatch):
        only = ["can_enter", "clear_of_walls", "clear_of_tanks"]
        assert set(lost(student, only=only, stopwatch=stopwatch)) <= {"clear_of_walls"}


def test_a_syntax_error_in_a_helper_costs_the_tasks_that_call_it(student):
    student.write("turn_and_snap", "helper()")
    student.append("turning.py", "def helper():\n    if True")
    (verdict,) = lost(student).values()
    assert verdict.name == "turn_and_snap"
    assert "syntax error" in verdict.message


def test_a_renamed_function_is_named_and_harms_no_other(student):
    student.replace("boxes.py", "def overlaps(", "def overlap(")
    assert statuses(student) == {"overlaps": "error", "clear_of_tanks": "waiting"}
    assert "Did you rename it to overlap?" in lost(student)["overlaps"].message


@pytest.mark.parametrize(
    "parameters, passes",
    [("a", False), ("b, a", False), ("a, b, c", False), ("a, b, debug=False", True)],
)
def test_a_changed_signature(student, parameters, passes):
    student.replace("boxes.py", "a: Box, b: Box", parameters)
    verdict = lost(student).get("overlaps")
    assert verdict is None if passes else "def overlaps(a: Box, b: Box) -> bool:" in verdict.message


def test_a_missing_file_is_a_zero_and_never_the_reference(student):
    (student.folder / "boxes.py").unlink()
    verdicts = lost(student)
    assert "boxes.py is missing" in verdicts["overlaps"].message
    assert "waiting for boxes.py" in verdicts["clear_of_walls"].message
    assert list(verdicts) == ["tiles_under", "overlaps", "clear_of_walls", "clear_of_tanks"]


@pytest.mark.parametrize(
    "encoding, newline",
    [
        ("utf-8-sig", "\r\n"),
        ("utf-8", "\r"),
        ("cp1251", "\n"),
        ("utf-16", "\r\n"),
        ("utf-16-le", "\n"),
    ],
)
def test_files_as_editors_save_them(student, encoding, newline):
    text = student.read("turning.py") + "# поворот"
    (student.folder / "turning.py").write_text(text, encoding=encoding, newline=newline)
    assert lost(student) == {}


def test_a_file_that_is_no_text_says_so(student):
    (student.folder / "turning.py").write_bytes(b"PK\x03\x04\0\0 a word processor's file")
    messages = [verdict.message for verdict in lost(student).values()]
    assert len(messages) == 2 and all("not saved as UTF-8" in message for message in messages)


def test_a_students_own_helper_file_works(student):
    student.save("extra.py", student.read("turning.py"))
    student.write(
        "nearest_line", "from . import extra\nreturn extra.nearest_line(position, forward)"
    )
    assert statuses(student) == {}


def test_only_the_task_files_of_this_stage_are_run(student):
    student.finish(2)
    others = [student.folder / name for name in ("wiring.py", "__init__.py", "conftest.py")]
    for path in [*others, student.work / "__init__.py", student.work / "stage02_map" / "grid.py"]:
        path.write_text("raise SystemExit", encoding="utf-8")
    assert statuses(student) == {}


def test_the_engine_needs_nothing_that_the_browser_lacks(student):
    program = (
        "import sys, pathlib\n"
        "sys.modules.update(dict.fromkeys(['multiprocessing', 'rich', 'pygame', 'psutil']))\n"
        "from course.checking.engine import check_stage\n"
        "from course.curriculum.installed import COURSE\n"
        "assert 'signal' not in sys.modules\n"
        "sys.exit(any(not v.score for v in check_stage(COURSE[4], pathlib.Path(sys.argv[1]))))"
    )
    assert subprocess.run([sys.executable, "-c", program, student.work]).returncode == 0


def test_the_import_that_is_offered_for_any_task_or_model_name_works(student):
    for name in ("DIRECTIONS", "Point", "sqrt", "cell_box", "SMALLEST_MOVE", "overlaps", "palette"):
        student.finish(4)
        student.write("nearest_line", f"return {name}()")
        (verdict,) = check_stage(COURSE[4], student.work, only=["nearest_line"])
        student.append("turning.py", verdict.message.splitlines()[-1].strip())
        (verdict,) = check_stage(COURSE[4], student.work, only=["nearest_line"])
        assert "TypeError" in verdict.message, verdict.message


RECURSIVE = """
def tiles_under(box, cells=None, row=0):
    if cells is None:
        cells = []
        for row in range(int(box.y // 8), -int(-box.bottom // 8)):
            tiles_under(box, cells=cells, row=row)
        return cells
    cells += [(col, row) for col in range(int(box.x // 8), -int(-box.right // 8))]
    return RESULT
"""


@pytest.mark.parametrize("result", ["None", "cells"])
def test_only_the_outermost_call_of_a_recursive_answer_is_judged(student, result):
    student.append("boxes.py", RECURSIVE.replace("RESULT", result))
    assert statuses(student) == {}


def after(student, changes):
    """Return the verdicts that are lost if `clear_of_tanks` does this before it answers."""
    answer = "return not any(t is not tank and overlaps(box, t.box) for t in world.tanks)"
    student.write("clear_of_tanks", f"{changes}\n{answer}")
    return lost(student)


@pytest.mark.parametrize(
    "changes",
    [
        "old, tank.box = tank.box, box\ntank.box = old",
        "world.tanks = list(world.tanks)",
        "world.tanks.append(tank)\nworld.tanks.pop()",
        "world.tanks_near(box), world.level.field, world.rng.random()",
    ],
)
def test_a_change_that_leaves_no_trace_costs_nothing(student, changes):
    assert after(student, changes) == {}


def test_a_stray_change_deep_in_the_map_is_shown_by_its_place(student):
    changes = "from game.tiles import Tile, ICE\nworld.terrain.put(3, 1, Tile(ICE))"
    message = after(student, changes)["clear_of_tanks"].message
    assert "tiles[1][3]\n  before  Tile(kind=EMPTY" in message
    assert "after   Tile(kind=ICE" in message


def test_a_task_that_spoils_the_games_tables_spoils_them_for_nobody_else(student):
    before = dict(ENEMY_KINDS), replace(BASIC.gun)
    after(
        student,
        "from game.kinds import BASIC, ENEMY_KINDS\nENEMY_KINDS.clear()\nBASIC.gun.limit += 1",
    )
    assert before == (ENEMY_KINDS, BASIC.gun)


@pytest.mark.parametrize(
    "change, name",
    [
        ("Tank.blocked = True", "Tank.blocked"),
        ("Tank.extra = 1", "Tank.extra"),
        ("from game.tiles import TILE_TABLE; TILE_TABLE['B'] = None", "TILE_TABLE"),
        ("import game.geometry; game.geometry.TILE_SIZE = 9", "TILE_SIZE"),
        ("from game.geometry import Direction; Direction.UP.dx = 1", "Direction.UP.dx"),
        ("from ..stage02_map import grid; grid.OUTSIDE = None", "OUTSIDE"),
    ],
)
def test_a_change_to_the_whole_game_is_named_and_lasts_no_longer_than_its_task(
    student, change, name
):
    (verdict,) = after(student, change).values()
    assert (verdict.name, verdict.status) == ("clear_of_tanks", "failed")
    assert f"clear_of_tanks changes `{name}`." in verdict.message
    assert student.read("obstacles.py").split("\n")[verdict.line - 1].strip() == change
    assert after(student, "pass") == {}


def test_a_change_to_pythons_own_modules_is_undone(student):
    after(student, "import math, builtins\nmath.floor = builtins.extra = None")
    assert callable(math.floor) and not hasattr(builtins, "extra")


def test_what_a_file_adds_to_the_game_as_it_is_imported_costs_nothing_and_is_undone(student):
    student.append("obstacles.py", "from game.kinds import *\nENEMY_KINDS['mine'] = BASIC")
    assert statuses(student) == {} and "mine" not in ENEMY_KINDS


@pytest.mark.parametrize("home", ["cells=[]", ""])
def test_a_function_that_remembers_is_told_so(student, home):
    student.replace("boxes.py", "def tiles_under(box: Box", f"def tiles_under(box: Box, {home}")
    student.append("boxes.py", "cells = []")
    student.write(
        "tiles_under",
        """
        for row in range(int(box.y // 8), -int(-box.bottom // 8)):
            cells.extend((col, row) for col in range(int(box.x // 8), -int(-box.right // 8)))
        return cells
        """,
    )
    assert "remembers something" in lost(student)["tiles_under"].cause


def test_a_function_that_is_simply_wrong_is_not_said_to_remember(student):
    student.write("nearest_line", "return 8")
    assert "remembers" not in lost(student)["nearest_line"].message


@pytest.mark.parametrize(
    "result",
    ["Fraction(line)", "type('Mine', (int,), {})(line)"],
)
def test_a_number_of_another_make_is_still_that_number(student, result):
    answer = "line = int(forward * ((forward * position + 4) // 8 * 8))"
    imports = "from fractions import Fraction"
    student.write("nearest_line", f"{imports}\n{answer}\nreturn {result}")
    assert statuses(student) == {}


def test_a_value_that_equals_everything_is_not_a_right_answer(student):
    student.write("overlaps", "from unittest.mock import ANY\nreturn ANY")
    assert statuses(student)["overlaps"] == "failed"


def test_rewrapping_standard_output_as_windows_users_are_told_to_costs_nothing(student):
    student.append(
        "turning.py",
        "import io, sys\n"
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')\n"
        "print('привет', flush=True)",
    )
    (verdict,) = check_stage(COURSE[4], student.work, only=["nearest_line"])
    assert (verdict.status, verdict.output) == ("passed", "привет")


@pytest.mark.parametrize(
    "body, words",
    [
        ("return “8”", "curly quotes"),
        ("return\N{NO-BREAK SPACE}8", "invisible spaces"),
        ("return p\N{CYRILLIC SMALL LETTER O}sition", "not a Latin letter"),
        ("позиция = 8\nreturn позицыя", "Did you mean `позиция`?"),
        ("from ..stage02_map.grid import my_helper\nmy_helper()", "copy your helper"),
        ("from ..stage02_map.helpers import mine\nmine()", "copy your helper"),
        ("from ..helpers import mine\nmine()", "copy your helper"),
    ],
)
def test_a_cause_that_cannot_be_seen_in_the_line_is_named(student, body, words):
    student.write("nearest_line", body)
    assert words in lost(student)["nearest_line"].message
