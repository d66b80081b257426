"""The lines that each notebook asks for can be written, and the cheat sheet is true."""

import doctest
import inspect
import json
import re
import textwrap

import pytest

from course.curriculum.installed import COURSE, TEMPLATE
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Bullet, Tank
from game.world import World

GAP = "    pass  # Your lines go here."
ANSWERS = {
    1: ('minutes, seconds = divmod(ticks // 30, 60)\nreturn f"{minutes}:{seconds:02}"'),
    2: ("return [row + row[::-1] for row in rows]"),
    3: ('return pressed[-3:] == ["up", "up", "fire"]'),
    4: (
        "w = min(a.right, b.right) - max(a.x, b.x)\n"
        "h = min(a.bottom, b.bottom) - max(a.y, b.y)\n"
        "return max(0, w) * max(0, h)"
    ),
    5: ("return not any(wall_x - 4 < x < wall_x + 8 for x in range(0, wall_x + 8, speed))"),
    6: ('return -1 if "S" in row else 2 * row.count("B")'),
    7: ("return rolls.count(way) / len(rolls)"),
    8: ("return (health + damage - 1) // damage"),
    9: ("return sum(now and not before for before, now in zip([False, *ticks], ticks))"),
    10: (
        "way = [cell]\n"
        "while SIGNPOSTS[way[-1]] != way[-1]:\n"
        "    way.append(SIGNPOSTS[way[-1]])\n"
        "return way"
    ),
    11: ("place = step % (2 * frames - 2)\nreturn min(place, 2 * frames - 2 - place)"),
    12: ("return sum(dist(a, b) for a, b in zip(route, route[1:]))"),
    13: (
        "kept = []\n"
        "for key, length in runs:\n"
        "    if ticks > 0:\n"
        "        kept.append((key, min(length, ticks)))\n"
        "    ticks -= length\n"
        "return kept"
    ),
}
SHEET = (TEMPLATE / "CHEATSHEET.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("stage", COURSE.stages, ids=lambda stage: stage.folder)
def test_a_notebooks_exercise_tells_right_from_wrong(stage, capsys):
    cells = json.loads(stage.notebook.read_bytes())["cells"]
    [cell] = [cell for cell in cells if GAP in "".join(cell["source"])]

    def printed(body):
        exec("".join(cell["source"]).replace(GAP, textwrap.indent(body, "    ")), {})
        return capsys.readouterr().out

    assert printed("pass") == "".join(cell["outputs"][0]["text"])
    assert {line[0] for line in printed(ANSWERS[stage.key]).splitlines()} == {"✓"}
    assert "✗" in printed("return 1")


def test_the_cheat_sheets_examples_print_what_it_says():
    examples = doctest.DocTestParser().get_doctest(SHEET.replace("```", ""), {}, "sheet", "", 0)
    failed, tried = doctest.DocTestRunner(verbose=False).run(examples)
    assert tried and not failed


def test_every_name_on_the_cheat_sheet_exists():
    owners = {"tank": Tank, "bullet": Bullet, "world": World, "canvas": Canvas, "game": Cartridge}
    found = re.findall(rf"`({'|'.join(owners)})\.(\w+)(?:\((.*?)\))?`", SHEET)
    assert len(found) > 30
    for owner, name, arguments in found:
        if arguments:
            inspect.signature(getattr(owners[owner], name)).bind(None, *arguments.split(","))
        else:
            assert name == "palette" or hasattr(owners[owner], name)
