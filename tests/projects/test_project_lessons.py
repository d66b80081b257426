"""The projects' lessons set every task, match the source, and show the pictures that are drawn."""

import re

import pytest

from course.authoring.pictures.__main__ import drawings
from course.authoring.site.lessons import lesson_page
from course.authoring.site.snippets import TASK, stale_quotes
from course.curriculum.installed import COURSE


@pytest.mark.parametrize("key", ["snake", "testing"])
def test_a_lesson_is_whole(key):
    unit = COURSE[key]
    text, folder = unit.lesson.read_text(encoding="utf-8"), unit.lesson.parent
    assert TASK.findall(text) == [task.name for task in unit.tasks]
    assert stale_quotes(text) == []
    links = {folder / link for link in re.findall(r"\]\(([^):]+)\)", text)}
    assert [path for path in links if not path.exists()] == []
    assert {path for path in links if path.suffix == ".png"} == set(drawings(key))
    page = lesson_page(unit)
    assert all(task.hints[2] in page for task in unit.tasks)
