"""No task can be passed by borrowing the reference, or by repeating the examples' answers."""

import functools
import shutil

import pytest

from course.checking.engine import check_stage, runner_here
from course.checking.plan import prepare
from course.checking.trial import Trial
from course.curriculum.installed import COURSE, SOLUTIONS
from course.curriculum.source import replace_body
from course.problems import Problem
from course.runner.stopwatch import Stopwatch

TASKS = [
    pytest.param(stage, task, id=f"{stage.folder}-{task.name}")
    for stage in COURSE.stages
    for task in stage.tasks
]


@pytest.mark.parametrize("stage", COURSE.stages, ids=lambda stage: stage.folder)
def test_calling_the_reference_earns_nothing(stage, tmp_path):
    folder = shutil.copytree(stage.reference, tmp_path / stage.folder)
    for task in stage.tasks:
        module = f"solutions.{stage.folder}.{task.file.removesuffix('.py')}"
        arguments = ", ".join(prepare(stage).brief.contracts[task.name].parameters)
        body = f"from {module} import {task.name}\nreturn {task.name}({arguments})"
        source = (folder / task.file).read_text(encoding="utf-8")
        (folder / task.file).write_text(replace_body(source, task.name, body), encoding="utf-8")
    for verdict in check_stage(stage, tmp_path):
        assert verdict.score == 0 and "earns nothing" in verdict.message, verdict


@pytest.mark.parametrize("stage, task", TASKS)
def test_no_answer_to_an_example_gets_through_the_generated_cases(stage, task):
    plan = prepare(stage)
    checks = [check for check in plan.checks if check.task == task.name]
    with Trial(plan, runner_here(plan, SOLUTIONS, Stopwatch()), task, {}) as trial:
        solve, answers = getattr(trial.code, task.name), []

        def run(function, generated):
            setattr(trial.code, task.name, functools.wraps(solve)(function))
            for check in checks:
                if ("rng" in check.fixtures) == generated:
                    check.run(trial.code, seed=0)

        def remember(*arguments):
            answer = solve(*arguments)
            if answer not in answers:
                answers.append(answer)
            return answer

        run(remember, generated=False)
        assert answers
        # For a task that returns nothing, this is an answer that does nothing.
        for answer in answers:
            with pytest.raises(Problem):
                run(lambda *arguments, answer=answer: answer, generated=True)
