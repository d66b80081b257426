"""The bug hunts can be followed as the lesson says, and only real tests earn the tests' points."""

import shutil
import subprocess
import sys

import pytest

from course.authoring.bug_reports import reports
from course.boxes.choosing import why_not
from course.checking.engine import check_stage
from course.checking.supervisor import Supervisor
from course.curriculum.installed import COURSE
from course.runner import small_pytest

UNIT = COURSE["testing"]
HEAD = "import pytest\nfrom rules import *\n"
MEDAL = (UNIT.reference / "test_medal.py").read_text(encoding="utf-8")
ONLY_WHAT_IS_SHOWN = f"""{HEAD}
def test_some():
    assert [medal(n) for n in (999, 5000, 20000)] == ["none", "silver", "gold"]
    with pytest.raises(ValueError):
        medal(-50)
"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(UNIT.starter, tmp_path / "testing")


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def verdict_on(folder, task):
    (folder / "notes.txt").write_text("started", encoding="utf-8")
    return next(check_stage(UNIT, folder.parent, only=[task]))


def run_in(folder, *words, typed=""):
    command = [sys.executable, "-m", *words]
    return subprocess.run(command, cwd=folder, input=typed, capture_output=True, encoding="utf-8")


def replay(folder, number, mod, typed=""):
    words = "replay", f"report{number}.replay", "--mod", f"{mod}.py", "--check"
    return run_in(folder, "course", *words, typed=typed)


def test_the_replays_are_of_the_starters():
    for path, data in reports().items():
        assert path.read_bytes().split() == data.split(), "python -m course.authoring.bug_reports"


def test_a_replay_reproduces_until_the_bug_is_mended(folder):
    assert replay(folder, 3, "bombs").returncode == 0
    shutil.copy(UNIT.reference / "bombs.py", folder)
    assert "no longer reproduces" in replay(folder, 3, "bombs").stderr


def test_an_assert_names_the_tick_of_the_lost_coin(folder):
    line = "coins.taken += sweep(tank, coins)"
    edit(
        folder / "coins.py",
        line,
        f"{line}; assert coins.taken + len(coins.lying) == 12, world.tick",
    )
    assert "AssertionError: 320" in replay(folder, 2, "coins").stderr


def test_the_debugger_shows_the_dud(folder):
    line = "    bombs = world.state(Bombs).lying\n"
    edit(folder / "bombs.py", line, f"    if world.tick == 500:\n        breakpoint()\n{line}")
    assert "due=387" in replay(folder, 3, "bombs", typed="p world.state(Bombs)\nc\n").stderr


@pytest.mark.parametrize(
    ("task", "old", "new", "words"),
    [
        ("lost_shells", "", "", "do not add up to 5"),
        ("lost_shells", "rack.shells -= 1", "pass", "worked before"),
        ("lost_shells", "reload == 0", "reload == 0 and not world.bullets", None),
        ("lost_coin", "", "", "do not add up to 12"),
        ("lost_coin", "found = 1", "found = 2", "do not add up to 12"),
        ("lost_coin", "if overlaps(tank.box, coin)", "if False", "every coin that it overlaps"),
        ("lost_coin", "return found", "return 12 - len(still_lying) - coins.taken", None),
        ("dud_bomb", "", "", "step through the loop"),
        ("dud_bomb", "bomb.due == world.tick", "bomb.due <= world.tick", "hides the bug"),
        ("dud_bomb", "if overlaps(blast, other.box)", "if False", "worked before"),
        ("dud_bomb", "hurt(world, enemy, 1, None)", "pass", "health that each lost"),
        ("dud_bomb", "for bomb in bombs:", "for bomb in reversed(bombs):", None),
    ],
)
def test_a_hunt_takes_any_true_mend_and_no_other(folder, task, old, new, words):
    edit(folder / UNIT.task(task).file, old, new)
    verdict = verdict_on(folder, task)
    assert words in verdict.message if words else verdict.status == "passed"


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        (HEAD, "no tests yet"),
        (HEAD + "def test_a(): pass", "catch 0 of 5"),
        (HEAD + "def test_a(): assert medal(999) == 'bronze'", "medal(999) returned 'none'"),
        (HEAD + "def test_a(): meddal(1)", "NameError"),
        (HEAD + "def test_a(:", "line 3"),
        (HEAD + "def test_a(tmp_path): pass", "not a fixture in the same file"),
        (HEAD + "@pytest.mark.skip\ndef test_a(): pass", "pytest.mark.skip"),
        (HEAD + "class TestMedal: pass", "a class of tests"),
        (HEAD + "def test_a(): [medal(n) for n in range(20000)]", "200 calls"),
        (HEAD + "import inspect\ndef test_a(): assert '5000' in inspect.getsource(medal)", "right"),
        (MEDAL.replace("ValueError", "ValueError, match='negative'"), "no exact words"),
    ],
)
def test_tests_that_earn_nothing_are_told_why(folder, tests, words):
    (folder / "test_medal.py").write_text(tests, encoding="utf-8")
    verdict = verdict_on(folder, "medal_tests")
    assert verdict.score == 0
    assert words in verdict.message


FEATURES = """
import pytest
from pytest import approx

log = []

@pytest.fixture(autouse=True)
def around():
    log.append("in")
    yield
    log.clear()

@pytest.fixture
def one():
    return [1]

@pytest.fixture()
def two(one):
    return one * 2

@pytest.mark.parametrize("a", [(1, 2), pytest.param((2, 1), id="x")])
@pytest.mark.parametrize("b,c", [(1, 2), [2, 3]])
def test_passes_tables(a, b, c): assert sum(a) == 3 and c == b + 1
def test_passes_fixtures(one, two, extra=3): assert (one, two, log) == ([1], [1, 1], ["in"])
def test_passes_near(): assert [0.1 + 0.2, 1] == approx([0.3, 1]) and approx({1: 0}) == {1: 1e-13}
def test_passes_tolerance(): assert 1.05 == approx(1, abs=0.1) and 105 == approx(100, rel=0.1)
def test_passes_raising():
    with pytest.raises((KeyError, ValueError), match="lit+eral") as info: int("x")
    assert info.type is ValueError and "x" in str(info.value)
def test_fails_far(): assert 1.00001 == approx(1)
def test_fails_only_abs(): assert 1e9 + 1 == approx(1e9, abs=0.5)
def test_fails_length(): assert [1] == approx([1, 1])
def test_fails_none(): assert None == approx(0)
def test_fails_outright(): pytest.fail("no")
def test_fails_no_exception():
    with pytest.raises(Exception): pass
def test_fails_other_exception():
    with pytest.raises(KeyError): int("x")
"""


def test_the_small_pytest_agrees_with_the_real_one(folder, monkeypatch):
    (folder / "test_features.py").write_text(FEATURES, encoding="utf-8")
    for path in UNIT.reference.glob("test_*.py"):
        shutil.copy(path, folder)
    lines = run_in(folder, "pytest", "-rfp", "--tb=no").stdout.splitlines()
    outcomes = [line for line in lines if line.startswith(("PASSED", "FAILED"))]
    assert len(outcomes) > 30
    assert [line for line in outcomes if line.startswith("FAILED") != ("_fails_" in line)] == []

    space = {}
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "pytest", small_pytest.stand_in())
        exec(FEATURES, space)
    tests = list(small_pytest.collect(space))
    assert len(tests) == sum("test_features" in line for line in outcomes)
    for name, test in tests:
        if "_fails_" in name:
            with pytest.raises((Exception, small_pytest.Failed)):
                test()
        else:
            test()


@pytest.mark.parametrize("sandbox", ["none", "native", "wasm"])
def test_grading_passes_the_reference_and_draws_on_more_versions(folder, sandbox):
    if sandbox != "none" and (reason := why_not(sandbox)):
        pytest.skip(reason)
    shutil.copytree(UNIT.reference, folder, dirs_exist_ok=True)
    # As many calls as are allowed must fit in a box's time too.
    with (folder / "test_add_score.py").open("a", encoding="utf-8") as file:
        file.write("def test_many(full):\n    for n in range(185): add_score(full, 'A', n)\n")
    with Supervisor(sandbox=sandbox) as supervisor:
        assert [each.message for each in supervisor.check(UNIT, folder.parent).unfinished] == []
        (folder / "test_medal.py").write_text(ONLY_WHAT_IS_SHOWN, encoding="utf-8")
        (graded,) = supervisor.check(UNIT, folder.parent, only=["medal_tests"]).tasks
    assert "of 7 broken versions" in graded.message
    assert verdict_on(folder, "medal_tests").status == "passed"
