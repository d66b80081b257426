"""`--playground` runs the copy that a student experiments on."""

import json


def simulate(tanks, *words):
    status, printed = tanks("simulate", *words, "--ticks", 300, "--json")
    assert status == 0, printed
    report, _, said = printed.partition("\n")
    return json.loads(report)["digest"], said


def test_an_experiment_is_played_as_it_stands_and_reaches_later_stages(tanks, student):
    tanks("init", "--playground")
    before = {stage: simulate(tanks, stage)[0] for stage in (4, 7)}
    assert simulate(tanks, "--playground") == (
        before[4],
        "Your playground: stages 1, 2, 3 and 4.\n",
    )

    student.folder = student.home / "playground" / student.folder.name
    (student.folder.parent / "tricks.py").write_text("GHOST = True", encoding="utf-8")
    student.write("can_enter", "from playground.tricks import GHOST\nreturn GHOST")
    assert simulate(tanks, 4, "--playground", "--work", student.home)[0] != before[4]
    assert simulate(tanks, 4, "--mine")[0] == before[4]
    digest, said = simulate(tanks, 7, "--playground")
    assert digest != before[7]
    assert "no copy: stages 5, 6 and 7" in said


def test_a_file_that_is_imported_only_for_its_effect_is_run(tanks, student):
    tanks("init", "--playground")
    student.folder = student.home / "playground" / student.folder.name
    student.save("cheats.py", "print('cheating')")
    student.append("boxes.py", "from . import cheats, missing\nfrom .obstacles import can_enter")
    assert "cheating" in simulate(tanks, "--playground")[1]


def test_a_crash_names_its_line(tanks, student):
    tanks("init", "--playground")
    student.folder = student.home / "playground" / student.folder.name
    student.write("can_enter", "return 1 / 0")
    status, printed = tanks("simulate", 4, "--playground")
    assert status == 2
    assert "playground/stage04_collisions/obstacles.py:" in printed
    assert "return 1 / 0" in printed


def test_without_a_playground_it_says_how_to_make_one(tanks):
    status, printed = tanks("play", 4, "--playground")
    assert (status, "`tanks init --playground`" in printed) == (2, True)
