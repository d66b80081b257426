"""The teacher's guide gives the points that the grader gives."""

import re
from pathlib import Path

from course.curriculum.installed import COURSE
from course.grading.settings import Settings

GUIDE = Path(__file__).parents[2] / "docs" / "teaching"


def test_the_table_of_points():
    lines = (GUIDE / "stages.md").read_text(encoding="utf-8").splitlines()
    every = [unit.key for unit in COURSE.stages]
    for name, stages in {**{n: [n] for n in every}, "All": every}.items():
        whole, in_browser = Settings(stages), Settings(stages, skip_desktop=True)
        tasks = sum(map(len, whole.graded(COURSE).values()))
        points = whole.max_score(COURSE), in_browser.max_score(COURSE)
        assert f"| {name} | {tasks} | {points[0]} | {points[1]} |" in lines


def test_the_plan_hands_in_every_stage_and_names_only_real_units():
    rows = re.findall(r"(?m)^\| \d+ \|.*", (GUIDE / "plans.md").read_text(encoding="utf-8"))
    lists = [names for row in rows[:14] for names in re.findall("`(.+?)`", row)]
    assert {unit for names in lists for unit in COURSE.parse_list(names)} >= set(COURSE.stages)
