"""`pytest --work` reports the engine's verdicts, and the plugin leaves other projects alone."""

import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from course.curriculum.installed import COURSE, ROOT


def run_pytest(*words, cwd=ROOT):
    command = [sys.executable, "-P", "-X", "utf8", "-m", "pytest", "-p", "no:cacheprovider", *words]
    ran = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    return ran.returncode, ran.stdout + ran.stderr


@pytest.fixture
def clone(student):
    """Another copy of the checkers than the installed one, with settings of its own."""
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(
        COURSE[4].checkers, student.home / "tests/stages" / COURSE[4].folder, ignore=ignore
    )
    (student.home / "pytest.ini").touch()
    return student.home


def test_the_checkers_of_a_clone_work_beside_an_installed_course(student, clone):
    student.write("turn_and_snap", "pass")
    status, printed = run_pytest(
        "tests/stages", "--work=lessons", "--stage", "4", "--junitxml=report.xml", cwd=clone
    )
    lost = COURSE[4].task("turn_and_snap").points
    assert status == 1 and f"Total: {14 - lost}/14 points" in printed

    cases = [
        {each.get("name"): each.get("value") for each in case.iter("property")}
        for case in ElementTree.parse(clone / "report.xml").iter("testcase")
    ]
    points = {case["task"]: (case["score"], case["max_score"]) for case in cases if "score" in case}
    assert points["turn_and_snap"] == ("0", str(lost)) and len(points) == len(COURSE[4].tasks)
    assert sum(int(case.get("score", 0)) for case in cases) == 14 - lost


@pytest.mark.parametrize("checkers", [[], ["tests/stages"]])
def test_a_form_that_takes_settings_from_the_work_never_runs(student, checkers):
    status, printed = run_pytest("--stage", "4", "--work", student.work, *checkers)
    assert status == pytest.ExitCode.USAGE_ERROR and "Write --work=DIR" in printed


def test_work_runs_in_a_sandbox(student):
    secret = student.home / "secret"
    secret.write_text("marks", encoding="utf-8")
    student.write("nearest_line", f"print('read', open({str(secret)!r}).read())")
    words = "tests/stages", f"--work={student.work}", "--stage=4", "-k", "turning"
    assert "read marks" not in run_pytest(*words)[1]
    assert "read marks" in run_pytest(*words, "--sandbox=none")[1]


@pytest.mark.parametrize(
    "checker, name",
    [
        (
            "class TestMore:\n    @task('overlaps')\n    def test_x(self, code): assert 0",
            "TestMore",
        ),
        ("def test_unmarked(code): assert 0", "test_unmarked"),
        ("@task('overlap')\ndef test_misspelt(code): assert 0", "test_misspelt"),
        ("@task('overlaps')\ndef test_fixture(code, tmp_path): assert 0", "test_fixture"),
        ("@task('overlaps')\nasync def test_async(code): assert 0", "test_async"),
        ("@task('overlaps')\n@pytest.mark.skip\ndef test_marked(code): assert 0", "test_marked"),
    ],
)
def test_a_checker_that_the_engine_cannot_run_is_named_and_never_passes(clone, checker, name):
    path = clone / "tests/stages" / COURSE[4].folder / "test_more.py"
    path.write_text(f"import pytest\nfrom course.kit import task\n{checker}\n", encoding="utf-8")
    status, printed = run_pytest("tests/stages", "--work=lessons", "-x", cwd=clone)
    assert status == 1 and f"test_more.py::{name} cannot be run" in printed
    assert "Total:" not in printed and " passed" not in printed


def test_another_projects_options_and_fixtures_are_its_own(tmp_path):
    (tmp_path / "conftest.py").write_text(
        "def pytest_addoption(parser):\n"
        "    for name in ('--seed', '--work', '--stage'): parser.addoption(name)\n",
        encoding="utf-8",
    )
    (tmp_path / "test_it.py").write_text(
        "import pytest\n"
        "def test_it(request):\n"
        "    assert request.config.getoption('seed') == 'x'\n"
        "    with pytest.raises(pytest.FixtureLookupError): request.getfixturevalue('code')\n",
        encoding="utf-8",
    )
    status, printed = run_pytest("--seed", "x", cwd=tmp_path)
    assert status == 0, printed


def test_pytest_still_looks_at_no_folder_above_the_project(pytestconfig):
    assert pytestconfig.pluginmanager._confcutdir == pytestconfig.rootpath
