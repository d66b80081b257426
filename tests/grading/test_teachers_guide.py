"""The teacher's guide gives the points that the grader gives."""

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
