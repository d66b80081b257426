"""The browser's Python is another version on another machine, and must judge every answer alike."""

import importlib.util

from course.checking.verdicts import verdict_on
from course.curriculum.installed import ROOT
from course.curriculum.source import replace_body

from .reader import LESSON_4, open_editor, settle, solved

KEEP_THE_WORKER = """{
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        if (message.method) window.python = this; // The search has a worker too.
        postMessage.call(this, message);
    };
}"""
JUDGE = """async (cases) => {
    const call = (method, ...args) => new Promise((done, fail) => {
        python.onmessage = ({ data }) => data.json ? done(JSON.parse(data.json)) : fail(data.fault);
        python.postMessage({ method, json: JSON.stringify(args) });
    });
    const verdicts = [];
    for (const args of cases) {
        await call("prepare", args[0]);
        await call("begin_check", ...args);
        verdicts.push((await call("next_verdict")).value);
    }
    return verdicts;
}"""


def bank(work):
    """Return the answers, and the verdict that `tanks check` gives each."""
    path = ROOT / "tests" / "answers" / "test_answer_bank.py"
    spec = importlib.util.spec_from_file_location("answer_bank", path)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    answers = [case.values[0] for wrong in (True, False) for case in module.cases(wrong)]
    answers = [answer for answer in answers if not answer.stage.task(answer.task).needs_desktop]
    return answers, [module.verdicts_with(each, work, only=[each.task])[0] for each in answers]


def check_of(answer):
    """Return the arguments of a check in which only the answer's own task is left to judge."""
    unit, work = answer.stage, solved(answer.stage)
    path = f"{unit.folder}/{unit.task(answer.task).file}"
    work[path] = replace_body(work[path], answer.task, answer.body)
    others = [task for task in unit.tasks if task.name != answer.task]
    return [str(unit.key), work, [verdict_on(unit, task, "passed")._asdict() for task in others]]


def test_every_answer_gets_the_same_verdict_as_on_the_desktop(visit, tmp_path):
    answers, on_the_desktop = bank(tmp_path)
    page = open_editor(visit(LESSON_4, script=KEEP_THE_WORKER))
    settle(page)
    verdicts = page.evaluate(JUDGE, [check_of(answer) for answer in answers])
    page.close()
    misjudged = [
        f"{answer.task}, {answer.name}: {verdict} is not {here}"
        for answer, verdict, here in zip(answers, verdicts, on_the_desktop, strict=True)
        if (verdict["status"], verdict["cause"]) != (here.status, here.cause)
        or (answer.says or "") not in verdict["message"]
    ]
    assert not misjudged, "\n\n".join(misjudged)
