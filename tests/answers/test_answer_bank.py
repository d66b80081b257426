"""Every stage's checkers are strict and fair: `pytest tests/answers -k stage04`.

The other files here hold answers, marked `@right(task)` or `@wrong(task, says=...)`. They are
parsed, never imported: each body is put in place of the reference's, so it sees that file's names.
"""

import ast
import contextlib
import gc
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
from rich.text import Text

from course.boxes.choosing import SANDBOXES, choose, why_not
from course.boxes.limits import Limits, ticking
from course.checking.engine import check_stage
from course.checking.plan import prepare
from course.checking.supervisor import Supervisor
from course.checking.verdicts import StageResult
from course.curriculum import Unit
from course.curriculum.installed import CHECKERS, COURSE, SOLUTIONS
from course.curriculum.source import find_function, replace_body
from course.curriculum.starters import starter_files
from course.runner.stopwatch import Stopwatch
from course.tutor import views
from course.tutor.fitting import fit

STAGES = [pytest.param(stage, id=stage.folder) for stage in COURSE.stages]

SEEDS = range(int(os.environ.get("TANKS_SEEDS", "3")))


class Answer(NamedTuple):
    stage: Unit
    task: str
    name: str
    body: str
    says: str | None


def answers_to(stage):
    path = Path(__file__).with_name(f"{stage.folder}.py")
    with contextlib.suppress(FileNotFoundError):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef):
                (mark,) = node.decorator_list
                says = mark.keywords[0].value.value if mark.func.id == "wrong" else None
                body = "\n".join(map(ast.unparse, node.body))
                yield Answer(stage, mark.args[0].value, node.name, body, says)


def cases(wrong):
    return [
        pytest.param(answer, id=f"{stage.folder}-{answer.task}-{answer.name}")
        for stage in COURSE.stages
        for answer in answers_to(stage)
        if (answer.says is not None) == wrong
    ]


def hand_in(answer, work):
    folder = work / answer.stage.folder
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(answer.stage.reference, folder, ignore=ignore, dirs_exist_ok=True)
    write_body(answer, work)


def write_body(answer, work):
    path = work / answer.stage.folder / answer.stage.task(answer.task).file
    source = replace_body(path.read_text(encoding="utf-8"), answer.task, answer.body)
    path.write_text(source, encoding="utf-8")


def verdicts_with(answer, work, only=None, seed=0):
    hand_in(answer, work)
    stopwatch = Stopwatch(0.3 if answer.says else 5)
    gc.freeze()  # One sweep through all that pytest holds would use up that time.
    try:
        with ticking(stopwatch):
            return list(check_stage(answer.stage, work, only=only, seed=seed, stopwatch=stopwatch))
    finally:
        gc.unfreeze()


def complaints(verdicts):
    return "\n\n".join(f"{v.name}: {v.check}\n{v.message}" for v in verdicts if not v.score)


@pytest.mark.parametrize("answer", cases(wrong=True))
def test_a_mistake_gets_its_own_message(answer, tmp_path):
    (verdict,) = verdicts_with(answer, tmp_path, only=[answer.task])
    print(f"\n\n--- {answer.name}\n{verdict.message}")  # Read them all with `pytest -s`.
    assert verdict.status in ("failed", "error", "timeout")
    assert answer.says in verdict.message
    assert_fits_a_small_terminal(answer.stage, verdict, tmp_path / "lessons")


def assert_fits_a_small_terminal(stage, verdict, work):
    """At 80 by 24, with a hint open, the task's name and all of the advice are on the screen."""
    task, result = stage.task(verdict.name), StageResult(stage, (verdict,))
    with contextlib.chdir(work.parent):
        details = views.details(verdict, work, 79)
    hint = views.hints(task.hints, 3, 79, only_last=True)
    blocks = [views.heading(result), details, hint, Text("[q] quit")]
    rows = fit(blocks, Text("strip"), 80, 24).plain.split("\n")
    assert sum(len(row[1:]) // 80 + 1 for row in rows) <= 24
    shown = "".join("".join(rows).split())
    sentences = [line for line in verdict.message.split("\n") if not line.startswith(" ")]
    for words in (f"✗ {verdict.name}", *sentences, task.hints[-1], "[q] quit"):
        assert "".join(words.split()) in shown


@pytest.mark.parametrize("answer", cases(wrong=False))
def test_another_right_answer_passes_and_harms_no_other_task(answer, tmp_path):
    found = complaints(verdicts_with(answer, tmp_path))
    assert not found, found


@pytest.mark.parametrize("answer", cases(wrong=False) + cases(wrong=True))
def test_an_answer_scores_the_same_with_any_seed(answer, tmp_path):
    for seed in SEEDS[1:]:
        (verdict,) = verdicts_with(answer, tmp_path, only=[answer.task], seed=seed)
        assert bool(verdict.score) == (answer.says is None), f"seed {seed}: {verdict.message}"


@pytest.fixture(scope="module", params=[box for box in SANDBOXES if not why_not(box)])
def boxed(request):
    """Checks in a box: with little time for an answer that never ends, and the usual otherwise."""
    sandbox = choose(request.param)
    with (
        Supervisor(sandbox=sandbox) as usual,
        Supervisor(sandbox=sandbox, limits=Limits(cpu_seconds=0.1)) as hasty,
    ):
        yield lambda status: hasty if status == "timeout" else usual


@pytest.mark.parametrize("answer", cases(wrong=False) + cases(wrong=True))
def test_an_answer_gets_the_same_verdict_in_a_box(answer, boxed, tmp_path):
    (here,) = verdicts_with(answer, tmp_path, only=[answer.task])
    (there,) = boxed(here.status).check(answer.stage, tmp_path, only=[answer.task]).tasks
    assert (there.status, there.cause) == (here.status, here.cause), there.message
    assert there.output == here.output
    if here.status != "timeout":  # A loop may be stopped on any of its lines.
        assert (there.line, there.check) == (here.line, here.check)
        assert (answer.says or "") in there.message


def sittings():
    """Deal the whole bank into as few submissions as can hold it."""
    by_task = defaultdict(list)
    for stage in COURSE.stages:
        for answer in answers_to(stage):
            by_task[answer.task].append(answer)
    return [list(filter(None, answers)) for answers in zip_longest(*by_task.values())]


@pytest.mark.parametrize("answers", sittings())
def test_pytest_reports_the_same_verdicts(answers, tmp_path):
    stages = list(dict.fromkeys(answer.stage for answer in answers))
    for stage in stages:
        shutil.copytree(stage.reference, tmp_path / stage.folder)
    for answer in answers:
        write_body(answer, tmp_path)
    with Supervisor() as supervisor:
        verdicts = [each for stage in stages for each in supervisor.check(stage, tmp_path).tasks]

    report = tmp_path / "report.xml"
    words = [f"--work={tmp_path}", f"--junitxml={report}", "--tb=no", "-pno:cacheprovider"]
    words += ["--stage", ",".join(str(stage.key) for stage in stages)]
    subprocess.run([sys.executable, "-m", "pytest", CHECKERS, *words], capture_output=True)
    tests = [
        {each.get("name"): each.get("value") for each in test}
        for test in ElementTree.parse(report).iter("properties")
    ]
    reported = {test["task"]: (test["status"], test["cause"]) for test in tests if "cause" in test}
    assert reported == {verdict.name: (verdict.status, verdict.cause) for verdict in verdicts}


@pytest.mark.parametrize("stage", STAGES)
def test_every_task_has_two_different_mistakes_and_a_right_answer(stage):
    answers = list(answers_to(stage))
    for task in stage.tasks:
        says = {answer.says for answer in answers if answer.task == task.name}
        assert None in says, f"{task.name} has no right answer"
        assert len(says - {None}) >= 2, f"{task.name} needs two mistakes with different messages"


@pytest.mark.parametrize("stage", STAGES)
def test_every_task_has_hints_examples_and_generated_cases(stage):
    plan = prepare(stage)
    assert {check.task for check in plan.checks} == {task.name for task in plan.unit.tasks}
    for task in plan.unit.tasks:
        assert len(set(filter(None, task.hints))) == len(task.hints) == 3, task.name
        assert task.points > 0, task.name
        generated = {"rng" in check.fixtures for check in plan.checks if check.task == task.name}
        assert generated == {True, False}, f"{task.name} needs checkers with and without rng"


@pytest.mark.parametrize("stage", STAGES)
def test_no_answer_is_the_reference_again(stage):
    for answer in answers_to(stage):
        path = stage.reference / stage.task(answer.task).file
        function = find_function(ast.parse(path.read_text(encoding="utf-8")), answer.task)
        assert answer.body != "\n".join(map(ast.unparse, function.body[1:])), answer.name


@pytest.mark.parametrize("stage", STAGES)
def test_the_reference_passes_with_any_seed(stage):
    for seed in SEEDS:
        found = complaints(check_stage(stage, SOLUTIONS, seed=seed))
        assert not found, f"seed {seed}: {found}"


@pytest.mark.parametrize("stage", STAGES)
def test_every_starter_is_todo(stage, tmp_path):
    (tmp_path / stage.folder).mkdir()
    for name, text in starter_files(stage).items():
        (tmp_path / stage.folder / name).write_text(text, encoding="utf-8")
    verdicts = list(check_stage(stage, tmp_path))
    assert {verdict.status for verdict in verdicts} == {"todo"}, complaints(verdicts)


def test_task_names_are_unique_across_the_course():
    names = [task.name for stage in COURSE.stages for task in stage.tasks]
    assert len(names) == len(set(names))
