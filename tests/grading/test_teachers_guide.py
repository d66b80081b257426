"""The teacher's guide gives the points that the grader gives."""

from pathlib import Path

from course.grading.running import Settings
from course.stages import FOLDERS

GUIDE = Path(__file__).parents[2] / "docs" / "teaching"


def test_the_table_of_points():
    lines = (GUIDE / "stages.md").read_text(encoding="utf-8").splitlines()
    for name, stages in {**{n: [n] for n in FOLDERS}, "All": list(FOLDERS)}.items():
        whole, in_browser = Settings(stages), Settings(stages, skip_desktop=True)
        tasks = sum(len(whole.tasks(stage)) for stage in stages)
        assert f"| {name} | {tasks} | {whole.max_score} | {in_browser.max_score} |" in lines
