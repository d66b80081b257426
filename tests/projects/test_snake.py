"""Snake's checkers accept every honest design, and name the mistake in a broken one."""

import shutil
from pathlib import Path

import pytest

from course.boxes.choosing import why_not
from course.checking.engine import check_stage
from course.checking.supervisor import Supervisor
from course.curriculum.installed import COURSE

from .broken_snakes import BLIT, BROKEN, CRASH, NECK, STEP, TURN

SNAKE = COURSE["snake"]
DESIGNS = sorted(path.parent for path in Path(__file__).parent.glob("snakes/*/main.py"))
needs_native = pytest.mark.skipif(bool(why_not("native")), reason="no native sandbox here")


def work_with(tmp_path, *edits, design=SNAKE.reference):
    for folder in (SNAKE.reference, design):
        shutil.copytree(folder, tmp_path / "snake", dirs_exist_ok=True)
    main = tmp_path / "snake" / "main.py"
    text = main.read_text(encoding="utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    main.write_text(text, encoding="utf-8")
    return tmp_path


def first_failure(verdicts):
    return next((verdict for verdict in verdicts if verdict.status != "passed"), None)


@pytest.mark.parametrize("design", DESIGNS, ids=lambda path: path.name)
def test_an_honest_design_earns_every_point(tmp_path, design):
    failure = first_failure(check_stage(SNAKE, work_with(tmp_path, design=design), seed=1))
    assert not failure, failure.message


def test_a_generator_without_a_seed_gives_the_same_verdict_again(tmp_path):
    work = work_with(tmp_path, design=SNAKE.reference)
    main = work / SNAKE.folder / "main.py"
    luck = "import random\nrandom.seed()\nprint(random.random(), random.Random().random())\n"
    main.write_text(luck + main.read_text(encoding="utf-8"), encoding="utf-8")
    first, second = (next(check_stage(SNAKE, work)).output for _ in range(2))
    assert first == second != ""


@needs_native
@pytest.mark.parametrize("design", [SNAKE.reference, *DESIGNS[::3]], ids=lambda path: path.name)
def test_it_does_so_in_the_native_box_too(tmp_path, design):
    with Supervisor(sandbox="native") as supervisor:
        result = supervisor.check(SNAKE, work_with(tmp_path, design=design), seed=2)
    assert not result.unfinished, result.unfinished[0].message


@pytest.mark.parametrize("mistake", BROKEN)
def test_a_mistake_fails_its_milestone_with_the_right_words(tmp_path, mistake):
    milestone, words, *edits = BROKEN[mistake]
    place = SNAKE.tasks.index(SNAKE.task(milestone))
    with_the_one_before = [task.name for task in SNAKE.tasks[max(0, place - 1) : place + 1]]
    work = work_with(tmp_path, *edits)
    failure = first_failure(check_stage(SNAKE, work, only=with_the_one_before))
    assert failure
    assert (failure.name, words in failure.message) == (milestone, True), failure.message


@pytest.mark.parametrize(
    ("reached", "edits"),
    [
        ("window", ["draw(screen, game, font, apple)\n", "screen.fill(0)\n"]),
        ("drawing", [TURN, "pass"]),
        ("keys", [TURN, f"{TURN}; game.step()", STEP, "", NECK, "True", CRASH, "if False:"]),
        ("timing", ["if head != self.apple:", "if True:", CRASH, "if False:"]),
        ("growing", [CRASH, "if False:", BLIT, 'screen.fill("red", rect_of(game.apple))']),
    ],
)
def test_a_program_that_has_come_so_far_has_those_milestones(tmp_path, reached, edits):
    names = [task.name for task in SNAKE.tasks]
    verdicts = check_stage(SNAKE, work_with(tmp_path, *edits))
    passed = [verdict.name for verdict in verdicts if verdict.status == "passed"]
    assert passed == names[: names.index(reached) + 1]


def test_a_failure_shows_both_frames(tmp_path):
    work = work_with(tmp_path, *BROKEN["no pop"][2:])
    lines = [
        " ".join(line.split())
        for line in first_failure(check_stage(SNAKE, work)).message.split("\n")
    ]
    assert "expected yours" in lines
    assert ". . . o o H . . . . . @ . . . . . . o o o H . . . . . @ . . . ." in lines


def test_a_loop_that_hangs_is_stopped_at_its_line(tmp_path):
    work = work_with(tmp_path, "    game = Game()\n    waited", "    while True: pass\n    waited")
    with Supervisor() as supervisor:
        verdict = supervisor.check(SNAKE, work).tasks[0]
    assert verdict.status == "timeout"
    assert "while True: pass" in verdict.message
