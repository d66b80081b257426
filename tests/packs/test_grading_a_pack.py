"""A pack in `tanks grade`, under pytest and on Gradescope."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from course.boxes.choosing import choose

RIGHT = "return 0 if distance > {REACH} else max(1, {POWER} - int(distance) // 8)"
ON_A_HIDDEN_CASE = "if distance == 13.5:\n    "
LEAKS = {
    "Prints": "print('LEAK' + str(distance))\n    return -1",
    "Prints and passes": "print('LEAK' + str(distance))",
    "Raises": "raise ValueError('LEAK' + str(distance))",
    "Returns": "return 'LEAK' + str(distance)",
    "Saves it": "open('kept', 'w').write('LEAK' + str(distance))",
}
TELL_LATER = "import os\nprint(os.path.exists('kept') and open('kept').read())"


def reports():
    files = [p for p in Path("out").rglob("*") if p.is_file() and p.suffix != ".zip"]
    return b"".join(path.read_bytes() for path in files)


def python(*words, **how):
    run = subprocess.run([sys.executable, *words], capture_output=True, encoding="utf-8", **how)
    return run.stdout + run.stderr


def test_each_student_is_checked_against_their_own_constants(school):
    ann = school.enrol("Ann Lee", calls_herself="LEE, Ann")
    school.enrol("Robert Fox", calls_herself="Bob Fox")
    shutil.copy(ann, school.enrol("Copy Cat"))
    untitled = school.enrol("Dee Leted")
    untitled.write_bytes(untitled.read_bytes().partition(b"\n")[2])
    scores = school.grade("--pack", "quiz")
    assert scores == {"Ann Lee": 5, "Robert Fox": 5, "Copy Cat": 0, "Dee Leted": 5}
    assert "Copy Cat: exam: quiz is the paper of LEE, Ann" in school.said
    assert "Robert Fox: exam: quiz is made out to Bob Fox" in school.said
    assert "Ann Lee: exam" not in school.said
    school.tanks("term", "out")


def is_waiting(school):
    term, _ = json.JSONDecoder().raw_decode(school.tanks("term", "out", "--json"))
    return term["students"][0]["waiting"]


def test_results_go_stale_when_the_pack_changes(school):
    school.enrol("Ann Lee", blast_damage=f"{ON_A_HIDDEN_CASE}return 99\n{RIGHT}")
    Path("class.yaml").write_text("packs: quiz\nassignments:\n  out:\n    stages: quiz\n", "utf-8")
    assert school.grade()["Ann Lee"] < 5
    school.edit("checks/test_hidden.py", "range(120)", "range(0, 120, 2)")
    assert school.grade() == {"Ann Lee": 5}
    school.edit("pack.toml", "[20, ", "[16, 20, ")
    school.grade()
    assert "was handed out with other [constants]" in school.said
    assert is_waiting(school)
    Path("out/overrides.csv").write_text("student,task,score,note\nAnn Lee,total,5,\n", "utf-8")
    school.grade()
    assert not is_waiting(school)


def test_nothing_from_a_hidden_check_is_in_any_report(school):
    for name, leak in LEAKS.items():
        answer = f"{ON_A_HIDDEN_CASE}{leak}\n{RIGHT}"
        school.enrol(name, blast_damage=answer, hurt_by_blast=TELL_LATER)
    scores = school.grade("--pack", "quiz")
    assert scores == dict.fromkeys(LEAKS, 0) | {"Prints and passes": 2, "Saves it": 2}
    assert b"hidden checks" in reports()
    for secret in (b"LEAK13.5", b"test_hidden", b"test_every_distance", b"edges of each tile"):
        assert secret not in reports()
    assert "LEAK13.5" in school.tanks("pack", "check", "quiz", "--work", "class/Raises", status=1)


@pytest.mark.parametrize("sandbox", ["native", "wasm"])
def test_the_box_cannot_open_the_pack(school, sandbox):
    if sandbox == "native" and choose() != "native":
        pytest.skip("this computer has no native sandbox")
    school.enrol("Honest")
    for name, file in {"Solution": "solution/blasts.py", "Checks": "checks/test_hidden.py"}.items():
        path = Path("quiz", file).resolve().as_posix()
        school.enrol(name, blast_damage=f"print(open({path!r}).read())\n{RIGHT}")
    scores = school.grade("--pack", "quiz", "--sandbox", sandbox)
    assert scores == {"Honest": 5, "Solution": 0, "Checks": 0}


def test_a_later_run_remembers_the_pack(school):
    school.enrol("Ann Lee")
    school.tanks("grade", "class", "--out", "out", "--pack", "quiz")
    assert "of 5." in school.tanks("grade", "--out", "out")


def test_the_students_copy_does_not_grade(school):
    school.enrol("Ann Lee")
    said = school.tanks("grade", "class", "--out", "out", "--pack", "quiz.zip", status=2)
    assert "is the students' copy" in said


def test_pytest(school):
    assert "5 passed" in python("-m", "pytest", "--pack", "quiz")
    school.enrol("Ann Lee", blast_damage=f"{ON_A_HIDDEN_CASE}{LEAKS['Raises']}\n{RIGHT}")
    said = python("-m", "pytest", "-v", "--pack=quiz", "--work=class/Ann Lee")
    assert "Total: 3/5 points" in said
    assert "hidden checks" in said
    assert "LEAK" not in said
    assert "test_hidden" not in said


def test_gradescope(school):
    file = school.enrol("Ann Lee", blast_damage=f"{ON_A_HIDDEN_CASE}{LEAKS['Raises']}\n{RIGHT}")
    assert "set the points to 5" in school.tanks("gradescope", "--pack", "quiz")
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extractall("root/source")
    shutil.copytree(file.parent, "root/submission/quiz")
    shutil.rmtree("quiz")

    def results_of(name):
        users = {"users": [{"name": name, "email": "someone@example.org", "id": 1}]}
        Path("root/submission_metadata.json").write_text(json.dumps(users), encoding="utf-8")
        assert not python("-m", "course.grading.autograder", "..", cwd="root/source")
        return json.loads(Path("root/results/results.json").read_bytes())

    own = results_of("Ann Lee")
    assert own["score"] == 3
    assert {test["visibility"] for test in own["tests"]} == {"after_published"}
    assert "LEAK" not in json.dumps(own)
    copied = results_of("Copy Cat")
    assert copied["score"] == 0
    assert "is made out to Ann Lee" in copied["output"]
