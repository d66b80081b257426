"""`tanks grade`, from the download to the reports."""

import functools
import json
import signal
import sqlite3
import subprocess
import sys
import time

import psutil
import pytest

from course.boxes.limits import Limits
from course.checking.remembered import installation
from course.checking.supervisor import Supervisor
from course.cli import main
from course.curriculum.installed import COURSE
from course.grading import pool

FULL = COURSE[4].points
WRONG = {"turn_and_snap": "tank.facing = direction"}
LESS = FULL - COURSE[4].task("turn_and_snap").points


@pytest.fixture
def checks(monkeypatch):
    """Counts the submissions that are run, leaving out the reference."""
    ran = []
    start = pool.Pool.__init__

    def noting(self, jobs, *others):
        ran.extend(job.files for job in jobs.values())
        start(self, jobs, *others)

    monkeypatch.setattr(pool.Pool, "__init__", noting)
    return ran


@pytest.mark.parametrize("seed", [0, 5])
def test_the_verdicts_are_those_of_tanks_check(teacher, make, tmp_path, capsys, seed):
    work = make.work(**WRONG, overlaps="print(a)\nreturn (", can_enter="return tank.boat")
    teacher.receive(ann=work)
    graded = teacher.grade("--seed", seed)["ann"]
    home = make.folder(tmp_path / "home", work)
    main(["check", "4", "--work", str(home), "--json", "--seed", str(seed)])
    checked = json.loads(capsys.readouterr().out)
    assert 0 < checked["score"] < FULL
    assert {field: graded[field] for field in checked} == checked


@pytest.mark.parametrize("portable", [False, True])
def test_misbehaviour_costs_only_its_task(teacher, make, monkeypatch, portable):
    limits = Limits(cpu_seconds=0.5, sleep_seconds=0.3, memory_mb=300)
    portable = portable or sys.platform != "linux"
    quick = functools.partial(Supervisor, limits=limits, portable=portable)
    monkeypatch.setattr(pool, "Supervisor", quick)
    bodies = {"loop": "while True: pass", "crash": "import os; os.abort()"}
    if not portable:
        bodies |= {
            "sleep": "import time; time.sleep(99)",
            "input": "input()",
            "exit": "raise SystemExit",
            "hard exit": "import os; os._exit(0)",
            "recursion": "turn_and_snap(world, tank, direction, fits)",
            "flood": "while True: print('x' * 999)",
            "memory": "x = []\nwhile True: x.append(bytearray(10**7))",
            "syntax": "if tank",
        }
    students = {name: make.work(turn_and_snap=body) for name, body in bodies.items()}
    own = {"conftest.py": "1/0", "random.py": "1/0", "wiring.py": "1/0", "test_x.py": "1/0"}
    strays = {f"lessons/stage04_collisions/{name}": text for name, text in own.items()}
    teacher.receive(**students, strays=make.work() | strays)
    graded = teacher.grade(*["--sandbox", "wasm"] * portable)
    scores = {name: student["score"] for name, student in graded.items()}
    assert scores == dict.fromkeys(bodies, LESS) | {"strays": FULL}


@pytest.mark.parametrize("helper", ["helpers", "test_helpers", "conftest", "__mine"])
@pytest.mark.parametrize(
    "line",
    [
        "from .{} import ONE",
        "from . import (\n    {},\n)",
        "from . import \\\n    {}",
        "from ..stage04_collisions.{} import ONE",
    ],
)
def test_a_helper_counts_whatever_it_is_called(teacher, make, helper, line):
    folder = "lessons/stage04_collisions"
    work = make.work() | {
        f"{folder}/{helper}.py": "from .test_more import ONE",
        f"{folder}/test_more.py": "ONE = 1",
        f"{folder}/test_boxes.py": "import pytest",
    }
    work[f"{folder}/boxes.py"] += line.format(helper)
    teacher.receive(ann=work)
    ann = teacher.grade()["ann"]
    assert ann["score"] == FULL
    assert not any("pytest" in flag for flag in ann["flags"])


def test_a_broken_installation_gives_no_grades(teacher, make, monkeypatch, tmp_path):
    broken = make.folder(tmp_path / "broken", make.work(under="", **WRONG))
    teacher.receive(ann=make.work())
    monkeypatch.setattr(type(COURSE[4]), "reference", broken / "stage04_collisions")
    teacher.grade(status=2)
    assert "no student's fault" in teacher.said and not (teacher.out / "grades.csv").exists()


def test_names_and_output_stay_text(teacher, make):
    script = "<script>alert(1)</script>"
    students = {"=1+1": make.work(overlaps=f"print({script!r})"), "<b>李 Zoë": make.work()}
    teacher.download = teacher.download.with_suffix(".zip")
    teacher.download.write_bytes(make.zip({f"{n}.zip": make.zip(w) for n, w in students.items()}))
    graded = teacher.grade()
    assert (teacher.out / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row["student"] for row in teacher.rows()] == ["<b>李 Zoë", "'=1+1"]
    page = teacher.read(graded["=1+1"]["feedback"])
    assert "&lt;script&gt;" in page and "<script" not in page
    assert "&lt;b&gt;李 Zoë" in teacher.read("index.html")


def test_a_students_page_holds_nothing_of_others(teacher, make):
    teacher.receive(annabel=make.work(), bobby=make.work(overlaps="print('psst')"), cyril={"a": ""})
    graded = teacher.grade()
    assert graded["annabel"]["flags"]
    page = teacher.read(graded["annabel"]["feedback"])
    assert not any(word in page for word in ("bobby", "psst", "cyril", "published", "href"))
    assert not graded["cyril"]["graded"] and teacher.rows()[2]["score"] == ""


def test_one_student_again_and_overrides_survive(teacher, make, checks, tmp_path):
    teacher.receive(ann=make.work(**WRONG), bob=make.work(overlaps="pass"), cy={"a.txt": ""})
    bob = teacher.grade()["bob"]
    rows = "Student;Task;Score;Note\nANN;overlaps;0,5;Too long\ncy;total;7;On paper\n"
    (teacher.out / "overrides.csv").write_text(rows, encoding="utf-8-sig")
    teacher.download = make.folder(tmp_path / "mail", {"ann.zip": make.zip(make.work())})
    checks.clear()
    graded = teacher.grade("--student", "ann", stages=None)
    assert len(checks) == 1 and graded["bob"] == bob
    assert (graded["ann"]["score"], graded["cy"]["score"]) == (FULL - 1.5, 7)
    assert "Too long" in teacher.read(graded["ann"]["feedback"])


def test_work_that_came_by_mail_outlasts_a_run_on_the_old_download(teacher, make, tmp_path):
    def grade(path, *options, status=0):
        teacher.download = path
        return teacher.grade(*options, status=status)

    teacher.receive(ann_7_1_a=make.work(**WRONG), bob_8_2_b=make.work(**WRONG))
    download = teacher.download
    mail = make.folder(tmp_path, {"submission.zip": make.zip(make.work())}) / "submission.zip"
    grade(download)
    grade(mail, "--student", "anne", status=2)
    assert grade(mail, "--student", "ann")["ann"]["score"] == FULL
    graded = grade(download)
    assert (graded["ann"]["score"], graded["ann"]["id"], graded["bob"]["score"]) == (
        FULL,
        "7",
        LESS,
    )
    assert "--student" in graded["ann"]["flags"][0]
    assert grade(download, "--student", "7")["ann"]["score"] == LESS
    assert grade(download)["ann"]["score"] == LESS


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("anne,total,1", "no student 'anne'. Did you mean 'ann'?"),
        ("zed,overlaps,1", "set a total"),
        ("ann,overlaps,EX", "must be `total`"),
        ("ann,comment,Well done", "write it as the note"),
        ("ann,overlap,1", "not graded here"),
        ("ann,stage 5,1", "not graded here"),
        ("ann,overlaps,3", "from 0 to 2"),
        ("ann,,1", "task is empty"),
        ("ann,total,nan", "from 0 to"),
        ("ann,total,7,5", "decimal point"),
        ("ann,total,1\nann,total,2", "another score"),
    ],
)
def test_a_doubtful_override_stops_the_run(teacher, make, row, says):
    teacher.receive(ann=make.work())
    make.folder(teacher.out, {"overrides.csv": f"student,task,score,note\n{row}\n"})
    teacher.grade(status=2)
    assert says in teacher.said and "row" in teacher.said


def test_a_total_is_not_carried_to_another_assignment(teacher, make):
    teacher.receive(ann=make.work())
    make.folder(teacher.out, {"overrides.csv": "student,task,score\nann,total,1\n"})
    assert teacher.grade()["ann"]["score"] == 1
    teacher.grade(stages="5", status=2)


def test_an_edited_report_is_kept_and_a_stale_page_is_not(teacher, make):
    teacher.receive(ann=make.work(), bob=make.work())
    page = teacher.grade()["bob"]["feedback"]
    (teacher.out / "grades.csv").write_text("my notes", encoding="utf-8")
    (teacher.download / "bob.zip").unlink()
    teacher.grade()
    assert "not in this download or these reports: bob." in teacher.said
    assert teacher.read("grades-edited-1.csv") == "my notes"
    assert len(list(teacher.out.rglob("*edited*"))) == 1 and not (teacher.out / page).exists()


def test_only_changed_work_runs_again(teacher, make, checks):
    teacher.out = teacher.download / "out"
    teacher.receive(ann=make.work(), bob=make.work(**WRONG))
    teacher.grade()
    teacher.receive(bob=make.work(can_enter="pass"))
    assert set(teacher.grade()) == {"ann", "bob"} and len(checks) == 3
    teacher.grade("--seed", 1)
    assert len(checks) == 5


def test_a_run_on_other_stages_loses_neither_mailed_work_nor_the_sheet(teacher, make, tmp_path):
    teacher.receive(ann_7_1_a=make.work(**WRONG))
    files = {"submission.zip": make.zip(make.work()), "s.csv": "Student,ID,Tanks (5)\nAnn,7,\n"}
    download, mail = teacher.download, make.folder(tmp_path / "mail", files)
    teacher.grade("--gradebook", mail / "s.csv")
    teacher.download = mail / "submission.zip"
    teacher.grade("--student", "ann")
    teacher.download = download
    assert teacher.grade(stages="4-5")["ann"]["score"] == LESS
    assert "other options: --stages 4" in teacher.said
    assert "Nobody has started stage 5" in teacher.said
    assert not (teacher.out / "gradebook.csv").exists()
    assert teacher.grade()["ann"]["score"] == FULL
    assert teacher.rows("gradebook.csv")[0]["Tanks (5)"] == str(FULL)


def test_the_class_page_puts_lost_points_first_and_leads_to_the_code(teacher, make):
    teacher.receive(ann=make.work(can_enter="return '<i>'"), zed={"essay.pdf": ""})
    make.folder(teacher.out, {"gradebook.csv": "my own"})
    page = teacher.read(teacher.grade()["ann"]["feedback"])
    assert "&lt;i&gt;" in page and "def turn_and_snap" in page and "<i>&#39;" not in page
    assert teacher.read("index.html").index("essay") < teacher.read("index.html").index("Close to")
    assert teacher.read("gradebook.csv") == "my own"


def test_desktop_tasks_can_be_left_out(teacher, make):
    work = make.work(3)
    desktop = "lessons/stage03_input/desktop.py"
    teacher.receive(ann=work | {desktop: make.work(3, started=False)[desktop]})
    teacher.grade(stages="3")
    assert "use --skip-desktop" in teacher.said
    ann = teacher.grade("--skip-desktop", stages="3")["ann"]
    assert "Nobody" not in teacher.said
    assert ann["score"] == ann["max_score"] < COURSE[3].points


@pytest.mark.skipif(sys.platform == "win32", reason="uses Unix signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_carries_on(teacher, make, checks, how):
    installation.cache_clear()  # Both runs must see the checkout as it is now.
    slow = "import select; select.select([], [], [], 0.1)\nreturn {}"
    teacher.receive(**{f"s{n}": make.work(turn_and_snap=slow.format(n)) for n in range(5)})
    words = ["grade", teacher.download, "--out", teacher.out, "--stages", "4", "--jobs", "1"]
    with subprocess.Popen([sys.executable, "-m", "course", *words], stderr=subprocess.PIPE) as run:
        log = teacher.out / ".progress.sqlite-wal"
        while not (log.exists() and b'"max_score"' in log.read_bytes()):
            assert run.poll() is None
            time.sleep(0.02)
        started = psutil.Process(run.pid).children(recursive=True)
        run.send_signal(getattr(signal, how))
        assert b"Traceback" not in run.communicate()[1]
    _, alive = psutil.wait_procs(started, timeout=3)
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in alive)
    assert len(teacher.grade()) == 5 and 0 < len(checks) < 5


def test_two_runs_cannot_share_a_folder(teacher, make):
    teacher.receive(ann=make.work())
    teacher.out.mkdir()
    other = sqlite3.connect(teacher.out / ".progress.sqlite")
    other.execute("BEGIN EXCLUSIVE")
    teacher.grade(status=2)
    other.close()
    assert "Another" in teacher.said


def test_the_filled_sheet_follows_a_later_override(teacher, make, tmp_path):
    teacher.receive(**{"doejane_LATE_7_1_submission": make.work()})
    sheet = make.folder(tmp_path, {"s.csv": "Student,ID,Tanks (5)\nJane,7,\nAl,8,\n"}) / "s.csv"
    assert teacher.grade("--gradebook", sheet)["doejane"]["late"]
    make.folder(teacher.out, {"overrides.csv": "student,task,score\n7,total,3\n"})
    teacher.grade()
    assert [row["Tanks (5)"] for row in teacher.rows("gradebook.csv")] == ["3"]
    assert "no work</span><div>Al" in teacher.read("index.html")


def test_without_landlock_the_wasm_box_is_the_default(teacher, make, monkeypatch):
    monkeypatch.setattr("course.boxes.choosing._why_not_native", lambda: "It needs Landlock.")
    teacher.receive(ann=make.work(turn_and_snap="import sys; print(sys.platform)"))
    (stage,) = teacher.grade()["ann"]["stages"]
    assert (stage["score"], stage["tasks"][-1]["output"]) == (LESS, "wasi")
    teacher.grade("--sandbox", "native", status=2)
    assert "It needs Landlock." in teacher.said
    assert teacher.grade("--no-sandbox")["ann"]["stages"][0]["tasks"][-1]["output"] == sys.platform


def test_the_teacher_is_told_of_pygame_that_the_wasm_box_lacks(teacher, make):
    teacher.receive(ann=make.work(11, cut_atlas="return pygame.transform.flip(image, 0, 0)"))
    sheet = teacher.file("canvas.csv", "Student,ID,out (1)\nann,7,\n")
    options = "--sandbox", "wasm", "--gradebook", sheet
    teacher.grade(*options, stages="11")
    assert "cut_atlas calls pygame.transform.flip, which this sandbox lacks" in teacher.said
    assert teacher.rows("gradebook.csv")[0]["out (1)"] == ""
    teacher.run("term", "out", "--json")
    assert json.loads(teacher.printed)["students"][0]["waiting"]

    teacher.file("out/overrides.csv", "student,task,score,note\nann,cut_atlas,0,\n")
    teacher.grade(*options, stages="11")
    assert "sandbox lacks" not in teacher.said
    assert teacher.rows("gradebook.csv")[0]["out (1)"] != ""
