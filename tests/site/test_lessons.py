"""Every lesson and notebook keeps the house shape, matches the source and gives no answer away."""

import ast
import doctest
import json
import re
from functools import cache

import pytest
from PIL import Image

from course.authoring.pictures.__main__ import drawings
from course.authoring.site.snippets import TASK, stale_quotes, with_contracts
from course.curriculum.installed import COURSE, NOTEBOOKS, ROOT

each_stage = pytest.mark.parametrize("stage", range(1, 14), ids=lambda stage: f"stage{stage:02}")

CODE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PICTURE = re.compile(r"!\[([^]]*)\]\(([^)]*)\)")
COMMENT = re.compile(r"<!--.*?-->")


def lesson(stage):
    return COURSE[stage].lesson.read_text(encoding="utf-8")


def prose(text):
    return COMMENT.sub("", PICTURE.sub("", CODE.sub("", text)))


def notebook_file(stage):
    return NOTEBOOKS / f"{COURSE[stage].folder}.ipynb"


def cells(stage):
    return json.loads(notebook_file(stage).read_bytes())["cells"]


def notebook_text(stage, kind=None):
    return "\n\n".join("".join(c["source"]) for c in cells(stage) if kind in (None, c["cell_type"]))


@cache
def answers():
    """Return the telling lines of each task's answer, without those that other tasks have too."""
    found = {}
    for path in COURSE[1].reference.parent.glob("stage*/[!_]*.py"):
        source = path.read_text(encoding="utf-8")
        for node in ast.walk(ast.parse(source)):
            if path.stem != "wiring" and isinstance(node, ast.FunctionDef) and len(node.body) > 1:
                lines = source.split("\n")[node.body[0].end_lineno : node.end_lineno]
                bare = {line.partition("#")[0].strip() for line in lines}
                found[node.name] = {line for line in bare if len(line) >= 20}
    everything = [line for lines in found.values() for line in lines]
    return {name: {x for x in lines if everything.count(x) == 1} for name, lines in found.items()}


def given_away(text):
    return [
        name
        for name, lines in answers().items()
        if 2 * sum(line in text for line in lines) > len(lines)
    ]


@each_stage
def test_it_has_the_house_shape(stage):
    text = prose(lesson(stage))
    assert text.startswith(f"# Stage {stage}: ")
    words = [word for word in text.split() if re.search(r"\w", word)]
    assert 1500 <= len(words) <= 2500
    *_, mistakes, challenges, note = re.findall(r"^## (.*)", text, re.MULTILINE)
    assert (mistakes, challenges) == ("Common mistakes", "Challenges")
    assert note.startswith("Design note: ")


@each_stage
def test_it_opens_with_an_animation_and_has_four_more_pictures(stage):
    folder = COURSE[stage].lesson.parent
    pictures = PICTURE.findall(lesson(stage))
    assert lesson(stage).split("\n")[2].startswith("!["), "the animation comes after the title"
    with Image.open(folder / pictures[0][1]) as opening:
        assert opening.n_frames > 1
    assert len({path for _, path in pictures}) >= 5
    assert [path for alt, path in pictures if len(alt.split()) < 6] == [], "say what it shows"


@each_stage
def test_its_pictures_are_small_and_all_drawn_by_the_command(stage):
    folder = COURSE[stage].lesson.parent
    shown = {folder / path for _, path in PICTURE.findall(lesson(stage))}
    assert shown == set(drawings(str(stage))) == set(folder.glob("img/*"))
    assert [path.name for path in shown if path.stat().st_size > 250_000] == []


@each_stage
def test_it_sets_every_task_in_order(stage):
    assert TASK.findall(lesson(stage)) == [task.name for task in COURSE[stage].tasks]


@each_stage
def test_its_code_matches_the_source(stage):
    text = lesson(stage)
    assert with_contracts(text, COURSE[stage]) == text, (
        "run: python -m course.authoring.site.snippets"
    )
    assert stale_quotes(text) == []
    unmarked = re.findall(
        r"^(?!<!-- (?:task|quote|sketch))(.*)\n```python\n(.*)", text, re.MULTILINE
    )
    assert unmarked == [], "put a task, quote or sketch comment on the line before"
    for code in re.findall(
        r"<!-- sketch -->\n```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL
    ):
        ast.parse(code)


@pytest.mark.parametrize(
    "path",
    [ROOT / "docs/start.md", *(unit.lesson for unit in COURSE)],
    ids=lambda path: path.parent.name,
)
def test_its_examples_print_what_it_says(path):
    blocks = CODE.findall(path.read_text(encoding="utf-8"))
    session = "\n".join(code for language, code in blocks if language == "pycon")
    examples = doctest.DocTestParser().get_doctest(session, {}, path.name, str(path), 0)
    assert doctest.DocTestRunner(verbose=False).run(examples).failed == 0


@each_stage
def test_it_prints_no_answer(stage):
    assert given_away(TASK.sub("", lesson(stage)) + notebook_text(stage)) == []


@each_stage
def test_its_links_work_in_a_workspace(stage):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", CODE.sub("", lesson(stage)))
    targets = {(COURSE[stage].lesson.parent / link).resolve() for link in links}
    assert notebook_file(stage) in targets
    assert [path for path in targets if not path.exists()] == []
    assert {path.relative_to(ROOT).parts[0] for path in targets} <= {"lessons", "notebooks"}


@each_stage
def test_it_shares_no_paragraph(stage):
    def paragraphs(text):
        return {" ".join(each.split()) for each in text.split("\n\n") if len(each.split()) >= 15}

    own = paragraphs(prose(lesson(stage)))
    others = [prose(lesson(other)) for other in range(1, 14) if other != stage]
    assert own & paragraphs("\n\n".join([*others, notebook_text(stage, "markdown")])) == set()


@each_stage
def test_its_notebook_is_saved_small_with_figures_to_compare(stage):
    assert notebook_file(stage).stat().st_size < 400_000
    assert notebook_text(stage).startswith(f"# Notebook {stage}: ")
    assert f"MINE = False\ncode = stage_code({stage}, mine=MINE)" in notebook_text(stage, "code")
    experiments = []
    for cell in cells(stage):
        if re.search(r"^## \d", "".join(cell["source"]), re.MULTILINE):
            experiments.append([])
        for output in cell.get("outputs", []):
            assert output["output_type"] != "error" and output.get("name") != "stderr"
            assert "widget" not in str(list(output.get("data", {}))), (
                "run: python -m course.authoring.notebooks"
            )
            if experiments:
                experiments[-1].append(output["output_type"])
    assert len(experiments) >= 3
    assert all("stream" in outputs for outputs in experiments), "each experiment prints a figure"
    for word in ("**Predict:**", "**Explain:**"):
        assert notebook_text(stage).count(word) >= len(experiments)


def test_drift_and_answers_would_be_noticed():
    text = lesson(4)
    edited = text.replace("def overlaps(a: Box", "def overlaps(first: Box")
    assert edited != text == with_contracts(edited, COURSE[4])
    assert stale_quotes(text.replace(".with_fits(clear", ".with_tests(clear"))
    boxes = (COURSE[4].reference / "boxes.py").read_text(encoding="utf-8")
    assert sorted(given_away(boxes)) == ["overlaps", "tiles_under"]
