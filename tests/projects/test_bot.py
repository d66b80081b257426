"""The bot project: its points come only from matches, and a loss can be watched."""

import re
import shutil
from random import Random

import pytest

from benchmarks.contests import as_one_file
from course.arena.entrants import entrant_named
from course.arena.fights import Fixture, arena_for, fight
from course.boxes.choosing import why_not
from course.checking.engine import check_stage
from course.checking.supervisor import Supervisor
from course.cli import main
from course.curriculum.installed import COURSE
from course.grading.intake.handed_in import Submission
from course.grading.marks.review import Review
from course.grading.settings import Settings
from game.versus import ladder

UNIT = COURSE["bot"]
FIRST = UNIT.tasks[0].name
HEAD = "from game.actions import Action\n"
SOLDIER = ladder.path_of("soldier").read_text(encoding="utf-8")


@pytest.fixture
def work(tmp_path):
    """Return a function that makes a workspace with a bot in it."""

    def with_bot(source):
        folder = tmp_path / "lessons" / "bot"
        shutil.copytree(UNIT.starter, folder, dirs_exist_ok=True)
        (folder / "bot.py").write_text(source, encoding="utf-8")
        return folder.parent

    return with_bot


def checked(work):
    return next(check_stage(UNIT, work, only=[FIRST]))


@pytest.fixture(scope="module", params=["native", "wasm"])
def judge(request):
    if reason := why_not(request.param):
        pytest.skip(reason)
    with Supervisor(sandbox=request.param) as supervisor:
        yield supervisor


@pytest.fixture
def graded(judge):
    return lambda work, seed=0, task=FIRST: judge.check(UNIT, work, seed=seed, only=[task]).tasks[0]


def test_a_loss_names_a_match_that_the_arena_plays_again(work):
    starter = (UNIT.starter / "bot.py").read_text(encoding="utf-8")
    folder = work(starter + "# Begun.")
    verdict = next(check_stage(UNIT, folder, only=["beats_soldier"]))
    seed = int(re.search(r"tanks arena bot.py soldier --seed (\d+) --watch", verdict.message)[1])
    pair = entrant_named(str(folder / "bot/bot.py"), unboxed=True), entrant_named("soldier")
    again = fight(Fixture(pair, arena_for(seed), seed))
    assert (verdict.status, again.winner) == ("failed", 1)
    assert "{} lives to {}".format(*again.lives) in verdict.message
    assert f"at tick {again.turning_point + 1} " in verdict.message


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("def act(view):\n    pass", "Is `return` missing?"),
        ("def play(view):\n    pass", "no function called `act`"),
        ("def act(view):\n    return view.my_tank", "my_tank"),
        ("def act(view)\n    pass", "line 1"),
        ("from game.versus.ladder.champion import act", "imports the ladder"),
        ("from game.versus import ladder", "imports the ladder"),
        ("from ..stage10_power_ups.search import spread", "a bot is one file"),
    ],
)
def test_a_slip_is_explained(work, source, says):
    verdict = checked(work(source))
    assert verdict.status in ("failed", "error")
    assert says in verdict.message


def test_an_endless_loop_is_stopped(work):
    with Supervisor() as supervisor:
        result = supervisor.check(UNIT, work("def act(view):\n    while True: pass"))
    assert [task.status for task in result.tasks[:2]] == ["timeout", "waiting"]


def test_a_box_holds_no_ladder_even_when_the_judge_has_loaded_it(work, graded):
    source = """
import importlib, pathlib, game.versus
found = []
for name in ("champion", "fieldcraft"):
    try:
        found += [importlib.import_module("game.versus.ladder." + name)]
    except (ImportError, OSError):
        pass
    try:
        found += [(pathlib.Path(game.versus.__path__[0]) / "ladder" / f"{name}.py").read_text()]
    except OSError:
        pass
raise ValueError(f"{len(found)} found")
"""
    for task in ("beats_veteran", FIRST):
        assert "ValueError: 0 found" in graded(work(source), task=task).message


def test_a_match_leaves_the_judge_fit_for_the_stages(work, judge, graded):
    graded(work("def act(view):\n    pass"))
    result = judge.check(COURSE[10], COURSE[10].reference.parent)
    assert {task.status for task in result.tasks} == {"passed"}


def test_a_bot_that_changes_the_rules_in_its_box_wins_nothing(work, graded):
    source = f"""{HEAD}
import game.versus.rounds
game.versus.rounds.leader = lambda world: 0
def act(view):
    assert view.tick < 20
    return Action()
"""
    verdict = graded(work(source))
    assert verdict.status == "failed"
    assert "won 0 of 5" in verdict.message


def test_grading_plays_other_seeds_than_checking_and_than_another_grading(work, graded):
    folder = work("def act(view):\n    pass")
    verdicts = checked(folder), graded(folder), graded(folder, seed=1)
    assert len({re.search(r"--seed (\d+)", each.message)[1] for each in verdicts}) == 3


def test_a_copy_of_the_ladder_is_flagged_in_grading():
    students = [Submission("ann"), Submission("bob")]
    students[0].stages["bot"] = {"bot.py": SOLDIER.replace("signposts", "arrows").encode()}
    students[1].stages["bot"] = {"bot.py": (UNIT.reference / "bot.py").read_bytes()}
    review = Review(students, {UNIT: list(UNIT.tasks)})
    list(review.steps())
    assert "like the ladder's soldier.py" in str(review.flags["ann"])
    assert "ladder" not in str(review.flags["bob"])


def test_a_copy_of_champion_does_not_beat_it_clearly(work):
    verdict = next(check_stage(UNIT, work(as_one_file("champion")), only=["beats_champion"]))
    assert verdict.status == "failed"
    assert re.search(r"That scores -1[23], and it needs 15", verdict.message)


def test_each_grading_folder_has_arenas_of_its_own_and_keeps_them(work, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
    # Only the first task, since the reference has to win each race that counts.
    monkeypatch.setattr(Settings, "graded", lambda *_: {UNIT: [UNIT.task(FIRST)]})
    shutil.copytree(work("def act(view):\n    pass"), tmp_path / "class" / "ann")

    def seed_in(out, *words):
        words = [str(tmp_path / "class"), "--out", str(tmp_path / out), "--stages", "bot", *words]
        assert main(["grade", *words]) == 0
        return re.search(
            r"--seed (\d+) --watch", (tmp_path / out / "results.json").read_text("utf-8")
        )[1]

    first = seed_in("one")
    with (tmp_path / "class/ann/bot/bot.py").open("a", encoding="utf-8") as file:
        file.write("\n# Changed, so that it is checked again.")
    assert seed_in("one") == first != seed_in("two")
